//! Numbers as people type them and spreadsheets save them. What could be misread is refused.

use arrayvec::ArrayVec;

use super::cells::{cells, is_digits, is_space, looks_grouped};
use super::{MAX_LITRES, MAX_POTS, PuzzleError, UNLIMITED};
use crate::text::quoted;

/// The capacities and the target from one line.
pub type Numbers = ArrayVec<u64, { MAX_POTS + 1 }>;

/// Reads a whole number of litres, allowing a spreadsheet's `3.0`.
pub fn read_litres(text: &str) -> Result<u64, PuzzleError> {
    let magnitude = text.strip_prefix(['+', '-', '−']).unwrap_or(text);
    let (whole, fraction) = magnitude.split_once('.').unwrap_or((magnitude, "0"));
    let is_mark = |c: char| matches!(c, '.' | ',' | '\'') || c.is_whitespace();
    let fault = if text.is_empty() {
        return Err(PuzzleError::Missing);
    } else if looks_grouped(magnitude, is_mark) || is_misread_list(magnitude) {
        PuzzleError::Ambiguous
    } else if !(is_digits(whole) || magnitude.starts_with('.')) || !is_digits(fraction) {
        PuzzleError::NotANumber
    } else if text.starts_with(['-', '−']) {
        PuzzleError::Negative
    } else if whole.is_empty() || fraction.bytes().any(|digit| digit != b'0') {
        PuzzleError::Fraction
    } else if let Some(litres) = whole.parse().ok().filter(|litres| *litres <= MAX_LITRES) {
        return Ok(litres);
    } else {
        PuzzleError::TooLarge
    };
    Err(fault(quoted(text)))
}

/// Reads a number of litres, or `inf`.
pub fn read_capacity(text: &str) -> Result<u64, PuzzleError> {
    if ["inf", "infinity", "∞"].iter().any(|name| text.eq_ignore_ascii_case(name)) {
        Ok(UNLIMITED)
    } else {
        read_litres(text)
    }
}

/// Whether one cell holds several runs of digits, as `1,5` and `500 700` do.
fn is_misread_list(cell: &str) -> bool {
    let parts = cell.split(|c| c == ',' || is_space(c)).filter(|part| !part.is_empty());
    parts.clone().all(is_digits) && parts.count() > 1
}

/// Reads the numbers of one line. A blank line has none.
pub fn read_numbers(line: &str) -> Result<Numbers, PuzzleError> {
    // What is in quotes is one number, whatever separators it holds.
    for quoted in line.split('"').skip(1).step_by(2).filter(|cell| !cell.trim().is_empty()) {
        read_capacity(quoted.trim_matches(is_space))?;
    }
    let cells = cells(line);
    // In `1,500 700 100` and `1,500, 700, 100` the first comma is unlike the other separators.
    let words: Vec<&str> = line.split(is_space).map(|word| word.trim_end_matches(',')).collect();
    let grouped = words.iter().find(|word| looks_grouped(word, |c| c == ','));
    if let Some(word) = grouped.filter(|_| words.iter().filter(|word| !word.is_empty()).count() > 1)
    {
        return Err(PuzzleError::Ambiguous(quoted(word)));
    }
    let numbers = cells.iter().map(|cell| read_capacity(cell)).collect::<Result<Vec<_>, _>>()?;
    Numbers::try_from(&numbers[..]).map_err(|_| PuzzleError::PotCount(numbers.len() - 1))
}

/// The fast lane for long lists: [`read_numbers`] for lines of only digits and one kind of separator.
#[inline(always)]
pub fn read_plain_numbers(line: &[u8], numbers: &mut Numbers) -> Option<()> {
    b" ,;\t".iter().find_map(|separator| read_separated(line, *separator, numbers))
}

#[inline(always)]
fn read_separated(line: &[u8], separator: u8, numbers: &mut Numbers) -> Option<()> {
    numbers.clear();
    let mut number = None;
    for &byte in line {
        match byte {
            b'0'..=b'9' if number < Some(MAX_LITRES / 10) => {
                number = Some(number.unwrap_or(0) * 10 + u64::from(byte - b'0'));
            }
            _ if byte != separator => return None,
            b' ' if number.is_none() => {}
            _ => numbers.try_push(number.take()?).ok()?,
        }
    }
    numbers.try_push(number?).ok()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn every_spelling_reads_as_the_clean_line(
            numbers in prop::collection::vec(prop_oneof![0..2000u64, 0..=MAX_LITRES], 2..=9),
            separator in prop::sample::select(&[" ", "   ", "\t", "\u{a0}", ",", ", ", ";", " ; "][..]),
            (open, close) in prop::sample::select(&[("", ""), ("\"", "\""), ("", ".0"), ("", ".00")][..]),
            trailing in 0..3usize,
        ) {
            let cells: Vec<_> = numbers.iter().map(|n| format!("{open}{n}{close}")).collect();
            let line = cells.join(separator) + &separator.repeat(trailing);
            prop_assert_eq!(read_numbers(&line).map(|read| read.to_vec()), Ok(numbers));
        }

        #[test]
        fn the_fast_lane_reads_plain_lines_and_leaves_numbers_near_the_limit(
            written in prop::collection::vec(prop_oneof![20 => 0..200u64, 5 => 0..MAX_LITRES, 1 => MAX_LITRES..], 1..=9),
            gap in " {1,3}|[,;\t]",
        ) {
            let (line, mut numbers) = (crate::text::joined(&written, &gap), Numbers::new());
            let read = read_plain_numbers(line.as_bytes(), &mut numbers).map(|()| numbers.to_vec());
            prop_assert_eq!(read, written.iter().all(|number| *number < MAX_LITRES).then_some(written));
        }

        #[test]
        fn the_fast_lane_never_differs_from_the_slow(line in "([0-9]{0,4}[ ,;\t]){1,3}[0-9]{1,3}") {
            let mut numbers = Numbers::new();
            if read_plain_numbers(line.as_bytes(), &mut numbers).is_some() {
                prop_assert_eq!(read_numbers(&line), Ok(numbers));
            }
        }

        #[test]
        fn any_line_gives_litres_or_a_short_printable_error(line in "[0-9 ,;.\"\t\u{a0}\u{1b}x-]{0,60}") {
            match read_numbers(&line) {
                Ok(numbers) => prop_assert!(numbers.iter().all(|litres| *litres <= MAX_LITRES)),
                Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
            }
        }
    }
}
