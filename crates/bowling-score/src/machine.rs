//! [`Position::after`], worked out at compile time for every position and ball, so that a ball costs one look-up.

use crate::Rules;
use crate::position::Position;
use crate::rack::MAX_PER_BALL;

/// A ball as a sheet writes it: a count, `X` or `/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Symbol(u8);

impl Symbol {
    pub const STRIKE: Self = Self(MAX_PER_BALL + 1);
    pub const SPARE: Self = Self(MAX_PER_BALL + 2);
    const ALL: usize = Self::SPARE.0 as usize + 1;

    #[inline]
    pub const fn of_count(count: u8) -> Option<Self> {
        if count <= MAX_PER_BALL { Some(Self(count)) } else { None }
    }

    /// The symbol's count, if it is one.
    pub const fn count(self) -> Option<u8> {
        if self.0 <= MAX_PER_BALL { Some(self.0) } else { None }
    }

    /// The mark for clearing the rack at `position`, if the sheet has one.
    const fn clearing(rules: Rules, position: Position) -> Option<Self> {
        match position.rack.balls {
            0 => Some(Self::STRIKE),
            1 => Some(Self::SPARE),
            _ if rules.weighs_pins() => None,
            // A third-ball ten is written like a strike.
            _ => Some(Self::STRIKE),
        }
    }
}

/// A position, as the index of its first step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State(u16);

impl State {
    pub const START: Self = Self(0);
}

/// What a symbol does in some position.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    pub next: State,
    pub count: u8,
    pub points: u8,
}

impl Step {
    /// It leads outside every table.
    const REFUSED: Self = Self { next: State(u16::MAX), count: 0, points: 0 };
}

/// The steps of one scoring system.
#[derive(Clone, Copy)]
pub(crate) struct Machine {
    steps: &'static [Step],
    positions: &'static [Position],
}

impl Machine {
    #[inline]
    pub fn of(rules: Rules) -> Self {
        static TRADITIONAL: Tables<256> = Tables::build(Rules::Traditional);
        static CURRENT_FRAME: Tables<111> = Tables::build(Rules::CurrentFrame);
        static NO_TAP: Tables<256> = Tables::build(Rules::NoTap);
        static THREE_BALL: Tables<356> = Tables::build(Rules::Candlepin);
        static FIVE_PIN: Tables<540> = Tables::build(Rules::FivePin);
        static MACHINES: [Machine; Rules::ALL.len()] = [
            TRADITIONAL.machine(),
            CURRENT_FRAME.machine(),
            NO_TAP.machine(),
            THREE_BALL.machine(),
            THREE_BALL.machine(),
            FIVE_PIN.machine(),
        ];
        MACHINES[rules as usize]
    }

    #[inline]
    pub fn step(self, state: State, symbol: Symbol) -> Option<&'static Step> {
        self.entry(state, symbol).filter(|step| step.next != Step::REFUSED.next)
    }

    /// Where these counts lead from the start, and what they score. A refusal shows at the look-up after it.
    #[inline]
    pub fn run(self, counts: &[u8]) -> Option<(&'static Position, u16)> {
        let (state, score) =
            counts.iter().try_fold((State::START, 0), |(state, score), &count| {
                let step = self.entry(state, Symbol::of_count(count)?)?;
                Some((step.next, score + u16::from(step.points)))
            })?;
        (state != Step::REFUSED.next).then(|| (self.position(state), score))
    }

    /// The symbol is known early, so its offset is taken first and the next look-up waits for the state alone.
    #[inline]
    fn entry(self, state: State, symbol: Symbol) -> Option<&'static Step> {
        self.steps.get(usize::from(symbol.0)..)?.get(usize::from(state.0))
    }

    #[inline]
    pub fn position(self, state: State) -> &'static Position {
        &self.positions[usize::from(state.0) / Symbol::ALL]
    }
}

/// Room for `N` positions. Too little is a compile error.
struct Tables<const N: usize> {
    steps: [[Step; Symbol::ALL]; N],
    positions: [Position; N],
}

impl<const N: usize> Tables<N> {
    const fn build(rules: Rules) -> Self {
        let mut steps = [[Step::REFUSED; Symbol::ALL]; N];
        let mut positions = [Position::start(rules); N];
        let mut states = [State::START; Position::KEYS];
        let (mut done, mut found) = (0, 1);
        while done < found {
            let position = positions[done];
            let mut count = 0;
            while count <= position.rack.standing {
                if let Some((after, points)) = position.after(rules, count) {
                    let next = &mut states[after.key()];
                    if next.0 == State::START.0 {
                        *next = State((found * Symbol::ALL) as u16);
                        positions[found] = after;
                        found += 1;
                    }
                    steps[done][count as usize] = Step { next: *next, count, points };
                }
                count += 1;
            }
            if let Some(mark) = Symbol::clearing(rules, position) {
                steps[done][mark.0 as usize] = steps[done][position.rack.standing as usize];
            }
            done += 1;
        }
        Self { steps, positions }
    }

    const fn machine(&'static self) -> Machine {
        Machine { steps: self.steps.as_flattened(), positions: &self.positions }
    }
}
