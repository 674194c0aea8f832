//! The change between two frames, as xterm.js takes it.

use std::fmt::Write;

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier};

const CLEAR: &str = "\x1b[m\x1b[2J";

/// Each cell is sent whole, with its place and its pen, since there is no slow line to spare.
pub fn changes(old: &Buffer, new: &Buffer) -> String {
    if old.area != new.area {
        return format!("{CLEAR}{}", changes(&Buffer::empty(new.area), new));
    }
    let mut text = String::new();
    for (x, y, cell) in old.diff_iter(new) {
        _ = write!(text, "\x1b[{};{}H\x1b[0", y + 1, x + 1);
        for (modifier, code) in [(Modifier::BOLD, ";1"), (Modifier::REVERSED, ";7")] {
            text += if cell.modifier.contains(modifier) { code } else { "" };
        }
        for (colour, layer) in [(cell.fg, 38), (cell.bg, 48)] {
            if let Color::Indexed(index) = colour {
                _ = write!(text, ";{layer};5;{index}");
            }
        }
        _ = write!(text, "m{}", cell.symbol());
    }
    text
}
