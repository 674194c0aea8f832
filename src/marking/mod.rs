//! Marking: running a class's programs, reading what each printed, and judging it.

mod answer;
mod class;
mod read;
mod report;
mod run;
mod verdict;

pub use class::Class;
pub use read::{Answers, Notation};
pub use report::{FailedCase, Reading, Report};
pub use run::{Feed, Halt, Launcher, Runner};
pub use verdict::{Case, Verdict};

/// Judge inputs chosen to catch the usual faults, as a list.
pub const BUILT_IN_CASES: &str = include_str!("../../assets/cases.txt");
