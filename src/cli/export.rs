//! `pots export`.

use std::path::PathBuf;

use super::Failure;
use super::args::{MethodArgs, PuzzleArgs};
use super::file_kind::{FileKind, named_kind, refusal};
use super::meter::solve_with_meter;
use super::streams::deliver;
use crate::export::{Figure, Undrawable};
use crate::solve::Limit;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Subject {
    /// The pots after each move
    Moves,
    /// The states, and the plan across them
    Map,
    /// The search tree
    Tree,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum FigureFormat {
    Svg,
    Dot,
}

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// What to draw
    #[arg(long)]
    figure: Subject,
    /// Write to FILE, in the format that its name says [default: standard output]
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The format, where no name says [default: Graphviz DOT for the tree, else SVG]
    #[arg(long)]
    format: Option<FigureFormat>,
    #[command(flatten)]
    method: MethodArgs,
}

pub fn run(args: &Args, limit: Limit) -> Result<(), Failure> {
    let named = match args.output.as_deref().and_then(|path| Some((path, named_kind(path)?))) {
        None => None,
        Some((_, FileKind::Svg)) => Some(FigureFormat::Svg),
        Some((_, FileKind::Dot)) => Some(FigureFormat::Dot),
        Some((path, _)) => return Err(refusal(path, FileKind::Svg)),
    };
    if named.zip(args.format).is_some_and(|(named, asked)| named != asked) {
        return Err(Failure::bad_input(
            "--format and the name of --output disagree; leave --format out",
        ));
    }
    let figure = match (args.figure, named.or(args.format)) {
        (Subject::Tree, Some(FigureFormat::Svg)) => Figure::Tree,
        (Subject::Tree, _) => Figure::DotTree,
        (_, Some(FigureFormat::Dot)) => {
            return Err(Failure::bad_input("only the tree can be written as DOT; use SVG"));
        }
        (Subject::Moves, _) => Figure::Moves,
        (Subject::Map, _) => Figure::Map,
    };
    let puzzle = args.puzzle.puzzle()?;
    let drawn = figure.draw(&puzzle, args.method.method_for(&puzzle)?, limit, || {
        solve_with_meter(&puzzle, limit)
    });
    let failure = |error| match error {
        Undrawable::Heuristic(why) => Failure::from(why),
        too_large => Failure::Limit(too_large.to_string()),
    };
    deliver(&drawn.map_err(failure)?, args.output.as_deref())
}
