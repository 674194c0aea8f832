//! Three pots or more with a tap and a drain, and a target in one pot: no search of states.
//!
//! Each pot contributes an amount at a price in moves, and the optimum is the lowest price of
//! contributions that add up to the target. `docs/solver.md` has the proof.

mod pricing;
mod relay;
mod share;
mod table;

pub use pricing::Pricing;
pub use relay::{Cursor, Relay};
pub use share::Share;
pub use table::{UNREACHED, optima_up_to_largest, table_size};

use crate::puzzle::{Least, Place, Puzzle};

/// The target and its place, if the rule covers the puzzle.
fn target(puzzle: &Puzzle) -> Option<(u64, Place)> {
    let mut demands = puzzle.goal().demands();
    let only =
        demands.next().filter(|(_, place)| *place != Place::Total && demands.next().is_none());
    only.filter(|_| puzzle.rules().are_open() && puzzle.least() == Least::Moves)
}

pub fn applies(puzzle: &Puzzle) -> bool {
    target(puzzle).is_some()
}

/// The pots that may end with the target.
fn keepers(puzzle: &Puzzle, place: Place) -> impl Iterator<Item = usize> + use<> {
    (0..puzzle.pots()).filter(move |pot| !matches!(place, Place::Pot(only) if only.index() != *pot))
}
