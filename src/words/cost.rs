//! Costs in words, so that no screen has to ask which cost a puzzle has.

use crate::puzzle::{Cost, Least, Puzzle};
use crate::text::{capitalised, counted};

/// What becomes of the litres that are counted, unless moves are: `drawn`.
pub fn counted_litres(puzzle: &Puzzle) -> Option<Least> {
    match puzzle.least() {
        Least::Moves => None,
        least @ (Least::Drawn | Least::Dropped | Least::Poured) => Some(least),
    }
}

/// `6 moves`, or `9 litres drawn`.
pub fn cost(puzzle: &Puzzle, amount: u128) -> String {
    match counted_litres(puzzle) {
        None => counted(amount as u64, "move"),
        Some(fate) => format!("{} {fate}", puzzle.unit().amount(amount)),
    }
}

/// `in 6 moves`, or `with 9 litres drawn`.
pub fn at_cost(puzzle: &Puzzle, amount: u128) -> String {
    let preposition = if puzzle.tariff().counts_moves() { "in" } else { "with" };
    format!("{preposition} {}", cost(puzzle, amount))
}

/// `6 moves`, or `8 moves and 9 litres drawn`.
pub fn total(puzzle: &Puzzle, total: Cost) -> String {
    let moves = counted(total.moves, "move");
    match puzzle.tariff().apart_from_moves(total.amount) {
        None => moves,
        Some(amount) => format!("{moves} and {}", cost(puzzle, amount)),
    }
}

/// `Moves`, or `Drawn`.
pub fn cost_heading(puzzle: &Puzzle) -> String {
    capitalised(&puzzle.least().to_string())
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
