//! Which part of something long is in view.

use std::cell::Cell;

/// The first of `visible` rows out of `total` that puts `focus` in the middle, or as near as can be.
pub fn window_start(focus: u64, total: u64, visible: i32) -> u64 {
    let visible = visible.max(1) as u64;
    focus.saturating_sub(visible / 2).min(total.saturating_sub(visible))
}

/// An offset that keys move. Only drawing knows how far it can go, so drawing leaves that here.
#[derive(Debug, Default)]
pub struct Scroll {
    offset: u64,
    furthest: Cell<Option<u64>>,
}

impl Scroll {
    pub fn by(&mut self, rows: i64) {
        let furthest = self.furthest.get().unwrap_or(u64::MAX);
        self.offset = self.offset.min(furthest).saturating_add_signed(rows).min(furthest);
    }

    /// The offset for showing `visible` rows out of `total`.
    pub fn offset(&self, total: usize, visible: i32) -> usize {
        let furthest = total.saturating_sub(visible.max(1) as usize) as u64;
        self.furthest.set(Some(furthest));
        self.offset.min(furthest) as usize
    }
}
