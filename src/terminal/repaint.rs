//! Turning the change between two frames into bytes.
//!
//! The usual backend sends even the basic sixteen colours in the 256-colour form, obeys `NO_COLOR`
//! over `--theme`, and sets an underline colour, which a legacy Windows console refuses.

use std::io::{self, Write};

use crossterm::cursor::MoveTo;
use crossterm::queue;
use crossterm::style::{Attribute, SetAttribute};
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier};

const FOREGROUND: u8 = 30;
const BACKGROUND: u8 = 40;

/// Changes a screen that shows `old` to show `new`. The pen is plain before and after.
pub fn repaint(out: &mut impl Write, old: &Buffer, new: &Buffer) -> io::Result<()> {
    let (mut fg, mut bg, mut modifier) = (Color::Reset, Color::Reset, Modifier::empty());
    let mut cursor = None;
    for (x, y, cell) in old.diff_iter(new) {
        if cursor != Some((x, y)) {
            queue!(out, MoveTo(x, y))?;
        }
        if cell.modifier != modifier {
            set_modifier(out, cell.modifier)?;
            (fg, bg) = (Color::Reset, Color::Reset);
        }
        if cell.fg != fg {
            set_colour(out, FOREGROUND, cell.fg)?;
        }
        if cell.bg != bg {
            set_colour(out, BACKGROUND, cell.bg)?;
        }
        out.write_all(cell.symbol().as_bytes())?;
        (fg, bg, modifier, cursor) = (cell.fg, cell.bg, cell.modifier, Some((x + 1, y)));
    }
    set_modifier(out, Modifier::empty())
}

/// This also resets the colours.
fn set_modifier(out: &mut impl Write, modifier: Modifier) -> io::Result<()> {
    queue!(out, SetAttribute(Attribute::Reset))?;
    if modifier.contains(Modifier::BOLD) {
        queue!(out, SetAttribute(Attribute::Bold))?;
    }
    if modifier.contains(Modifier::REVERSED) {
        queue!(out, SetAttribute(Attribute::Reverse))?;
    }
    Ok(())
}

/// Themes name every colour by its index.
fn set_colour(out: &mut impl Write, layer: u8, colour: Color) -> io::Result<()> {
    match colour {
        Color::Indexed(basic @ 0..8) => write!(out, "\x1b[{}m", layer + basic),
        Color::Indexed(bright @ 8..16) => write!(out, "\x1b[{}m", layer + 60 + (bright - 8)),
        Color::Indexed(index) => write!(out, "\x1b[{};5;{index}m", layer + 8),
        _ => write!(out, "\x1b[{}m", layer + 9),
    }
}
