use crate::console::Console;
use crate::demo::Demo;
use crate::lang::Text;
use crate::stop::{Result, Stop};

#[derive(clap::Args)]
pub struct Tcg {}

impl Demo for Tcg {
    const NAME: &'static str = "tcg";
    const TITLE: Text = Text { ko: "포켓몬 카드 배틀", en: "Pokémon TCG Pocket" };
    const HELP: Text = Self::TITLE;
    const EXAMPLES: &'static str = "";

    fn run(self, _: &mut Console) -> Result {
        Err(Stop::failed("this demo is not written yet"))
    }
}
