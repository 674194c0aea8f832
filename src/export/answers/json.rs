//! An outcome as one JSON object. It is written by hand because a plan may not fit in memory.

use std::io::{self, Write};
use std::ops::Range;

use super::sink::Sink;
use crate::puzzle::{Cost, Puzzle};
use crate::solve::{Plan, Reason};
use crate::words;

/// Nothing here needs escaping: names and reasons are plain words, numbers and a checked unit.
fn open(sink: &mut Sink<impl Write>, puzzle: &Puzzle, outcome: &str) {
    _ = write!(sink.bytes, r#"{{"puzzle":"{puzzle}"#);
    sink.put(r#"","outcome":""#).put(outcome).put("\",");
}

pub fn gave_up(sink: &mut Sink<impl Write>, puzzle: &Puzzle, states: u64) {
    open(sink, puzzle, "gave up");
    sink.put(r#""states":"#).number(states).put("}\n");
}

pub fn impossible(sink: &mut Sink<impl Write>, puzzle: &Puzzle, reason: &Reason) {
    open(sink, puzzle, "impossible");
    sink.put(r#""reason":""#).put(&words::reason(reason, puzzle.unit())).put("\"}\n");
}

/// `listed` is the moves to list, if any.
pub fn solved(
    sink: &mut Sink<impl Write>,
    puzzle: &Puzzle,
    plan: &Plan,
    optimum: Cost,
    listed: Option<Range<u64>>,
) -> io::Result<()> {
    open(sink, puzzle, "solved");
    sink.put(r#""optimum":"#).amount(optimum.amount).put(r#","length":"#).number(plan.len());
    if plan.cost().amount != optimum.amount {
        sink.put(r#","cost":"#).amount(plan.cost().amount);
    }
    if let Some(range) = listed {
        moves(sink, plan, range)?;
    }
    sink.put("}\n");
    Ok(())
}

fn moves(sink: &mut Sink<impl Write>, plan: &Plan, range: Range<u64>) -> io::Result<()> {
    let first = range.start + 1;
    sink.put(r#","moves":["#);
    plan.replay(range, |number, action, levels| {
        if number > first {
            sink.put(",");
        }
        sink.put(r#"{"number":"#).number(number).put(r#","move":""#).action(action);
        sink.put(r#"","levels":["#).number(levels[0]);
        for level in &levels[1..] {
            sink.put(",").number(*level);
        }
        sink.put("]}").flush_if_full()
    })?;
    sink.put("]");
    Ok(())
}
