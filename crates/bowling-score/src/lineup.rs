use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use crate::{Handicap, Rules};

/// Someone who bowls in a [`Match`](crate::Match).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Bowler {
    /// The bowler's name.
    pub name: String,
    /// The pins added to each game.
    #[cfg_attr(feature = "serde", serde(default))]
    pub handicap: u16,
    /// For a bowler whom a program plays, the average to give [`Pinfall::with_average`](crate::Pinfall::with_average).
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
    pub simulated_average: Option<u16>,
}

impl Bowler {
    /// A person with no handicap.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), handicap: 0, simulated_average: None }
    }

    /// The same bowler with this handicap.
    #[must_use]
    pub fn with_handicap(self, handicap: u16) -> Self {
        Self { handicap, ..self }
    }
}

/// One side of a match. A bowler alone converts to a team of one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Team {
    /// The team's name.
    pub name: String,
    /// Its bowlers, in the order in which they bowl.
    pub bowlers: Vec<Bowler>,
}

impl Team {
    /// A team of these bowlers, or of bowlers with these names.
    pub fn new(name: impl Into<String>, bowlers: impl IntoIterator<Item: Into<Bowler>>) -> Self {
        Self { name: name.into(), bowlers: bowlers.into_iter().map(Into::into).collect() }
    }
}

impl From<&str> for Bowler {
    fn from(name: &str) -> Self {
        Self::new(name)
    }
}

impl<B: Into<Bowler>> From<B> for Team {
    fn from(bowler: B) -> Self {
        let bowler = bowler.into();
        Self { name: bowler.name.clone(), bowlers: vec![bowler] }
    }
}

/// How a team shares the bowling.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum Format {
    /// Everyone bowls a game, and a team adds up its bowlers' scores.
    #[default]
    Regular,
    /// A team bowls one game, its bowlers taking the frames in rotation. Its handicap is the mean of theirs.
    Baker,
}

/// Who bowls a match, and under what rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(try_from = "Unchecked")
)]
pub struct Lineup {
    rules: Rules,
    format: Format,
    games: u8,
    teams: Vec<Team>,
}

/// Why a [`Lineup`] is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LineupError {
    /// Too few or too many teams.
    #[error("a match has 1 to {max} sides, not {0}", max = Lineup::MAX_TEAMS)]
    Teams(usize),
    /// Too few or too many bowlers in a team.
    #[error("a team has 1 to {max} bowlers, not {0}", max = Lineup::MAX_BOWLERS)]
    Bowlers(usize),
    /// Too few or too many games.
    #[error("a series has 1 to {max} games, not {0}", max = Lineup::MAX_GAMES)]
    Games(u8),
    /// A name is blank, too long, or has control characters.
    #[error("a name has 1 to {max} characters, none of them a control character", max = Lineup::MAX_NAME)]
    Name,
    /// A handicap is too high.
    #[error("a handicap is at most {max}, not {0}", max = Handicap::MAX)]
    Handicap(u16),
    /// A simulated bowler's average is above the perfect score.
    #[error("an average is from 0 to {most}, not {average}")]
    Average {
        /// The average asked for.
        average: u16,
        /// The perfect score.
        most: u16,
    },
}

impl Lineup {
    /// The most sides in a match.
    pub const MAX_TEAMS: usize = 16;
    /// The most bowlers in a team: one for each frame of a Baker game.
    pub const MAX_BOWLERS: usize = 10;
    /// The most games in a series.
    pub const MAX_GAMES: u8 = 12;
    /// The most characters in a name.
    pub const MAX_NAME: usize = 64;

    /// One regular game between these teams, bowlers or names.
    pub fn new(
        rules: Rules,
        teams: impl IntoIterator<Item: Into<Team>>,
    ) -> Result<Self, LineupError> {
        let teams: Vec<Team> = teams.into_iter().map(Into::into).collect();
        if !(1..=Self::MAX_TEAMS).contains(&teams.len()) {
            return Err(LineupError::Teams(teams.len()));
        }
        for team in &teams {
            check_name(&team.name)?;
            if !(1..=Self::MAX_BOWLERS).contains(&team.bowlers.len()) {
                return Err(LineupError::Bowlers(team.bowlers.len()));
            }
            team.bowlers.iter().try_for_each(|bowler| check_bowler(rules, bowler))?;
        }
        Ok(Self { rules, format: Format::Regular, games: 1, teams })
    }

    /// The same line-up in another format.
    #[must_use]
    pub fn with_format(self, format: Format) -> Self {
        Self { format, ..self }
    }

    /// The same line-up for a series of `games`.
    pub fn with_games(self, games: u8) -> Result<Self, LineupError> {
        if (1..=Self::MAX_GAMES).contains(&games) {
            Ok(Self { games, ..self })
        } else {
            Err(LineupError::Games(games))
        }
    }

    /// The scoring system.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// How teams share the bowling.
    pub const fn format(&self) -> Format {
        self.format
    }

    /// How many games the series has.
    pub const fn games(&self) -> u8 {
        self.games
    }

    /// The sides, in the order of their seats.
    pub fn teams(&self) -> &[Team] {
        &self.teams
    }
}

fn check_bowler(rules: Rules, bowler: &Bowler) -> Result<(), LineupError> {
    let most = rules.perfect_score();
    match *bowler {
        Bowler { handicap, .. } if handicap > Handicap::MAX => Err(LineupError::Handicap(handicap)),
        Bowler { simulated_average: Some(average), .. } if average > most => {
            Err(LineupError::Average { average, most })
        }
        _ => check_name(&bowler.name),
    }
}

fn check_name(name: &str) -> Result<(), LineupError> {
    let fits = !name.trim().is_empty() && name.chars().count() <= Lineup::MAX_NAME;
    if fits && !name.contains(game_core::is_unprintable) { Ok(()) } else { Err(LineupError::Name) }
}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
struct Unchecked {
    rules: Rules,
    format: Format,
    games: u8,
    teams: Vec<Team>,
}

#[cfg(feature = "serde")]
impl TryFrom<Unchecked> for Lineup {
    type Error = LineupError;

    fn try_from(lineup: Unchecked) -> Result<Self, LineupError> {
        Self::new(lineup.rules, lineup.teams)?.with_format(lineup.format).with_games(lineup.games)
    }
}
