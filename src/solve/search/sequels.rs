//! The moves that are worth trying after each move.

use std::sync::LazyLock;

use crate::puzzle::{MAX_POTS, Move, Rules};

/// Moves on different pots can be made in either order, to the same end and at the same cost, so
/// only one order is tried. No state loses its optimum: of the moves that can end a best way to it,
/// the latest in the usual order is never skipped.
pub struct Sequels([Rules; Move::INDICES]);

/// Stands for the move that led to the start. It is the index of no move.
pub const NO_MOVE: u8 = Move::INDICES as u8 - 1;

pub static SEQUELS: LazyLock<Sequels> = LazyLock::new(Sequels::new);

impl Sequels {
    fn new() -> Self {
        let mut sequels = [Rules::default(); Move::INDICES];
        for last in Move::all(MAX_POTS) {
            let is_needless = |next: &Move| {
                let [ends, next_ends] = [last, *next].map(|it| [it.source(), it.sink()]);
                let are_apart = !ends.iter().flatten().any(|pot| next_ends.contains(&Some(*pot)));
                // Going back gives what it would have given a move sooner.
                let goes_back = next_ends == [last.sink(), last.source()];
                *next == last || goes_back || are_apart && *next < last
            };
            sequels[last.index()] =
                Rules::default().without(Move::all(MAX_POTS).filter(is_needless));
        }
        Self(sequels)
    }

    /// After the move with this index.
    #[inline(always)]
    pub fn after(&self, last: u8) -> Rules {
        self.0[usize::from(last)]
    }
}
