//! How far a position is from the goal, without the moves themselves.

use std::ops::RangeInclusive;

use super::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Optimum {
    /// Moves or litres, as the puzzle counts.
    Best(u128),
    Impossible,
    GaveUp,
    Searching,
}

impl Optimum {
    pub fn best(self) -> Option<u128> {
        if let Self::Best(amount) = self { Some(amount) } else { None }
    }
}

impl From<&Outcome> for Optimum {
    fn from(outcome: &Outcome) -> Self {
        match outcome {
            Outcome::Solved(plan) => Self::Best(plan.cost().amount),
            Outcome::Impossible(_) => Self::Impossible,
            Outcome::GaveUp { .. } => Self::GaveUp,
        }
    }
}

/// The number of the first of `moves` that leaves every optimal path, if one does and that can be
/// told. `after` gives what has been spent after a move, and the optimum from there.
pub fn first_astray(
    optimum: u128,
    moves: RangeInclusive<u64>,
    after: impl Fn(u64) -> (u128, Optimum),
) -> Option<u64> {
    // The best total never falls, so the moves that keep it all come first.
    let (mut kept, mut lost) = (moves.start() - 1, moves.end() + 1);
    while lost - kept > 1 {
        let made = kept.midpoint(lost);
        match after(made) {
            (_, Optimum::GaveUp | Optimum::Searching) => return None,
            (spent, Optimum::Best(left)) if spent + left == optimum => kept = made,
            _ => lost = made,
        }
    }
    moves.contains(&lost).then_some(lost)
}
