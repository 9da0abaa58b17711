//! The bots that `--bots` names: a built-in level, or another program that talks JSON lines.

use std::fmt;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::str::FromStr;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use game_bots::{Bot, BotError, Level, Turn};
use game_core::{BotChance, Observe};
use serde::{Deserialize, Serialize};

use crate::layout::plain;
use crate::stop::{Result, Stop};

/// The longest answer, in bytes.
const ANSWER_LIMIT: u64 = 1 << 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BotChoice {
    BuiltIn(Level),
    /// A program and its arguments.
    Program(Vec<String>),
}

impl FromStr for BotChoice {
    type Err = String;

    fn from_str(text: &str) -> std::result::Result<Self, String> {
        let Some(command) = text.trim().strip_prefix("cmd:") else {
            return text
                .parse()
                .map(Self::BuiltIn)
                .map_err(|error| format!("{error}; or cmd:PROGRAM"));
        };
        let words = shell_words::split(command).map_err(|error| error.to_string())?;
        if words.is_empty() {
            Err("name a program after cmd:".to_owned())
        } else {
            Ok(Self::Program(words))
        }
    }
}

impl fmt::Display for BotChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(level) => level.fmt(f),
            Self::Program(words) => write!(f, "cmd:{}", plain(&shell_words::join(words))),
        }
    }
}

#[derive(Clone, Debug, clap::Args)]
pub struct Lineup {
    /// A bot for each seat: random, novice, normal, expert, expert:N (N times the budget) or cmd:PROGRAM
    /// [default: normal]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    bots: Vec<BotChoice>,
    /// Seconds that a cmd: bot has for each answer
    #[arg(long, value_name = "S", default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..=86_400))]
    bot_timeout: u64,
}

impl Lineup {
    /// A bot for each of `seats`. One name alone fills them all.
    pub fn choices(&self, seats: usize) -> Result<Vec<BotChoice>> {
        match &self.bots[..] {
            [] => Ok(vec![BotChoice::BuiltIn(Level::default()); seats]),
            [only] => Ok(vec![only.clone(); seats]),
            bots if bots.len() == seats => Ok(bots.to_vec()),
            bots => {
                Err(Stop::at("--bots", game_bots::MatchError::Lineup { bots: bots.len(), seats }))
            }
        }
    }

    /// Starts the bots of one thread, with `built_in` making those that are not programs.
    pub fn start<'a, G>(
        &self,
        game: &'static str,
        seats: usize,
        built_in: impl Fn(Level) -> Box<dyn Bot<G> + 'a>,
    ) -> Result<Vec<Box<dyn Bot<G> + 'a>>>
    where
        G: Observe<View: Serialize, Action: fmt::Display>,
    {
        let start = |choice: BotChoice| match &choice {
            BotChoice::BuiltIn(level) => Ok(built_in(*level)),
            BotChoice::Program(words) => {
                match ProgramBot::start(words, game, Duration::from_secs(self.bot_timeout)) {
                    Ok(bot) => Ok(Box::new(bot) as Box<dyn Bot<G>>),
                    Err(error) => Err(Stop::at(&choice, error)),
                }
            }
        };
        self.choices(seats)?.into_iter().map(start).collect()
    }
}

#[derive(Serialize)]
struct Question<'a, V> {
    game: &'static str,
    number: u64,
    seat: usize,
    /// For a program that needs randomness and still wants a seeded run to repeat.
    random: u32,
    view: V,
    legal: &'a [String],
}

#[derive(Deserialize)]
struct Answer {
    action: String,
}

struct ProgramBot {
    process: Child,
    questions: Sender<String>,
    answers: Receiver<io::Result<String>>,
    timeout: Duration,
    game: &'static str,
    number: u64,
}

impl ProgramBot {
    fn start(words: &[String], game: &'static str, timeout: Duration) -> io::Result<Self> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped());
        // Ctrl-C must reach us alone, or the games under way would end as crashes.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut process = command.spawn()?;
        let (mut input, output) =
            process.stdin.take().zip(process.stdout.take()).expect("both pipes were asked for");
        let (questions, asked) = mpsc::channel::<String>();
        let (answered, answers) = mpsc::channel();
        // Writing can block as well as reading, so both happen where a time-out can abandon them.
        thread::spawn(move || {
            let mut output = BufReader::new(output);
            asked.iter().try_for_each(|question| {
                answered.send(exchange(&question, &mut input, &mut output))
            })
        });
        Ok(Self { process, questions, answers, timeout, game, number: 0 })
    }

    fn ask(&mut self, question: &impl Serialize) -> std::result::Result<String, String> {
        let question = serde_json::to_string(question).map_err(|error| error.to_string())?;
        self.questions.send(question + "\n").map_err(|error| error.to_string())?;
        let line = (self.answers.recv_timeout(self.timeout))
            .map_err(|_| format!("no answer within {} s", self.timeout.as_secs()))?
            .map_err(|error| format!("the program stopped answering: {error}"))?;
        let answer: Answer = serde_json::from_str(&line).map_err(|error| {
            format!("the answer {:.80} is not {{\"action\": …}}: {error}", line.trim())
        })?;
        Ok(answer.action)
    }
}

fn exchange(
    question: &str,
    input: &mut ChildStdin,
    output: &mut BufReader<ChildStdout>,
) -> io::Result<String> {
    input.write_all(question.as_bytes())?;
    let mut answer = String::new();
    match output.take(ANSWER_LIMIT).read_line(&mut answer)? {
        0 => Err(io::ErrorKind::UnexpectedEof.into()),
        _ => Ok(answer),
    }
}

impl<G: Observe<View: Serialize, Action: fmt::Display>> Bot<G> for ProgramBot {
    fn choose(
        &mut self,
        turn: &Turn<'_, G>,
        chance: &mut BotChance,
    ) -> std::result::Result<G::Action, BotError> {
        let legal: Vec<String> = turn.legal().iter().map(ToString::to_string).collect();
        let (seat, random) = (turn.seat().index(), game_core::Chance::below(chance, u32::MAX));
        let question = Question {
            game: self.game,
            number: self.number,
            seat,
            random,
            view: turn.view(),
            legal: &legal,
        };
        let action = self.ask(&question).map_err(BotError)?;
        match legal.iter().position(|text| *text == action) {
            Some(index) => Ok(turn.legal()[index]),
            None => Err(BotError(format!(
                "{action:.80} is not one of the legal actions: {}",
                legal.join(", ")
            ))),
        }
    }

    fn start_game(&mut self, number: u64) {
        self.number = number;
    }
}

impl Drop for ProgramBot {
    fn drop(&mut self) {
        // It may have ended already; either way nothing is left running.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
