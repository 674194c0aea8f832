//! A rectangle of the screen with its own coordinates. Whatever falls outside it is dropped, so no
//! window is too small to draw in. Any part of it can be claimed for a click.
//!
//! A screen splits [`Canvas::area`] with a `Layout`, and hands each pane to whatever paints it.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::style::Style;
use ratatui::symbols::line;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Borders, Widget};

use super::text::{fitted, width};
use crate::app::controls::Action;
use crate::app::look::{Remark, Theme};
use crate::text::spelt_out;

/// What a click does in each part of a frame. Later parts lie over earlier ones.
#[derive(Default)]
pub struct Hotspots(Vec<(Rect, Action)>);

impl Hotspots {
    pub(crate) fn at(&self, x: u16, y: u16) -> Option<Action> {
        self.0.iter().rfind(|(area, _)| area.contains((x, y).into())).map(|(_, action)| *action)
    }
}

pub struct Canvas<'a> {
    hotspots: &'a mut Hotspots,
    buffer: &'a mut Buffer,
    /// In the buffer's coordinates.
    bounds: Rect,
    pub theme: &'a Theme,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, hotspots: &'a mut Hotspots, theme: &'a Theme) -> Self {
        Self { bounds: buffer.area, buffer, hotspots, theme }
    }

    /// All of it, in its own coordinates.
    pub fn area(&self) -> Rect {
        Rect { x: 0, y: 0, ..self.bounds }
    }

    pub fn width(&self) -> i32 {
        self.bounds.width.into()
    }

    pub fn height(&self) -> i32 {
        self.bounds.height.into()
    }

    pub fn within(&mut self, pane: Rect) -> Canvas<'_> {
        self.part(pane.x.into(), pane.y.into(), pane.width.into(), pane.height.into())
    }

    /// A pane less a column of margin on each side.
    pub fn padded(&mut self, pane: Rect) -> Canvas<'_> {
        self.within(pane.inner(Margin::new(1, 0)))
    }

    /// The part that a rectangle covers, for pictures that work out their own places.
    pub fn part(&mut self, x: i32, y: i32, width: i32, height: i32) -> Canvas<'_> {
        let (x, y) = (x.clamp(0, self.width()), y.clamp(0, self.height()));
        let (width, height) =
            (width.clamp(0, self.width() - x), height.clamp(0, self.height() - y));
        let (x, y) = (self.bounds.x + x as u16, self.bounds.y + y as u16);
        let bounds = Rect::new(x, y, width as u16, height as u16);
        Canvas { buffer: self.buffer, hotspots: self.hotspots, bounds, theme: self.theme }
    }

    /// Makes a click anywhere on this canvas ask for an action.
    pub fn on_click(&mut self, action: Action) {
        self.hotspots.0.push((self.bounds, action));
    }

    pub fn render(&mut self, widget: impl Widget) {
        widget.render(self.bounds, self.buffer);
    }

    /// Writes lines from the top. If they run off the bottom, the last in view says so.
    pub fn text(&mut self, lines: &[Line]) {
        for (line, y) in lines.iter().zip(0..self.height()) {
            let mut x = match line.alignment {
                Some(Alignment::Center) => self.width() / 2 - line.width() as i32 / 2,
                Some(Alignment::Right) => self.width() - line.width() as i32,
                _ => 0,
            };
            for span in &line.spans {
                x = self.put(x.max(0), y, &span.content, span.style);
            }
            if y + 1 == self.height() && lines.len() as i32 > self.height() {
                let style = line.spans.last().map(|span| span.style).unwrap_or_default();
                self.put(x.min(self.width() - 2), y, " …", style);
            }
        }
    }

    /// Writes text, visibly shortened if it would pass the right edge. Returns the column after it.
    pub fn put(&mut self, x: i32, y: i32, text: &str, style: Style) -> i32 {
        let text = spelt_out(text, self.theme.ascii);
        let text = fitted(&text, self.width() - x);
        if (0..self.width()).contains(&x) && (0..self.height()).contains(&y) {
            self.run(x, y, width(&text), ' ', Style::new());
            self.buffer.set_string(
                self.bounds.x + x as u16,
                self.bounds.y + y as u16,
                &text,
                style,
            );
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

    pub fn cell(&mut self, x: i32, y: i32) -> Option<&mut Cell> {
        let inside = (0..self.width()).contains(&x) && (0..self.height()).contains(&y);
        inside.then(|| &mut self.buffer[(self.bounds.x + x as u16, self.bounds.y + y as u16)])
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

    /// Hairlines along some edges, to render or to build on.
    pub fn frame(&self, edges: Borders) -> Block<'static> {
        let style = Style::reset().patch(self.theme.ground).patch(self.theme.muted);
        Block::new().borders(edges).border_type(BorderType::Rounded).border_style(style)
    }

    pub fn border(&mut self) {
        self.render(self.frame(Borders::ALL));
    }

    /// A hairline along a pane of one row.
    pub fn rule(&mut self, pane: Rect) {
        let rule = self.frame(Borders::TOP);
        self.within(pane).render(rule);
    }

    /// A hairline down a pane of one column, joined to any rule just above or below it.
    pub fn divider(&mut self, pane: Rect) {
        let divider = self.frame(Borders::LEFT);
        let mut pane = self.within(pane);
        pane.render(divider);
        let ends = [pane.bounds.y.wrapping_sub(1), pane.bounds.bottom()];
        for (y, joint) in ends.into_iter().zip([line::HORIZONTAL_DOWN, line::HORIZONTAL_UP]) {
            let cell = pane.buffer.cell_mut((pane.bounds.x, y)).filter(|_| !pane.bounds.is_empty());
            if let Some(cell) = cell.filter(|cell| cell.symbol() == line::HORIZONTAL) {
                cell.set_symbol(joint);
            }
        }
    }
}
