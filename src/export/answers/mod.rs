//! Answers to puzzles, in a choice of formats.

mod json;
mod judge;
mod sink;
mod table;

use std::io::{self, Write};
use std::ops::Range;

use crate::puzzle::Puzzle;
use crate::solve::{Outcome, Plan};
use sink::Sink;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Judge,
    Table,
    Json,
}

/// Writes answers in large pieces. It must be flushed at the end.
pub struct AnswerWriter<W> {
    sink: Sink<W>,
    format: Format,
    /// Which moves to list, counting from 0, or none for the count alone.
    listed: Option<Range<u64>>,
}

impl<W: Write> AnswerWriter<W> {
    pub fn new(out: W, format: Format, listed: Option<Range<u64>>) -> Self {
        Self { sink: Sink::new(out), format, listed }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.sink.flush()
    }

    #[inline(always)]
    pub fn write(&mut self, puzzle: &Puzzle, outcome: &Outcome) -> io::Result<()> {
        let moves = outcome.plan().map_or(0, Plan::len);
        let listed = self.listed.as_ref().map(|range| range.start..range.end.min(moves));
        let sink = &mut self.sink;
        match (self.format, outcome) {
            (Format::Json, _) => json::write(sink, puzzle, outcome, listed)?,
            (_, Outcome::GaveUp { .. }) => _ = sink.put("gave up\n"),
            (Format::Table, Outcome::Impossible(reason)) if listed.is_some() => {
                writeln!(sink.bytes, "impossible: {reason}")?
            }
            (_, Outcome::Impossible(_)) => _ = sink.put("impossible\n"),
            (format, Outcome::Solved(plan)) => {
                sink.number(moves).put("\n");
                match listed {
                    Some(range) if format == Format::Judge => judge::write(sink, plan, range)?,
                    Some(range) => table::write(sink, puzzle, plan, range)?,
                    None => {}
                }
            }
        }
        sink.flush_if_full()
    }
}
