use alloc::vec::Vec;
use core::ops::Range;

use crate::{
    ActionError, Ball, Bowler, Chances, CorrectionError, Distribution, FRAMES, Format, Game,
    Lineup, Need, Pinfall, PinfallError, Place, Seat, Stats,
};

/// Several bowlers or teams taking frames in turn, over one game or a series.
///
/// ```
/// use bowling_score::{Bowler, Lineup, Match, Rules, Seat};
///
/// let bowlers = [Bowler::new("Red"), Bowler::new("Blue").with_handicap(40)];
/// let mut contest = Match::new(Lineup::new(Rules::Traditional, bowlers)?);
/// contest.roll(10)?;
/// assert_eq!(contest.turn().unwrap().bowler.name, "Blue");
/// assert_eq!((contest.score(Seat::FIRST), contest.score(Seat::SECOND)), (10, 40));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    lineup: Lineup,
    /// Every card of the first game, then of the second, and so on.
    cards: Vec<Card>,
    /// The card whose ball it is; past the last one when the match is over.
    up: usize,
}

/// One game on the score sheet, and whose it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    /// The side that it counts for.
    pub seat: Seat,
    /// Which of that team's bowlers bowl it: one, or in a Baker game all.
    pub bowlers: Range<usize>,
    /// Which game of the series it is, from 1.
    pub round: u8,
    /// The pins added to it.
    pub handicap: u16,
    /// The balls.
    pub game: Game,
}

impl Card {
    /// Which of the team's bowlers has this frame, numbered from 1.
    fn bowler_of(&self, frame: u8) -> usize {
        self.bowlers.start + usize::from(frame - 1) % self.bowlers.len()
    }
}

/// Whose ball it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn<'a> {
    /// The card that the ball goes on.
    pub card: &'a Card,
    /// That card's index in [`Match::cards`].
    pub index: usize,
    /// The bowler.
    pub bowler: &'a Bowler,
    /// The ball's box.
    pub place: Place,
}

impl Match {
    /// A match with no ball bowled.
    pub fn new(lineup: Lineup) -> Self {
        let mut cards = Vec::new();
        for round in 1..=lineup.games() {
            for (seat, team) in Seat::all(lineup.teams().len()).zip(lineup.teams()) {
                let share = if lineup.format() == Format::Baker { team.bowlers.len() } else { 1 };
                for (index, bowlers) in team.bowlers.chunks(share).enumerate() {
                    let handicap =
                        bowlers.iter().map(|bowler| bowler.handicap).sum::<u16>() / share as u16;
                    let (bowlers, game) = (index..index + share, Game::new(lineup.rules()));
                    cards.push(Card { seat, bowlers, round, handicap, game });
                }
            }
        }
        Self { lineup, cards, up: 0 }
    }

    /// Who bowls, and under what rules.
    pub const fn lineup(&self) -> &Lineup {
        &self.lineup
    }

    /// Every card of the first game in bowling order, then those of the second, and so on.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// Whose ball it is, until the match is over.
    pub fn turn(&self) -> Option<Turn<'_>> {
        let card = self.cards.get(self.up)?;
        let place = card.game.next_place()?;
        let bowler = &self.lineup.teams()[card.seat.index()].bowlers[card.bowler_of(place.frame)];
        Some(Turn { card, index: self.up, bowler, place })
    }

    /// Whether the last ball has been bowled.
    pub fn is_over(&self) -> bool {
        self.up == self.cards.len()
    }

    /// Bowls a ball for whoever is up. A refused ball changes nothing.
    pub fn roll(&mut self, ball: impl Into<Ball>) -> Result<(), ActionError> {
        self.cards.get_mut(self.up).ok_or(ActionError::GameOver)?.game.roll(ball)?;
        self.pass_turn();
        Ok(())
    }

    /// Takes back the latest ball and returns it.
    pub fn undo(&mut self) -> Option<Ball> {
        self.up = self.latest_frame()?.0;
        self.cards[self.up].game.undo()
    }

    /// Changes an earlier ball on the card with this index, as [`Game::correct`] does.
    pub fn correct(
        &mut self,
        card: usize,
        place: Place,
        ball: impl Into<Ball>,
    ) -> Result<(), CorrectionError> {
        self.revise(card, place.frame, |game| game.correct(place, ball))
    }

    /// Replaces a frame on the card with this index, as [`Game::correct_frame`] does.
    pub fn correct_frame(
        &mut self,
        card: usize,
        frame: u8,
        balls: impl IntoIterator<Item: Into<Ball>>,
    ) -> Result<(), CorrectionError> {
        self.revise(card, frame, |game| game.correct_frame(frame, balls))
    }

    /// Every ball in the order of play. Rolling them in a new match gives this one.
    pub fn balls(&self) -> impl Iterator<Item = Ball> + '_ {
        let frames =
            self.frames_in_order().flat_map(|(card, frame)| self.cards[card].game.frame(frame));
        frames.map(|delivery| delivery.ball)
    }

    /// A side's points so far, with the handicap of every game that has begun.
    pub fn score(&self, seat: Seat) -> u32 {
        let round = self.cards.get(self.up).map_or(u8::MAX, |card| card.round);
        let begun = self.cards_of(seat).filter(|card| card.round <= round);
        begun.map(|card| u32::from(card.game.score() + card.handicap)).sum()
    }

    /// The most that a side can finish on, with handicap.
    pub fn max_possible(&self, seat: Seat) -> u32 {
        self.cards_of(seat).map(|card| u32::from(card.game.max_possible() + card.handicap)).sum()
    }

    /// The side with the most points, once the match is over; `None` for a tie.
    pub fn winner(&self) -> Option<Seat> {
        game_core::Game::winning_seat(self).filter(|_| self.is_over())
    }

    /// The statistics of a team's bowler, counted from 0. In a Baker game they cover that bowler's frames, and no score.
    pub fn stats(&self, seat: Seat, bowler: usize) -> Stats {
        let mut stats = Stats::default();
        for card in self.cards_of(seat).filter(|card| card.bowlers.contains(&bowler)) {
            match card.bowlers.len() {
                1 => stats.add(&card.game),
                _ => stats.add_frames(&card.game, |frame| card.bowler_of(frame) == bowler),
            }
        }
        stats
    }

    /// The least that the card which is up needs for its side to win, whatever anyone bowls on the others. `None`
    /// if there is no opponent, or no ball left.
    pub fn need_to_win(&self) -> Option<Need> {
        let up = self.cards.get(self.up)?;
        let opponents = self.seats().filter(|&seat| seat != up.seat);
        let to_beat = opponents.map(|seat| self.max_possible(seat)).max()?;
        let assured: u32 =
            self.cards_of(up.seat).map(|card| u32::from(card.game.score() + card.handicap)).sum();
        let target = (to_beat + 1 + u32::from(up.game.score())).saturating_sub(assured);
        Some(up.game.need(target.try_into().unwrap_or(u16::MAX)))
    }

    /// The distribution of a side's final total, with handicap, if `pinfall` gives the probabilities for each card.
    pub fn distribution<'a>(
        &self,
        seat: Seat,
        pinfall: impl Fn(&Card) -> &'a Pinfall,
    ) -> Result<Distribution, PinfallError> {
        self.cards_of(seat).try_fold(Distribution::certain(0), |sum, card| {
            Ok(sum.and(&pinfall(card).distribution(&card.game)?.plus(card.handicap)))
        })
    }

    /// Each side's chances, in the order of the seats.
    pub fn chances<'a>(
        &self,
        pinfall: impl Fn(&Card) -> &'a Pinfall,
    ) -> Result<Vec<Chances>, PinfallError> {
        let totals = self.seats().map(|seat| self.distribution(seat, &pinfall));
        let totals = totals.collect::<Result<Vec<_>, _>>()?;
        let chances =
            |own: usize| totals[own].against_all(totals[..own].iter().chain(&totals[own + 1..]));
        Ok((0..totals.len()).map(chances).collect())
    }

    /// Every side's seat.
    pub fn seats(&self) -> impl ExactSizeIterator<Item = Seat> + Clone + use<> {
        Seat::all(self.lineup.teams().len())
    }

    fn cards_of(&self, seat: Seat) -> impl Iterator<Item = &Card> {
        self.cards.iter().filter(move |card| card.seat == seat)
    }

    /// The indexes of the cards of one game of the series, counted from 0.
    fn round(&self, round: usize) -> Range<usize> {
        let size = self.cards.len() / usize::from(self.lineup.games());
        round * size..(round + 1) * size
    }

    /// Each card's index with each frame's number, in the order of play.
    fn frames_in_order(&self) -> impl DoubleEndedIterator<Item = (usize, u8)> + '_ {
        let rounds = (0..self.lineup.games()).map(|round| self.round(round.into()));
        rounds.flat_map(|cards| {
            (1..=FRAMES as u8).flat_map(move |frame| cards.clone().map(move |card| (card, frame)))
        })
    }

    fn latest_frame(&self) -> Option<(usize, u8)> {
        self.frames_in_order()
            .rfind(|&(card, frame)| self.cards[card].game.frame(frame).next().is_some())
    }

    /// The ball goes to the first of the cards that are furthest behind, in the earliest game not yet over.
    fn pass_turn(&mut self) {
        let round = self.round(usize::from(self.cards[self.up].round - 1));
        let unfinished = round.clone().filter(|&card| !self.cards[card].game.is_over());
        self.up = unfinished
            .min_by_key(|&card| self.cards[card].game.frames_bowled())
            .unwrap_or(round.end);
    }

    fn revise(
        &mut self,
        card: usize,
        frame: u8,
        change: impl FnOnce(&mut Game) -> Result<(), CorrectionError>,
    ) -> Result<(), CorrectionError> {
        let mut game = self.cards.get(card).ok_or(CorrectionError::NotBowled)?.game;
        change(&mut game)?;
        let is_latest = self.latest_frame() == Some((card, frame));
        if !is_latest && game.frames_bowled() < frame {
            return Err(CorrectionError::Unfinished { frame });
        }
        self.cards[card].game = game;
        if is_latest {
            self.up = card;
            self.pass_turn();
        }
        Ok(())
    }
}
