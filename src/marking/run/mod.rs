//! Running other people's programs.

mod batch;
mod launcher;
mod process;

pub use batch::{Feed, Halt, Runner};
pub use launcher::{Launcher, Program};
pub use process::{Ran, Termination};
