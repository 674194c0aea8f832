//! `pots export`.

use std::path::PathBuf;

use super::Failure;
use super::args::{MethodArgs, PuzzleArgs};
use super::streams::{deliver, solve_with_meter};
use crate::export::Figure;
use crate::solve::Limit;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// The pots after each move (SVG), the states (SVG), or the search tree (Graphviz DOT)
    #[arg(long)]
    figure: Figure,
    /// Write to FILE [default: standard output]
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    method: MethodArgs,
}

pub fn run(args: &Args, limit: Limit) -> Result<(), Failure> {
    let puzzle = args.puzzle.puzzle()?;
    let figure =
        args.figure.draw(&puzzle, args.method.method(), limit, || solve_with_meter(&puzzle, limit));
    deliver(&figure.map_err(|error| Failure::Limit(error.to_string()))?, args.output.as_deref())
}
