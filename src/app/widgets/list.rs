//! Rows with a pointer beside one. Only those in view are asked for, since there may be 10^18.

use ratatui::style::Style;

use super::Canvas;
use super::scroll::window_start;

pub struct List {
    pub len: u64,
    /// The row to keep in the middle, and the one to point at.
    pub focus: u64,
    pub pointer: Option<u64>,
    /// The rows of the screen from one to the next.
    pub pitch: usize,
}

impl List {
    /// The column at which a row's text starts.
    pub const INDENT: i32 = 2;

    pub fn pointing_at(index: usize, len: usize) -> Self {
        Self { len: len as u64, focus: index as u64, pointer: Some(index as u64), pitch: 1 }
    }

    /// `paint` is given each row's index, its canvas, and the style that says if it is pointed at.
    pub fn draw(&self, canvas: &mut Canvas, mut paint: impl FnMut(u64, &mut Canvas, Style)) {
        let (theme, first) = (canvas.theme, window_start(self.focus, self.len, canvas.height()));
        for (index, pane) in (first..self.len).zip(canvas.area().rows().step_by(self.pitch)) {
            let (mut row, is_pointed) = (canvas.within(pane), self.pointer == Some(index));
            row.glyph(0, 0, if is_pointed { '▸' } else { ' ' }, theme.accent);
            paint(index, &mut row, if is_pointed { theme.accent } else { theme.text });
        }
    }
}
