//! What became of a puzzle.

use super::{GaveUp, Plan, Reason};

/// What became of a puzzle.
#[derive(Clone, Debug)]
pub enum Outcome {
    /// No plan costs less than this one.
    Solved(Plan),
    /// No plan exists.
    Impossible(Reason),
    /// The search reached its limit, or ran out of memory. A plan may or may not exist.
    GaveUp {
        /// How many states the search was able to hold.
        states: u64,
    },
}

impl Outcome {
    /// The plan, if one was found.
    pub fn plan(&self) -> Option<&Plan> {
        match self {
            Self::Solved(plan) => Some(plan),
            _ => None,
        }
    }
}

impl From<GaveUp> for Outcome {
    fn from(GaveUp { states }: GaveUp) -> Self {
        Self::GaveUp { states }
    }
}
