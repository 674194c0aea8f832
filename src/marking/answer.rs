//! One answer, as it was read and before it is judged.

use crate::input::InputError;
use crate::puzzle::{Levels, Move};

/// The most moves in one answer, which bounds the memory that marking takes.
const MOST_MOVES: usize = 10_000_000;

/// What an answer says of the puzzle as a whole: its cost, or that there is no plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Count(u128),
    Impossible,
}

/// Why some output is not an answer. Text is in quotes, shortened and safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("expected the number of moves or \"impossible\", but found {0}")]
    NoClaim(String),
    #[error(
        "move {number} cannot be read: {text} is not FILL(i), DROP(i) or POUR(i,j) with pots counted from 1"
    )]
    Move { number: usize, text: String },
    #[error("{text} cannot be read: {why}")]
    Line { text: String, why: &'static str },
    #[error("the output could be read two ways: it says impossible, and it lists steps")]
    BothWays,
    #[error("no single move leads from {from} to {to}")]
    Leap { from: Box<Levels>, to: Box<Levels> },
}

#[derive(Debug, Default)]
pub struct Answer {
    /// The line on which it starts.
    pub line: u64,
    pub claim: Option<Claim>,
    pub moves: Vec<Move>,
    /// The first thing in it that could not be read.
    pub flaw: Option<Unreadable>,
}

impl Answer {
    pub fn at(line: u64) -> Self {
        Self { line, moves: Vec::with_capacity(64), ..Self::default() }
    }

    pub fn push(&mut self, action: Move) -> Result<(), InputError> {
        if self.moves.len() == MOST_MOVES {
            let fault =
                "one answer runs past the limit of 10 million moves; look for an endless loop";
            return Err(InputError::at(self.line, fault));
        }
        self.moves.push(action);
        Ok(())
    }

    /// Whether it is stray output, which does not even start as an answer does.
    pub fn is_stray(&self) -> bool {
        matches!(self.flaw, Some(Unreadable::NoClaim(_)))
    }
}
