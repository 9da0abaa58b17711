use game_core::{Game, Seed, Setup};

use crate::{Law, Suite, Violation};

impl<S: Setup> Suite<'_, S> {
    /// Checks that listing, checking and playing actions allocates nothing once the caller's list has grown.
    pub fn allocations(&self) -> Result<(), Violation> {
        let mut scratch = Vec::new();
        for seed in self.seeds() {
            self.count_allocations(seed, &mut scratch);
            let count = self.count_allocations(seed, &mut scratch);
            if count > 0 {
                return Err(Violation { law: Law::NoAllocation(count), seed, actions: Vec::new() });
            }
        }
        Ok(())
    }

    fn count_allocations(&self, seed: Seed, scratch: &mut Vec<S::Action>) -> u64 {
        let (mut chance, mut player) = (seed.chance(), seed.bot_chance(0));
        let mut game = self.setup.start(&mut chance, &mut ());
        let playout = || {
            for _ in 0..self.max_actions {
                game.legal_actions(scratch);
                let action = game.random_action(scratch, &mut player);
                if action.is_none_or(|action| game.apply(action, &mut chance, &mut ()).is_err()) {
                    break;
                }
            }
        };
        allocation_counter::measure(playout).count_total
    }
}
