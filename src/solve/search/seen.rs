//! What a search needs of the set of states that it has seen.

use hashbrown::TryReserveError;

use crate::puzzle::Move;

/// A set of states.
pub trait Seen<const N: usize>: Send {
    /// Work that all the moves from one state share.
    type Origin;

    /// Whether asking it costs far more than making the move.
    const IS_SLOW: bool = false;

    /// The most memory that each state adds.
    fn bytes_per_state(&self) -> usize {
        0
    }

    /// The memory needed however few states there are.
    fn fixed_bytes(&self) -> usize;

    fn origin(&self, levels: &[u64; N]) -> Self::Origin;

    /// Whether the set holds the state that `action` leads to.
    fn has_result(&self, from: &Self::Origin, levels: &[u64; N], action: Move) -> bool;

    /// For levels that a move has led to.
    fn contains(&self, levels: &[u64; N]) -> bool;

    fn insert(&mut self, levels: &[u64; N]) -> Result<(), TryReserveError>;
}
