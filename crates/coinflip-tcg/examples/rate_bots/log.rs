//! The results so far, a line for each chunk of games.

use std::collections::HashMap;
use std::fs::File;
use std::io::{Write, read_to_string};
use std::ops::AddAssign;

use crate::Result;

/// The first bot's results.
#[derive(Clone, Copy, Default)]
pub struct Score {
    pub wins: u64,
    pub losses: u64,
    pub ties: u64,
}

impl AddAssign for Score {
    fn add_assign(&mut self, other: Self) {
        self.wins += other.wins;
        self.losses += other.losses;
        self.ties += other.ties;
    }
}

pub struct Log {
    file: File,
    scores: HashMap<String, Score>,
}

impl Log {
    pub fn open(path: &str) -> Result<Self> {
        let file = File::options().read(true).append(true).create(true).open(path)?;
        let mut scores = HashMap::new();
        for (number, line) in (1..).zip(read_to_string(&file)?.lines()) {
            let [wins, losses, ties, name] = line.splitn(4, ' ').collect::<Vec<_>>()[..] else {
                return Err(format!("{path}, line {number}: not WINS LOSSES TIES NAME").into());
            };
            scores.insert(
                name.into(),
                Score { wins: wins.parse()?, losses: losses.parse()?, ties: ties.parse()? },
            );
        }
        Ok(Self { file, scores })
    }

    pub fn get_or_add(
        &mut self,
        name: String,
        play: impl FnOnce() -> Result<Score>,
    ) -> Result<Score> {
        if let Some(&score) = self.scores.get(&name) {
            return Ok(score);
        }
        let score = play()?;
        self.file.write_all(
            format!("{} {} {} {name}\n", score.wins, score.losses, score.ties).as_bytes(),
        )?;
        Ok(score)
    }
}
