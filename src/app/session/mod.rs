//! What the four views of one puzzle share, and what any screen may ask of the app around it.

mod boast;
mod transport;
mod worker;

pub use transport::Transport;
pub use worker::{Done, Task, Worker};

use crate::app::look::{Motion, Remark, Tone};
use crate::book::{Book, Daily, Entry};
use crate::game::Game;
use crate::progress::{Saved, Status};
use crate::puzzle::Puzzle;
use crate::solve::{Outcome, Progress};
use crate::text::{capitalised, grouped};
use crate::words;

pub struct Session {
    pub game: Game,
    pub origin: Origin,
    pub motion: Option<Motion>,
}

/// Where a puzzle came from.
pub enum Origin {
    Player,
    Book { entry: Entry, was_unsolved: bool, holds_score: bool },
    Daily { daily: Daily, was_today: bool },
    Setter(Entry),
}

impl Origin {
    /// The puzzle's title and story.
    pub fn entry(&self) -> Option<&Entry> {
        match self {
            Self::Player => None,
            Self::Book { entry, .. } | Self::Setter(entry) => Some(entry),
            Self::Daily { daily, .. } => Some(&daily.entry),
        }
    }
}

impl Session {
    pub fn entry(&self) -> Option<&Entry> {
        self.origin.entry()
    }

    /// The line to copy, while a daily puzzle stands solved.
    pub fn boast(&self, saved: &Saved) -> Option<String> {
        match &self.origin {
            Origin::Daily { daily, .. } if self.game.is_solved() => {
                boast::boast(daily, self.game.coach().optimum(), saved)
            }
            _ => None,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.game.puzzle()
    }

    /// Whether the book keeps back how good a solve is, and the player has not asked.
    pub fn holds_score(&self) -> bool {
        matches!(self.origin, Origin::Book { holds_score: true, .. }) && !self.game.is_helped()
    }

    /// Whether the player has solved it, and may be told how well.
    pub fn is_scored(&self) -> bool {
        self.game.is_solved() && !self.holds_score()
    }

    pub fn optimum(&self) -> Remark {
        match self.game.is_veiled() || self.holds_score() {
            true => (Tone::Muted, "Best possible ?".into()),
            false => optimum(self.game.coach().outcome().as_ref()),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub book: &'a Book,
    /// Where the book was left.
    pub bookmark: &'a Entry,
    pub today: &'a Daily,
    pub saved: &'a Saved,
    /// Of the search that is running.
    pub progress: Progress,
    pub presenter: bool,
    /// In Setup. A view asks its game.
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

/// A mark for each of some puzzles.
pub fn standing_marks(saved: &Saved, entries: &[Entry]) -> Vec<Remark> {
    entries.iter().map(|entry| standing_mark(saved, &entry.puzzle)).collect()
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
