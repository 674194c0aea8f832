//! What marking says of one program. All its text is safe to print.

use std::fmt;

use super::verdict::Case;
use crate::puzzle::Puzzle;
use crate::text::{ending, shortened};

/// How much of a failing case's output is kept to show.
const LINES_KEPT: usize = 12;
pub const COLUMNS_KEPT: usize = 100;

pub struct Report {
    pub program: String,
    pub cases: usize,
    /// The doubtful ones first and the valid plans last. Otherwise the simplest comes first.
    pub failures: Vec<FailedCase>,
    pub reading: Reading,
}

/// How a program's output was taken.
pub enum Reading {
    Judge,
    /// As free text, in the way described.
    Free(String),
    /// No way was found.
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Failing {
    Crashed,
    TimedOut,
    TooMuchOutput,
    Unreadable,
    WrongAnswer,
}

pub struct FailedCase {
    pub puzzle: Puzzle,
    pub verdict: Failing,
    pub reason: String,
    pub printed: Vec<String>,
    /// It failed only because its plan is not optimal.
    pub is_valid_plan: bool,
}

impl Report {
    pub fn new(
        program: String,
        cases: usize,
        mut failures: Vec<FailedCase>,
        reading: Reading,
    ) -> Self {
        // With no reading the cases keep their order, since a tiny one would show too little.
        if !matches!(reading, Reading::None) {
            // Small numbers make a case that can be worked by hand.
            let size = |failure: &FailedCase| {
                failure.puzzle.numbers().map(|it| u128::from(it.0)).sum::<u128>()
            };
            failures
                .sort_by_key(|it| (it.verdict != Failing::Unreadable, it.is_valid_plan, size(it)));
        }
        Self { program, cases, failures, reading }
    }

    /// How many cases it passed. There is no score where any is in doubt, since it could be wrong.
    pub fn passed(&self) -> Option<usize> {
        let is_in_doubt = matches!(self.reading, Reading::None)
            || self.failures.iter().any(|failure| failure.verdict == Failing::Unreadable);
        (!is_in_doubt).then_some(self.cases - self.failures.len())
    }

    /// Whether the program has shown that it took the cases as they were meant.
    pub(super) fn was_understood(&self) -> bool {
        !matches!(self.reading, Reading::None) && self.passed() != Some(0)
    }

    /// What to try for a program that may only have been asked in the wrong way.
    pub fn advice(&self) -> Option<&'static str> {
        let never_finished = || {
            let finished = [Failing::WrongAnswer, Failing::Unreadable];
            !self.failures.iter().any(|failure| finished.contains(&failure.verdict))
        };
        match self.reading {
            Reading::Judge if self.passed() == Some(0) => Some(
                "It fails every case as a judge answer. For prompts, a number to a line or a layout of its own, try --answers any.",
            ),
            Reading::None if never_finished() => Some(
                "It finishes no case. If the cause is its input: it gets only the capacities and then the target, and --feed args gives them as arguments.",
            ),
            Reading::Free(_) if self.failures.iter().any(|it| it.is_valid_plan) => Some(
                "Some of its plans are valid, but not the best. If any plan will do, add --any-length.",
            ),
            _ => None,
        }
    }
}

impl FailedCase {
    pub fn new(case: &Case, verdict: Failing, reason: impl ToString, output: &str) -> Self {
        // Prompts pile up at the start of the first line, so it is its end that matters.
        let cut = |(number, line)| match number {
            0 => ending(line, COLUMNS_KEPT),
            _ => shortened(line, COLUMNS_KEPT),
        };
        let mut printed: Vec<_> = output.lines().take(LINES_KEPT).enumerate().map(cut).collect();
        printed.extend(output.lines().nth(LINES_KEPT + 1).map(|_| "…".into()));
        // The last line is often the one that decides.
        printed.extend(output.lines().enumerate().skip(LINES_KEPT).last().map(cut));
        let (puzzle, reason) = (case.puzzle.clone(), reason.to_string());
        Self { puzzle, verdict, reason, printed, is_valid_plan: false }
    }
}

impl fmt::Display for Failing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Crashed => "crashed",
            Self::TimedOut => "timed out",
            Self::TooMuchOutput => "too much output",
            Self::Unreadable => "unreadable",
            Self::WrongAnswer => "wrong answer",
        })
    }
}
