//! A file or folder for each screen. Screens do not know of each other: they reply to the app.

mod book;
mod play;
mod search;
mod setup;
mod stage;
mod watch;
mod why;

pub use book::Shelf;
pub use play::Play;
pub use search::Search;
pub use setup::Setup;
pub use watch::Watch;
pub use why::Why;

use crate::game::Line;

/// What a view asks of the app after an action.
#[derive(Debug)]
pub enum Reply {
    Done,
    /// Esc found nothing to close within the view.
    Leave,
    /// A clicker has run off the end, or with -1 the start.
    RanOff(i8),
    PlayOn(Line),
    Retarget(u64),
    NextPuzzle,
}

/// How much a view gives away as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shown {
    Nothing,
    /// Something that helps.
    Way,
    /// The optimum, or that there is none.
    Answer,
}

/// The index `by` places round a ring of `count`.
pub fn cycled(index: usize, by: i8, count: usize) -> usize {
    (index as i64 + i64::from(by)).rem_euclid(count as i64) as usize
}

/// The item `by` places round a ring of them all.
pub fn turned<T: Copy + PartialEq>(all: &[T], from: T, by: i8) -> T {
    let index = all.iter().position(|item| *item == from).unwrap_or(0);
    all[cycled(index, by, all.len())]
}
