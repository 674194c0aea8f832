//! Hints that give the idea, and leave the move to the player.

use crate::puzzle::{Family, Move, Pot, Puzzle, Step};
use crate::solve::Plan;
use crate::text::counted;

/// How far along a plan to look for something to aim for.
const HORIZON: u64 = 12;

/// As true of an impossible puzzle as of any other.
pub const NEUTRAL_IDEA: &str = "Note each level that you can make, and look for a pattern.";

pub fn undoing(moves: u64, is_dead_end: bool) -> String {
    let why = if is_dead_end { "No move leads on from here" } else { "Undoing is shorter" };
    format!("{why}. Take back {}, and try another way.", counted(moves, "move"))
}

/// What is behind a plan's next few moves.
pub fn idea(puzzle: &Puzzle, plan: &Plan) -> String {
    let steps: Vec<_> = plan.steps_in(0..HORIZON).collect();
    let last_pour = steps.iter().rev().find_map(|step| match step.action {
        Move::Pour(from, to) => Some((from, to)),
        _ => None,
    });
    match (last_pour, milestone(puzzle, &steps)) {
        _ if plan.len() == 1 => "One move is enough from here.".into(),
        (Some((from, to)), _) if puzzle.family() == Family::TwoPots => {
            format!("Keep the water flowing one way, from pot {from} into pot {to}.")
        }
        (_, Some((amount, pot))) => {
            format!("Aim next for {} in pot {pot}.", puzzle.unit().amount(amount))
        }
        _ => format!("It takes {} from here, with whole potfuls.", counted(plan.len(), "move")),
    }
}

/// The first amount that is new and part of a pot, and lies more than one move ahead.
fn milestone(puzzle: &Puzzle, steps: &[Step]) -> Option<(u64, Pot)> {
    let capacities = puzzle.capacities();
    let measured = |step: &Step| {
        let is_new = |pot: &usize| {
            let level = step.after[*pot];
            (1..capacities[*pot]).contains(&level) && !step.before.contains(&level)
        };
        (0..capacities.len()).find(is_new).map(|pot| (step.after[pot], Pot::at(pot)))
    };
    steps.iter().skip(1).chain(steps.first()).find_map(measured)
}
