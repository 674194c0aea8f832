//! How a command ends when it does not simply succeed.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::lab::Unusable;
use crate::puzzle::PuzzleError;
use crate::solve::GaveUp;
use crate::text::{cause, joined, shortened};
use crate::words;

#[derive(Debug)]
pub enum Failure {
    /// Whoever was reading has had enough, which is no fault.
    ClosedPipe,
    /// `check` or `mark` has already said which answers.
    Rejected,
    /// A run of answers could not be marked at all.
    RunRejected(String),
    BadInput(String),
    Limit(String),
}

impl Failure {
    pub fn bad_input(message: impl ToString) -> Self {
        Self::BadInput(message.to_string())
    }

    /// Fails if a search gave up, holding this many states.
    pub fn if_gave_up(states: Option<u64>) -> Result<(), Self> {
        states.map_or(Ok(()), |states| Err(GaveUp { states }.into()))
    }

    /// The gist of clap's several paragraphs about a command, on one line.
    pub fn from_usage(error: &clap::Error, command: &str) -> Self {
        let text = error.to_string();
        let (cause, rest) = text.split_once("\n\n").unwrap_or((&text, ""));
        let cause = joined(
            cause.trim_start_matches("error: ").split_whitespace().map(|word| shortened(word, 40)),
            " ",
        );
        let tip = rest
            .lines()
            .find_map(|line| line.trim().strip_prefix("tip: "))
            .filter(|tip| tip.contains("similar"));
        let help = format!("see pots help {command}");
        let fix = tip.or((!cause.contains(';')).then_some(&help));
        Self::BadInput(shortened(&joined([&cause[..]].into_iter().chain(fix), "; "), 300))
    }

    pub fn report(self) -> ExitCode {
        let (code, message) = match self {
            Self::ClosedPipe => return ExitCode::SUCCESS,
            Self::Rejected => return ExitCode::from(1),
            Self::RunRejected(message) => (1, message),
            Self::BadInput(message) => (2, message),
            Self::Limit(message) => (3, message),
        };
        _ = writeln!(io::stderr(), "pots: {message}");
        ExitCode::from(code)
    }
}

impl From<GaveUp> for Failure {
    fn from(GaveUp { states }: GaveUp) -> Self {
        Self::Limit(words::gave_up(states))
    }
}

impl From<Unusable> for Failure {
    fn from(why: Unusable) -> Self {
        match why {
            Unusable::TooLargeForExact => Self::Limit(why.to_string()),
            Unusable::Undefined(..) => Self::bad_input(why),
        }
    }
}

impl From<PuzzleError> for Failure {
    fn from(error: PuzzleError) -> Self {
        Self::bad_input(error)
    }
}

/// Reads name their file first, so a bare I/O error comes from writing to standard output.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::BadInput(format!("cannot write the output: {}", cause(&error))),
        }
    }
}
