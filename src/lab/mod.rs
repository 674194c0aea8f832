//! The searches that a course teaches, written plainly and recorded event by event.
//!
//! They are one search, and a [`Recipe`] for each strategy. They share nothing with the fast solver.

mod distances;
mod heuristic;
mod method;
mod recorder;
mod search;
#[cfg(test)]
mod tests;
mod trace;

pub use distances::{NO_WAY, TooLargeForExact};
pub use heuristic::{Admissibility, Heuristic};
pub use method::{GoalTest, Method, MoveOrder, Recipe, Revisit, Shape, Strategy};
pub use recorder::Recorder;
pub use trace::{Ending, Event, Finding, Moment, Node, Taking, Trace};
