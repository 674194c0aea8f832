//! The list of commands, as `--help` shows it.

use clap::{Parser, Subcommand, value_parser};

use super::app::{self, Look};
use super::{book, check, daily, explain, export, generate, lab, mark, solve, targets, worksheet};

/// Water-pouring puzzles: play them, watch a shortest plan, and see why it works
#[derive(Debug, Parser)]
#[command(version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,

    #[command(flatten)]
    pub play: app::Args,
    #[command(flatten)]
    pub look: Look,

    /// Give up a search after N states [default: as many as fit in 1 GiB]
    #[arg(long, value_name = "N", global = true, value_parser = value_parser!(u64).range(1..), help_heading = "Limits")]
    pub max_states: Option<u64>,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Open the app, where ? shows the keys
    #[command(
        after_help = "Examples:\n  pots 3 5 4 --view watch\n  pots 8 5 3 --levels 4,4,0 --start 8,0,0 --no-tap --no-drain"
    )]
    Play(app::Args),
    /// Play the puzzle book or your own, or print a class's results
    #[command(after_help = "Example:\n  pots book class.toml --class hand-ins/* > results.csv")]
    Book(book::Args),
    /// Play the puzzle of the day
    #[command(after_help = "Example:\n  pots daily 2027-03-01")]
    Daily(daily::Args),
    /// Print a shortest plan for a puzzle, or for each in a list
    #[command(
        after_help = "Examples:\n  pots solve 3 5 4 --format table\n  pots solve --input cases.txt --count"
    )]
    Solve(solve::Args),
    /// Say why a puzzle can or cannot be solved
    #[command(after_help = "Example:\n  pots explain 6 9 5")]
    Explain(explain::Args),
    /// Print the optimum of every target for some pots
    #[command(after_help = "Example:\n  pots targets 4 9")]
    Targets(targets::Args),
    /// Write out a search, as a model answer
    #[command(after_help = "Example:\n  pots trace 3 5 4 --strategy astar --format markdown")]
    Trace(lab::TraceArgs),
    /// Set six search strategies side by side
    #[command(after_help = "Example:\n  pots compare 3 5 4 --least drawn")]
    Compare(lab::CompareArgs),
    /// Run students' programs on many cases, and score each
    #[command(
        after_help = "Examples:\n  pots mark submissions/*\n  pots mark *.py --with python3 --answers any --any-length --format csv > marks.csv"
    )]
    Mark(mark::Args),
    /// Check an answer to a puzzle
    #[command(
        after_help = "Examples:\n  echo 3 5 4 | ./student | pots check 3 5 4\n  pots check --input cases.txt --answer output.txt"
    )]
    Check(check::Args),
    /// Print new puzzles, one to a line
    #[command(after_help = "Example:\n  pots generate --count 50 --moves 6..10 --seed 1")]
    Generate(generate::Args),
    /// Make a printable HTML sheet with an answer key
    #[command(
        after_help = "Example:\n  pots generate --count 6 --max-capacity 12 | pots worksheet --output sheet.html"
    )]
    Worksheet(worksheet::Args),
    /// Draw a figure for slides
    #[command(after_help = "Example:\n  pots export 3 5 4 --figure map --output map.svg")]
    Export(export::Args),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  eval \"$(pots completions bash)\"")]
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
}
