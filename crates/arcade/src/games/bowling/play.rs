//! A match, ball by ball.

use std::collections::btree_map::{BTreeMap, Entry};
use std::time::Duration;

use bowling_score::{Card, Lineup, Match, Need, Pinfall, Rules, Seat, Seed, Turn};
use game_core::Record;
use serde_json::json;

use super::answer::{Answer, card_name};
use super::players::Players;
use super::{draw, odds, words};
use crate::console::{Console, Prompt};
use crate::lang::{Lang, Words, tr};
use crate::layout::{self, Align, BOLD, DIM, paint, plain, seat_style};
use crate::stop::{Result, Stop};

const COMPUTER_PAUSE: Duration = Duration::from_millis(600);

pub fn run(console: &mut Console, rules: Rules, players: Players) -> Result {
    let contest = match console.resumed::<Record<Lineup>>()? {
        Some(record) => {
            record.replay(&mut ()).map_err(|error| console.resume_failure(error))?.game().clone()
        }
        None => {
            let contest = Match::new(players.lineup(console, rules)?);
            if contest.seats().len() == 2 {
                console.countdown()?;
            }
            contest
        }
    };
    let assumed_average = odds::middling_average(contest.lineup().rules());
    Lane {
        lang: console.lang(),
        console,
        contest,
        assumed_average,
        models: BTreeMap::new(),
        seed: None,
    }
    .play()
}

struct Lane<'a> {
    console: &'a mut Console,
    lang: Lang,
    contest: Match,
    /// The average that odds and `auto` take people to have.
    assumed_average: u16,
    models: BTreeMap<u16, Pinfall>,
    /// Drawn when a ball is first simulated.
    seed: Option<Seed>,
}

impl Lane<'_> {
    fn play(mut self) -> Result {
        self.show()?;
        loop {
            let answer = if self.computer_is_up() {
                self.console.pause(COMPUTER_PAUSE)?;
                Answer::Auto
            } else {
                self.ask()?
            };
            match answer {
                Answer::Roll(ball) => {
                    self.change(|contest| contest.roll(ball).map_err(Stop::failed))?
                }
                Answer::Auto => self.simulate()?,
                Answer::Fixed(fixed) => {
                    self.contest = fixed;
                    self.show()?;
                }
                Answer::Undo => {
                    while self.contest.undo().is_some() && self.computer_is_up() {}
                    self.show()?;
                }
                Answer::Odds(average) => {
                    self.assumed_average = average.unwrap_or(self.assumed_average);
                    self.odds()?;
                }
                Answer::Hint => self.hint()?,
                Answer::Stats => self.stats()?,
                Answer::Finish => return Ok(()),
            }
        }
    }

    fn change(&mut self, change: impl FnOnce(&mut Match) -> Result) -> Result {
        change(&mut self.contest)?;
        self.show()
    }

    fn computer_is_up(&self) -> bool {
        self.contest.turn().is_some_and(|turn| turn.bowler.simulated_average.is_some())
    }

    fn ask(&mut self) -> Result<Answer> {
        let (contest, lang) = (&self.contest, self.lang);
        let prompt = match contest.turn() {
            Some(turn) => Prompt::new(question(turn, lang)).on_hint(Answer::Hint),
            None => Prompt::new(tr!(lang, ko: "Enter를 누르면 마칩니다 (또는 undo, fix)", en: "Enter to finish, or undo or fix"))
                .on_empty(Answer::Finish),
        };
        let record = contest.record();
        let undo = (!record.actions.is_empty()).then_some(Answer::Undo);
        self.console
            .ask(prompt.on_undo(undo).saving(&record), |text| Answer::read(text, contest, lang))
    }

    /// A ball depends on the seed and its number alone, so undoing or resuming does not change the computer's luck.
    fn simulate(&mut self) -> Result {
        let seed = *self.seed.insert(self.console.seed()?);
        self.fit_models()?;
        let Some(Turn { card, .. }) = self.contest.turn() else { return Ok(()) };
        let mut chance = seed.game(self.contest.balls().count() as u64).chance();
        let count = card.game.rack().map_or(0, |rack| self.model(card).draw(rack, &mut chance));
        self.change(|contest| contest.roll(count).map_err(Stop::failed))
    }

    fn average(&self, card: &Card) -> u16 {
        let bowler = &self.contest.lineup().teams()[card.seat.index()].bowlers[card.bowlers.start];
        bowler.simulated_average.unwrap_or(self.assumed_average)
    }

    fn fit_models(&mut self) -> Result {
        for card in self.contest.cards() {
            let average = self.average(card);
            if let Entry::Vacant(entry) = self.models.entry(average) {
                let model = Pinfall::with_average(card.game.rules(), average.into());
                entry.insert(model.map_err(Stop::failed)?);
            }
        }
        Ok(())
    }

    fn model(&self, card: &Card) -> &Pinfall {
        &self.models[&self.average(card)]
    }

    fn show(&mut self) -> Result {
        let (lang, lineup) = (self.lang, self.contest.lineup());
        let (games, round) =
            (lineup.games(), self.contest.turn().map_or(lineup.games(), |turn| turn.card.round));
        let mut title = vec![tr!(lang, ko: "볼링", en: "Bowling"), lineup.rules().words(lang)];
        title.extend(
            (games > 1).then(
                || tr!(lang, ko: "{games}게임 중 {round}번째", en: "game {round} of {games}"),
            ),
        );
        title.extend(self.seed.map(|seed| tr!(lang, ko: "시드 {seed}", en: "seed {seed}")));
        title.push(tr!(lang, ko: "도움말: help", en: "type help for more"));

        let mut lines = vec![paint(DIM, title.join(" · "))];
        let mut cards: Vec<_> =
            self.contest.cards().iter().filter(|card| card.round == round).collect();
        if round > 1 && cards.iter().all(|card| card.game.balls().is_empty()) {
            // The game that has just ended stays in view until the next one begins.
            cards = self.contest.cards().iter().filter(|card| card.round == round - 1).collect();
        }
        for card in cards {
            lines.extend([self.heading(card), draw::sheet(&card.game, seat_style(card.seat))]);
        }
        if self.contest.cards().len() > self.contest.seats().len() {
            lines.push(self.standings());
        }
        self.console.clear()?;
        self.console.say(lines.join("\n"))?;
        if self.contest.is_over() { self.result() } else { Ok(()) }
    }

    fn heading(&self, card: &Card) -> String {
        let (lang, game, handicap) = (self.lang, &card.game, card.handicap);
        let name = painted(card_name(&self.contest, card), card.seat);
        let most = game.max_possible();
        let note = match (game.total(), handicap) {
            (Some(total), 0) => paint(BOLD, total),
            (Some(total), _) => format!("{total} + {handicap} = {}", paint(BOLD, total + handicap)),
            (None, 0) => paint(DIM, tr!(lang, ko: "최대 {most}", en: "max {most}")),
            (None, _) => paint(
                DIM,
                tr!(lang, ko: "최대 {most}, 핸디캡 {handicap}", en: "max {most}, handicap {handicap}"),
            ),
        };
        format!("{name}  {note}")
    }

    fn side(&self, seat: Seat) -> String {
        painted(&self.contest.lineup().teams()[seat.index()].name, seat)
    }

    fn standings(&self) -> String {
        let sides = self
            .contest
            .seats()
            .map(|seat| format!("{} {}", self.side(seat), self.contest.score(seat)));
        tr!(self.lang, ko: "합계: {}", en: "In all: {}", sides.collect::<Vec<_>>().join(", "))
    }

    fn result(&mut self) -> Result {
        self.stats()?;
        let (contest, lang) = (&self.contest, self.lang);
        let best = contest.seats().map(|seat| contest.score(seat)).max().unwrap_or(0);
        let verdict = match contest.winner() {
            _ if contest.seats().len() == 1 => {
                tr!(lang, ko: "최종 점수: {best}", en: "Final score: {best}")
            }
            Some(seat) => {
                tr!(lang, ko: "{} 승리! {best}점", en: "{} wins with {best}!", self.side(seat))
            }
            None => tr!(lang, ko: "{best}점으로 비겼습니다", en: "A tie at {best}"),
        };
        self.console.say(verdict)?;
        let names: Vec<_> = contest.lineup().teams().iter().map(|team| &team.name).collect();
        let totals: Vec<_> = contest.seats().map(|seat| contest.score(seat)).collect();
        let winner = contest.winner().map(|seat| names[seat.index()]);
        self.console.emit(&json!({ "names": names, "totals": totals, "winner": winner }))
    }

    fn stats(&mut self) -> Result {
        let mut rows = Vec::new();
        for (seat, team) in self.contest.seats().zip(self.contest.lineup().teams()) {
            let bowlers = team.bowlers.iter().enumerate();
            rows.extend(bowlers.map(|(index, bowler)| {
                (painted(&bowler.name, seat), self.contest.stats(seat, index))
            }));
        }
        self.console.say(draw::stats(&rows, self.lang))
    }

    fn odds(&mut self) -> Result {
        self.fit_models()?;
        let Some(Turn { card, .. }) = self.contest.turn() else { return Ok(()) };
        let (lang, average) = (self.lang, self.assumed_average);
        let scores = self.model(card).distribution(&card.game).map_err(Stop::failed)?;
        let name = painted(card_name(&self.contest, card), card.seat);
        let mut lines = vec![
            tr!(lang,
                ko: "{name}의 최종 점수 (에버리지 {average} 기준. 바꾸려면: odds 180)",
                en: "{name}'s final score, for an average of {average} (for another: odds 180)"),
            draw::distribution(&scores, odds::BAR_SCORES, lang),
        ];
        if self.contest.seats().len() > 1 {
            let chances = self.contest.chances(|card| self.model(card)).map_err(Stop::failed)?;
            let row = |(seat, chances)| vec![self.side(seat), draw::chances(chances, lang)];
            lines.push(layout::table(
                &self.contest.seats().zip(chances).map(row).collect::<Vec<_>>(),
                &[Align::Left],
            ));
        }
        self.console.say(lines.join("\n"))
    }

    fn hint(&mut self) -> Result {
        self.odds()?;
        let (Some(turn), Some(need)) = (self.contest.turn(), self.contest.need_to_win()) else {
            return Ok(());
        };
        let lang = self.lang;
        self.console.say(match need {
            Need::OutOfReach => tr!(lang,
                ko: "이 게임만으로는 승리를 확정할 수 없습니다", en: "This game alone cannot make sure of the win"),
            _ => tr!(lang, ko: "승리를 확정하려면: {}", en: "To be sure of winning: {}", words::need(need, &turn.card.game, lang)),
        })
    }
}

fn question(turn: Turn, lang: Lang) -> String {
    let (name, place) = (painted(&turn.bowler.name, turn.card.seat), turn.place.words(lang));
    let game = &turn.card.game;
    let fresh = game.rack().is_some_and(|rack| rack.is_fresh());
    match game.standing_pins().filter(|pins| pins.len() < game.rules().pins()) {
        _ if fresh => format!("{name}, {place}"),
        Some(pins) => {
            tr!(lang, ko: "{name}, {place} ({pins}번 핀)", en: "{name}, {place} (leave: {pins})")
        }
        None => {
            tr!(lang, ko: "{name}, {place} ({}핀 남음)", en: "{name}, {place} ({} standing)", game.standing())
        }
    }
}

fn painted(name: &str, seat: Seat) -> String {
    paint(seat_style(seat), plain(name))
}
