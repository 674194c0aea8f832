//! Long work, with its progress shown.

use std::io::{self, IsTerminal, Write};

use super::Failure;
use super::args::MOST_UNASKED;
use crate::puzzle::Puzzle;
use crate::solve::{Limit, Outcome, Plan, Progress, Reason, Solver, Work, by_arithmetic};
use crate::text::grouped;
use crate::words;

/// A line on standard error, when that is a terminal, that follows long work and then clears.
#[derive(Default)]
pub struct StatusLine {
    width: usize,
}

impl StatusLine {
    pub fn show(&mut self, line: &str) {
        if io::stderr().is_terminal() {
            self.width = line.len();
            _ = io::stderr().write_all(format!("\r{line}").as_bytes());
        }
    }
}

impl Drop for StatusLine {
    fn drop(&mut self) {
        if self.width > 0 {
            _ = write!(io::stderr(), "\r{:1$}\r", "", self.width);
        }
    }
}

/// Does the work, showing its progress at each million states.
pub fn with_meter<W: Work>(work: W) -> W::Output {
    let (mut line, mut millions_shown) = (StatusLine::default(), 0);
    work.finish(|Progress { states, depth }| {
        if states / 1_000_000 > millions_shown {
            millions_shown = states / 1_000_000;
            line.show(&format!("searching: {} states, depth {depth}", grouped(states)));
        }
    })
}

#[inline(always)]
pub fn solve_with_meter(puzzle: &Puzzle, limit: Limit) -> Outcome {
    by_arithmetic(puzzle).unwrap_or_else(|| with_meter(Solver::new(puzzle, limit)))
}

/// Solves puzzles whose plans are all kept.
pub struct PlanKeeper {
    limit: Limit,
    moves_held: u64,
}

impl PlanKeeper {
    pub fn new(limit: Limit) -> Self {
        Self { limit, moves_held: 0 }
    }

    pub fn solve(&mut self, puzzle: &Puzzle) -> Result<Result<Plan, Reason>, Failure> {
        let plan = match solve_with_meter(puzzle, self.limit) {
            Outcome::Solved(plan) => plan,
            Outcome::Impossible(reason) => return Ok(Err(reason)),
            Outcome::GaveUp { states } => {
                return Err(Failure::Limit(format!("{puzzle}: {}", words::gave_up(states))));
            }
        };
        self.moves_held += plan.moves_held();
        if self.moves_held > MOST_UNASKED {
            let fault = "the plans that were searched for run past the limit of 10 million moves";
            return Err(Failure::Limit(format!("{puzzle}: {fault}; split the list")));
        }
        Ok(Ok(plan))
    }
}
