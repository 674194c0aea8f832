//! `pots worksheet`.

use std::path::PathBuf;

use super::Failure;
use super::args::ListArgs;
use super::file_kind::{FileKind, named_kind, refusal};
use super::meter::PlanKeeper;
use super::streams::{Source, deliver};
use crate::book::{Book, Entry};
use crate::export::{AnswerKey, Exercise, MOST_EXERCISES, worksheet};
use crate::puzzle::Options;
use crate::solve::Limit;
use crate::text::printable;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Read puzzles from FILE, one to a line [default: standard input]
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    #[command(flatten)]
    list: ListArgs,
    /// Use a book, with its stories and rules
    #[arg(long, value_name = "FILE", conflicts_with_all = ["input", "columns", "Options"])]
    book: Option<PathBuf>,
    /// The sheet's heading
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Put a list's puzzles in order of their plans' lengths
    #[arg(long, conflicts_with = "book")]
    easiest_first: bool,
    /// Whether to print the answer key
    #[arg(long, default_value = "with")]
    key: AnswerKey,
    /// Write to FILE [default: standard output]
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    options: Options,
}

pub fn run(args: &Args, hides_optimum: bool, limit: Limit) -> Result<(), Failure> {
    let source = Source::new(args.book.as_deref().or(args.input.as_deref()));
    if args.output.as_deref().is_some_and(|output| source.is(output)) {
        return Err(Failure::bad_input(
            "--output would overwrite the puzzles; give the sheet another name",
        ));
    }
    if let Some(path) = args
        .output
        .as_deref()
        .filter(|path| named_kind(path).is_some_and(|kind| kind != FileKind::Html))
    {
        return Err(refusal(path, FileKind::Html));
    }
    let Book { title, chapters, entries } = match args.book {
        Some(_) => source.book()?,
        None => {
            let puzzles = source.list(&args.list, &args.options)?.up_to(MOST_EXERCISES);
            let puzzles = puzzles.map_err(|error| source.blame(error))?;
            let entries = (1..).zip(puzzles).map(|(number, puzzle)| Entry {
                title: String::new(),
                ..Entry::untitled(number, puzzle)
            });
            Book {
                title: "Pouring puzzles".into(),
                chapters: Vec::new(),
                entries: entries.collect(),
            }
        }
    };
    if entries.len() > MOST_EXERCISES {
        return Err(Failure::Limit(format!(
            "a worksheet has a limit of {MOST_EXERCISES} puzzles; split the list"
        )));
    }

    let mut keeper = PlanKeeper::new(limit);
    let exercise = |mut entry: Entry| -> Result<_, Failure> {
        entry.hides_optimum |= hides_optimum;
        let chapter = chapters.iter().rfind(|chapter| chapter.first + 1 == entry.number).cloned();
        let solution = keeper.solve(&entry.puzzle)?;
        Ok(Exercise { entry, chapter, solution })
    };
    let mut exercises = entries.into_iter().map(exercise).collect::<Result<Vec<_>, _>>()?;
    if args.easiest_first {
        exercises
            .sort_by_key(|exercise| exercise.solution.as_ref().map_or(u64::MAX, |plan| plan.len()));
        (1..).zip(&mut exercises).for_each(|(number, exercise)| exercise.entry.number = number);
    }
    deliver(
        &worksheet(&args.title.as_deref().map_or(title, printable), &exercises, args.key),
        args.output.as_deref(),
    )
}
