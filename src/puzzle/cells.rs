//! A line of numbers cut apart, as people type them and spreadsheets save them.

/// Joining files leaves byte-order marks mid-text, where they are as invisible as spaces.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}

pub(super) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether the text reads as one number with thousands marks, such as `1,500` or `12 000`.
pub(super) fn looks_grouped(text: &str, is_mark: impl Fn(char) -> bool) -> bool {
    let mut groups = text.split(is_mark).peekable();
    let leads = |first: &str| is_digits(first) && first.len() <= 3 && !first.starts_with('0');
    groups.next().is_some_and(leads)
        && groups.peek().is_some()
        && groups.all(|group| is_digits(group) && group.len() == 3)
}

/// What stands between a line's cells: the commonest separator outside quotes, or else a space.
pub fn separator(line: &str) -> char {
    let unquoted = || line.trim_matches(is_space).split('"').step_by(2);
    let count = |separator: char| unquoted().map(|part| part.matches(separator).count()).sum();
    // Between semicolons, every cell may have a decimal comma.
    let weights: [usize; 4] = [0, count('\t'), count(','), 2 * count(';')];
    let heaviest = [' ', '\t', ',', ';'].into_iter().zip(weights).max_by_key(|(_, weight)| *weight);
    heaviest.filter(|(_, weight)| *weight > 0).map_or(' ', |(separator, _)| separator)
}

/// The cells of a line of numbers, without trailing empty ones.
pub(super) fn cells(line: &str) -> Vec<&str> {
    let line = line.trim_end_matches(|c| matches!(c, ',' | ';') || is_space(c));
    let separator = separator(line);
    let mut cells: Vec<_> = line.split(separator).map(unquoted).collect();
    if is_space(separator) && !(separator == '\t' && has_empty_cell(&cells)) {
        cells = spaced_cells(line);
    }
    while cells.pop_if(|cell| cell.is_empty()).is_some() {}
    cells
}

fn unquoted(cell: &str) -> &str {
    let cell = cell.trim_matches(is_space);
    let inside = |(open, close)| cell.strip_prefix(open)?.strip_suffix(close);
    let quotes = [('"', '"'), ('\'', '\''), ('“', '”')];
    quotes.into_iter().find_map(inside).unwrap_or(cell).trim_matches(is_space)
}

/// Tabs that line numbers up come in equal runs. Otherwise two in a row hold an empty cell.
fn has_empty_cell(tabbed: &[&str]) -> bool {
    let mut runs: Vec<_> = tabbed.split(|cell| !cell.is_empty()).skip(1).map(<[_]>::len).collect();
    runs.pop();
    runs.iter().any(|run| *run != runs[0])
}

/// Any space separates, unless a stronger one already makes a whole puzzle of the line and the
/// weaker one sits where a thousands mark would.
fn spaced_cells(line: &str) -> Vec<&str> {
    let filled = |is_separator: fn(char) -> bool| -> Vec<_> {
        line.split(is_separator).map(unquoted).filter(|cell| !cell.is_empty()).collect()
    };
    let has_grouped_cell = |cells: &Vec<&str>| {
        cells.len() >= 3 && cells.iter().any(|cell| looks_grouped(cell, is_space))
    };
    let stronger = [filled(|c| c == '\t'), filled(|c| c.is_ascii_whitespace())];
    stronger.into_iter().find(has_grouped_cell).unwrap_or_else(|| filled(is_space))
}
