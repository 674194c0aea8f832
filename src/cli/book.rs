//! `pots book`.

use std::path::PathBuf;

use super::Failure;
use super::app::{Look, has_screen, open};
use super::streams::{Source, deliver};
use crate::app::Opening;
use crate::book::Book;
use crate::export::results;
use crate::solve::Limit;
use crate::storage::ProgressFile;
use crate::text::joined;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A book in TOML [default: the built-in one]
    file: Option<PathBuf>,
    /// Print the player's results as CSV
    #[arg(long)]
    results: bool,
}

pub fn run(args: &Args, look: &Look, limit: Limit) -> Result<(), Failure> {
    let book = match &args.file {
        Some(file) => Source::new(Some(file)).book()?,
        None => Book::built_in(),
    };
    if args.results {
        let saved = ProgressFile::for_user().load();
        let saved = saved
            .map_err(|error| Failure::BadInput(format!("cannot read the results: {error}")))?;
        deliver(&results(&book, &saved), None)
    } else if has_screen() {
        open(Opening::Book(book), Default::default(), look, limit)
    } else {
        let lines = book
            .entries
            .iter()
            .map(|entry| format!("{}: pots {}\n", entry.title, entry.puzzle.arguments()));
        deliver(&joined(lines, ""), None)
    }
}
