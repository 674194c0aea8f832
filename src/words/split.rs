//! The classic split in words: why two pots with a tap and a drain settle it.

use super::Paragraph::{self, Prose, Sum};
use super::reason::reason;
use crate::puzzle::{Place, Puzzle};
use crate::solve::{Outcome, Split, by_arithmetic};
use crate::text::{counted, listed};

/// The likeness, and then what comes of each way that the goal could be met.
pub fn as_two_pots(puzzle: &Puzzle, split: &Split) -> Vec<Paragraph> {
    let (reservoir, [first, second]) = (split.reservoir, split.others);
    let likeness = Prose(format!(
        "Pot {reservoir} has room for all {}, which is enough to fill both the others. So pouring from it is FILL, and pouring into it is DROP. That leaves pots {first} and {second} with a tap and a drain, and the formula for two pots settles it.",
        puzzle.unit().amount(split.water)
    ));
    let demand = |(amount, place)| match place {
        Place::Pot(pot) => format!("{amount} in pot {}", split.others[pot.index()]),
        _ => format!("{amount} in pots {first} and {second} together"),
    };
    let line = |pair: &Puzzle| {
        let goal = listed(pair.goal().demands().map(demand), "and");
        match by_arithmetic(pair)? {
            Outcome::Solved(plan) => Some(Sum(format!("{goal}: {}", counted(plan.len(), "move")))),
            Outcome::Impossible(why) => Some(Prose(format!(
                "They cannot reach {goal}: for these two, {}.",
                reason(&why, puzzle.unit())
            ))),
            Outcome::GaveUp { .. } => None,
        }
    };
    let mut pairs = split.pair_puzzles(puzzle.goal());
    pairs.sort_by_key(Puzzle::to_string);
    pairs.dedup();
    let none = Prose("But whatever the goal leaves for them does not fit them.".into());
    let lines = pairs.iter().filter_map(line).chain(pairs.is_empty().then_some(none));
    [likeness].into_iter().chain(lines).collect()
}
