use crate::Rules;

/// The most that one ball can knock down, under any rules.
pub(crate) const MAX_PER_BALL: u8 = 15;

const HEAD_PIN_VALUE: u8 = 5;

/// What the next ball is bowled at.
///
/// In five-pin every count is a value: a full rack has 15 standing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rack {
    pub(crate) balls: u8,
    pub(crate) standing: u8,
    head: HeadPin,
}

/// All that five-pin values can leave in doubt: a 5 is the head pin, or a 2 and a 3. Racks of ten stay at `Up`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum HeadPin {
    Up,
    Down,
    Either,
}

impl Rack {
    /// One more than the highest [`Rack::key`].
    pub(crate) const KEYS: usize = 3 * 16 * 3;

    /// How many pins are standing.
    pub const fn standing(self) -> u8 {
        self.standing
    }

    /// How many balls have been bowled at this rack.
    pub const fn balls(self) -> u8 {
        self.balls
    }

    /// Whether no ball has been bowled at this rack.
    pub const fn is_fresh(self) -> bool {
        self.balls == 0
    }

    /// The counts that the next ball can have, from 0 up.
    pub fn counts(self, rules: Rules) -> impl Iterator<Item = u8> + Clone {
        (0..=self.standing).filter(move |&count| self.after(rules, count, None).is_some())
    }

    /// Whether a ball of this count clears the rack, or is scored as if it did.
    pub const fn is_cleared_by(self, rules: Rules, count: u8) -> bool {
        count == self.standing || (self.is_fresh() && count >= rules.least_strike())
    }

    pub(crate) const fn full(rules: Rules) -> Self {
        Self { balls: 0, standing: rules.full_rack(), head: HeadPin::Up }
    }

    /// A small number that tells apart the racks at which a ball can be bowled.
    pub(crate) const fn key(self) -> usize {
        (self.balls as usize * 16 + self.standing as usize) * 3 + self.head as usize
    }

    /// The rack after a ball, if the standing pins allow it. `head_fell` is `None` for a bare count.
    pub(crate) const fn after(
        self,
        rules: Rules,
        count: u8,
        head_fell: Option<bool>,
    ) -> Option<Self> {
        if count > self.standing {
            return None;
        }
        let head =
            if rules.weighs_pins() { self.head_after(count, head_fell) } else { Some(self.head) };
        let Some(head) = head else { return None };
        let standing = if self.is_cleared_by(rules, count) { 0 } else { self.standing - count };
        Some(Self { balls: self.balls + 1, standing, head })
    }

    const fn head_after(self, count: u8, head_fell: Option<bool>) -> Option<HeadPin> {
        let may_fall = !matches!(head_fell, Some(false)) && count >= HEAD_PIN_VALUE;
        let may_miss = !matches!(head_fell, Some(true));
        let was_up = !matches!(self.head, HeadPin::Down);
        let was_down = !matches!(self.head, HeadPin::Up);

        let stays = was_up && may_miss && side_pins_allow(self.standing - HEAD_PIN_VALUE, count);
        let falls = was_up
            && may_fall
            && side_pins_allow(self.standing - HEAD_PIN_VALUE, count - HEAD_PIN_VALUE);
        let stays_down = was_down && may_miss && side_pins_allow(self.standing, count);
        match (stays, falls || stays_down) {
            (true, true) => Some(HeadPin::Either),
            (true, false) => Some(HeadPin::Up),
            (false, true) => Some(HeadPin::Down),
            (false, false) => None,
        }
    }
}

/// Whether side pins worth `standing` include some that are worth `count`.
const fn side_pins_allow(standing: u8, count: u8) -> bool {
    match (side_pins(standing), side_pins(count)) {
        (Some(standing), Some(fallen)) => fallen.0 <= standing.0 && fallen.1 <= standing.1,
        _ => false,
    }
}

/// How many of the two 2s and the two 3s make up `value`. No value can be made in two ways.
const fn side_pins(value: u8) -> Option<(u8, u8)> {
    match value {
        0 | 2 | 4 => Some((value / 2, 0)),
        3 | 5 | 7 => Some(((value - 3) / 2, 1)),
        6 | 8 | 10 => Some(((value - 6) / 2, 2)),
        _ => None,
    }
}
