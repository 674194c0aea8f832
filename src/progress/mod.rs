//! What is kept between runs, and the file that it is kept in.

mod format;
mod saved;
mod saver;
mod store;
#[cfg(test)]
mod tests;

pub use saved::{Change, GameId, HelpElsewhere, Saved, Standing, Status, Unfinished};
pub use saver::{News, Saver};
pub use store::Store;
