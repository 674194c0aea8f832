//! Block digits, for levels and counts. Words are always in the terminal's own type.

use ratatui::style::Style;

use super::Canvas;

/// The rows of `0` to `9` and then `/`, from the top. Each is three pixels by five.
const GLYPHS: [&[u8; 19]; 11] = [
    b"### #.# #.# #.# ###",
    b".#. ##. .#. .#. ###",
    b"### ..# ### #.. ###",
    b"### ..# ### ..# ###",
    b"#.# #.# ### ..# ..#",
    b"### #.. ### ..# ###",
    b"### #.. ### #.# ###",
    b"### ..# ..# ..# ..#",
    b"### #.# ### #.# ###",
    b"### #.# ### ..# ###",
    b"..# ..# .#. #.. #..",
];

/// A size of digits: how many columns, and how many half rows, a pixel takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BlockDigits {
    across: i32,
    down: i32,
}

impl BlockDigits {
    /// The largest size at which this many symbols fit the room. ASCII has only whole cells.
    pub fn fitting(symbols: usize, (width, height): (i32, i32), ascii: bool) -> Option<Self> {
        let sizes = [(4, 4), (3, 3), (2, 2), (1, 1), (1, 2)];
        let mut sizes = sizes.into_iter().map(|(across, down)| Self { across, down });
        sizes.find(|size| {
            size.width(symbols) <= width
                && size.height() <= height
                && !(ascii && size.down % 2 == 1)
        })
    }

    pub fn width(self, symbols: usize) -> i32 {
        (4 * symbols as i32 - 1) * self.across
    }

    pub fn height(self) -> i32 {
        (5 * self.down + 1) / 2
    }

    pub fn draw(self, canvas: &mut Canvas, middle: i32, top: i32, text: &str, style: Style) {
        let is_lit = |column: i32, half_row: i32| {
            let (x, y) = ((column / self.across) as usize, (half_row / self.down) as usize);
            let symbol = char::from(text.as_bytes()[x / 4]).to_digit(10).unwrap_or(10);
            GLYPHS[symbol as usize].get(4 * y + x % 4) == Some(&b'#')
        };
        let (width, theme) = (self.width(text.len()), canvas.theme);
        for (x, y) in (0..self.height()).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let (glyph, style) = match (is_lit(x, 2 * y), is_lit(x, 2 * y + 1)) {
                // A reversed blank shows no seams, but a terminal without colour may not show it at all.
                (true, true) if theme.has_colour() && !theme.ascii => (' ', style.reversed()),
                (true, true) => ('█', style),
                (true, false) => ('▀', style),
                (false, true) => ('▄', style),
                (false, false) => (' ', style),
            };
            canvas.glyph(middle - width / 2 + x, top + y, glyph, style.not_bold());
        }
    }
}
