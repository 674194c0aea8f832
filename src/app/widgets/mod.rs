//! Things to draw, which know nothing of the screens that use them.

mod canvas;
mod chart;
pub mod chrome;
mod digits;
mod essay;
mod list;
mod map;
mod move_list;
mod numbers;
mod scene;
mod scroll;
mod spotlight;
mod text;
mod tree;

pub use canvas::{Canvas, Hotspots};
pub use chart::Chart;
pub use digits::BlockDigits;
pub use essay::Essay;
pub use list::List;
pub use map::MapView;
pub use move_list::{LineOfPlay, MoveList, MoveRow};
pub use numbers::{abbreviated, state_label};
pub use scene::{Badge, Scene};
pub use scroll::Scroll;
pub use spotlight::Spotlight;
pub use text::{centred, length, prose, rows, spread, width, wrapped};
pub use tree::TreeView;
