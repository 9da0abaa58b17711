use crate::console::Console;
use crate::demo::Demo;
use crate::lang::Text;
use crate::stop::{Result, Stop};

#[derive(clap::Args)]
pub struct Bowling {}

impl Demo for Bowling {
    const NAME: &'static str = "bowling";
    const TITLE: Text = Text { ko: "볼링", en: "Bowling" };
    const HELP: Text = Self::TITLE;
    const EXAMPLES: &'static str = "";

    fn run(self, _: &mut Console) -> Result {
        Err(Stop::failed("this demo is not written yet"))
    }
}
