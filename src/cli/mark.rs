//! `pots mark`.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;

use signal_hook::{flag, low_level};

use super::Failure;
use super::args::{ListArgs, OptionArgs, StandardArgs};
use super::streams::{Source, StatusLine, deliver, solve_with_meter};
use crate::export::MarksFormat;
use crate::marking::{BUILT_IN_CASES, Class, Launcher, Question};
use crate::puzzle::Puzzle;
use crate::solve::{Limit, Outcome};
use crate::text::joined;
use crate::words;

const MOST_CASES: usize = 10_000;

#[cfg(unix)]
const SIGNALS: &[i32] = {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    &[SIGHUP, SIGINT, SIGQUIT, SIGTERM]
};
#[cfg(not(unix))]
const SIGNALS: &[i32] = signal_hook::consts::TERM_SIGNALS;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The programs to mark. They run with your rights: this is not a sandbox
    #[arg(value_name = "PROGRAM", required_unless_present = "list_cases")]
    programs: Vec<PathBuf>,
    /// Start each program with this, such as python3
    #[arg(long, value_name = "COMMAND")]
    with: Option<Launcher>,
    /// The time allowed for one case
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    timeout: Duration,
    /// The cases, one to a line [default: the built-in set]
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    #[command(flatten)]
    list: ListArgs,
    /// Print the cases, and mark nothing
    #[arg(long = "list", conflicts_with = "programs")]
    list_cases: bool,
    /// JSON is an object to a line
    #[arg(long, default_value = "table")]
    format: MarksFormat,
    #[command(flatten)]
    standard: StandardArgs,
    #[command(flatten)]
    options: OptionArgs,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("write seconds from 0.001 to 3600, such as 2 or 0.5")
}

pub fn run(args: &Args, limit: Limit) -> Result<(), Failure> {
    let puzzles = puzzles(args)?;
    if args.list_cases {
        let lines = puzzles.iter().map(|puzzle| joined(puzzle.numbers(), " ") + "\n");
        return deliver(&joined(lines, ""), None);
    }
    let question = |puzzle: Puzzle| match solve_with_meter(&puzzle, limit) {
        Outcome::GaveUp { states } => {
            Err(Failure::Limit(format!("{puzzle}: {}", words::gave_up(states))))
        }
        outcome => Ok(Question { puzzle, outcome }),
    };
    let cases = puzzles.into_iter().map(question).collect::<Result<Vec<_>, _>>()?;

    // The programs are in process groups of their own, so a signal reaches them only through us.
    let (stop, caught) = (Arc::new(AtomicBool::new(false)), Arc::new(AtomicUsize::new(0)));
    for signal in SIGNALS {
        flag::register_usize(*signal, Arc::clone(&caught), *signal as usize)?;
        flag::register(*signal, Arc::clone(&stop))?;
    }
    let class = Class {
        programs: &args.programs,
        cases: &cases,
        launcher: &args.with.clone().unwrap_or_default(),
        timeout: args.timeout,
        standard: args.standard.within(limit),
        stop: &stop,
    };
    let (mut status, runs) = (StatusLine::default(), args.programs.len() * cases.len());
    let scores = class.mark(move |done| status.show(&format!("marking: {done} of {runs} runs")));
    if stop.load(Ordering::Relaxed) {
        low_level::emulate_default_handler(caught.load(Ordering::Relaxed) as i32)?;
    }
    // With nothing left to tidy up, a signal may end us at once again.
    for signal in SIGNALS {
        flag::register_conditional_default(*signal, Arc::new(AtomicBool::new(true)))?;
    }

    let scores = scores.map_err(Failure::bad_input)?;
    deliver(&args.format.write(&scores), None)?;
    let all_passed = scores.iter().all(|score| score.failures.is_empty());
    if all_passed { Ok(()) } else { Err(Failure::Rejected) }
}

fn puzzles(args: &Args) -> Result<Vec<Puzzle>, Failure> {
    let Some(path) = &args.input else {
        let list = args.list.open(BUILT_IN_CASES.as_bytes(), &args.options)?;
        return list.up_to(MOST_CASES).map_err(|_| {
            Failure::bad_input(
                "these options do not fit the built-in cases; give your own with --input",
            )
        });
    };
    let source = Source::new(Some(path));
    let puzzles = source.list(&args.list, &args.options)?.up_to(MOST_CASES);
    match puzzles.map_err(|error| source.blame(error))? {
        puzzles if puzzles.len() > MOST_CASES => {
            Err(Failure::Limit("mark has a limit of 10,000 cases; split the list".into()))
        }
        puzzles => Ok(puzzles),
    }
}
