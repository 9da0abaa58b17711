use crate::console::Console;
use crate::demo::Demo;
use crate::lang::Text;
use crate::stop::{Result, Stop};

#[derive(clap::Args)]
pub struct Hanoi {}

impl Demo for Hanoi {
    const NAME: &'static str = "hanoi";
    const TITLE: Text = Text { ko: "하노이의 탑", en: "Tower of Hanoi" };
    const HELP: Text = Self::TITLE;
    const EXAMPLES: &'static str = "";

    fn run(self, _: &mut Console) -> Result {
        Err(Stop::failed("this demo is not written yet"))
    }
}
