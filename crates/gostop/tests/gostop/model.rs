//! A slow and obvious Go-Stop, on lists of card codes. The engine must agree with it move by move.

use std::collections::{BTreeSet, HashMap, VecDeque};

use gostop::game_core::Game;
use gostop::options::{AnimalDouble, CupRule, GoBak, GoBakPayer, GoBonus, LastTurnScope};
use gostop::{Action, Card, Cards, Chance, CupAs, Deal, Event, Month, Phase, Rules, Seat, Seed};

use crate::random_rules;
use crate::scene::{legal, points};

type Pile = Vec<Card>;

#[derive(Default)]
struct Player {
    hand: Pile,
    captured: Pile,
    dummy_turns: usize,
    turns: usize,
    ppeok_turns: Vec<usize>,
    shaken: Vec<Pile>,
    doublings: u32,
    go_scores: Vec<i64>,
    points: i64,
}

#[derive(Default)]
struct Model {
    rules: Rules,
    players: Vec<Player>,
    floor: Pile,
    /// The owner and the buried bonus cards of each ppeok pile.
    piles: HashMap<Option<Month>, (usize, Pile)>,
    turn: usize,
    go_order: Vec<usize>,
    cup_is_pi: Option<bool>,
    /// The cards that the engine drew in this move.
    stock: VecDeque<Card>,
    /// What the turn still asks; empty at its start.
    question: Vec<String>,
    flipped: Option<Card>,
    over: bool,
}

fn same_month(pile: &[Card], card: Card) -> Pile {
    pile.iter().copied().filter(|other| other.month() == card.month() && !card.is_bonus()).collect()
}

fn is_choice(pair: &[Card]) -> bool {
    pair.len() == 2 && !pair[0].code().eq_ignore_ascii_case(pair[1].code())
}

fn has(pile: &[Card], code: &str) -> bool {
    pile.iter().any(|card| card.code() == code)
}

/// Gwang, animals, the value of the pi, and the base score.
fn count(pile: &[Card], cup_is_pi: bool) -> [i64; 4] {
    let kind = |letter| pile.iter().filter(|card| card.code().ends_with(letter)).count() as i64;
    let set =
        |codes: &str, points| if codes.split(' ').all(|code| has(pile, code)) { points } else { 0 };
    let cup = i64::from(cup_is_pi && has(pile, "9A"));
    let (gwang, animals) = (kind('G'), kind('A') - cup);
    let pi = kind('P') + kind('p') + 2 * (kind('D') + kind('2') + cup) + 3 * kind('3');
    let base = [0, 0, 0, 3 - set("12G", 1), 4, 15][gwang as usize]
        + (animals - 4).max(0)
        + (kind('R') - 4).max(0)
        + (pi - 9).max(0)
        + set("2A 4A 8A", 5)
        + set("1R 2R 3R", 3)
        + set("4R 5R 7R", 3)
        + set("6R 9R 10R", 3);
    [gwang, animals, pi, base]
}

impl Model {
    fn new(deal: &Deal) -> Self {
        let (board, rules) = (deal.board(), *deal.board().rules());
        let player = |seat| Player {
            hand: deal.hand(seat).iter().collect(),
            captured: board.captured(seat).iter().collect(),
            ..Player::default()
        };
        let cup_is_pi = match rules.cup {
            CupRule::Auto | CupRule::Declare => None,
            rule => Some(rule == CupRule::AlwaysPi),
        };
        let players = Seat::all(rules.seats()).map(player).collect();
        Self { rules, players, floor: board.floor().iter().collect(), cup_is_pi, ..Self::default() }
    }

    fn me(&mut self) -> &mut Player {
        &mut self.players[self.turn]
    }

    fn others(&self) -> Vec<usize> {
        (0..self.players.len()).filter(|&seat| seat != self.turn).collect()
    }

    fn legal(&self) -> BTreeSet<String> {
        if self.over || !self.question.is_empty() {
            return self.question.iter().cloned().collect();
        }
        let me = &self.players[self.turn];
        let mut legal = BTreeSet::from_iter((me.dummy_turns > 0).then(|| "flip".to_owned()));
        for &card in &me.hand {
            let (held, lying) = (same_month(&me.hand, card).len(), same_month(&self.floor, card));
            if is_choice(&lying) {
                legal.extend(lying.iter().map(|target| format!("{card} take {target}")));
            } else {
                legal.insert(card.to_string());
            }
            if held >= 3 && lying.is_empty() {
                legal.insert(format!("shake {card}"));
            }
            if (held, lying.len()) == (3, 1)
                || (held, lying.len()) == (2, 2) && self.rules.two_card_bomb
            {
                legal.insert(format!("bomb {}", card.month().unwrap()));
            }
        }
        legal
    }

    fn act(&mut self, action: Action) {
        self.question.clear();
        match action {
            Action::Play { card, .. } if card.is_bonus() => {
                let drawn = self.stock.pop_front().unwrap();
                self.me().hand.retain(|&held| held != card);
                self.me().hand.push(drawn);
                self.capture(&[card]);
                self.steal(self.rules.bonus_steals.into());
            }
            Action::Play { card, take } => self.play(Some(card), take, Vec::new()),
            Action::Shake(card) => {
                let shown = same_month(&self.me().hand, card);
                self.me().shaken.push(shown);
                self.me().doublings += 1;
                self.play(Some(card), None, Vec::new());
            }
            Action::Bomb(month) => {
                let four: Pile = month.cards().iter().collect();
                let (thrown, doubles) =
                    (same_month(&self.me().hand, four[0]).len(), self.rules.bomb_doubles);
                let me = self.me();
                let shaken = me.shaken.iter().any(|shown| same_month(shown, four[0]).len() == 3);
                me.doublings += u32::from(doubles && thrown == 3 && !shaken);
                me.dummy_turns += thrown - 1;
                me.hand.retain(|card| !four.contains(card));
                self.capture(&four);
                self.play(None, None, vec![1]);
            }
            Action::Flip => {
                self.me().dummy_turns -= 1;
                self.play(None, None, Vec::new());
            }
            Action::Take(card) => {
                self.capture(&[card, self.flipped.unwrap()]);
                self.end_turn();
            }
            Action::Cup(cup) => {
                self.cup_is_pi = Some(cup == CupAs::Pi);
                self.end_turn();
            }
            Action::Go => {
                let base = self.base();
                self.me().go_scores.push(base);
                self.go_order.push(self.turn);
                self.next_turn();
            }
            Action::Stop => self.stop(),
            _ => unreachable!(),
        }
    }

    fn is_out(player: &Player) -> bool {
        player.hand.is_empty() && player.dummy_turns == 0
    }

    fn play(&mut self, card: Option<Card>, take: Option<Card>, mut steals: Vec<u8>) {
        self.me().hand.retain(|&held| Some(held) != card);
        self.me().turns += 1;
        let last = match self.rules.last_turn_scope {
            LastTurnScope::EachPlayer => Self::is_out(self.me()),
            LastTurnScope::FinalFlip => self.players.iter().all(Self::is_out),
        };
        let flipped = self.stock.pop_back().unwrap();
        let mut bonus: Pile = self.stock.drain(..).collect();
        let (mut pile_steals, mut late_steals) = (Vec::new(), 0);
        let lying = same_month(&self.floor, flipped);
        let unit =
            if self.players.len() == 2 { 7 } else { 3 } * i64::from(self.rules.side_payments);

        if let Some(card) = card.filter(|card| card.month() == flipped.month()) {
            if lying.len() == 1 && (!last || self.rules.last_turn_ppeok) {
                let buried =
                    if self.rules.bonus_buried { std::mem::take(&mut bonus) } else { Vec::new() };
                self.floor.extend([card, flipped].iter().chain(&buried));
                self.piles.insert(card.month(), (self.turn, buried));
                let me = self.me();
                me.ppeok_turns.push(me.turns);
                if [1, 2, 3].starts_with(&me.ppeok_turns) {
                    let times = me.turns as i64;
                    self.collect(unit * times);
                }
            } else {
                self.capture(&[&lying[..], &[card, flipped]].concat());
                late_steals += usize::from(lying.len() != 1);
                if lying.len() == 2 && self.me().turns == 1 {
                    self.collect(unit);
                }
            }
        } else {
            for (card, take) in card.map(|card| (card, take)).into_iter().chain([(flipped, None)]) {
                let lying = same_month(&self.floor, card);
                if lying.is_empty() {
                    self.floor.push(card);
                } else if lying.len() == 3 {
                    let (owner, buried) =
                        self.piles.remove(&card.month()).unwrap_or((9, Vec::new()));
                    self.capture(&[&lying[..], &[card]].concat());
                    bonus.extend(buried);
                    pile_steals.push(if owner == self.turn {
                        self.rules.own_pile_steal
                    } else {
                        1
                    });
                } else if is_choice(&lying) && take.is_none() {
                    self.flipped = Some(card);
                    self.question = lying.iter().map(|target| format!("take {target}")).collect();
                } else {
                    self.capture(&[card, take.unwrap_or(*lying.iter().min().unwrap())]);
                }
            }
        }
        self.capture(&bonus);
        late_steals += usize::from(self.floor.is_empty());
        steals.extend(bonus.iter().map(|_| u8::from(self.rules.bonus_steals)));
        steals.extend(pile_steals.iter().filter(|_| !last || self.rules.last_turn_pile_steals));
        steals.extend(vec![u8::from(!last); late_steals]);
        steals.into_iter().for_each(|value| self.steal(value));

        if self.me().ppeok_turns.len() == 3 {
            self.collect(self.rules.three_ppeok_points.into());
            self.over = true;
        } else if self.question.is_empty() {
            self.end_turn();
        }
    }

    fn capture(&mut self, cards: &[Card]) {
        self.floor.retain(|card| !cards.contains(card));
        self.me().captured.extend(cards);
    }

    fn steal(&mut self, value: u8) {
        let cup_is_pi = self.cup_is_pi == Some(true);
        let worth = |card: Card| if card.code() == "9A" && cup_is_pi { 2 } else { card.pi_value() };
        for victim in self.others() {
            let mut pi: Pile = self.players[victim]
                .captured
                .iter()
                .copied()
                .filter(|&card| worth(card) > 0)
                .collect();
            pi.sort_by_key(|&card| (worth(card), card.is_bonus(), card.month(), card.code()));
            let mut given = 0;
            for card in pi {
                if given < value {
                    given += worth(card);
                    self.players[victim].captured.retain(|&kept| kept != card);
                    self.me().captured.push(card);
                }
            }
        }
    }

    fn collect(&mut self, points: i64) {
        self.others().into_iter().for_each(|loser| self.pay(loser, points));
    }

    fn pay(&mut self, loser: usize, points: i64) {
        self.players[loser].points -= points;
        self.me().points += points;
    }

    fn counts(&self, seat: usize) -> Vec<[i64; 4]> {
        let ways = self.cup_is_pi.map_or(vec![false, true], |way| vec![way]);
        ways.into_iter().map(|way| count(&self.players[seat].captured, way)).collect()
    }

    fn base(&self) -> i64 {
        self.counts(self.turn).iter().map(|count| count[3]).max().unwrap()
    }

    fn may_stop(&self, base: i64) -> bool {
        base >= self.rules.threshold.get().into()
            && self.players[self.turn].go_scores.iter().all(|&at_go| base > at_go)
    }

    fn end_turn(&mut self) {
        if self.rules.cup == CupRule::Declare
            && self.cup_is_pi.is_none()
            && has(&self.me().captured, "9A")
        {
            self.question = vec!["cup animal".into(), "cup pi".into()];
        } else if !self.may_stop(self.base()) {
            self.next_turn();
        } else if Self::is_out(self.me()) {
            self.stop();
        } else {
            self.question = vec!["go".into(), "stop".into()];
        }
    }

    fn next_turn(&mut self) {
        self.turn = (self.turn + 1) % self.players.len();
        self.over = self.players.iter().all(Self::is_out);
    }

    fn share(&self, [gwang, animals, pi, base]: [i64; 4], loser: usize) -> i64 {
        let (rules, me) = (&self.rules, &self.players[self.turn]);
        let goes = me.go_scores.len() as i64;
        let points =
            if goes > 2 && rules.go_bonus == GoBonus::DoubleOnly { base } else { base + goes };
        let share = |[their_gwang, their_animals, their_pi, _]: [i64; 4]| {
            let baks = [
                pi >= 10
                    && their_pi <= rules.pibak_max.into()
                    && (their_pi > 0 || !rules.pibak_zero_exempt),
                gwang >= 3 && their_gwang == 0,
                animals >= 7
                    && (rules.animal_double == AnimalDouble::Meongtta || their_animals == 0),
            ];
            points
                * 2_i64.pow(
                    (goes - 2).max(0) as u32
                        + me.doublings
                        + baks.iter().filter(|&&bak| bak).count() as u32,
                )
        };
        let pays = rules.empty_pile_pays || !self.players[loser].captured.is_empty();
        self.counts(loser).into_iter().map(share).min().unwrap() * i64::from(pays)
    }

    fn payments(&self, count: [i64; 4]) -> Vec<(usize, i64)> {
        let shares = self.others().into_iter().map(|loser| (loser, self.share(count, loser)));
        let mut callers = self.go_order.iter().filter(|&&seat| seat != self.turn);
        let payer = if self.rules.gobak_payer == GoBakPayer::First {
            callers.next()
        } else {
            callers.next_back()
        };
        match (self.rules.gobak, payer) {
            (GoBak::PaysAll, Some(&payer)) => shares.map(|(_, share)| (payer, share)).collect(),
            (GoBak::PaysAllDoubled, Some(&payer)) => {
                shares.map(|(_, share)| (payer, 2 * share)).collect()
            }
            _ => shares
                .map(|(loser, share)| (loser, share << u8::from(self.go_order.contains(&loser))))
                .collect(),
        }
    }

    fn stop(&mut self) {
        let ways = self.counts(self.turn).into_iter().filter(|count| self.may_stop(count[3]));
        let total =
            |payments: &Vec<(usize, i64)>| payments.iter().map(|payment| payment.1).sum::<i64>();
        for (loser, points) in
            ways.rev().map(|count| self.payments(count)).max_by_key(total).unwrap()
        {
            self.pay(loser, points);
        }
        self.over = true;
    }

    fn assert_agrees(&self, deal: &Deal) {
        let set = |pile: &Pile| pile.iter().copied().collect::<Cards>();
        assert_eq!(set(&self.floor), deal.board().floor());
        for (seat, player) in Seat::all(deal.seats()).zip(&self.players) {
            assert_eq!(
                (set(&player.hand), set(&player.captured)),
                (deal.hand(seat), deal.board().captured(seat))
            );
        }
        assert_eq!(
            self.players.iter().map(|player| player.points).collect::<Vec<_>>(),
            points(deal)
        );
        assert_eq!((!self.over).then_some(self.turn), deal.to_act().map(Seat::index));
        assert_eq!(self.legal(), legal(deal).into_iter().collect());
    }
}

#[test]
fn the_engine_agrees_with_the_model_move_by_move() {
    for (index, rules) in (0..).zip(random_rules(400)) {
        let mut chance = Seed::new(index).chance();
        for game in 0..30 {
            let mut deal = Deal::new(&Rules { showdown: false, ..rules }, &mut chance);
            while deal.board().phase() == Phase::Chongtong {
                deal.play(Action::Pass, &mut chance).unwrap();
            }
            let mut model = Model::new(&deal);
            while !deal.is_over() {
                // Every other game is played for goes, which random play seldom piles up.
                let goes =
                    game % 2 == 0 && deal.board().phase() == Phase::GoOrStop && chance.below(8) > 0;
                let action =
                    if goes { Action::Go } else { deal.actions().pick(&mut chance).unwrap() };
                let mut events = Vec::new();
                deal.apply(action, &mut chance, &mut events).unwrap();
                model.stock.extend(events.iter().filter_map(|event| match *event {
                    Event::Flipped { card, .. } | Event::Drew { card: Some(card), .. } => {
                        Some(card)
                    }
                    _ => None,
                }));
                model.act(action);
                model.assert_agrees(&deal);
            }
        }
    }
}
