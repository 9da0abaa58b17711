//! A series of deals at the prompt.

use std::time::Duration;

use game_core::{BotChance, Game, Record, Table};
use gostop::bots::{Computer, Search, is_worth_playing};
use gostop::{Board, Cards, Deal, Phase, Seat, SeriesAction, SeriesEvent, SeriesSetup};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::answer::Offer;
use super::players::{Names, Player, Players};
use super::words::points;
use super::{House, account, draw, hint, news};
use crate::console::{Console, Prompt};
use crate::lang::{Words, tr};
use crate::layout::{BOLD, DIM, flow, paint};
use crate::stop::{Result, Stop};

const BOT_PAUSE: Duration = Duration::from_millis(700);
/// A person waits for a hint, so it can think for longer than a bot.
const HINT: Search = Search::new(5 * Search::EXPERT.playouts);

#[derive(Serialize, Deserialize)]
struct Saved<P, G> {
    players: P,
    game: G,
}

enum Answer {
    /// The actions that the answer can mean.
    Actions(Vec<SeriesAction>),
    Hint,
}

pub fn run(console: &mut Console, house: &House, players: &Players) -> Result {
    let saved: Option<Saved<Vec<Player>, Record<SeriesSetup>>> = console.resumed()?;
    let mut events = Vec::new();
    let seated;
    let (players, table) = match &saved {
        Some(Saved { players, game }) if players.len() != game.setup.people() => {
            return Err(console.resume_failure(tr!(console.lang(),
                ko: "이름은 {}개인데 자리는 {}개입니다",
                en: "{} players for {} seats",
                players.len(), game.setup.people())));
        }
        Some(Saved { players, game }) => {
            (players, game.replay(&mut ()).map_err(|error| console.resume_failure(error))?)
        }
        None => {
            seated = players.seat(console, house)?;
            (&seated.0, Table::new(&seated.1, console.seed()?, &mut events))
        }
    };
    Evening { console, table, players, names: Names::new(players), looking: None }.play(&events)
}

struct Evening<'a> {
    console: &'a mut Console,
    table: Table<'a, SeriesSetup>,
    players: &'a [Player],
    names: Names,
    /// Whose hand is on a shared screen.
    looking: Option<Seat>,
}

impl Evening<'_> {
    fn play(mut self, opening: &[SeriesEvent]) -> Result {
        let lang = self.console.lang();
        self.console.say(paint(
            DIM,
            tr!(lang,
            ko: "처음이라면 help, 막히면 hint를 입력하세요.",
            en: "New to the game? Type help. For advice, type hint."),
        ))?;
        if !self.table.game().is_over() {
            self.announce_deal(opening)?;
        }
        while let Some(person) = self.table.game().to_act() {
            let series = self.table.game();
            let action = match (
                series.deal().filter(|deal| deal.is_over()),
                &self.players[person.index()],
            ) {
                (Some(&deal), _) => self.between_deals(&deal)?,
                (None, Player::Bot(level)) => {
                    self.console.pause(BOT_PAUSE)?;
                    self.bot_action(Computer::new(*level), person)
                }
                (None, Player::Person(_)) => self.person_action(person)?,
            };
            let mut events = Vec::new();
            self.table.play(action, &mut events).map_err(Stop::failed)?;
            let series = self.table.game();
            let keeps_screen =
                series.to_act() == self.looking && !series.deal().is_some_and(Deal::is_over);
            if self.looking.take_if(|_| !keeps_screen).is_some() {
                self.console.clear_history()?;
            }
            match action {
                SeriesAction::Deal => self.announce_deal(&events)?,
                _ => self.tell(&events)?,
            }
        }
        self.show_balances()
    }

    fn announce_deal(&mut self, events: &[SeriesEvent]) -> Result {
        let series = self.table.game();
        let (number, dealer) = match series.deal().filter(|deal| deal.is_over()) {
            Some(deal) => (series.deals_played(), series.party().person(deal.board().dealer())),
            None => (series.deals_played() + 1, None),
        };
        let dealer = self.names.of(dealer.unwrap_or(series.dealer()));
        self.console.say(tr!(self.console.lang(), ko: "\n{number}번째 판, 선: {dealer}", en: "\nDeal {number}, dealt by {dealer}"))?;
        self.tell(events)
    }

    fn tell(&mut self, events: &[SeriesEvent]) -> Result {
        let paragraphs = news::paragraphs(events, &self.names, self.console.lang());
        paragraphs.into_iter().try_for_each(|paragraph| self.console.say(paragraph))
    }

    /// It depends on the place in the game alone, so a resumed game goes on as it would have.
    fn chance(&self) -> BotChance {
        self.table.seed().bot_chance(self.table.actions().len())
    }

    fn bot_action(&self, bot: Computer, person: Seat) -> SeriesAction {
        let series = self.table.game();
        let may_drop = series.check(SeriesAction::Drop).is_ok();
        match series.view(person).and_then(|view| bot.action(&view, &mut self.chance())) {
            Some(action) => SeriesAction::Play(action),
            None if may_drop && !is_worth_playing(series.hand(person)) => SeriesAction::Drop,
            None => SeriesAction::Join,
        }
    }

    fn person_action(&mut self, person: Seat) -> Result<SeriesAction> {
        let (lang, series) = (self.console.lang(), *self.table.game());
        let (name, names) = (self.names.of(person).to_owned(), self.names.of_party(series.party()));
        let (view, offer) = (series.view(person), Offer::new(&series, series.hand(person)));
        self.console.say("")?;
        if let Some(view) = &view {
            self.console.say(draw::table(view, &names, lang))?;
        }
        self.hand_over_screen(person)?;
        self.console.say(tr!(lang, ko: "{name}의 패", en: "Hand of {name}"))?;
        self.console.say(match &view {
            Some(view) if !offer.cards.is_empty() => draw::hand(view, lang),
            _ => draw::plain_hand(series.hand(person), lang),
        })?;
        let question = match view.map(|view| (view.board().phase(), *view.board())) {
            None => tr!(lang, ko: "이번 판을 칠까요?", en: "Play this deal?"),
            Some((Phase::Play, _)) => tr!(lang, ko: "낼 패", en: "Play"),
            Some((Phase::Take(card), _)) => {
                tr!(lang, ko: "뒤집은 패({})로 먹을 패", en: "The flipped {} takes", card.words(lang))
            }
            Some((Phase::GoOrStop, board)) => {
                if let Some(account) = board.account() {
                    let losers = losers(&board, board.to_act(), &names);
                    self.console.say(tr!(lang, ko: "지금 스톱하면 {}을 받습니다.", en: "Stopping now wins {}.", points(account.total(), lang)))?;
                    self.console.say(account::items(&account, &losers, lang))?;
                }
                tr!(lang, ko: "고? 스톱?", en: "Go or stop?")
            }
            Some(_) => tr!(lang, ko: "선택", en: "Choose"),
        };
        self.choose(&question, offer, Some(person))
    }

    /// Where people share the screen, waits for the owner of the next hand.
    fn hand_over_screen(&mut self, person: Seat) -> Result {
        let people = self.players.iter().filter(|player| matches!(player, Player::Person(_)));
        if people.count() > 1 && self.looking.replace(person) != Some(person) {
            let question = tr!(self.console.lang(),
                ko: "{} 차례입니다. 혼자 볼 수 있을 때 Enter",
                en: "{}, press Enter when only you are looking",
                self.names.of(person));
            let saved = Saved { players: self.players, game: &self.table };
            self.console.ask(Prompt::new(question).on_empty(()).saving(&saved), |_| Ok(()))?;
        }
        Ok(())
    }

    /// Asks until one action is left. `advised` is the person who may have a hint.
    fn choose(
        &mut self,
        question: &str,
        offer: Offer,
        advised: Option<Seat>,
    ) -> Result<SeriesAction> {
        let (lang, series) = (self.console.lang(), *self.table.game());
        if !offer.others.is_empty() {
            self.console.say(draw::menu(&offer.others, offer.cards.len() + 1, lang))?;
        }
        loop {
            let saved = Saved { players: self.players, game: &self.table };
            let mut prompt =
                Prompt::new(question).saving(&saved).on_hint(advised.map(|_| Answer::Hint));
            if let [only] | [only @ SeriesAction::Deal, _] = series.actions()[..] {
                prompt = prompt.on_empty(Answer::Actions(vec![only]));
            }
            let read = |text: &str| offer.read(text, &series, lang).map(Answer::Actions);
            match self.console.ask(prompt, read)? {
                Answer::Hint => advised.map_or(Ok(()), |person| self.hint(person))?,
                Answer::Actions(meant) if meant.len() == 1 => return Ok(meant[0]),
                Answer::Actions(others) => {
                    let offer = Offer { cards: Cards::NONE, others };
                    return self.choose(&tr!(lang, ko: "어느 쪽?", en: "Which?"), offer, advised);
                }
            }
        }
    }

    fn hint(&mut self, person: Seat) -> Result {
        let (lang, series) = (self.console.lang(), self.table.game());
        let text = match series.view(person) {
            Some(view) => {
                let advice = HINT.advise(&view, &mut self.chance());
                hint::lines(&advice, &view, &self.names.of_party(series.party()), lang)
            }
            None if is_worth_playing(series.hand(person)) => {
                tr!(lang, ko: "보통 이상인 패입니다. 칠 만합니다.", en: "This hand is at least as good as most: join.")
            }
            None => {
                tr!(lang, ko: "보통보다 약한 패입니다. 죽는 편이 낫습니다.", en: "This hand is weaker than most: drop out if you may.")
            }
        };
        self.console.say(text)
    }

    /// Gives the account of `deal`, and asks whoever is at the keyboard whether to go on.
    fn between_deals(&mut self, deal: &Deal) -> Result<SeriesAction> {
        let (lang, series, board) = (self.console.lang(), *self.table.game(), deal.board());
        let (names, onlooker) = (self.names.of_party(series.party()), Seat::new(u8::MAX));
        self.console
            .say(format_args!("\n{}\n", draw::table(&deal.view(onlooker), &names, lang)))?;
        if let Some((winner, account)) = deal.winner().zip(board.account()) {
            let won = tr!(lang, ko: "승리: {}", en: "wins {}.", points(account.total(), lang));
            self.console.say(format_args!("{} {}", names.of(winner), paint(BOLD, won)))?;
            self.console.say(account::items(
                &account,
                &losers(board, Some(winner), &names),
                lang,
            ))?;
        }
        for seat in Seat::all(board.seats()).filter(|&seat| board.tally(seat).side_points > 0) {
            self.console.say(tr!(lang,
                ko: "  {} 첫뻑·첫따닥으로 상대마다 {} 받음",
                en: "  {} also had {} from each opponent in side payments",
                names.of(seat), points(board.tally(seat).side_points, lang)))?;
        }
        self.console.emit(&json!({
            "deal": series.deals_played(),
            "party": series.party().iter().collect::<Vec<_>>(),
            "winner": deal.winner().and_then(|seat| series.party().person(seat)),
            "account": board.account(),
            "balances": series.balances(),
        }))?;
        self.show_balances()?;
        let question =
            tr!(lang, ko: "한 판 더? (Enter: 다음 판)", en: "Another deal? (Enter to deal)");
        self.choose(&question, Offer::new(&series, Cards::NONE), None)
    }

    fn show_balances(&mut self) -> Result {
        let heading = tr!(self.console.lang(), ko: "누적:", en: "Balances:");
        let balances = (Seat::all(self.players.len()).zip(self.table.game().balances()))
            .map(|(person, balance)| format!("{} {balance:+}", self.names.of(person)));
        self.console.say(flow("", [heading].into_iter().chain(balances), "  "))
    }
}

fn losers(board: &Board, winner: Option<Seat>, names: &Names) -> Vec<String> {
    let seats = winner.into_iter().flat_map(|winner| board.opponents(winner));
    seats.map(|seat| names.of(seat).to_owned()).collect()
}
