//! Telling puzzles from what surrounds them in a list: comments, titles and headings.

use super::cells::cells_of;
use crate::puzzle::{PuzzleError, is_space, read_capacity, without_units};

/// More numbers than any row of headings has.
const MOST_NUMBERED: usize = 64;

/// The line up to its comment.
pub fn without_comment(line: &str) -> &str {
    match line.find('#').map(|at| line.split_at(at)) {
        Some((before, rest)) if is_broken_cell(before, rest) => line,
        // A spreadsheet puts a comment in quotes if it holds a comma.
        Some(("\"", _)) => "",
        Some((before, _)) => before,
        None => line,
    }
}

/// A spreadsheet's `#REF!`, `#N/A` or `###` starts like a comment, but stands where a number should.
fn is_broken_cell(before: &str, rest: &str) -> bool {
    const SEPARATORS: [char; 3] = [',', ';', '\t'];
    let (cell, after) = rest.split_at(rest.find([',', ';', '\t', '"', ' ']).unwrap_or(rest.len()));
    let is_error = cell.ends_with(['!', '?'])
        && cell.contains(char::is_uppercase)
        && !cell.contains(char::is_lowercase);
    let is_in_row =
        after.starts_with(SEPARATORS) || after.is_empty() && before.ends_with(SEPARATORS);
    let is_too_narrow = cell.len() > 1 && cell.trim_matches('#').is_empty() && is_in_row;
    is_error || is_too_narrow || matches!(cell, "#N/A" | "#NV" | "#N/D")
}

/// Whether a cell is meant as a number, though it may not be a whole one.
pub fn is_numeric(cell: &str) -> bool {
    let bare = without_units(cell).map_or(cell.into(), |(bare, _)| bare);
    !matches!(read_capacity(&bare), Err(PuzzleError::NotANumber(_) | PuzzleError::Missing))
}

/// Whether a line is words with no puzzle among them, where a puzzle takes `least` numbers.
pub fn is_words(line: &str, least: usize) -> bool {
    let mut words = line.split(|c: char| !c.is_alphanumeric());
    words.any(|word| word.starts_with(char::is_alphabetic))
        && bare_numbers(line) < 2
        && !spells_a_puzzle(line, least)
}

/// The numbers that stand as cells or side by side. The 1 of `pot 1` is part of a name.
fn bare_numbers(line: &str) -> usize {
    let in_cell = |cell: &str| {
        let words: Vec<_> = cell.split_whitespace().collect();
        match words.split(|word| !is_numeric(word)).map(<[_]>::len).max() {
            Some(run @ 2..) => run,
            _ => usize::from(words.first().is_some_and(|word| is_numeric(word))),
        }
    };
    let is_table = line.contains([',', ';', '\t']);
    if is_table { cells_of(line).iter().map(|cell| in_cell(cell)).sum() } else { in_cell(line) }
}

/// Whether there are numbers enough for a puzzle among the words, as in `A=3 B=5 C=4`. Dates and
/// times do not count, nor does the numbering of `pot 1, pot 2, pot 3`.
fn spells_a_puzzle(line: &str, least: usize) -> bool {
    let mut numbers = Vec::new();
    let mut name = "";
    for word in line.split(|c| is_space(c) || matches!(c, ',' | ';' | '"' | '(' | ')')) {
        if is_date_or_time(word) {
            continue;
        }
        let is_digit = |c: char| c.is_ascii_digit();
        let (letters, rest) = word.split_at(word.find(is_digit).unwrap_or(word.len()));
        if !letters.is_empty() {
            name = letters;
        }
        let runs = rest.split(|c| !is_digit(c)).filter(|run| !run.is_empty());
        numbers.extend(runs.map(|run| (run.parse().unwrap_or(usize::MAX), name)));
    }
    let has = |number: usize, name: &str| {
        numbers.iter().any(|other| other.0 == number && other.1.eq_ignore_ascii_case(name))
    };
    let is_numbering = |&(number, name): &(usize, &str)| match number {
        0 => has(1, name),
        1 => has(0, name) || has(2, name),
        _ => has(number - 1, name) && has(1, name),
    };
    numbers.len() > MOST_NUMBERED || numbers.len() >= least && !numbers.iter().all(is_numbering)
}

fn is_date_or_time(word: &str) -> bool {
    let parts: Vec<_> = word.split(['-', '/', '.', ':', 'T']).collect();
    let is_year = |part: &&str| part.len() == 4 && part.starts_with("20");
    parts.len() > 1
        && parts.iter().all(|part| part.parse::<u16>().is_ok())
        && (parts.iter().any(is_year) || word.contains(':') && parts[1].len() == 2)
}
