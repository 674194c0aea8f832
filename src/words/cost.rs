//! Costs in words, so that no screen has to ask which cost a puzzle has.

use crate::puzzle::{Cost, Least, Puzzle};
use crate::text::{capitalised, counted};

/// `6 moves`, or `9 litres drawn`.
pub fn cost(puzzle: &Puzzle, amount: u128) -> String {
    match puzzle.least() {
        Least::Moves => counted(amount as u64, "move"),
        least => format!("{} {least}", puzzle.unit().amount(amount)),
    }
}

/// `in 6 moves`, or `with 9 litres drawn`.
pub fn at_cost(puzzle: &Puzzle, amount: u128) -> String {
    let preposition = if puzzle.least() == Least::Moves { "in" } else { "with" };
    format!("{preposition} {}", cost(puzzle, amount))
}

/// `6 moves`, or `8 moves and 9 litres drawn`.
pub fn total(puzzle: &Puzzle, total: Cost) -> String {
    match puzzle.least() {
        Least::Moves => cost(puzzle, total.amount),
        _ => format!("{} and {}", counted(total.moves, "move"), cost(puzzle, total.amount)),
    }
}

/// `Moves`, or `Drawn`.
pub fn cost_heading(puzzle: &Puzzle) -> String {
    match puzzle.least() {
        Least::Moves => "Moves".into(),
        least => capitalised(&least.to_string()),
    }
}

/// What follows the goal in an instruction.
pub(super) fn aim(puzzle: &Puzzle) -> &'static str {
    match puzzle.least() {
        Least::Moves => "",
        Least::Drawn => ", drawing as little as you can",
        Least::Dropped => ", dropping as little as you can",
        Least::Poured => ", pouring as little as you can",
    }
}
