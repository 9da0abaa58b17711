use crate::machine::{Machine, State, Step, Symbol};
use crate::position::Position;
use crate::{Ball, FRAMES, Game, Mark, Pins, Place, Rack, Rules};

/// A ball that has been bowled, with all that the sheet knows of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Delivery {
    /// Its box.
    pub place: Place,
    /// The ball as it was given.
    pub ball: Ball,
    /// What it was bowled at.
    pub rack: Rack,
    /// What it knocked down.
    pub count: u8,
    /// How the sheet shows it.
    pub mark: Mark,
}

/// One frame of the score sheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    /// The marks of the balls bowled.
    pub marks: [Option<Mark>; 3],
    /// The running total; `None` while the frame waits for a ball or a bonus.
    pub total: Option<u16>,
}

impl Game {
    /// The score sheet as it stands.
    ///
    /// ```
    /// use bowling_score::{Game, Mark};
    ///
    /// let [first, second, ..] = "X (8)/".parse::<Game>()?.sheet();
    /// assert_eq!((first.marks[0], first.total), (Some(Mark::Strike), Some(20)));
    /// assert_eq!(second.marks, [Some(Mark::Split(8)), Some(Mark::Spare), None]);
    /// assert_eq!(second.total, None);
    /// # Ok::<(), bowling_score::ParseError>(())
    /// ```
    pub fn sheet(&self) -> [Frame; FRAMES] {
        let mut frames = self.running_totals().map(|total| Frame { marks: [None; 3], total });
        for Delivery { place, mark, .. } in self.deliveries() {
            frames[usize::from(place.frame - 1)].marks[usize::from(place.ball - 1)] = Some(mark);
        }
        frames
    }

    /// The running total under each frame; `None` while the frame waits for a ball or a bonus.
    pub fn running_totals(&self) -> [Option<u16>; FRAMES] {
        let mut totals = [0; FRAMES];
        let mut score = 0;
        for (position, _, step) in self.steps() {
            let frame = usize::from(position.frame);
            let bonus = u16::from(position.bonus_from(self.rules(), step.count));
            score += u16::from(step.points);
            totals[frame] = score;
            // A running total takes in its own frame's bonus and that of any frame before it.
            totals[frame.saturating_sub(1)] += bonus * u16::from(position.waiting);
            totals[frame.saturating_sub(2)] += bonus * u16::from(position.waiting / 2);
        }
        let position = self.position();
        let resolved = usize::from(position.frame - position.waiting);
        core::array::from_fn(|frame| (frame < resolved).then_some(totals[frame]))
    }

    /// Every ball so far, in order.
    #[inline]
    pub fn deliveries(&self) -> impl Iterator<Item = Delivery> + '_ {
        self.steps().map(|(position, ball, Step { count, .. })| {
            let (place, rack) = (position.place(), position.rack);
            Delivery { place, ball, rack, count, mark: mark(self.rules(), rack, ball, count) }
        })
    }

    /// The balls of one frame, numbered from 1.
    pub fn frame(&self, frame: u8) -> impl Iterator<Item = Delivery> + '_ {
        self.deliveries().filter(move |delivery| delivery.place.frame == frame)
    }

    /// Each ball with the position before it and what it did.
    #[inline]
    fn steps(&self) -> impl Iterator<Item = (Position, Ball, Step)> + '_ {
        let machine = Machine::of(self.rules());
        self.balls().iter().scan(State::START, move |state, &ball| {
            let step = machine.step(*state, Symbol::of_count(ball.count(self.rules()))?)?;
            Some((*machine.position(core::mem::replace(state, step.next)), ball, *step))
        })
    }
}

#[inline]
fn mark(rules: Rules, rack: Rack, ball: Ball, count: u8) -> Mark {
    let cleared = rack.is_cleared_by(rules, count);
    let ten_pins = !rules.weighs_pins();
    match (ball, rack.balls) {
        (_, 0) if cleared => Mark::Strike,
        (_, 1) if cleared => Mark::Spare,
        _ if cleared && ten_pins => Mark::Ten,
        (Ball::Foul, _) => Mark::Foul,
        (Ball::Split(_), _) => Mark::Split(count),
        (Ball::Pins(pins), 0) if ten_pins && (Pins::all(rules) - pins).is_split() => {
            Mark::Split(count)
        }
        _ if count == 0 => Mark::Miss,
        _ => Mark::Count(count),
    }
}
