//! `pots trace` and `pots compare`.

use strum::VariantArray;

use super::Failure;
use super::args::{ConventionArgs, MethodArgs, PuzzleArgs};
use super::streams::{deliver, solve_with_meter, with_meter};
use crate::export::{self, Comparison, Markup};
use crate::lab::{Ending, Method, Recorder, Strategy};
use crate::solve::{Limit, Optimum};
use crate::text::grouped;

/// Each row of a trace holds a whole frontier, so its size grows with the square of this.
const MOST_TRACED: u64 = 1000;

/// What a state of a teaching search takes, with room for its tables to grow.
const BYTES_PER_STATE: usize = 800;

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum TraceFormat {
    Table,
    Markdown,
    Latex,
    Csv,
    Json,
}

impl TraceFormat {
    fn markup(self) -> Option<Markup> {
        match self {
            Self::Table => Some(Markup::Aligned),
            Self::Markdown => Some(Markup::Markdown),
            Self::Latex => Some(Markup::Latex),
            Self::Csv => Some(Markup::Csv),
            Self::Json => None,
        }
    }
}

#[derive(Debug, clap::Args)]
pub struct TraceArgs {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    method: MethodArgs,
    /// JSON is an object to a line
    #[arg(long, default_value = "table", help_heading = "Printing")]
    format: TraceFormat,
}

#[derive(Debug, clap::Args)]
pub struct CompareArgs {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    conventions: ConventionArgs,
    /// JSON is an object to a line
    #[arg(long, default_value = "table", help_heading = "Printing")]
    format: TraceFormat,
}

pub fn trace(args: &TraceArgs, limit: Limit) -> Result<(), Failure> {
    let puzzle = args.puzzle.puzzle()?;
    let most = limit.states_or(MOST_TRACED);
    let trace = with_meter(Recorder::thorough(&puzzle, args.method.method(), most as usize));
    let trace = trace.map_err(|error| Failure::Limit(error.to_string()))?;
    if trace.ending == Ending::Cut {
        return Err(Failure::Limit(format!(
            "the search adds more states than the limit of {} for a trace; --max-states N raises it",
            grouped(most)
        )));
    }
    let optimum = Optimum::from(&solve_with_meter(&puzzle, Limit::Memory)).best();
    deliver(&export::trace(&trace, optimum, args.format.markup()), None)
}

pub fn compare(args: &CompareArgs, limit: Limit) -> Result<(), Failure> {
    let puzzle = args.puzzle.puzzle()?;
    let optimum = Optimum::from(&solve_with_meter(&puzzle, limit)).best();
    let most = limit.states(0, BYTES_PER_STATE);
    let (mut comparison, mut gave_up_at) = (Comparison::default(), None);
    for &strategy in Strategy::VARIANTS {
        let method = Method { strategy, ..args.conventions.method() };
        let trace = with_meter(Recorder::summary(&puzzle, method, most));
        let trace = trace.map_err(|error| Failure::Limit(error.to_string()))?;
        if trace.ending == Ending::Cut {
            gave_up_at = Some(most as u64);
        }
        comparison.add(&trace, optimum);
    }
    deliver(&comparison.write(args.format.markup()), None)?;
    Failure::if_gave_up(gave_up_at)
}
