//! Reading what a program printed. Judge answers have one form. For free text, `learn` goes by a
//! program's output on many cases, and `alone` by one.

pub mod alone;
mod impossible;
mod judge;
mod layout;
pub mod learn;
mod moves;
mod notation;
mod output;
mod phrase;
mod states;
mod stream;

pub use notation::Notation;
pub use stream::Answers;
