//! Finding a shortest plan, or the reason that there is none.

mod equation;
mod limit;
mod list;
mod many_pots;
mod nearest;
mod optimum;
mod outcome;
mod plan;
mod reason;
mod search;
mod simple_plans;
mod solver;
mod split;
mod targets;
#[cfg(test)]
mod tests;
pub mod two_pots;
mod unrolled;
mod work;

pub use equation::Equation;
pub use limit::{Budget, GaveUp, Limit};
pub use many_pots::Share;
pub use nearest::{Nearest, NearestSearch};
pub use optimum::{Optimum, first_astray};
pub use outcome::Outcome;
pub use plan::Plan;
pub use reason::{Reason, capacity_gcd, common_unit, remainders};
pub use search::{Counting, Survey};
pub use simple_plans::SimplePlans;
pub use solver::{Solver, by_arithmetic, solve, solve_within};
pub use split::Split;
pub use targets::{TargetSearch, Targets, are_endless, largest_target};
pub use work::{Progress, Work};
