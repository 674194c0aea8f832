//! An outcome as one JSON object. It is written by hand because a plan may not fit in memory.

use std::io::{self, Write};
use std::ops::Range;

use super::sink::Sink;
use crate::puzzle::Puzzle;
use crate::solve::{Outcome, Plan};

/// `listed` is the moves to list, if any.
pub fn write(
    sink: &mut Sink<impl Write>,
    puzzle: &Puzzle,
    outcome: &Outcome,
    listed: Option<Range<u64>>,
) -> io::Result<()> {
    write!(sink.bytes, r#"{{"puzzle":"{puzzle}","outcome":"#)?;
    match outcome {
        Outcome::GaveUp { states } => _ = sink.put(r#""gave up","states":"#).number(*states),
        Outcome::Impossible(reason) => {
            sink.put(r#""impossible","reason":"#);
            serde_json::to_writer(&mut sink.bytes, &reason.to_string())?;
        }
        Outcome::Solved(plan) => {
            sink.put(r#""solved","optimum":"#).number(plan.len());
            if let Some(range) = listed {
                moves(sink, plan, range)?;
            }
        }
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
