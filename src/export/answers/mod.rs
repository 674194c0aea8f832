//! Answers to puzzles, in a choice of formats.

mod json;
mod judge;
mod sink;
mod table;

use std::fmt::Display;
use std::io::{self, Write};
use std::ops::Range;

use crate::puzzle::{Cost, Puzzle};
use crate::solve::{Outcome, Plan};
use crate::words;
use sink::Sink;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(strum::EnumMessage, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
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
    has_listed: bool,
}

impl<W: Write> AnswerWriter<W> {
    pub fn new(out: W, format: Format, listed: Option<Range<u64>>) -> Self {
        Self { sink: Sink::new(out), format, listed, has_listed: false }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.sink.flush()
    }

    #[inline(always)]
    pub fn write(&mut self, puzzle: &Puzzle, outcome: &Outcome) -> io::Result<()> {
        let sink = &mut self.sink;
        match (self.format, outcome) {
            (_, Outcome::Solved(plan)) => return self.write_plan(puzzle, plan, plan.cost()),
            (Format::Json, Outcome::GaveUp { states }) => json::gave_up(sink, puzzle, *states),
            (Format::Json, Outcome::Impossible(reason)) => json::impossible(sink, puzzle, reason),
            (_, Outcome::GaveUp { .. }) => _ = sink.put("gave up\n"),
            (Format::Table, Outcome::Impossible(reason)) if self.listed.is_some() => {
                sink.put("impossible: ").put(&words::reason(reason, puzzle.unit())).put("\n");
            }
            (_, Outcome::Impossible(_)) => _ = sink.put("impossible\n"),
        }
        sink.flush_if_full()
    }

    /// Writes a plan, which need not be optimal.
    #[inline(always)]
    pub fn write_plan(&mut self, puzzle: &Puzzle, plan: &Plan, optimum: Cost) -> io::Result<()> {
        let listed = self.listed.as_ref().map(|range| range.start..range.end.min(plan.len()));
        let sink = &mut self.sink;
        if self.format == Format::Json {
            json::solved(sink, puzzle, plan, optimum, listed)?;
            return sink.flush_if_full();
        }
        sink.amount(plan.cost().amount).put("\n");
        match listed {
            Some(range) if self.format == Format::Judge => judge::write(sink, plan, range)?,
            Some(range) => table::write(sink, puzzle, plan, range)?,
            None => {}
        }
        sink.flush_if_full()
    }

    /// Writes how many plans there are.
    pub fn write_count(&mut self, puzzle: &Puzzle, count: &impl Display) -> io::Result<()> {
        match self.format {
            Format::Json => {
                writeln!(self.sink.bytes, r#"{{"puzzle":"{puzzle}","plans":{count}}}"#)?
            }
            _ => writeln!(self.sink.bytes, "{count}")?,
        }
        self.sink.flush_if_full()
    }

    /// Goes before each of several plans, to put a blank line between them.
    pub fn separate(&mut self) {
        if std::mem::replace(&mut self.has_listed, true) && self.format != Format::Json {
            self.sink.put("\n");
        }
    }
}
