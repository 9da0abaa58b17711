//! The one scoring mechanism. Sheets, counts, odds and simulations all run on [`Position::after`].

use crate::{FRAMES, Place, Rack, Rules};

const LAST_FRAME: u8 = FRAMES as u8 - 1;

/// All that the rest of a game depends on. Every ball leads to a position that sorts later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(align(8))]
pub(crate) struct Position {
    /// How many frames are bowled.
    pub frame: u8,
    /// How many balls of this frame are bowled.
    pub ball: u8,
    pub rack: Rack,
    /// How many frames, counting back from the previous one, wait for the next ball.
    pub waiting: u8,
    /// Whether the previous frame also waits for the ball after that.
    pub waiting_longer: bool,
}

impl Position {
    /// One more than the highest [`Position::key`].
    pub const KEYS: usize = (FRAMES + 1) * 3 * Rack::KEYS * 3 * 2;

    pub const fn start(rules: Rules) -> Self {
        Self { frame: 0, ball: 0, rack: Rack::full(rules), waiting: 0, waiting_longer: false }
    }

    pub const fn is_over(self) -> bool {
        self.frame > LAST_FRAME
    }

    pub const fn place(self) -> Place {
        Place { frame: self.frame + 1, ball: self.ball + 1 }
    }

    /// Whether a written sheet may have a break here: between frames, or once the tenth has earned its bonus.
    pub const fn allows_break(self) -> bool {
        self.ball == 0 || self.rack.balls < self.ball
    }

    /// What a ball adds to each frame that waits for it.
    pub const fn bonus_from(self, rules: Rules, count: u8) -> u8 {
        if self.rack.is_cleared_by(rules, count) { self.rack.standing } else { count }
    }

    /// A small number that tells positions apart.
    pub const fn key(self) -> usize {
        let place = self.frame as usize * 3 + self.ball as usize;
        ((place * Rack::KEYS + self.rack.key()) * 3 + self.waiting as usize) * 2
            + self.waiting_longer as usize
    }

    /// The position after a ball, and all the points that the ball scores; `None` if it cannot be bowled.
    pub const fn after(self, rules: Rules, count: u8) -> Option<(Self, u8)> {
        let Some(rack) = self.rack.after(rules, count, None) else { return None };
        if self.is_over() {
            return None;
        }
        let cleared = rack.standing == 0;
        let strike = cleared && rack.balls == 1;
        let spare = cleared && rack.balls == 2;

        let mut points = self.bonus_from(rules, count) * (1 + self.waiting);
        let mut next = Self {
            frame: self.frame,
            ball: self.ball + 1,
            rack: if cleared { Rack::full(rules) } else { rack },
            waiting: self.waiting_longer as u8,
            waiting_longer: false,
        };
        let mut frame_ends = cleared || rack.balls == rules.balls_per_frame();

        if !rules.bonus_waits() {
            if strike {
                points += 2 * rules.full_rack();
            } else if spare {
                points += rules.full_rack() - self.rack.standing;
            }
        } else if self.frame < LAST_FRAME {
            next.waiting += (strike || spare) as u8;
            next.waiting_longer = strike;
        } else {
            // The tenth frame holds its own bonus balls.
            frame_ends = next.ball == rules.balls_in_last_frame() || (frame_ends && !cleared);
        }

        if frame_ends {
            next = Self { frame: self.frame + 1, ball: 0, rack: Rack::full(rules), ..next };
        }
        Some((next, points))
    }
}
