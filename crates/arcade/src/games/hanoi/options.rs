//! The options that say which puzzle is meant.

use std::str::FromStr;

use clap::value_parser;
use hanoi::{Movement, ParseError, Peg, Position, PositionError, Puzzle, Rules, Solver};

use crate::console::Console;
use crate::lang::Words;
use crate::stop::{Result, Stop};

#[derive(clap::Args)]
#[command(next_help_heading = "The puzzle")]
pub struct PuzzleOptions {
    /// How many discs, 1 to 64 [default: as many as in --from or --to]
    #[arg(long, global = true, value_name = "N")]
    discs: Option<usize>,
    /// How many pegs, 3 to 8
    #[arg(long, global = true, value_name = "N", default_value_t = Rules::MIN_PEGS)]
    pegs: usize,
    /// Where a disc may go: free, cyclic (to the next peg) or adjacent
    #[arg(long, global = true, alias = "rules", value_name = "RULE", default_value_t)]
    movement: Movement,
    /// Each disc's peg, smallest first (AAB); one peg for a tower; or random [default: A]
    #[arg(long, global = true, value_name = "POSITION")]
    from: Option<String>,
    /// The goal, written like --from [default: the last peg]
    #[arg(long, global = true, value_name = "POSITION")]
    to: Option<String>,
    /// How much a search may store, in units of up to 100 bytes
    #[arg(long, global = true, value_name = "N", default_value_t = Solver::DEFAULT_BUDGET)]
    #[arg(value_parser = value_parser!(u64).range(..=Solver::MAX_BUDGET))]
    pub budget: u64,
}

/// What `--from` or `--to` asks for.
#[derive(Clone, Copy, PartialEq)]
enum End {
    Tower(Peg),
    At(Position),
    Random,
}

impl FromStr for End {
    type Err = ParseError;

    fn from_str(text: &str) -> std::result::Result<Self, ParseError> {
        if text.eq_ignore_ascii_case("random") {
            return Ok(Self::Random);
        }
        text.parse().map(Self::Tower).or_else(|_| text.parse().map(Self::At))
    }
}

impl End {
    fn discs(self) -> Option<usize> {
        if let Self::At(position) = self { Some(position.discs()) } else { None }
    }

    /// A random end is a tower until the other end is known.
    fn position(self, discs: usize) -> std::result::Result<Position, PositionError> {
        match self {
            Self::Tower(peg) => Position::tower(discs, peg),
            Self::At(position) => Ok(position),
            Self::Random => Position::tower(discs, Peg::A),
        }
    }
}

impl PuzzleOptions {
    /// The puzzle. `ask_discs` is called if the options leave the number of discs open.
    pub fn puzzle(
        &self,
        console: &mut Console,
        ask_discs: impl FnOnce(&mut Console) -> Result<usize>,
    ) -> Result<Puzzle> {
        let lang = console.lang();
        let rules = Rules::new(self.pegs, self.movement)
            .map_err(|error| Stop::at("--pegs", error.words(lang)))?;
        let read = |option, text: &Option<String>, usual| {
            let end = text.as_deref().map_or(Ok(End::Tower(usual)), End::from_str);
            end.map_err(|error| Stop::at(option, error.words(lang)))
        };
        let from = read("--from", &self.from, Peg::A)?;
        let to = read("--to", &self.to, rules.last_peg())?;
        let discs = match self.discs.or(from.discs()).or(to.discs()) {
            Some(discs) => discs,
            None => ask_discs(console)?,
        };

        let place = |option, end: End| {
            if let Some(written) = end.discs().filter(|&written| written != discs) {
                return Err(Stop::at(option, super::words::other_discs(written, discs, lang)));
            }
            let at = |option| move |error: PositionError| Stop::at(option, error.words(lang));
            let position = end.position(discs).map_err(at("--discs"))?;
            rules.check_position(&position).map(|()| position).map_err(at(option))
        };
        let mut puzzle = Puzzle::new(rules, place("--from", from)?, place("--to", to)?)
            .map_err(|error| Stop::failed(error.words(lang)))?;
        if [from, to].contains(&End::Random) {
            let chance = &mut console.seed()?.chance();
            puzzle = match (from, to) {
                (End::Random, End::Random) => {
                    Puzzle::random(rules, discs, chance).map_err(Stop::failed)?
                }
                (End::Random, _) => puzzle.with_random_start(chance),
                _ => puzzle.with_random_goal(chance),
            };
        }
        Ok(puzzle)
    }
}
