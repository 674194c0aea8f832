//! `pots mark`.

use std::path::PathBuf;
use std::time::Duration;

use super::Failure;
use super::args::{ListArgs, StandardArgs};
use super::meter::{PlanKeeper, StatusLine};
use super::signals::Signals;
use super::streams::{Source, deliver};
use crate::export::MarksFormat;
use crate::marking::{BUILT_IN_CASES, Class, Feed, Halt, Launcher, Notation, Report, Runner};
use crate::puzzle::{Options, Puzzle};
use crate::solve::{Limit, Outcome};
use crate::text::joined;

const MOST_CASES: usize = 10_000;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The programs to mark. They run with your rights: this is not a sandbox
    #[arg(value_name = "PROGRAM", required_unless_present = "list_cases")]
    programs: Vec<PathBuf>,
    /// Start each program with this, such as python3
    #[arg(long, value_name = "COMMAND")]
    with: Option<Launcher>,
    /// How a program is given a case [default: line for judge answers, else whichever it takes]
    #[arg(long)]
    feed: Option<Feed>,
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
    options: Options,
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
    let mut keeper = PlanKeeper::new(limit);
    let case = |puzzle: Puzzle| -> Result<_, Failure> {
        let outcome = keeper.solve(&puzzle)?.map_or_else(Outcome::Impossible, Outcome::Solved);
        Ok(args.standard.case(puzzle, outcome, limit))
    };
    let cases = puzzles.into_iter().map(case).collect::<Result<Vec<_>, _>>()?;

    let signals = Signals::catch()?;
    let class = Class {
        programs: &args.programs,
        cases: &cases,
        notation: args.standard.answers,
        launcher: args.with.clone().unwrap_or_default(),
        feed: args.feed,
        runner: Runner {
            timeout: args.timeout,
            is_free_text: args.standard.answers != Notation::Judge,
            stop: &signals.has_come,
        },
    };
    let reports = mark_all(&class, &signals)?;
    drop(signals);

    deliver(&args.format.write(&reports), None)?;
    let all_passed = reports.iter().all(|report| report.failures.is_empty());
    if all_passed { Ok(()) } else { Err(Failure::Rejected) }
}

fn mark_all(class: &Class, signals: &Signals) -> Result<Vec<Report>, Failure> {
    let (mut reports, mut status) = (Vec::new(), StatusLine::default());
    while let Some(program) = class.programs.get(reports.len()) {
        status.show(&format!("marking: {} of {}", reports.len() + 1, class.programs.len()));
        match class.mark(program) {
            Ok(report) => reports.push(report),
            // If the signal only suspends us, this program is then marked afresh.
            Err(Halt::Interrupted) => {}
            Err(halt) => return Err(Failure::bad_input(halt)),
        }
        signals.obey()?;
    }
    Ok(reports)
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
