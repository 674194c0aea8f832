//! A plan as a table: each move with the levels after it.

use std::io::{self, Write};
use std::ops::Range;

use super::sink::{Sink, digits};
use crate::puzzle::{Move, Puzzle};
use crate::solve::Plan;

pub fn write(
    sink: &mut Sink<impl Write>,
    puzzle: &Puzzle,
    plan: &Plan,
    range: Range<u64>,
) -> io::Result<()> {
    let capacities = puzzle.capacities();
    let (number_width, widths) =
        (digits(range.end), capacities.map(|capacity| 2 + digits(capacity)));
    plan.replay(range, |number, action, levels| {
        sink.padded(number, number_width).put("  ").action(action);
        if !matches!(action, Move::Pour(..)) {
            sink.put("  ");
        }
        for (pot, level) in levels.iter().enumerate() {
            sink.padded(*level, widths[pot]).put("/").number(capacities[pot]);
        }
        sink.put("\n").flush_if_full()
    })
}
