//! A turn: the play, the flip, the captures, and go or stop.

use game_core::Sink;

use crate::matching::Landing;
use crate::options::{CupRule, GoBakPayer, LastTurnScope};
use crate::steal::Steals;
use crate::{Action, Card, Cards, Chance, Deal, Event, Feat, Month, Outcome, Phase, Tally, Win};

impl Deal {
    #[inline(always)]
    pub(crate) fn act(
        &mut self,
        action: Action,
        chance: &mut impl Chance,
        events: &mut impl Sink<Event>,
    ) {
        match action {
            Action::Play { card, take } if !card.is_bonus() => {
                self.play_card(card, take, chance, events)
            }
            _ => self.act_otherwise(action, chance, events),
        }
    }

    /// Kept out of line, so that the common play stays small enough to inline into a caller's loop.
    #[inline(never)]
    fn act_otherwise(
        &mut self,
        action: Action,
        chance: &mut impl Chance,
        events: &mut impl Sink<Event>,
    ) {
        let seat = self.board.actor;
        match (action, self.board.phase) {
            (Action::Play { card, .. }, _) => self.play_bonus(card, chance, events),
            (Action::Shake(card), _) => self.shake(card, chance, events),
            (Action::Bomb(month), _) => self.bomb(month, chance, events),
            (Action::Flip, _) => {
                self.tally_mut().dummy_turns -= 1;
                events.emit(|| Event::Skipped { seat });
                self.flip_alone(Steals::default(), chance, events);
            }
            (Action::Take(target), Phase::Take(flipped)) => {
                self.choose(flipped, target, events);
                self.end_turn(events);
            }
            (Action::Cup(cup), _) => {
                self.board.cup = Some(cup);
                events.emit(|| Event::Declared { seat, cup });
                self.end_turn(events);
            }
            (Action::Go, _) => self.go(events),
            (Action::Stop, _) => self.win(Win::Stop, events),
            (Action::Chongtong, _) => self.declare_chongtong(seat, events),
            (Action::Pass, _) => {
                self.board.actor = seat.next(self.board.seats());
                if self.board.actor == self.board.dealer {
                    self.board.phase = Phase::Play;
                }
            }
            (Action::Showdown, _) => {
                let hand = self.hand(seat);
                events.emit(|| Event::Showdown { seat, hand });
                self.board.shown |= hand;
                self.board.showdown_called = true;
                self.board.phase = Phase::Showdown(seat);
                self.board.actor = seat.next(self.board.seats());
            }
            (Action::Accept, Phase::Showdown(caller)) => {
                events.emit(|| Event::Answered { seat, accepts: true });
                self.board.actor = seat.next(self.board.seats());
                if self.board.actor == caller {
                    self.end(Outcome::Drawn, events);
                }
            }
            (Action::Refuse, Phase::Showdown(caller)) => {
                events.emit(|| Event::Answered { seat, accepts: false });
                self.board.refuser = Some(seat);
                self.board.phase = Phase::Play;
                self.board.actor = caller;
            }
            (Action::Take(_) | Action::Accept | Action::Refuse, phase) => {
                unreachable!("{action} is not legal in {phase:?}")
            }
        }
    }

    #[inline(always)]
    fn play_card(
        &mut self,
        card: Card,
        take: Option<Card>,
        chance: &mut impl Chance,
        events: &mut impl Sink<Event>,
    ) {
        let seat = self.board.actor;
        self.hands[seat.index()] -= card;
        events.emit(|| Event::Played { seat, card });
        let (flipped, bonus) = self.flip(chance, events);
        let mut steals = Steals::default();
        if flipped.suit_shift() == card.suit_shift() {
            if self.flip_same_month(card, flipped, bonus, events) {
                return self.win(Win::ThreePpeok, events);
            }
            return self.end_turn(events);
        }
        match take {
            None => self.land(card, &mut steals, events),
            Some(target) => self.choose(card, target, events),
        }
        self.land_flip(flipped, bonus, steals, events);
    }

    fn play_bonus(&mut self, card: Card, chance: &mut impl Chance, events: &mut impl Sink<Event>) {
        let seat = self.board.actor;
        let mut steals = Steals::default();
        events.emit(|| Event::Played { seat, card });
        self.capture_bonus(card.into(), &mut steals, events);
        let drawn = self.stock.draw(chance);
        events.emit(|| Event::Drew { seat, card: Some(drawn) });
        self.hands[seat.index()] = (self.hand(seat) - card) | drawn;
        self.tally_mut().draws += 1;
        self.steal(steals, events);
    }

    fn shake(&mut self, card: Card, chance: &mut impl Chance, events: &mut impl Sink<Event>) {
        let seat = self.board.actor;
        let cards = self.hand(seat) & card.suit();
        events.emit(|| Event::Shook { seat, cards });
        self.board.shown |= cards;
        if let (3, Some(month)) = (cards.len(), card.month()) {
            self.board.shakers.set(month, Some(seat));
        }
        self.tally_mut().shakes += 1;
        self.play_card(card, None, chance, events);
    }

    fn bomb(&mut self, month: Month, chance: &mut impl Chance, events: &mut impl Sink<Event>) {
        let seat = self.board.actor;
        let cards = self.hand(seat) & month.cards();
        events.emit(|| Event::Bombed { seat, cards });
        self.hands[seat.index()] -= cards;
        self.board.choices -= month.cards();
        self.capture(month.cards(), events);
        let already_doubled = self.board.shakers.get(month).is_some();
        let tally = self.tally_mut();
        tally.dummy_turns += cards.len() as u8 - 1;
        tally.bombs += u8::from(cards.len() == 3 && !already_doubled);
        self.flip_alone(Steals { before_piles: 1, ..Steals::default() }, chance, events);
    }

    fn flip_alone(
        &mut self,
        steals: Steals,
        chance: &mut impl Chance,
        events: &mut impl Sink<Event>,
    ) {
        let (flipped, bonus) = self.flip(chance, events);
        self.land_flip(flipped, bonus, steals, events);
    }

    /// Turns up cards until one has a month; returns it and the bonus cards that came before it.
    #[inline(always)]
    fn flip(&mut self, chance: &mut impl Chance, events: &mut impl Sink<Event>) -> (Card, Cards) {
        self.board.turns_played += 1;
        let mut bonus = Cards::NONE;
        loop {
            let card = self.stock.draw(chance);
            events.emit(|| Event::Flipped { seat: self.board.actor, card });
            if !card.is_bonus() {
                return (card, bonus);
            }
            bonus |= card;
        }
    }

    /// Lays `card` on the floor, where it captures what it matches.
    #[inline(always)]
    fn land(&mut self, card: Card, steals: &mut Steals, events: &mut impl Sink<Event>) {
        let landing = Landing::of(card, self.board.floor);
        self.board.floor |= card;
        self.capture(landing.captures(card), events);
        if landing.is_pile() {
            *steals = self.take_pile(card, *steals, events);
        }
    }

    /// Lets `card` capture `target`, one of two on the floor.
    #[inline]
    fn choose(&mut self, card: Card, target: Card, events: &mut impl Sink<Event>) {
        self.board.choices -= card.suit();
        self.capture(Cards::of(card) | target, events);
    }

    /// Resolves a flip that is not of the played card's month, and so ends the turn or asks for a choice.
    #[inline(always)]
    fn land_flip(
        &mut self,
        flipped: Card,
        bonus: Cards,
        mut steals: Steals,
        events: &mut impl Sink<Event>,
    ) {
        if !bonus.is_empty() {
            self.capture_bonus(bonus, &mut steals, events);
        }
        if self.board.choices.contains(flipped) {
            // The choice cannot change what is stolen: one of the two cards stays, so there is no sweep.
            self.steal(steals, events);
            self.board.phase = Phase::Take(flipped);
            return;
        }
        self.land(flipped, &mut steals, events);
        self.sweep_and_steal(steals, events);
        self.end_turn(events);
    }

    /// Jjok, ppeok or ttadak. Returns whether it is a third ppeok.
    #[inline(never)]
    fn flip_same_month(
        &mut self,
        card: Card,
        flipped: Card,
        bonus: Cards,
        events: &mut impl Sink<Event>,
    ) -> bool {
        let lying = self.board.floor & card.suit();
        let cards = lying | card | flipped;
        let mut steals = Steals::default();
        let count = lying.len();
        if count == 1 && (self.board.rules.last_turn_ppeok || !self.is_last_turn()) {
            let buried = if self.board.rules.bonus_buried { bonus } else { Cards::NONE };
            self.capture_bonus(bonus - buried, &mut steals, events);
            self.ppeok(card, cards | buried, events);
        } else {
            self.capture_bonus(bonus, &mut steals, events);
            self.board.choices -= card.suit();
            self.capture(cards, events);
            if count != 1 {
                self.announce(if count == 0 { Feat::Jjok } else { Feat::Ttadak }, events);
                steals.after_piles += u8::from(!self.is_last_turn());
            }
            if count == 2 && self.own_turns_played() == 1 {
                self.side_payment(1, events);
            }
        }
        self.sweep_and_steal(steals, events);
        self.tally_mut().ppeoks == 3
    }

    fn ppeok(&mut self, card: Card, pile: Cards, events: &mut impl Sink<Event>) {
        let Some(month) = card.month() else { return };
        self.announce(Feat::Ppeok, events);
        self.board.floor |= pile;
        self.board.pile_owners.set(month, Some(self.board.actor));
        for bonus in pile & Cards::BONUS {
            self.board.buried_in[bonus.index() % 4] = month.index() as u8;
        }
        self.tally_mut().ppeoks += 1;
        let ppeoks = self.tally_mut().ppeoks;
        if ppeoks == self.own_turns_played() {
            self.side_payment(ppeoks, events);
        }
    }

    /// What follows from `card` having captured the pile of its month.
    #[inline(never)]
    fn take_pile(
        &mut self,
        card: Card,
        mut steals: Steals,
        events: &mut impl Sink<Event>,
    ) -> Steals {
        let Some(month) = card.month() else { return steals };
        let own = self.board.pile_owner(month) == Some(self.board.actor);
        self.board.pile_owners.set(month, None);
        self.capture_bonus(self.board.floor_of(month), &mut steals, events);
        self.announce(if own { Feat::OwnPile } else { Feat::Pile }, events);
        if self.board.rules.last_turn_pile_steals || !self.is_last_turn() {
            steals.add_pile(if own { self.board.rules.own_pile_steal } else { 1 });
        }
        steals
    }

    #[inline(always)]
    fn sweep_and_steal(&mut self, mut steals: Steals, events: &mut impl Sink<Event>) {
        if self.board.floor.is_empty() {
            self.announce(Feat::Sweep, events);
            steals.after_piles += u8::from(!self.is_last_turn());
        }
        self.steal(steals, events);
    }

    #[inline(always)]
    pub(crate) fn capture(&mut self, cards: Cards, events: &mut impl Sink<Event>) {
        let seat = self.board.actor;
        self.board.floor -= cards;
        self.board.captured[seat.index()] |= cards;
        if !cards.is_empty() {
            events.emit(|| Event::Captured { seat, cards });
        }
    }

    #[inline]
    fn capture_bonus(&mut self, cards: Cards, steals: &mut Steals, events: &mut impl Sink<Event>) {
        self.capture(cards, events);
        if self.board.rules.bonus_steals {
            steals.before_piles += cards.len() as u8;
        }
    }

    fn side_payment(&mut self, times: u8, events: &mut impl Sink<Event>) {
        if self.board.rules.side_payments {
            let points = times * self.board.rules.players.side_payment();
            self.tally_mut().side_points += points;
            events.emit(|| Event::SidePayment { seat: self.board.actor, points });
        }
    }

    /// Asks about the cup or about going on, or else passes the turn.
    #[inline(always)]
    fn end_turn(&mut self, events: &mut impl Sink<Event>) {
        let board = &mut self.board;
        let seat = board.actor;
        if board.rules.cup == CupRule::Declare
            && board.cup.is_none()
            && board.captured(seat).contains(Card::CUP)
        {
            board.phase = Phase::Cup;
        } else if board.base_score(seat) < board.score_to_stop(seat) {
            self.pass_turn(events);
        } else if self.is_own_last_turn() {
            self.win(Win::Stop, events);
        } else {
            self.board.phase = Phase::GoOrStop;
        }
    }

    fn go(&mut self, events: &mut impl Sink<Event>) {
        let seat = self.board.actor;
        let score = self.board.base_score(seat);
        let tally = self.tally_mut();
        tally.goes += 1;
        tally.score_at_go = score;
        let goes = tally.goes;
        if goes == 1 || self.board.rules.gobak_payer == GoBakPayer::Last {
            self.board.go_turns[seat.index()] = self.board.turns_played;
        }
        events.emit(|| Event::Went { seat, goes });
        self.pass_turn(events);
    }

    #[inline(always)]
    fn pass_turn(&mut self, events: &mut impl Sink<Event>) {
        if self.board.turns_played == self.board.rules.players.turns() {
            self.end(Outcome::Drawn, events);
        } else {
            self.board.phase = Phase::Play;
            self.board.actor = self.board.actor.next(self.board.seats());
        }
    }

    #[inline(never)]
    fn win(&mut self, win: Win, events: &mut impl Sink<Event>) {
        self.end(Outcome::Won { winner: self.board.actor, win }, events);
    }

    #[inline]
    fn announce(&self, feat: Feat, events: &mut impl Sink<Event>) {
        events.emit(|| Event::Feat { seat: self.board.actor, feat });
    }

    #[inline]
    fn tally_mut(&mut self) -> &mut Tally {
        &mut self.board.tallies[self.board.actor.index()]
    }

    /// The turn in progress included.
    fn own_turns_played(&self) -> u8 {
        self.board.turns_played.div_ceil(self.board.seats() as u8)
    }

    /// A bomb trades cards for dummy turns one for one, so the last round is everybody's last turn.
    #[inline]
    fn is_own_last_turn(&self) -> bool {
        self.board.turns_played + self.board.seats() as u8 > self.board.rules.players.turns()
    }

    /// Whether the exceptions of a last turn apply.
    #[inline]
    fn is_last_turn(&self) -> bool {
        match self.board.rules.last_turn_scope {
            LastTurnScope::EachPlayer => self.is_own_last_turn(),
            LastTurnScope::FinalFlip => self.board.turns_played == self.board.rules.players.turns(),
        }
    }
}
