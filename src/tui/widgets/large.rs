//! Type that reads from the back row.

use ratatui::style::Style;

use super::Canvas;
use super::font::Glyph;

/// A cell's quarters, by a bit for each: top left, top right, bottom left, bottom right.
const QUARTERS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

/// A size of type: how many half columns, and how many half rows, a pixel takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Large {
    across: i32,
    down: i32,
}

/// The pixels of some text, a column at a time.
fn columns(text: &str) -> Vec<u8> {
    let glyphs = text.chars().filter_map(Glyph::of);
    let mut columns: Vec<_> = glyphs
        .flat_map(|glyph| (0..glyph.width()).map(move |x| glyph.column(x)).chain([0]))
        .collect();
    columns.pop();
    columns
}

impl Large {
    pub const USUAL: Self = Self { across: 2, down: 1 };
    pub const NARROW: Self = Self { across: 1, down: 1 };

    /// The sizes that a terminal can show, the largest first. ASCII has only whole cells.
    pub fn sizes(ascii: bool) -> impl Iterator<Item = Self> {
        let sizes = [(8, 4), (6, 3), (4, 2), (3, 2), (2, 1), (2, 2), (1, 1)]
            .map(|(across, down)| Self { across, down });
        sizes.into_iter().filter(move |size| !ascii || size.across % 2 == 0 && size.down % 2 == 0)
    }

    /// The largest size at which this many digits fit the room. Digits are never narrow.
    pub fn fitting(digits: usize, (width, height): (i32, i32), ascii: bool) -> Option<Self> {
        let fits =
            |size: &Self| size.width(&"0".repeat(digits)) <= width && size.height() <= height;
        Self::sizes(ascii).filter(|size| size.across % 2 == 0).find(fits)
    }

    /// Whether the font has every symbol, so that none would go missing.
    pub fn can_write(text: &str) -> bool {
        text.chars().all(|symbol| Glyph::of(symbol).is_some())
    }

    pub fn width(self, text: &str) -> i32 {
        (columns(text).len() as i32 * self.across + 1) / 2
    }

    pub fn height(self) -> i32 {
        (5 * self.down + 1) / 2
    }

    /// The rows from one line to the next.
    pub fn pitch(self) -> i32 {
        (7 * self.down + 1) / 2
    }

    /// The text broken at spaces, unless some word is wider than the room.
    pub fn wrap(self, text: &str, room: i32) -> Option<Vec<String>> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ') {
            match lines.last_mut() {
                Some(line) if self.width(&format!("{line} {word}")) <= room => {
                    *line += &format!(" {word}")
                }
                _ if self.width(word) <= room => lines.push(word.into()),
                _ => return None,
            }
        }
        Some(lines)
    }

    pub fn centred(self, canvas: &mut Canvas, middle: i32, top: i32, text: &str, style: Style) {
        self.put(canvas, middle - self.width(text) / 2, top, text, style);
    }

    /// Returns the column after the text.
    pub fn put(self, canvas: &mut Canvas, left: i32, top: i32, text: &str, style: Style) -> i32 {
        let (columns, width) = (columns(text), self.width(text));
        let is_lit = |half_column: i32, half_row: i32| {
            columns
                .get((half_column / self.across) as usize)
                .is_some_and(|column| column >> (half_row / self.down) & 1 == 1)
        };
        for (x, y) in (0..self.height()).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let quarter = |at: i32| usize::from(is_lit(2 * x + at % 2, 2 * y + at / 2)) << at;
            let (glyph, style) = match QUARTERS[(0..4).map(quarter).sum::<usize>()] {
                // A reversed blank shows no seams, but a terminal without colour may not show it at all.
                '█' if canvas.theme.has_colour() && !canvas.theme.ascii => {
                    (' ', style.reversed())
                }
                glyph => (glyph, style),
            };
            canvas.glyph(left + x, top + y, glyph, style.not_bold());
        }
        left + width
    }
}
