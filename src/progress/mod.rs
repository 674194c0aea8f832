//! What is kept between runs, and its written form. Where it is kept is for the host to say.

pub mod format;
mod saved;

pub use saved::{Change, GameId, HelpElsewhere, Saved, Standing, Status, Unfinished};
