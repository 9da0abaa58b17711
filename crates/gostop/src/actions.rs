//! Which actions are legal: listed as bit sets, or checked one at a time.

use crate::{Action, ActionError, Board, Card, Cards, Chance, Combination, CupAs, Phase, Seat};

/// The legal actions at one moment, without an allocation.
///
/// The two plain pi of a month are alike to the rules, so on the floor they are no choice. In a hand both are listed:
/// if `1P` always had to go first, playing `1p` would tell the table that the hand has no `1P`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Actions {
    /// Each plays itself, taking the first target if it has a choice.
    plays: Cards,
    /// One more action each. A card of `plays` takes its second target, or else shakes; a floor card is bombed, or
    /// taken by the flip.
    extras: Cards,
    /// The floor cards that are one of two to choose from.
    targets: Cards,
    words: &'static [Action],
}

impl Actions {
    /// How many there are.
    #[inline]
    pub fn len(&self) -> usize {
        self.plays.len() + self.extras.len() + self.words.len()
    }

    /// Whether there are none, which is only when the deal is over or another seat must act.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The actions: card plays by month, then the others.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Action> + Clone {
        (self.plays.iter().map(move |card| self.play(card)))
            .chain(self.extras.iter().map(move |card| self.extra(card)))
            .chain(self.words.iter().copied())
    }

    /// One of the actions, each equally likely.
    #[inline(always)]
    pub fn pick(&self, chance: &mut impl Chance) -> Option<Action> {
        if self.extras.is_empty() && self.words.is_empty() {
            return self.plays.pick(chance).map(Action::play);
        }
        let rank = chance.below(self.len() as u32) as usize;
        Some(match rank.checked_sub(self.plays.len()) {
            None => self.play(self.plays.nth(rank)),
            Some(rank) if rank < self.extras.len() => self.extra(self.extras.nth(rank)),
            Some(rank) => self.words[rank - self.extras.len()],
        })
    }

    /// The same, less each play of a card whose twin in the hand does just as well.
    #[inline]
    #[must_use]
    pub fn without_twins(self) -> Self {
        let twins = self.plays - self.plays.without_twins();
        Self { plays: self.plays - twins, extras: self.extras - twins, ..self }
    }

    /// The first of the actions, of which there are some, with the highest rating.
    #[cfg(feature = "bots")]
    #[inline(always)]
    pub(crate) fn best_by(&self, rate: impl Fn(Action) -> f32) -> Action {
        let mut best = (f32::NEG_INFINITY, Card::CUP);
        for card in self.plays {
            let rating = rate(self.play(card));
            best = core::hint::select_unpredictable(rating > best.0, (rating, card), best);
        }
        let others =
            self.extras.iter().map(|card| self.extra(card)).chain(self.words.iter().copied());
        let better =
            |best: (f32, Action), next: (f32, Action)| if next.0 > best.0 { next } else { best };
        others.map(|action| (rate(action), action)).fold((best.0, self.play(best.1)), better).1
    }

    pub(crate) const NONE: Self = Self::words(&[]);

    #[inline]
    const fn words(words: &'static [Action]) -> Self {
        Self { plays: Cards::NONE, extras: Cards::NONE, targets: Cards::NONE, words }
    }

    #[inline]
    fn play(&self, card: Card) -> Action {
        Action::Play { card, take: (self.targets & card.suit()).first() }
    }

    #[inline]
    fn extra(&self, card: Card) -> Action {
        match ((self.targets & card.suit()).iter().nth(1), card.month()) {
            _ if self.plays.is_empty() => Action::Take(card),
            (_, Some(month)) if !self.plays.contains(card) => Action::Bomb(month),
            (None, _) => Action::Shake(card),
            (take, _) => Action::Play { card, take },
        }
    }
}

impl Board {
    /// The actions of the seat that must act, if it holds `hand`.
    #[inline(always)]
    pub(crate) fn actions(&self, hand: Cards) -> Actions {
        use Action::*;
        if self.phase == Phase::Play {
            return self.plays(hand);
        }
        match self.phase {
            Phase::Take(flipped) => {
                Actions { extras: self.floor & flipped.suit(), ..Actions::NONE }
            }
            Phase::GoOrStop => Actions::words(&[Go, Stop]),
            Phase::Cup => Actions::words(&[Cup(CupAs::Animal), Cup(CupAs::Pi)]),
            Phase::Chongtong if hand.months_with_four().is_empty() => Actions::words(&[Pass]),
            Phase::Chongtong => Actions::words(&[Chongtong, Pass]),
            Phase::Showdown(_) => Actions::words(&[Accept, Refuse]),
            Phase::Play | Phase::Over(_) => Actions::NONE,
        }
    }

    #[inline(always)]
    fn plays(&self, hand: Cards) -> Actions {
        const WORDS: &[Action] = &[Action::Flip, Action::Showdown];
        let Self { choices, rules, .. } = *self;
        // Most turns offer plain plays alone. Saying so early lets a processor pick one before it knows the floor.
        let unusual = hand & choices | hand.months_with_three_or_more();
        if unusual.is_empty()
            & (self.tally(self.actor).dummy_turns == 0)
            & !(rules.two_card_bomb | rules.showdown)
        {
            return Actions { plays: hand, ..Actions::NONE };
        }
        let first_word = usize::from(self.tally(self.actor).dummy_turns == 0);
        Actions {
            plays: hand,
            extras: hand & (choices | self.months_to_shake(hand)) | self.bomb_targets(hand),
            targets: self.floor & choices,
            words: &WORDS[first_word..1 + usize::from(self.can_call_showdown(hand))],
        }
    }

    /// Says why the seat that must act, holding `hand`, may not do `action`.
    #[inline]
    pub(crate) fn check(&self, hand: Cards, action: Action) -> Result<(), ActionError> {
        use {Action::*, ActionError::*};
        let require = |holds: bool, error| if holds { Ok(()) } else { Err(error) };
        let choices = |card: Card| self.floor & card.suit() & self.choices;
        let choose = |choices: Cards, card: Option<Card>| {
            require(card.is_some_and(|card| choices.contains(card)), ChooseOneOf(choices))
        };
        match (self.phase, action) {
            (Phase::Play, Play { card, .. } | Shake(card)) if !hand.contains(card) => {
                Err(NotInHand(card))
            }
            (Phase::Play, Play { card, take }) if choices(card).is_empty() => {
                require(take.is_none(), NoChoice(card))
            }
            (Phase::Play, Play { card, take }) => choose(choices(card), take),
            (Phase::Play, Shake(card)) => {
                require(self.months_to_shake(hand).contains(card), CannotShake(card))
            }
            (Phase::Play, Bomb(month)) => {
                require(!(self.bomb_targets(hand) & month.cards()).is_empty(), CannotBomb(month))
            }
            (Phase::Play, Flip) => require(self.tally(self.actor).dummy_turns > 0, NoDummyTurn),
            (Phase::Play, Showdown) => require(self.can_call_showdown(hand), NoShowdown),
            (Phase::Take(flipped), Take(card)) => choose(choices(flipped), Some(card)),
            (Phase::Chongtong, Chongtong) => {
                require(!hand.months_with_four().is_empty(), NoChongtong)
            }
            (Phase::Chongtong, Pass)
            | (Phase::Cup, Cup(_))
            | (Phase::GoOrStop, Go | Stop)
            | (Phase::Showdown(_), Accept | Refuse) => Ok(()),
            (phase, _) => Err(NotNow(phase)),
        }
    }

    #[inline]
    fn months_to_shake(&self, hand: Cards) -> Cards {
        hand.months_with_three_or_more() - self.floor.months()
    }

    /// One floor card of each month that `hand` can bomb.
    #[inline]
    fn bomb_targets(&self, hand: Cards) -> Cards {
        let targets = self.floor & hand.months_with_three_or_more();
        if !self.rules.two_card_bomb {
            return targets;
        }
        targets
            | (self.floor & self.floor.months_with_two() & hand.months_with_two())
                .first_of_each_month()
    }

    #[inline]
    fn can_call_showdown(&self, hand: Cards) -> bool {
        self.rules.showdown && self.feeds_both_opponents(hand)
    }

    #[cold]
    fn feeds_both_opponents(&self, hand: Cards) -> bool {
        use Combination::*;
        let feeds = |seat: Seat| {
            [Gwang, Godori, RedRibbons, GrassRibbons, BlueRibbons].iter().any(|set| {
                (self.captured(seat) & set.cards()).len() == 2 && !(hand & set.cards()).is_empty()
            })
        };
        self.seats() == 3 && !self.showdown_called && self.opponents(self.actor).all(feeds)
    }
}
