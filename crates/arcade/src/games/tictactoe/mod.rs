use crate::console::Console;
use crate::demo::Demo;
use crate::lang::Text;
use crate::stop::{Result, Stop};

#[derive(clap::Args)]
pub struct TicTacToe {}

impl Demo for TicTacToe {
    const NAME: &'static str = "tictactoe";
    const TITLE: Text = Text { ko: "틱택토", en: "Tic-tac-toe" };
    const HELP: Text = Self::TITLE;
    const EXAMPLES: &'static str = "";

    fn run(self, _: &mut Console) -> Result {
        Err(Stop::failed("this demo is not written yet"))
    }
}
