//! Every program against every case, on all cores.

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use super::process::{Ending, Launcher, Limits, Ran};
use super::{Question, Standard, Verdict};
use crate::input::decoded;
use crate::puzzle::Puzzle;
use crate::solve::Plan;
use crate::text::{cause, joined, printable, shortened};

/// The output allowed for a case, and for each move of its optimum on top.
const OUTPUT_BYTES: u64 = 1 << 20;
const OUTPUT_BYTES_PER_MOVE: u64 = 100;

/// How much of a failing case's output is kept to show.
const LINES_KEPT: usize = 12;
const COLUMNS_KEPT: usize = 100;

const TIMED_OUT: &str = "timed out";

pub struct Class<'a> {
    pub programs: &'a [PathBuf],
    pub cases: &'a [Question],
    pub launcher: &'a Launcher,
    pub timeout: Duration,
    pub standard: Standard,
    /// Once this is set, running programs are ended and no more are started.
    pub stop: &'a AtomicBool,
}

/// All its text is safe to print.
pub struct Score {
    pub program: String,
    pub passed: usize,
    /// The simplest first.
    pub failures: Vec<FailedCase>,
}

#[derive(Clone)]
pub struct FailedCase {
    pub puzzle: Puzzle,
    pub verdict: &'static str,
    pub reason: String,
    pub printed: Vec<String>,
}

/// Why the marking ended with no scores.
#[derive(Debug, thiserror::Error)]
pub enum Halt {
    #[error("marking was interrupted")]
    Interrupted,
    #[error("cannot start {0}: {1}")]
    NoLauncher(String, String),
    #[error("cannot run programs in the temporary folder: {}", cause(.0))]
    Scratch(#[from] io::Error),
}

impl Class<'_> {
    /// A score for each program. `progress` hears how many runs are done.
    pub fn mark(&self, progress: impl FnMut(usize) + Send) -> Result<Vec<Score>, Halt> {
        let results = self.run_all(progress)?;
        let score = |(program, results): (&PathBuf, &[Option<FailedCase>])| {
            let mut results = results.to_vec();
            self.retry_alone(program, &mut results)?;
            let mut failures: Vec<_> = results.into_iter().flatten().collect();
            failures.sort_by_key(|failure| size(&failure.puzzle));
            let passed = self.cases.len() - failures.len();
            Ok(Score { program: printable(&program.to_string_lossy()), passed, failures })
        };
        self.programs.iter().zip(results.chunks(self.cases.len())).map(score).collect()
    }

    /// One program at a time on each core, so that they do not slow each other.
    fn run_all(&self, progress: impl FnMut(usize) + Send) -> Result<Vec<Option<FailedCase>>, Halt> {
        let runs = self.programs.len() * self.cases.len();
        let (next, done) = (AtomicUsize::new(0), Mutex::new((Vec::new(), progress)));
        let work = || -> Result<(), Halt> {
            loop {
                let run = next.fetch_add(1, Ordering::Relaxed);
                if run >= runs {
                    return Ok(());
                }
                let (program, case) = (run / self.cases.len(), run % self.cases.len());
                let result = self.try_case(&self.programs[program], &self.cases[case])?;
                let (results, progress) = &mut *done.lock().expect("no worker panics");
                results.push((run, result));
                progress(results.len());
            }
        };
        thread::scope(|scope| {
            let cores = thread::available_parallelism().map_or(1, usize::from);
            let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
            workers.into_iter().try_for_each(|worker| worker.join().expect("no worker panics"))
        })?;
        let (mut results, _) = done.into_inner().expect("no worker panics");
        results.sort_by_key(|(run, _)| *run);
        Ok(results.into_iter().map(|(_, result)| result).collect())
    }

    /// Gives time-outs a second chance with the machine to themselves, until one proves real.
    fn retry_alone(&self, program: &Path, results: &mut [Option<FailedCase>]) -> Result<(), Halt> {
        let timed_out = |result: &Option<FailedCase>| {
            result.as_ref().is_some_and(|failure| failure.verdict == TIMED_OUT)
        };
        for (result, case) in results.iter_mut().zip(self.cases) {
            if timed_out(result) {
                *result = self.try_case(program, case)?;
                if timed_out(result) {
                    break;
                }
            }
        }
        Ok(())
    }

    fn try_case(&self, program: &Path, case: &Question) -> Result<Option<FailedCase>, Halt> {
        let failed = |verdict, reason: String, output: &[u8]| {
            Some(FailedCase {
                puzzle: case.puzzle.clone(),
                verdict,
                reason,
                printed: excerpt(output),
            })
        };
        if let Some(why) = obstacle(program) {
            return Ok(failed("crashed", format!("it could not be started: {why}"), &[]));
        }
        let moves = case.outcome.plan().map_or(0, Plan::len);
        let output_bytes = OUTPUT_BYTES.saturating_add(moves.saturating_mul(OUTPUT_BYTES_PER_MOVE));
        let limits = Limits { time: self.timeout, output_bytes };
        let input = joined(case.puzzle.numbers(), " ") + "\n";
        let Ran { ending, output, complaint } =
            self.launcher.run(program, &input, limits, self.stop)?;

        let (verdict, reason) = match (ending, self.launcher.name()) {
            (Ending::Interrupted, _) => return Err(Halt::Interrupted),
            (Ending::NotStarted(error), Some(name)) => {
                return Err(Halt::NoLauncher(printable(&name.to_string_lossy()), cause(&error)));
            }
            (Ending::NotStarted(error), None) => (
                "crashed",
                format!("it could not be started: {}; a script may need --with", cause(&error)),
            ),
            (Ending::TimedOut, _) => {
                (TIMED_OUT, format!("it was still running after {} s", self.timeout.as_secs_f64()))
            }
            (Ending::TooMuchOutput, _) => {
                ("too much output", "look for an endless loop that prints".into())
            }
            (Ending::Exited(status), _) if !status.success() => {
                ("crashed", crash(status, &complaint))
            }
            (Ending::Exited(_), _) => match case.mark_output(decoded(&output[..]), self.standard) {
                Ok(Verdict::Rejected(fault)) => ("wrong answer", fault.to_string()),
                Err(error) => ("wrong answer", error.to_string()),
                Ok(_) => return Ok(None),
            },
        };
        Ok(failed(verdict, reason, &output))
    }
}

/// Why no command could start this path.
fn obstacle(program: &Path) -> Option<String> {
    match program.metadata() {
        Ok(found) => found.is_dir().then(|| "it is a folder".into()),
        Err(error) => Some(cause(&error)),
    }
}

fn crash(status: ExitStatus, complaint: &str) -> String {
    let ending = format!("it ended with {}", status.to_string().replacen(": ", " ", 1));
    match complaint {
        "" => ending,
        _ => format!("{ending}: {}", shortened(complaint, COLUMNS_KEPT)),
    }
}

/// Small numbers make a case that can be worked by hand.
fn size(puzzle: &Puzzle) -> u64 {
    puzzle.numbers().sum()
}

fn excerpt(output: &[u8]) -> Vec<String> {
    let text = String::from_utf8_lossy(output);
    let mut lines: Vec<_> =
        text.lines().take(LINES_KEPT).map(|line| shortened(line, COLUMNS_KEPT)).collect();
    if text.lines().nth(LINES_KEPT).is_some() {
        lines.push("…".into());
    }
    lines
}
