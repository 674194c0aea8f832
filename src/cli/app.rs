//! `pots play`, or `pots` alone: the app where there is a terminal for it, and plain text elsewhere.

use std::io::{self, IsTerminal, Write};

use super::Failure;
use super::args::MethodArgs;
use super::solve;
use crate::app::{Opening, Palette, Settings, View};
use crate::lab::Method;
use crate::solve::Limit;
use crate::storage::today;
use crate::terminal;
use crate::text::cause;

#[derive(Debug, Default, PartialEq, clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    pub solve: solve::Args,
    /// The view to open the puzzle in [default: play]
    #[arg(long, help_heading = "App")]
    view: Option<View>,
    #[command(flatten)]
    method: MethodArgs,
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "App")]
pub struct Look {
    /// The colours to use
    #[arg(long, global = true)]
    pub theme: Option<Palette>,
    /// Draw with ASCII characters only
    #[arg(long, global = true)]
    pub ascii: bool,
    /// Show each move's result at once
    #[arg(long, global = true)]
    pub no_animation: bool,
    /// Start in presenter mode: less on the screen, and no spoilers
    #[arg(long, global = true)]
    pub presenter: bool,
    /// Show neither the optimum nor "Impossible" until the player finishes or asks
    #[arg(long, global = true)]
    pub hide_optimum: bool,
    /// Leave the mouse to the terminal
    #[arg(long, global = true)]
    pub no_mouse: bool,
}

pub fn has_screen() -> bool {
    if !(io::stdin().is_terminal() && io::stdout().is_terminal()) {
        return false;
    }
    let is_dumb = terminal::is_dumb();
    if is_dumb {
        _ = writeln!(
            io::stderr(),
            "pots: this terminal cannot show the app (TERM=dumb), so here is plain text"
        );
    }
    !is_dumb
}

pub fn open(opening: Opening, method: Method, look: &Look, limit: Limit) -> Result<(), Failure> {
    let settings = Settings {
        palette: look.theme,
        ascii: look.ascii || terminal::lacks_blocks(),
        animation: !look.no_animation,
        presenter: look.presenter,
        mouse: !look.no_mouse,
        hides_optimum: look.hide_optimum,
        method,
        limit,
        today: today(),
    };
    terminal::run(opening, settings)
        .map_err(|error| Failure::BadInput(format!("cannot use the terminal: {}", cause(&error))))
}

pub fn run(
    Args { solve: args, view, method }: &Args,
    look: &Look,
    limit: Limit,
) -> Result<(), Failure> {
    let usual = if *method == MethodArgs::default() { View::Play } else { View::Search };
    if args.asks_to_print() || !has_screen() {
        solve::run(args, limit)
    } else if *args == solve::Args::default() && view.is_none() {
        open(Opening::Setup, method.method(), look, limit)
    } else {
        let puzzle = args.puzzle.puzzle()?;
        let method = method.method_for(&puzzle)?;
        open(Opening::Puzzle(puzzle.into(), view.unwrap_or(usual)), method, look, limit)
    }
}
