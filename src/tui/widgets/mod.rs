//! Things to draw, which know nothing of the screens that use them.

mod canvas;
mod chart;
pub mod chrome;
mod essay;
mod fit;
mod large;
mod map;
mod move_list;
mod scene;
mod scroll;
mod tree;

pub use canvas::{Canvas, Hotspots, Remark, width, wrapped};
pub use chart::Chart;
pub use essay::Essay;
pub use fit::{abbreviated, state_label};
pub use large::Large;
pub use map::MapView;
pub use move_list::{Column, MoveList, Row};
pub use scene::{Badge, Scene};
pub use scroll::{Scroll, window_start};
pub use tree::TreeView;

use crate::lab::Moment;

/// A moment of a search, and what to pick out in it.
pub struct Spotlight<'a> {
    pub moment: Moment<'a>,
    /// The state being worked on.
    pub current: usize,
    /// The state that the move just tried led to, whether new or already seen.
    pub result: Option<usize>,
    /// States joined by parent links, in the order of finding.
    pub path: Vec<usize>,
}

impl Spotlight<'_> {
    fn is_goal(&self, state: usize) -> bool {
        self.moment.goal() == Some(state)
    }

    fn is_on_path(&self, state: usize) -> bool {
        self.path.binary_search(&state).is_ok()
    }
}
