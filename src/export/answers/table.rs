//! A plan as a table: each move with the levels after it.

use std::io::{self, Write};
use std::ops::Range;

use super::sink::{Sink, digits, padded_name, right_align};
use crate::puzzle::{MAX_POTS, Puzzle};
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
    for (capacity, level_end) in puzzle.capacities().iter().zip(&mut level_ends) {
        *level_end = blank.len() + 2 + digits(*capacity);
        blank.resize(*level_end, b' ');
        blank.push(b'/');
        blank.extend(itoa::Buffer::new().format(*capacity).bytes());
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
