use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use crate::{Answer, Code, ParseError};

/// The most guesses in a row that a [`StrategyTree`] read from text may hold.
pub const MAX_TREE_DEPTH: usize = 100;

/// A way to play: a guess, and how to go on after each answer that does not win. [`check`](crate::check) says whether
/// it finds every secret, and at what cost.
///
/// It is written with the first guess on a line of its own. Every other line holds an answer and the guess that it calls
/// for, indented further than the guess that got the answer.
///
/// ```
/// use baseball::StrategyTree;
///
/// let tree: StrategyTree = "123\n  1S2B 132\n    0S3B 213\n  0S3B 231".parse()?;
/// let guesses: Vec<_> = tree.guesses_for("213".parse()?).map(|guess| guess.to_string()).collect();
/// assert_eq!(guesses, ["123", "132", "213"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StrategyTree {
    /// The guess to make now.
    pub guess: Code,
    /// What to do after each answer.
    pub then: Vec<(Answer, StrategyTree)>,
}

/// Text that is not a [`StrategyTree`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct TreeError {
    /// The line, from 1.
    pub line: usize,
    /// What is wrong with it.
    pub fault: TreeFault,
}

/// What is wrong with a line of a [`StrategyTree`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TreeFault {
    /// It should hold the first guess and nothing else.
    #[error("a strategy starts with its first guess, such as 123, alone on a line")]
    FirstGuess,
    /// Its guess or its answer cannot be read.
    #[error(transparent)]
    Parse(#[from] ParseError),
    /// It holds one word only.
    #[error("expected an answer and a guess, such as 1S2B 132")]
    Incomplete,
    /// The guess above it already has a line for this answer.
    #[error("the answer {0} is given twice to one guess; check the indentation")]
    Twice(Answer),
    /// It is nested deeper than [`MAX_TREE_DEPTH`].
    #[error("more than {MAX_TREE_DEPTH} guesses in a row")]
    TooDeep,
}

impl StrategyTree {
    /// How to go on after `answer`.
    pub fn after(&self, answer: Answer) -> Option<&Self> {
        self.then.iter().find(|(given, _)| *given == answer).map(|(_, tree)| tree)
    }

    /// The guesses made against `secret`, until it is found or the tree gives up.
    pub fn guesses_for(&self, secret: Code) -> impl Iterator<Item = Code> {
        let trees = core::iter::successors(Some(self), move |tree| {
            tree.after(Answer::of(secret, tree.guess)).filter(|_| tree.guess != secret)
        });
        trees.map(|tree| tree.guess)
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, indent: usize) -> fmt::Result {
        write!(f, "{}", self.guess)?;
        self.then.iter().try_for_each(|(answer, tree)| {
            write!(f, "\n{:indent$}{answer} ", "")?;
            tree.write(f, indent + 2)
        })
    }

    /// Adds `line` under the latest guess that is indented less. `indents` are those of the latest guess at each depth.
    fn add_line(&mut self, line: &str, indents: &mut Vec<usize>) -> Result<(), TreeFault> {
        let (answer, guess) =
            line.trim().rsplit_once(char::is_whitespace).ok_or(TreeFault::Incomplete)?;
        let (answer, guess) = (answer.parse()?, guess.parse()?);
        let indent = line.chars().take_while(|character| character.is_whitespace()).count();
        indents.retain(|&outer| outer < indent);
        let mut parent = self;
        for _ in 0..indents.len() {
            parent = &mut parent.then.last_mut().expect("each indent stands for a line").1;
        }
        indents.push(indent);
        if indents.len() >= MAX_TREE_DEPTH {
            return Err(TreeFault::TooDeep);
        }
        if parent.after(answer).is_some() {
            return Err(TreeFault::Twice(answer));
        }
        parent.then.push((answer, Self { guess, then: Vec::new() }));
        Ok(())
    }
}

impl FromStr for StrategyTree {
    type Err = TreeError;

    fn from_str(text: &str) -> Result<Self, TreeError> {
        let mut lines = (1..).zip(text.lines()).filter(|(_, text)| !text.trim().is_empty());
        let (line, first) = lines.next().unwrap_or((1, ""));
        let guess = first.parse().map_err(|_| TreeError { line, fault: TreeFault::FirstGuess })?;
        let (mut tree, mut indents) = (Self { guess, then: Vec::new() }, Vec::new());
        for (line, text) in lines {
            tree.add_line(text, &mut indents).map_err(|fault| TreeError { line, fault })?;
        }
        Ok(tree)
    }
}

impl fmt::Display for StrategyTree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, 2)
    }
}
