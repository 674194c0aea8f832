//! Small helpers for English sentences, and for showing text that came from a user.

use std::borrow::Cow;
use std::fmt::Display;
use std::io;

/// `1 move`, `6 moves`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `5,800,000`: for counts of states, which are read at a glance and never typed back in.
pub fn grouped(count: u64) -> String {
    match count {
        0..1000 => count.to_string(),
        _ => format!("{},{:03}", grouped(count / 1000), count % 1000),
    }
}

/// The items with `separator` between them.
pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(separator)
}

/// `8, 5 and 3`, with `and` as the conjunction.
pub fn listed(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

/// The text with its first letter in upper case.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The text on one line, without anything that a terminal would obey rather than show.
pub fn printable(text: &str) -> String {
    let reorders_text = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let shown = |c: char| match c {
        _ if c.is_whitespace() => ' ',
        _ if c.is_control() || reorders_text(c) => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(shown).collect()
}

/// The printable start of the text, at most `most` characters and an ellipsis.
pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}

/// The printable end of the text, an ellipsis and at most `most` characters.
pub fn ending(text: &str, most: usize) -> String {
    match text.char_indices().rev().nth(most) {
        Some((at, letter)) => format!("…{}", printable(&text[at + letter.len_utf8()..])),
        None => printable(text),
    }
}

/// A bad value as an error message shows it.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", shortened(text, 32))
}

/// The system's words for an error, without its number.
pub fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or_default().to_lowercase()
}

/// The text with `inf` for each `∞`, for which no one ASCII character will do.
pub fn spelt_out(text: &str, ascii: bool) -> Cow<'_, str> {
    if ascii { text.replace('∞', "inf").into() } else { text.into() }
}

/// The nearest ASCII character, so that columns stay aligned.
pub fn to_ascii(symbol: char) -> char {
    match symbol {
        _ if symbol.is_ascii() => symbol,
        '│' | '┃' | '▏' | '▕' | '╏' | '┇' | '╹' | '╻' => '|',
        '─' | '━' | '▔' | '╌' | '╍' | '−' | '–' | '—' => '-',
        '▁' | '▂' | '▃' => '_',
        '╥' => '#',
        '▄' | '▅' | '▆' | '▇' => '=',
        '─'..='╿' => '+',
        '▀'..='▟' => '#',
        '⠀'..='⣿' | '·' => '.',
        '←' | '◂' | '◀' | '‹' => '<',
        '→' | '▸' | '▶' | '›' => '>',
        '↑' | '▲' => '^',
        '↓' | '▾' | '▼' => 'v',
        '●' | '★' | '•' => '*',
        '○' => 'o',
        '◆' => '@',
        '✓' => '+',
        '×' => 'x',
        '÷' => '/',
        '…' | '≈' | '◐' => '~',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '\u{a0}' => ' ',
        _ => '?',
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sentences_read_naturally() {
        assert_eq!([counted(1, "move"), counted(0, "move")], ["1 move", "0 moves"]);
        assert_eq!(listed([8, 5, 3], "and"), "8, 5 and 3");
        assert_eq!(listed([8], "or"), "8");
        assert_eq!(grouped(5_008_000), "5,008,000");
    }

    #[test]
    fn quoted_text_is_short_and_cannot_drive_a_terminal() {
        assert_eq!(quoted("\x1b[2J\u{9b}\u{202e}\n"), "\"\u{fffd}[2J\u{fffd}\u{fffd} \"");
        assert_eq!(quoted(&"é".repeat(99)), format!("\"{}…\"", "é".repeat(32)));
    }
}
