//! `gostop sim`: bots against each other.

use game_bots::{Bot, BotTally, Interval, Match, Seating, Tally};
use gostop::bots::Computer;
use gostop::{Deal, Rules};
use serde_json::json;

use crate::batch::Batch;
use crate::console::Console;
use crate::lang::{Lang, tr};
use crate::layout::{Align, table};
use crate::program_bot::Lineup;
use crate::progress::Progress;
use crate::stop::{Result, Stop};

#[derive(clap::Args)]
#[command(after_help = "Each deal is played once for each seat, with the bots moving one seat on.

Examples:
  arcade gostop sim --bots normal,novice,novice --games 3000
  arcade gostop sim --rules matgo --bots 'normal,cmd:python3 examples/own_bot.py'")]
pub struct Sim {
    #[command(flatten)]
    lineup: Lineup,
    #[command(flatten)]
    batch: Batch,
}

impl Sim {
    pub fn run(self, console: &mut Console, rules: &Rules) -> Result {
        let (lang, seats) = (console.lang(), rules.seats());
        let names: Vec<_> = self.lineup.choices(seats)?.iter().map(ToString::to_string).collect();
        let seed = console.seed()?;
        let worker = || {
            let built_in = |level| Box::new(Computer::new(level)) as Box<dyn Bot<Deal>>;
            let mut bots = self.lineup.start("gostop", seats, built_in)?;
            let mut games = Match::new(rules, &(), seed, Seating::Duplicate);
            Ok(move |numbers| games.play(&mut bots, numbers).map_err(Stop::failed))
        };
        let tally = self.batch.run(&Progress::of(self.batch.games), seats as u64, worker)?;

        let each =
            |field: &dyn Fn(&BotTally) -> f64| tally.bots.iter().map(field).collect::<Vec<_>>();
        let report = json!({
            "games": tally.games,
            "bots": names,
            "wins": tally.bots.iter().map(|bot| bot.wins).collect::<Vec<_>>(),
            "draws": tally.draws,
            "decisions": tally.decisions,
            "total_points": tally.bots.iter().map(|bot| bot.points.total().to_string()).collect::<Vec<_>>(),
            "mean_points": each(&|bot| bot.points.interval().mean),
            "margin": each(&|bot| bot.points.interval().margin()),
            "clipped_mean_points": each(&|bot| bot.clipped_points.interval().mean),
            "clipped_margin": each(&|bot| bot.clipped_points.interval().margin()),
        });
        console.report(&report, || results(&tally, &names, lang))
    }
}

fn results(tally: &Tally, names: &[String], lang: Lang) -> String {
    let mean = |interval: Interval| format!("{:+.2} ± {:.2}", interval.mean, interval.margin());
    let (Tally { games, draws, .. }, clip) = (tally, Tally::CLIP);
    let heading = vec![
        tr!(lang, ko: "봇", en: "Bot"),
        tr!(lang, ko: "승", en: "Wins"),
        tr!(lang, ko: "판당 점수", en: "Points a game"),
        tr!(lang, ko: "±{clip}점으로 자르면", en: "Clipped at ±{clip}"),
    ];
    let rows = names.iter().zip(&tally.bots).map(|(name, bot)| {
        let means = [bot.points, bot.clipped_points].map(|points| mean(points.interval()));
        [name.clone(), bot.wins.to_string()].into_iter().chain(means).collect()
    });
    let rows: Vec<_> = [heading].into_iter().chain(rows).collect();
    let totals = tr!(lang,
        ko: "{games}판 중 나가리 {draws}판. ±는 95% 신뢰구간입니다.",
        en: "Games: {games}, of which {draws} drawn. Each ± is a 95% interval.");
    format!("{}\n{totals}", table(&rows, &[Align::Left, Align::Right]))
}
