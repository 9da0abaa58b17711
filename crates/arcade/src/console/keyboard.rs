//! Lines of input: edited on a terminal, or read from a pipe.

use std::io::{self, BufRead, Read};

use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};

use crate::stop::{Result, Stop};

/// The longest line, in bytes.
pub const LINE_LIMIT: usize = 1 << 20;

#[derive(Default)]
pub struct Keyboard {
    editor: Option<DefaultEditor>,
}

impl Keyboard {
    /// Shows `prompt` and lets the user edit a line. Ctrl-C and Ctrl-D quit.
    pub fn edit_line(&mut self, prompt: &str) -> Result<String> {
        let editor = match &mut self.editor {
            Some(editor) => editor,
            empty => {
                let config = Config::builder().auto_add_history(true).build();
                empty.insert(DefaultEditor::with_config(config).map_err(Stop::failed)?)
            }
        };
        editor.readline(prompt).map_err(|error| match error {
            ReadlineError::Eof | ReadlineError::Interrupted => Stop::Quit,
            error => Stop::failed(error),
        })
    }

    /// Reads a line as it comes; `None` if it is past the limit. The end of the input quits.
    pub fn read_line(&mut self) -> Result<Option<String>> {
        let mut bytes = Vec::new();
        match io::stdin().lock().take(LINE_LIMIT as u64 + 1).read_until(b'\n', &mut bytes)? {
            0 => Err(Stop::Quit),
            length => {
                Ok((length <= LINE_LIMIT).then(|| encoding_rs::UTF_8.decode(&bytes).0.into_owned()))
            }
        }
    }
}
