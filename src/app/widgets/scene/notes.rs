//! What has to be written under the pots, since a picture cannot show it.

use crate::app::widgets::width;
use crate::puzzle::{Move, Pot, Puzzle};
use crate::text::joined;
use crate::words;

/// For each pot, what its picture leaves unsaid. Where pipes cannot be drawn, it lists where they lead.
pub fn of_rules(puzzle: &Puzzle, lists_pipes: bool, room: i32) -> Vec<Vec<String>> {
    let (pots, drained) = (Pot::all(puzzle.pots()), puzzle.only_some(Move::Drop));
    let fitting =
        |[full, brief]: [&str; 2]| if width(full) <= room { full } else { brief }.to_owned();
    let notes = |pot: Pot| {
        let role = puzzle.role(pot).map(|role| fitting(words::role(role)));
        let lacks_drain = drained.as_ref().is_some_and(|some| !some.contains(&pot));
        let drain = (lacks_drain && puzzle.can_give(pot)).then(|| fitting(["no drain", "no ↓"]));
        let is_led_to = |to: &Pot| *to != pot && puzzle.rules().allow(Move::Pour(pot, *to));
        let pipes = match &pots.clone().filter(is_led_to).collect::<Vec<_>>()[..] {
            [] => "→ none".into(),
            all if all.len() + 1 == puzzle.pots() => "→ any".into(),
            some => {
                fitting([&format!("→ {}", joined(some, ",")), &format!("→{}", joined(some, ""))])
            }
        };
        let pipes = (lists_pipes && puzzle.can_give(pot)).then_some(pipes);
        [pipes, role, drain].into_iter().flatten().collect()
    };
    pots.clone().map(notes).collect()
}

/// The rows that costs need: the chosen pot has one for FILL and one for DROP.
pub fn cost_rows(puzzle: &Puzzle) -> i32 {
    match puzzle.tariff().counts_moves() {
        true => 0,
        false => 1 + i32::from(puzzle.has_tap() && puzzle.has_drain()),
    }
}
