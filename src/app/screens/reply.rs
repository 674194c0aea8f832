//! What a view tells the app.

use crate::game::Line;

/// What a view asks for after an action.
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
