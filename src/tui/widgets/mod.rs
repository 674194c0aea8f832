//! Things to draw, which know nothing of the screens that use them.

mod canvas;
mod chart;
pub mod chrome;
mod essay;
mod fit;
mod font;
mod large;
mod large_tree;
mod map;
mod move_list;
mod poster;
mod scene;
mod scroll;
mod spotlight;
mod tree;

pub use canvas::{Canvas, Hotspots, Remark, width, wrapped};
pub use chart::Chart;
pub use essay::Essay;
pub use fit::{abbreviated, state_label};
pub use large::Large;
pub use large_tree::draw_large_tree;
pub use map::MapView;
pub use move_list::{Column, MoveList, Row};
pub use poster::Poster;
pub use scene::{Badge, Scene};
pub use scroll::{Scroll, window_start};
pub use spotlight::Spotlight;
pub use tree::TreeView;
