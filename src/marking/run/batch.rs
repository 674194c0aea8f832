//! One program against many cases, on all cores.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use super::launcher::Program;
use super::process::{self, Limits, Ran, Termination};
use crate::marking::verdict::Case;
use crate::solve::Plan;
use crate::text::{cause, joined, printable};

/// The output allowed for a case, and for each move of its optimum on top.
const OUTPUT_BYTES: u64 = 1 << 20;
const OUTPUT_BYTES_PER_MOVE: u64 = 100;

/// The output allowed for all cases together, since it is held until it has been read. Reading free
/// text takes many times its size.
const BATCH_BYTES: u64 = 256 << 20;
const BATCH_BYTES_OF_FREE_TEXT: u64 = 12 << 20;

/// How a program is given a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(strum::EnumMessage, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Feed {
    /// As one line of standard input
    Line,
    /// As a number to a line
    Lines,
    /// As arguments
    Args,
    /// For a program that ends with "Press Enter to exit".
    LinesThenEnter,
}

impl Feed {
    /// Those that a user can ask for.
    pub const VARIANTS: &[Self] = &[Self::Line, Self::Lines, Self::Args];
}

/// Why the marking ended with no scores.
#[derive(Debug, thiserror::Error)]
pub enum Halt {
    #[error("marking was interrupted")]
    Interrupted,
    #[error("cannot start {0}: {1}; in --with, a path with spaces needs quotes of its own")]
    NoLauncher(String, String),
    #[error("cannot run programs in the temporary folder: {}", cause(.0))]
    Scratch(#[from] io::Error),
}

pub struct Runner<'a> {
    pub timeout: Duration,
    pub is_free_text: bool,
    /// Once this is set, running programs are ended and no more are started.
    pub stop: &'a AtomicBool,
}

impl Runner<'_> {
    fn batch_bytes(&self) -> u64 {
        if self.is_free_text { BATCH_BYTES_OF_FREE_TEXT } else { BATCH_BYTES }
    }

    /// One case at a time on each core, so that they do not slow each other.
    pub fn run_all(&self, program: &Program, feed: Feed, cases: &[Case]) -> Result<Vec<Ran>, Halt> {
        let (next, held) = (AtomicUsize::new(0), AtomicU64::new(0));
        let work = || -> Result<Vec<(usize, Ran)>, Halt> {
            let mut done = Vec::new();
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let Some(case) = cases.get(index) else { return Ok(done) };
                let mut ran = self.run(program, feed, case)?;
                if held.fetch_add(ran.output.len() as u64, Ordering::Relaxed) > self.batch_bytes() {
                    (ran.ending, ran.output) = (Termination::TooMuchOutput, String::new());
                }
                done.push((index, ran));
            }
        };
        let shares = thread::scope(|scope| {
            let cores = thread::available_parallelism().map_or(1, usize::from);
            let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
            let shares = workers.into_iter().map(|worker| worker.join().expect("no worker panics"));
            shares.collect::<Result<Vec<_>, _>>()
        })?;
        let mut runs: Vec<_> = shares.into_iter().flatten().collect();
        runs.sort_by_key(|(index, _)| *index);
        let mut runs: Vec<_> = runs.into_iter().map(|(_, ran)| ran).collect();

        // Time-outs get a second chance with the machine to themselves, until one proves real.
        let timed_out = |ran: &Ran| matches!(ran.ending, Termination::TimedOut);
        for (ran, case) in runs.iter_mut().zip(cases).filter(|(ran, _)| timed_out(ran)) {
            *ran = self.run(program, feed, case)?;
            if timed_out(ran) {
                break;
            }
        }
        Ok(runs)
    }

    pub fn run(&self, program: &Program, feed: Feed, case: &Case) -> Result<Ran, Halt> {
        let (mut command, numbers) = (program.command(), case.puzzle.numbers());
        let input = match feed {
            Feed::Line => joined(numbers, " ") + "\n",
            Feed::Lines => joined(numbers, "\n") + "\n",
            Feed::LinesThenEnter => joined(numbers, "\n") + "\n\n",
            Feed::Args => {
                command.args(numbers.map(|number| number.to_string()));
                String::new()
            }
        };
        let for_plan =
            case.outcome.plan().map_or(0, Plan::len).saturating_mul(OUTPUT_BYTES_PER_MOVE);
        let output_bytes = OUTPUT_BYTES.saturating_add(for_plan).min(self.batch_bytes());
        let limits = Limits { time: self.timeout, output_bytes };
        let ran = process::run(command, &input, limits, self.stop)?;
        match (&ran.ending, program.launcher()) {
            (Termination::Interrupted, _) => Err(Halt::Interrupted),
            (Termination::NotStarted(error), Some(launcher)) => {
                Err(Halt::NoLauncher(printable(&launcher.to_string_lossy()), cause(error)))
            }
            _ => Ok(ran),
        }
    }
}
