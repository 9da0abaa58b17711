//! The ways in which a demo ends before its last line.

use std::fmt::Display;
use std::io;

#[derive(Debug)]
pub enum Stop {
    /// The user quit, the input ended or the reader of the output left. Not a failure.
    Quit,
    /// The message names the place and the cause.
    Failed(String),
}

pub type Result<T = ()> = std::result::Result<T, Stop>;

impl Stop {
    pub fn failed(message: impl Display) -> Self {
        Self::Failed(message.to_string())
    }

    /// A failure at `place`, such as a file or an argument.
    pub fn at(place: impl Display, cause: impl Display) -> Self {
        Self::Failed(format!("{place}: {cause}"))
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe { Self::Quit } else { Self::failed(error) }
    }
}
