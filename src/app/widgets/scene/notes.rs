//! What has to be written under the pots, since a picture cannot show it.

use crate::app::widgets::width;
use crate::puzzle::{Move, Pot, Puzzle};
use crate::words;

/// For each pot, what its picture leaves unsaid. Where pipes cannot be drawn, it lists where they lead.
pub fn of_rules(puzzle: &Puzzle, lists_pipes: bool, room: i32) -> Vec<Vec<String>> {
    let drained = puzzle.only_some(Move::Drop);
    let notes = |pot: Pot| {
        let pipes = lists_pipes.then(|| first_to_fit(words::outlets(puzzle, pot), room));
        let role = puzzle.role(pot).map(|role| first_to_fit(words::role(role), room));
        let lacks_drain = drained.as_ref().is_some_and(|some| !some.contains(&pot));
        let drain = lacks_drain.then(|| first_to_fit(["no drain", "no drop", "no ↓"], room));
        match puzzle.can_give(pot) {
            true => [pipes, role, drain].into_iter().flatten().collect(),
            false => Vec::from_iter(role),
        }
    };
    Pot::all(puzzle.pots()).map(notes).collect()
}

/// The first of some ways to say a thing that fits, or else the last.
pub fn first_to_fit(ways: impl IntoIterator<Item: Into<String>>, room: i32) -> String {
    let ways = ways.into_iter().map(Into::into);
    ways.reduce(|best, next| if width(&best) <= room { best } else { next }).unwrap_or_default()
}

pub fn rows(notes: &[Vec<String>]) -> i32 {
    notes.iter().map(Vec::len).max().unwrap_or(0) as i32
}

/// The rows that costs need: the chosen pot has one for FILL and one for DROP.
pub fn cost_rows(puzzle: &Puzzle) -> i32 {
    match puzzle.tariff().counts_moves() {
        true => 0,
        false => 1 + i32::from(puzzle.has_tap() && puzzle.has_drain()),
    }
}
