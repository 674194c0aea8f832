//! Colours by role, and the timing of what moves.

mod ink;
mod motion;
mod palette;
mod theme;

pub use ink::Ink;
pub use motion::{FRAME, Motion, eased};
pub use palette::Palette;
pub use theme::{Colours, Remark, Theme, Tone};
