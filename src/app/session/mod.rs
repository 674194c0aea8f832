//! What the four views of one puzzle share, and what any screen may ask of the app around it.

mod transport;
mod worker;

pub use transport::Transport;
pub use worker::{Done, Task, Worker};

use crate::app::look::{Motion, Remark, Tone};
use crate::book::{Book, Entry};
use crate::game::Game;
use crate::progress::{Saved, Status};
use crate::puzzle::Puzzle;
use crate::solve::{Outcome, Progress};
use crate::text::{capitalised, grouped};
use crate::words;

pub struct Session {
    pub game: Game,
    /// The puzzle's title and story, if it came from a book.
    pub entry: Option<Entry>,
    pub motion: Option<Motion>,
}

impl Session {
    pub fn puzzle(&self) -> &Puzzle {
        self.game.puzzle()
    }

    pub fn optimum(&self) -> Remark {
        match self.game.is_veiled() {
            true => (Tone::Muted, "Best possible ?".into()),
            false => optimum(self.game.coach().outcome().as_ref()),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub book: &'a Book,
    pub saved: &'a Saved,
    /// Of the search that is running.
    pub progress: Progress,
    pub presenter: bool,
    pub hides_optimum: bool,
}

/// The sign for how far the player has got with a puzzle.
pub fn standing_mark(saved: &Saved, puzzle: &Puzzle) -> Remark {
    let (tone, mark) = match saved.status(puzzle) {
        Status::Untried => (Tone::Muted, "·"),
        Status::Unfinished(_) => (Tone::Accent, "◐"),
        Status::Solved(_) => (Tone::Good, "✓"),
        Status::Star(_) => (Tone::Gold, "★"),
    };
    (tone, mark.into())
}

/// `Optimum 6`, or what stands in its place.
pub fn optimum(outcome: Option<&Outcome>) -> Remark {
    match outcome {
        Some(Outcome::Solved(plan)) => (Tone::Strong, format!("Optimum {}", plan.cost().amount)),
        Some(Outcome::Impossible(_)) => (Tone::Bad, "Impossible".into()),
        Some(Outcome::GaveUp { .. }) => (Tone::Muted, "Optimum unknown".into()),
        None => (Tone::Muted, "Optimum …".into()),
    }
}

/// The puzzle's outcome, or the search for it, in a sentence.
pub fn verdict(puzzle: &Puzzle, outcome: Option<&Outcome>, context: Context) -> Remark {
    match outcome {
        Some(Outcome::Solved(plan)) if plan.is_empty() => {
            (Tone::Plain, "The start already meets the goal.".into())
        }
        Some(Outcome::Solved(plan)) => {
            (Tone::Plain, format!("It can be done {}.", words::at_best(puzzle, plan.cost().amount)))
        }
        Some(Outcome::Impossible(reason)) => {
            (Tone::Bad, format!("Impossible: {}.", words::reason(reason, puzzle.unit())))
        }
        Some(Outcome::GaveUp { states }) => {
            (Tone::Plain, capitalised(&words::gave_up(*states)) + ".")
        }
        None => searching(context),
    }
}

pub fn searching(context: Context) -> Remark {
    let Progress { states, depth } = context.progress;
    (Tone::Muted, format!("Searching: {} states, depth {depth}…", grouped(states)))
}
