//! Making numbers fit. A number is shown whole or visibly abbreviated, never cut.

use super::width;
use crate::puzzle::Levels;
use crate::text::joined;

/// The number in full if it fits `room` columns, else as `1e18` or `≈6.18e17`.
pub fn abbreviated(number: impl Into<u128>, room: i32) -> String {
    let digits = number.into().to_string();
    if digits.len() as i32 <= room.max(4) {
        return digits;
    }
    let exponent = format!("e{}", digits.len() - 1);
    let significant = digits.trim_end_matches('0');
    let scientific = |mark: &str, kept: usize| match digits[..kept].split_at(1) {
        (first, "") => format!("{mark}{first}{exponent}"),
        (first, rest) => format!("{mark}{first}.{rest}{exponent}"),
    };
    let exact = scientific("", significant.len().max(1));
    if width(&exact) <= room.max(4) {
        exact
    } else {
        scientific("≈", (room - exponent.len() as i32 - 2).clamp(1, 4) as usize)
    }
}

/// For a list of neighbours, whose last digits are the ones that differ: `…99996`.
pub fn last_digits(number: u64, room: usize) -> String {
    match number.to_string() {
        digits if digits.len() > room => format!("…{}", &digits[digits.len() + 1 - room..]),
        digits => digits,
    }
}

/// A state's levels, each kept to a few columns.
pub fn state_label(levels: &Levels) -> String {
    joined(levels.iter().map(|level| abbreviated(*level, 7)), ",")
}

#[cfg(test)]
mod tests {
    use super::super::text::fitted;
    use super::*;

    #[test]
    fn a_number_is_whole_or_visibly_abbreviated() {
        assert_eq!(fitted("Moves 12345 so far", 9), "Moves …");
        assert_eq!(fitted("Moves 12345 so far", 12), "Moves 12345…");
        let cases = [
            (123_456u64, 6),
            (1_000_000_000_000_000_000, 6),
            (618_033_988_749_894_848, 8),
            (999_999, 5),
        ];
        assert_eq!(
            cases.map(|(number, room)| abbreviated(number, room)),
            ["123456", "1e18", "≈6.18e17", "≈9e5"]
        );
    }
}
