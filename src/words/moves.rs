//! Moves in words.

use crate::puzzle::{Move, Puzzle, Step};

/// A move that was made: `Poured 2 litres from pot 2 into pot 1. Pot 2 is empty.` With prices, it
/// says what the move cost.
pub fn told(step: &Step, puzzle: &Puzzle) -> String {
    let amount = puzzle.unit().amount(step.litres());
    let told = match step.action {
        Move::Fill(pot) => format!("Filled pot {pot} with {amount} from the tap."),
        Move::Drop(pot) => format!("Dropped {amount} from pot {pot} down the drain."),
        Move::Pour(from, to) => {
            let stop = if step.after[from.index()] == 0 {
                format!("{from} is empty")
            } else {
                format!("{to} is full")
            };
            format!("Poured {amount} from pot {from} into pot {to}. Pot {stop}.")
        }
    };
    match puzzle.least() {
        Some(_) => told,
        None => format!("{told} That cost {}.", puzzle.cost(step).amount),
    }
}

/// A move to make: `pour pot 2 into pot 1`.
pub fn instruction(action: Move) -> String {
    match action {
        Move::Fill(pot) => format!("fill pot {pot}"),
        Move::Drop(pot) => format!("drop pot {pot}"),
        Move::Pour(from, to) => format!("pour pot {from} into pot {to}"),
    }
}

/// Why a move changes nothing: `pot 1 is already full`.
pub fn futility(step: &Step) -> String {
    match step.action {
        Move::Pour(from, _) if step.before[from.index()] == 0 => {
            format!("pot {from} has nothing to pour")
        }
        Move::Fill(pot) | Move::Pour(_, pot) => format!("pot {pot} is already full"),
        Move::Drop(pot) => format!("pot {pot} is already empty"),
    }
}
