use crate::console::Console;
use crate::demo::Demo;
use crate::lang::Text;
use crate::stop::{Result, Stop};

#[derive(clap::Args)]
pub struct GoStop {}

impl Demo for GoStop {
    const NAME: &'static str = "gostop";
    const TITLE: Text = Text { ko: "고스톱", en: "Go-Stop" };
    const HELP: Text = Self::TITLE;
    const EXAMPLES: &'static str = "";

    fn run(self, _: &mut Console) -> Result {
        Err(Stop::failed("this demo is not written yet"))
    }
}
