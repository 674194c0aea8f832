//! Keys, and the actions that they ask for.

mod action;
mod bindings;
mod key;
mod keymap;

pub use action::Action;
pub use bindings::{Binding, Hint};
pub use key::Key;
pub use keymap::{Scope, action_of};
