//! How many moves a position is from the goal, without the moves themselves.

use std::ops::RangeInclusive;

use super::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Optimum {
    Moves(u64),
    Impossible,
    GaveUp,
    Searching,
}

impl Optimum {
    pub fn moves(self) -> Option<u64> {
        if let Self::Moves(moves) = self { Some(moves) } else { None }
    }
}

impl From<&Outcome> for Optimum {
    fn from(outcome: &Outcome) -> Self {
        match outcome {
            Outcome::Solved(plan) => Self::Moves(plan.len()),
            Outcome::Impossible(_) => Self::Impossible,
            Outcome::GaveUp { .. } => Self::GaveUp,
        }
    }
}

/// The number of the first of `moves` that leaves every shortest path, if one does and that can be
/// told. `left` gives the optimum from the position after a move.
pub fn first_astray(
    optimum: u64,
    moves: RangeInclusive<u64>,
    left: impl Fn(u64) -> Optimum,
) -> Option<u64> {
    // The best total never falls, so the moves that keep it all come first.
    let (mut kept, mut lost) = (moves.start() - 1, moves.end() + 1);
    while lost - kept > 1 {
        let made = kept.midpoint(lost);
        match left(made) {
            Optimum::GaveUp | Optimum::Searching => return None,
            Optimum::Moves(left) if made.saturating_add(left) == optimum => kept = made,
            Optimum::Moves(_) | Optimum::Impossible => lost = made,
        }
    }
    moves.contains(&lost).then_some(lost)
}
