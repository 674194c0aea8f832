//! One answer, as it was read and before it is judged.

use crate::input::InputError;
use crate::puzzle::{Levels, Move};

/// The most moves in one answer, which bounds the memory that marking takes.
const MOST_MOVES: usize = 10_000_000;

/// What an answer says of the puzzle as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Claim {
    /// The cost of the moves that follow.
    Count(u128),
    /// The optimum, with no moves to show for it.
    Optimum(u128),
    Impossible,
}

/// Why some output is certainly not a right answer. Text is in quotes, shortened and safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("expected the number of moves or \"impossible\", but found {0}")]
    NoClaim(String),
    #[error(
        "move {number} cannot be read: {text} is not FILL(i), DROP(i) or POUR(i,j) with pots counted from 1"
    )]
    Move { number: usize, text: String },
    #[error("no single move leads from {from} to {to}")]
    Leap { from: Box<Levels>, to: String },
    #[error("the answer is missing")]
    Missing,
}

/// Why some output may or may not be a right answer, so that it gets no mark.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Doubt {
    #[error("{text} cannot be read: {why}")]
    Line { text: String, why: &'static str },
    #[error("the output could be read two ways: it says impossible, and it lists steps")]
    BothWays,
    #[error("the output could be read as two plans, and only one of them is right")]
    TwoPlans,
    #[error("the plan is right only if the pots are taken in the other order")]
    Swapped,
    #[error("{0}")]
    Program(&'static str),
}

#[derive(Clone, Debug, Default)]
pub struct Answer {
    /// The line on which it starts.
    pub line: u64,
    pub claim: Option<Claim>,
    pub moves: Vec<Move>,
    /// The first thing in it that is wrong whatever the puzzle.
    pub flaw: Option<Flaw>,
    /// The first thing in it that could be misread. This outranks all the rest.
    pub doubt: Option<Doubt>,
}

impl Answer {
    pub fn at(line: u64) -> Self {
        Self { line, moves: Vec::with_capacity(64), ..Self::default() }
    }

    pub fn claiming(claim: Claim) -> Self {
        Self { claim: Some(claim), ..Self::default() }
    }

    pub fn flawed(flaw: Flaw) -> Self {
        Self { flaw: Some(flaw), ..Self::default() }
    }

    pub fn doubtful(doubt: Doubt) -> Self {
        Self { doubt: Some(doubt), ..Self::default() }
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
        matches!(self.flaw, Some(Flaw::NoClaim(_)))
    }
}
