use alloc::vec::Vec;
use core::fmt;

use crate::{Clue, Code, Rules};

/// Answers that no secret gives together.
///
/// ```
/// use baseball::{Clue, Conflict, Rules};
///
/// let clues = ["123=0S0B", "456=1S0B", "124=2S0B"].map(|text| text.parse::<Clue>().unwrap());
/// let conflict = Conflict::find(Rules::default(), &clues).unwrap();
/// assert_eq!(conflict.clues(), [(0, clues[0]), (2, clues[2])]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Conflict {
    clues: Vec<(usize, Clue)>,
    suspects: Vec<(usize, Clue)>,
}

impl Conflict {
    /// The conflict among `clues`, or `None` if some secret fits them all.
    pub fn find(rules: Rules, clues: &[Clue]) -> Option<Self> {
        let numbered: Vec<_> = clues.iter().copied().enumerate().collect();
        let mut suspects = Vec::new();
        for secret in rules.codes() {
            let mut broken = numbered.iter().filter(|(_, clue)| !clue.allows(secret));
            let first = broken.next()?;
            if broken.next().is_none() && !suspects.contains(first) {
                suspects.push(*first);
            }
        }
        suspects.sort_unstable_by_key(|&(index, _)| index);
        Some(Self { clues: irreducible(rules.codes().collect(), &numbered), suspects })
    }

    /// Clues that cannot all be true, though they can if any one is left out; each with its place in the list, from 0.
    pub fn clues(&self) -> &[(usize, Clue)] {
        &self.clues
    }

    /// The clues of which one is wrong, if only one of the whole list is. Empty if there must be several mistakes.
    pub fn suspects(&self) -> &[(usize, Clue)] {
        &self.suspects
    }
}

/// The clue that rules out the last secret is needed. Assume it, and ask the same of the clues before it.
fn irreducible(mut secrets: Vec<Code>, clues: &[(usize, Clue)]) -> Vec<(usize, Clue)> {
    let first_broken = |&secret: &Code| clues.iter().position(|(_, clue)| !clue.allows(secret));
    let mut needed = Vec::new();
    while let Some(last) = secrets.iter().filter_map(first_broken).max() {
        secrets.retain(|&secret| clues[last].1.allows(secret));
        needed.push(clues[last]);
    }
    needed.reverse();
    needed
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("no number fits")?;
        for (listed, (index, clue)) in self.clues.iter().enumerate() {
            write!(f, "{} clue {} ({clue})", if listed == 0 { "" } else { " and" }, index + 1)?;
        }
        Ok(())
    }
}
