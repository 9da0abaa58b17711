use crate::console::Console;
use crate::demo::Demo;
use crate::lang::Text;
use crate::stop::{Result, Stop};

#[derive(clap::Args)]
pub struct Baseball {}

impl Demo for Baseball {
    const NAME: &'static str = "baseball";
    const TITLE: Text = Text { ko: "숫자야구", en: "Number baseball" };
    const HELP: Text = Self::TITLE;
    const EXAMPLES: &'static str = "";

    fn run(self, _: &mut Console) -> Result {
        Err(Stop::failed("this demo is not written yet"))
    }
}
