//! The order in which a search tries its moves.

use std::fmt;
use std::str::FromStr;

use crate::puzzle::{Item, Move, Puzzle, PuzzleError};
use crate::text::joined;

/// Enough to name every move of four pots.
const MOST_ITEMS: usize = 20;

const BY_KIND: [&str; 6] = [
    "fill,drop,pour",
    "fill,pour,drop",
    "drop,fill,pour",
    "drop,pour,fill",
    "pour,fill,drop",
    "pour,drop,fill",
];

/// Names of moves, such as `pour,fill,drop` or `tap:2,2:1`. Moves that share a name, and last those
/// that have none, keep their usual order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MoveOrder([Option<Item>; MOST_ITEMS]);

impl MoveOrder {
    pub const USUAL: Self = Self([None; MOST_ITEMS]);

    fn items(&self) -> impl Iterator<Item = Item> {
        self.0.into_iter().flatten()
    }

    /// The next way to order the three kinds.
    pub fn next(self) -> Self {
        let at = BY_KIND.iter().position(|order| *order == self.to_string());
        BY_KIND[at.map_or(0, |at| (at + 1) % BY_KIND.len())].parse().unwrap_or_default()
    }

    pub fn moves(self, puzzle: &Puzzle) -> Vec<Move> {
        let mut moves = puzzle.moves();
        moves.sort_by_key(|action| {
            self.items().position(|item| item.names(*action)).unwrap_or(MOST_ITEMS)
        });
        moves
    }

    /// Whether the puzzle has every pot that it names.
    pub fn check(self, puzzle: &Puzzle) -> Result<(), PuzzleError> {
        self.items().try_for_each(|item| item.check(puzzle.pots()))
    }
}

impl FromStr for MoveOrder {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut order = Self::USUAL;
        for (at, name) in text.to_lowercase().split(',').enumerate() {
            let place = order
                .0
                .get_mut(at)
                .ok_or_else(|| format!("it may have {MOST_ITEMS} names at most"))?;
            *place = Some(name.parse::<Item>().map_err(|error| error.to_string())?);
        }
        Ok(order)
    }
}

impl fmt::Display for MoveOrder {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if *self == Self::USUAL { f.pad(BY_KIND[0]) } else { f.pad(&joined(self.items(), ",")) }
    }
}
