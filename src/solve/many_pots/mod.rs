//! Three pots or more with a tap and a drain, and a target in one pot: no search of states.
//!
//! Each pot contributes an amount at a price in moves, and the optimum is the lowest price of
//! contributions that add up to the target. `docs/solver.md` has the proof.

mod pricing;
mod relay;
mod share;
mod table;

pub use pricing::Pricing;
pub use relay::{Cursor, Relay};
pub use share::Share;
pub use table::{UNREACHED, optima_up_to_largest, table_size};
