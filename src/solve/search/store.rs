//! What a search needs of the states that it has found.

use std::ops::Range;

use super::way::Way;
use crate::puzzle::{Levels, MAX_POTS, Move, Rules, Tariff};

/// Each pot can be filled, dropped, or poured into any other.
pub const MOST_MOVES: usize = MAX_POTS * (MAX_POTS + 1);

/// States to deal with between looks at the outside world.
pub const SLICE: usize = 128;

/// Why a search can grow no further.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// The goal is in sight from the last state found.
    Goal,
    /// There are more states than the limit, or than memory, allows.
    Full,
    Exhausted,
}

/// A state that has been found, and the rest of a best plan from there.
pub struct Ending {
    pub state: usize,
    pub moves: Vec<Move>,
}

/// The states found so far, numbered in the order of finding. State 0 is the start.
pub trait Store: Send {
    fn found(&self) -> usize;

    fn limit(&self) -> usize;

    fn levels(&self, state: usize) -> Levels;

    /// Whether a state with some pot empty or full has been found.
    fn has(&self, levels: &Levels) -> bool;

    /// The levels of the state that a move leads to, and the litres that it shifts.
    fn after(&self, state: usize, action: Move) -> (Levels, u64);

    /// Where a tank's high levels are all one, several moves may do. This is the cheapest.
    fn move_between(&self, parent: usize, child: usize, tariff: &Tariff) -> Option<Move>;

    /// The way from the last state found to the goal, if it is in sight.
    fn ending(&self) -> Option<Ending>;

    /// Visits each move among `rules` from `states` to one not yet found, with the litres that it shifts.
    fn moves_to_unseen(
        &self,
        states: Range<usize>,
        rules: Rules,
        visit: &mut dyn FnMut(usize, Move, u64),
    );

    /// Copies the ways that lead to states not yet found.
    fn keep_unseen(&self, ways: &[Way], kept: &mut Vec<Way>);

    /// Adds all that is new at the ends of some ways, and notes where each came from.
    fn follow(&mut self, ways: &[Way], parents: &mut Vec<u32>) -> Result<(), End>;

    /// Adds all that is new a move among `rules` from each of `states`, and notes how many each gave.
    /// Those moves must all cost the same.
    fn expand(
        &mut self,
        states: Range<usize>,
        rules: Rules,
        children: &mut Vec<u8>,
    ) -> Result<(), End>;
}
