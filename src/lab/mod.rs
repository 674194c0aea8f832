//! The searches that a course teaches, written plainly and recorded event by event.
//!
//! They are one search, and a [`Recipe`] for each strategy. They share nothing with the fast solver.

mod distances;
mod estimate;
mod expression;
mod heuristic;
mod judge;
mod judgement;
mod mapping;
mod method;
mod move_order;
mod path;
mod recorder;
mod search;
#[cfg(test)]
mod tests;
mod trace;

pub use estimate::Estimate;
pub use expression::LONGEST_EXPRESSION;
pub use heuristic::{Heuristic, Unusable};
pub use judgement::{Inconsistency, Judgement, Overestimate, Verdict};
pub use mapping::{MOST_COUNTED, Mapping, Space};
pub use method::{GoalTest, Method, Recipe, Repeats, Revisit, Shape, Strategy};
pub use move_order::MoveOrder;
pub use recorder::Recorder;
pub use trace::{Counts, Ending, Event, Finding, Moment, Node, Taking, Trace};
