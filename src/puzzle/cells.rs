//! A line cut into cells, as people type them and spreadsheets save them.

use super::numbers::looks_grouped;

/// Joining files leaves byte-order marks mid-text, where they are as invisible as spaces.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}

fn unquoted(cell: &str) -> &str {
    let cell = cell.trim_matches(is_space);
    let inside = |(open, close)| cell.strip_prefix(open)?.strip_suffix(close);
    let quotes = [('"', '"'), ('\'', '\''), ('“', '”')];
    quotes.into_iter().find_map(inside).unwrap_or(cell).trim_matches(is_space)
}

/// Splits at `is_separator`, but not between double quotes.
pub fn split_cells(line: &str, is_separator: impl Fn(char) -> bool) -> Vec<&str> {
    let mut in_quotes = false;
    let separates = |c| {
        in_quotes ^= c == '"';
        !in_quotes && is_separator(c)
    };
    line.split(separates).map(unquoted).collect()
}

/// The cells of a line, by its strongest separator, without trailing empty ones.
pub fn cells(line: &str) -> Vec<&str> {
    let line = line.trim_end_matches(|c| matches!(c, ',' | ';') || is_space(c));
    let at =
        |separator| Some(split_cells(line, |c| c == separator)).filter(|cells| cells.len() > 1);
    let mut cells = at(';')
        .or_else(|| at(','))
        .or_else(|| at('\t').filter(|cells| has_empty_cell(cells)))
        .unwrap_or_else(|| spaced_cells(line));
    while cells.pop_if(|cell| cell.is_empty()).is_some() {}
    cells
}

/// Tabs that line numbers up come in equal runs. Otherwise two in a row hold an empty cell.
fn has_empty_cell(tabbed: &[&str]) -> bool {
    let mut runs: Vec<_> = tabbed.split(|cell| !cell.is_empty()).skip(1).map(<[_]>::len).collect();
    runs.pop();
    runs.iter().any(|run| *run != runs[0])
}

/// Any space separates, unless a stronger one already makes a whole puzzle of the line and the
/// weaker one sits in a heading or where a thousands mark would.
fn spaced_cells(line: &str) -> Vec<&str> {
    let filled = |is_separator: fn(char) -> bool| {
        let mut cells = split_cells(line, is_separator);
        cells.retain(|cell| !cell.is_empty());
        cells
    };
    let belongs_together = |cell: &&str| {
        looks_grouped(cell, is_space) || cell.starts_with(char::is_alphabetic) && cell.contains(' ')
    };
    let stronger = [filled(|c| c == '\t'), filled(|c| c.is_ascii_whitespace())];
    let keeps_cells = |cells: &Vec<&str>| cells.len() >= 3 && cells.iter().any(belongs_together);
    stronger.into_iter().find(keeps_cells).unwrap_or_else(|| filled(is_space))
}
