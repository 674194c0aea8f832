//! `pots trace` and `pots compare`.

use super::Failure;
use super::args::{ConventionArgs, MethodArgs, PuzzleArgs};
use super::streams::{deliver, solve_with_meter};
use crate::export::{self, Comparison, Layout};
use crate::lab::{Ending, Method, Strategy, Trace};
use crate::solve::{Limit, Optimum};
use crate::text::grouped;

/// Each row of a trace holds a whole frontier, so its size grows with the square of this.
const MOST_TRACED: u64 = 1000;

/// What a state of a teaching search takes, with room for its tables to grow.
const BYTES_PER_STATE: usize = 800;

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Format {
    Table,
    Markdown,
    Latex,
    Csv,
    Json,
}

impl Format {
    fn layout(self) -> Option<Layout> {
        match self {
            Self::Table => Some(Layout::Aligned),
            Self::Markdown => Some(Layout::Markdown),
            Self::Latex => Some(Layout::Latex),
            Self::Csv => Some(Layout::Csv),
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
    format: Format,
}

#[derive(Debug, clap::Args)]
pub struct CompareArgs {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    conventions: ConventionArgs,
    /// JSON is an object to a line
    #[arg(long, default_value = "table", help_heading = "Printing")]
    format: Format,
}

pub fn trace(args: &TraceArgs, limit: Limit) -> Result<(), Failure> {
    let puzzle = args.puzzle.puzzle()?;
    let most = limit.states_or(MOST_TRACED);
    let trace = Trace::record(&puzzle, args.method.method(), most as usize);
    let trace = trace.map_err(|error| Failure::Limit(error.to_string()))?;
    if trace.ending == Ending::Cut {
        return Err(Failure::Limit(format!(
            "the search adds more states than the limit of {} for a trace; --max-states N raises it",
            grouped(most)
        )));
    }
    let optimum = Optimum::from(&solve_with_meter(&puzzle, Limit::Memory)).best();
    deliver(&export::trace(&trace, optimum, args.format.layout()), None)
}

pub fn compare(args: &CompareArgs, limit: Limit) -> Result<(), Failure> {
    let puzzle = args.puzzle.puzzle()?;
    let optimum = Optimum::from(&solve_with_meter(&puzzle, limit)).best();
    let most = limit.states(0, BYTES_PER_STATE);
    let (mut comparison, mut gave_up_at) = (Comparison::default(), None);
    for strategy in Strategy::ALL {
        let trace = Trace::summary(&puzzle, Method { strategy, ..args.conventions.method() }, most);
        let trace = trace.map_err(|error| Failure::Limit(error.to_string()))?;
        if trace.ending == Ending::Cut {
            gave_up_at = Some(most as u64);
        }
        comparison.add(&trace, optimum);
    }
    deliver(&comparison.write(args.format.layout()), None)?;
    Failure::if_gave_up(gave_up_at)
}
