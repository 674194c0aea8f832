//! `pots trace` and `pots compare`.

use strum::VariantArray;

use super::Failure;
use super::args::{ConventionArgs, MethodArgs, PuzzleArgs};
use super::meter::{solve_with_meter, with_meter};
use super::streams::deliver;
use crate::export::{self, AnswerFormat, Comparison, Facts};
use crate::lab::{Ending, MOST_COUNTED, Mapping, Method, Recorder, Strategy};
use crate::puzzle::Puzzle;
use crate::solve::{Budget, Limit, Optimum};
use crate::text::grouped;

/// Each row of a trace holds a whole frontier, so its size grows with the square of this.
const MOST_TRACED: u64 = 1000;

/// What a state of a teaching search takes, with room for its tables to grow.
const BYTES_PER_STATE: usize = 800;

#[derive(Debug, clap::Args)]
pub struct TraceArgs {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    method: MethodArgs,
    /// Write only the first N expansions
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..), help_heading = "Printing")]
    first: Option<u32>,
    /// How to write it
    #[arg(long, default_value = "table", help_heading = "Printing")]
    format: AnswerFormat,
}

#[derive(Debug, clap::Args)]
pub struct CompareArgs {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    conventions: ConventionArgs,
    /// How to write it
    #[arg(long, default_value = "table", help_heading = "Printing")]
    format: AnswerFormat,
}

fn facts(puzzle: &Puzzle, limit: Limit) -> Facts {
    Facts {
        optimum: Optimum::from(&solve_with_meter(puzzle, limit)).best(),
        space: with_meter(Mapping::new(puzzle, MOST_COUNTED)),
    }
}

pub fn trace(args: &TraceArgs, limit: Limit) -> Result<(), Failure> {
    let puzzle = args.puzzle.puzzle()?;
    let (most, first) = (limit.states_or(MOST_TRACED), args.first.map(|first| first as usize));
    let trace = with_meter(Recorder::thorough(
        &puzzle,
        args.method.method_for(&puzzle)?,
        most as usize,
        first,
    ))?;
    if trace.ending == Ending::Cut {
        return Err(Failure::Limit(format!(
            "the search adds more states than the limit of {} for a trace; --first N writes its start, and --max-states N raises the limit",
            grouped(most)
        )));
    }
    // With no plan to judge, the optimum is not worth a search.
    let limit = if trace.ending == Ending::Goal { Limit::Memory } else { Limit::States(most) };
    deliver(&export::trace(&trace, &facts(&puzzle, limit), args.format), None)
}

pub fn compare(args: &CompareArgs, limit: Limit) -> Result<(), Failure> {
    let puzzle = args.puzzle.puzzle()?;
    let most = Budget::from(limit).less_per_state(BYTES_PER_STATE).states();
    let conventions = args.conventions.method_for(&puzzle)?;
    let (mut comparison, mut gave_up_at) = (Comparison::new(&puzzle, facts(&puzzle, limit)), None);
    for &strategy in Strategy::VARIANTS {
        let method = Method { strategy, ..conventions };
        let trace = with_meter(Recorder::summary(&puzzle, method, most))?;
        if trace.ending == Ending::Cut {
            gave_up_at = Some(most as u64);
        }
        comparison.add(&trace);
    }
    deliver(&comparison.written(args.format), None)?;
    Failure::if_gave_up(gave_up_at)
}
