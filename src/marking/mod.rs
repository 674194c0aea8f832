//! Marking: reading what a program printed, judging it, and running a class's programs.

mod answer;
mod class;
mod process;
mod read;
mod verdict;

pub use class::{Class, FailedCase, Score};
pub use process::Launcher;
pub use read::{Answers, Notation};
pub use verdict::{Question, Standard, Verdict};

/// Judge inputs chosen to catch the usual faults, as a list.
pub const BUILT_IN_CASES: &str = include_str!("../../assets/cases.txt");
