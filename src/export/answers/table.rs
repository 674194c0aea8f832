//! A plan as a table: each move with the levels after it.

use std::io::{self, Write};
use std::ops::Range;

use super::sink::{Sink, digits, padded_name, right_align};
use crate::puzzle::{MAX_POTS, Puzzle, UNLIMITED};
use crate::solve::Plan;

pub fn write(
    sink: &mut Sink<impl Write>,
    puzzle: &Puzzle,
    plan: &Plan,
    range: Range<u64>,
) -> io::Result<()> {
    // Every row has the same shape, so each is a copy of a blank one with the gaps filled in.
    let number_end = digits(range.end);
    let name = number_end + 2..number_end + 11;
    let mut blank = Vec::with_capacity(64);
    blank.resize(name.end, b' ');
    let mut level_ends = [0; MAX_POTS];
    for (pot, (&capacity, level_end)) in puzzle.capacities().iter().zip(&mut level_ends).enumerate()
    {
        let mut number = itoa::Buffer::new();
        let (highest, written) = match capacity {
            UNLIMITED => (highest_level(puzzle, plan, &range, pot), "inf"),
            _ => (capacity, number.format(capacity)),
        };
        *level_end = blank.len() + 2 + digits(highest);
        blank.resize(*level_end, b' ');
        blank.push(b'/');
        blank.extend(written.bytes());
    }
    blank.push(b'\n');

    plan.replay(range, |number, action, levels| {
        let start = sink.bytes.len();
        sink.bytes.extend_from_slice(&blank);
        let row = &mut sink.bytes[start..];
        right_align(&mut row[..number_end], number);
        row[name.clone()].copy_from_slice(&padded_name(action));
        for (level, end) in levels.iter().zip(&level_ends) {
            right_align(&mut row[..*end], *level);
        }
        sink.flush_if_full()
    })
}

/// For a pot without limit. With no tap there is a bound, and the plan may be too long to go through.
fn highest_level(puzzle: &Puzzle, plan: &Plan, range: &Range<u64>, pot: usize) -> u64 {
    match puzzle.has_tap() {
        true => plan.steps_in(range.clone()).map(|step| step.after[pot]).max().unwrap_or(0),
        false => puzzle.start().total(),
    }
}
