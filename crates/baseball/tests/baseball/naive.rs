//! The game as one would write it first.

use std::collections::{BTreeMap, HashMap};

use baseball::{Code, Rules};

/// Strikes and balls, by crossing digits off.
pub fn answer(secret: Code, guess: Code) -> (u8, u8) {
    let pairs = secret.digits().iter().zip(guess.digits());
    let (mut hidden, guessed): (Vec<u8>, Vec<u8>) = pairs.filter(|(a, b)| a != b).unzip();
    let strikes = secret.length() - hidden.len();
    let mut balls = 0;
    for digit in guessed {
        if let Some(place) = hidden.iter().position(|&other| other == digit) {
            hidden.remove(place);
            balls += 1;
        }
    }
    (strikes as u8, balls)
}

/// The least total by trying every guess on every set: no bound, no symmetry, no order.
pub struct BruteForce {
    guesses: Vec<Code>,
    solved: HashMap<(Vec<Code>, Option<u32>), Option<u64>>,
}

impl BruteForce {
    pub fn new(rules: Rules) -> Self {
        Self { guesses: rules.codes().collect(), solved: HashMap::new() }
    }

    /// `None` if some secret takes more than `limit` guesses.
    pub fn total(&mut self, secrets: &[Code], limit: Option<u32>) -> Option<u64> {
        if limit == Some(0) {
            return None;
        }
        let key = (secrets.to_vec(), limit);
        if let Some(&total) = self.solved.get(&key) {
            return total;
        }
        let guesses = self.guesses.clone();
        let total =
            guesses.iter().filter_map(|&guess| self.total_after(guess, secrets, limit)).min();
        self.solved.insert(key, total);
        total
    }

    pub fn total_after(
        &mut self,
        guess: Code,
        secrets: &[Code],
        limit: Option<u32>,
    ) -> Option<u64> {
        let mut parts: BTreeMap<_, Vec<Code>> = BTreeMap::new();
        for &secret in secrets.iter().filter(|&&secret| secret != guess) {
            parts.entry(answer(secret, guess)).or_default().push(secret);
        }
        let mut total = secrets.len() as u64;
        for part in parts.values() {
            if part.len() == secrets.len() {
                return None;
            }
            total += self.total(part, limit.map(|limit| limit - 1))?;
        }
        Some(total)
    }
}
