//! `pots worksheet`.

use std::path::PathBuf;

use super::Failure;
use super::args::{ListArgs, OptionArgs};
use super::streams::{Source, deliver, solve_with_meter};
use crate::book::Entry;
use crate::export::{Exercise, MOST_EXERCISES, worksheet};
use crate::solve::{Limit, Outcome};
use crate::text::printable;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Read puzzles from FILE, one to a line [default: standard input]
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    #[command(flatten)]
    list: ListArgs,
    /// Use a book, with its stories and rules
    #[arg(long, value_name = "FILE", conflicts_with_all = ["input", "columns", "OptionArgs"])]
    book: Option<PathBuf>,
    /// The sheet's heading
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Write to FILE [default: standard output]
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    options: OptionArgs,
}

pub fn run(args: &Args, limit: Limit) -> Result<(), Failure> {
    let source = Source::new(args.book.as_deref().or(args.input.as_deref()));
    if args.output.as_deref().is_some_and(|output| source.is(output)) {
        return Err(Failure::bad_input(
            "--output would overwrite the puzzles; give the sheet another name",
        ));
    }
    let (title, entries) = match args.book {
        Some(_) => source.book().map(|book| (book.title, book.entries))?,
        None => {
            let puzzles = source.list(&args.list, &args.options)?.up_to(MOST_EXERCISES);
            let puzzles = puzzles.map_err(|error| source.blame(error))?;
            let entries =
                (1..).zip(puzzles).map(|(number, puzzle)| Entry::untitled(number, puzzle));
            ("Pouring puzzles".into(), entries.collect())
        }
    };
    if entries.len() > MOST_EXERCISES {
        return Err(Failure::Limit(format!(
            "a worksheet has a limit of {MOST_EXERCISES} puzzles; split the list"
        )));
    }

    let exercise = |entry: Entry| match solve_with_meter(&entry.puzzle, limit) {
        Outcome::GaveUp { states } => {
            Err(Failure::Limit(format!("{}: {}", entry.puzzle, crate::words::gave_up(states))))
        }
        Outcome::Solved(plan) => Ok(Exercise { entry, solution: Ok(plan) }),
        Outcome::Impossible(reason) => Ok(Exercise { entry, solution: Err(reason) }),
    };
    let exercises = entries.into_iter().map(exercise).collect::<Result<Vec<_>, _>>()?;
    deliver(
        &worksheet(&args.title.as_deref().map_or(title, printable), &exercises),
        args.output.as_deref(),
    )
}
