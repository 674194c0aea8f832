//! A rectangle of the screen with its own coordinates. Whatever falls outside it is dropped, so no
//! window is too small to draw in.

use std::borrow::Cow;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::fit::fitted;
use crate::tui::action::Action;
use crate::tui::theme::{Theme, Tone};

/// A sentence or a label, with its weight.
pub type Remark = (Tone, String);

/// The columns that text takes.
pub fn width(text: &str) -> i32 {
    Span::raw(text).width() as i32
}

/// Text broken into lines at spaces only, so that options and numbers stay whole.
pub fn wrapped(text: &str, width: i32) -> Vec<Cow<'_, str>> {
    let options = textwrap::Options::new(width.max(1) as usize)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options)
}

/// What a click does in each part of a frame. Later parts lie over earlier ones.
#[derive(Default)]
pub struct Hotspots(Vec<(Rect, Action)>);

impl Hotspots {
    pub fn at(&self, x: u16, y: u16) -> Option<Action> {
        self.0.iter().rfind(|(area, _)| area.contains((x, y).into())).map(|(_, action)| *action)
    }
}

pub struct Canvas<'a> {
    hotspots: &'a mut Hotspots,
    buffer: &'a mut Buffer,
    area: Rect,
    pub theme: &'a Theme,
    /// Whether to draw for the back row of a class.
    pub presenter: bool,
    /// Whether that calls for large type, as it does in a window of small cells.
    pub is_large: bool,
}

impl<'a> Canvas<'a> {
    pub fn new(
        buffer: &'a mut Buffer,
        hotspots: &'a mut Hotspots,
        theme: &'a Theme,
        presenter: bool,
    ) -> Self {
        let is_large =
            presenter && !theme.ascii && buffer.area.width >= 120 && buffer.area.height >= 36;
        Self { is_large, area: buffer.area, buffer, hotspots, theme, presenter }
    }

    pub fn width(&self) -> i32 {
        self.area.width.into()
    }

    pub fn height(&self) -> i32 {
        self.area.height.into()
    }

    /// The part of this canvas that the rectangle covers.
    pub fn part(&mut self, x: i32, y: i32, width: i32, height: i32) -> Canvas<'_> {
        let (x, y) = (x.clamp(0, self.width()), y.clamp(0, self.height()));
        let (width, height) =
            (width.clamp(0, self.width() - x), height.clamp(0, self.height() - y));
        let area =
            Rect::new(self.area.x + x as u16, self.area.y + y as u16, width as u16, height as u16);
        Canvas {
            buffer: self.buffer,
            hotspots: self.hotspots,
            area,
            theme: self.theme,
            presenter: self.presenter,
            is_large: self.is_large,
        }
    }

    /// Everything from row `y` down.
    pub fn below(&mut self, y: i32) -> Canvas<'_> {
        self.part(0, y, self.width(), self.height())
    }

    /// The columns from `left` up to `right`, less a column of margin on each side.
    pub fn pane(&mut self, left: i32, right: i32) -> Canvas<'_> {
        self.part(left + 1, 0, right - left - 2, self.height())
    }

    /// Makes a click anywhere on this canvas ask for an action.
    pub fn on_click(&mut self, action: Action) {
        self.hotspots.0.push((self.area, action));
    }

    /// The same for one row.
    pub fn on_click_row(&mut self, y: i32, action: Action) {
        if y >= 0 {
            self.part(0, y, self.width(), 1).on_click(action);
        }
    }

    pub fn cell(&mut self, x: i32, y: i32) -> Option<&mut Cell> {
        let inside = (0..self.width()).contains(&x) && (0..self.height()).contains(&y);
        inside.then(|| &mut self.buffer[(self.area.x + x as u16, self.area.y + y as u16)])
    }

    /// Draws one narrow character, replacing the style that was there.
    pub fn glyph(&mut self, x: i32, y: i32, glyph: char, style: Style) {
        let style = self.theme.ground.patch(style);
        if let Some(cell) = self.cell(x, y) {
            cell.reset();
            cell.set_char(glyph).set_style(style);
        }
    }

    /// Repeats a character along a row, from `x` for `length` columns.
    pub fn run(&mut self, x: i32, y: i32, length: i32, glyph: char, style: Style) {
        (x.max(0)..(x + length).min(self.width())).for_each(|x| self.glyph(x, y, glyph, style));
    }

    pub fn clear(&mut self) {
        (0..self.height()).for_each(|y| self.run(0, y, self.width(), ' ', Style::new()));
    }

    /// Writes text, visibly shortened if it would pass the right edge. Returns the column after it.
    pub fn put(&mut self, x: i32, y: i32, text: &str, style: Style) -> i32 {
        let text = fitted(text, self.width() - x);
        if (0..self.width()).contains(&x) && (0..self.height()).contains(&y) {
            self.run(x, y, width(&text), ' ', Style::new());
            self.buffer.set_string(self.area.x + x as u16, self.area.y + y as u16, &text, style);
        }
        x + width(&text)
    }

    pub fn say(&mut self, x: i32, y: i32, (tone, text): &Remark) -> i32 {
        self.put(x, y, text, self.theme.tone(*tone))
    }

    /// Writes text centred on column `x`, nudged to stay inside.
    pub fn around(&mut self, x: i32, y: i32, text: &str, style: Style) {
        self.put((x - width(text) / 2).min(self.width() - width(text)).max(0), y, text, style);
    }

    pub fn right(&mut self, y: i32, text: &str, style: Style) {
        self.put((self.width() - width(text)).max(0), y, text, style);
    }

    /// Text wrapped for row `y` on. If it runs off the bottom, the last line in view says so.
    fn lines<'t>(&self, y: i32, text: &'t str, width: i32) -> Vec<Cow<'t, str>> {
        let (mut lines, room) = (wrapped(text, width), (self.height() - y).max(0) as usize);
        if (1..lines.len()).contains(&room) {
            lines[room - 1] += " …";
        }
        lines
    }

    /// Writes wrapped text from row `y`. Returns the row after it.
    pub fn prose(&mut self, y: i32, text: &str, style: Style) -> i32 {
        let lines = self.lines(y, text, self.width());
        lines.iter().zip(y..).for_each(|(line, y)| _ = self.put(0, y, line, style));
        y + lines.len() as i32
    }

    /// Writes wrapped and centred text from row `y`. Returns the row after it.
    pub fn centred(&mut self, y: i32, text: &str, style: Style) -> i32 {
        let lines = self.lines(y, text, self.width().min(72));
        lines.iter().zip(y..).for_each(|(line, y)| self.around(self.width() / 2, y, line, style));
        y + lines.len() as i32
    }

    /// A hairline round the edge.
    pub fn border(&mut self) {
        let (right, bottom, style) = (self.width() - 1, self.height() - 1, self.theme.muted);
        for (x, y) in (0..bottom).flat_map(|y| [(0, y), (right, y)]) {
            self.glyph(x, y, '│', style);
        }
        for (y, [start, end]) in [(0, ['╭', '╮']), (bottom, ['╰', '╯'])] {
            self.run(0, y, right, '─', style);
            self.glyph(0, y, start, style);
            self.glyph(right, y, end, style);
        }
    }

    /// A hairline down column `x`, joined to any rule just above or below this canvas.
    pub fn divider(&mut self, x: i32) {
        (0..self.height()).for_each(|y| self.glyph(x, y, '│', self.theme.muted));
        for (y, joint) in [(self.area.y.wrapping_sub(1), '┬'), (self.area.bottom(), '┴')] {
            let cell = self.buffer.cell_mut((self.area.x.saturating_add(x as u16), y));
            if let Some(cell) = cell.filter(|cell| cell.symbol() == "─") {
                cell.set_char(joint);
            }
        }
    }
}
