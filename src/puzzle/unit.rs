//! The word for an amount.

use std::borrow::Cow;
use std::str::FromStr;

use arrayvec::ArrayString;

use super::{Numbers, PuzzleError, read_numbers};
use crate::text::quoted;

/// The units that may follow a number, as in `300ml`: each name, and its other spellings.
const KNOWN: [(&str, &str); 10] = [
    ("litres", "l litre liter liters ltr"),
    ("ml", "millilitre millilitres milliliter milliliters"),
    ("cl", ""),
    ("dl", ""),
    ("cc", ""),
    ("gallons", "gal gallon"),
    ("pints", "pt pint"),
    ("quarts", "qt quart"),
    ("ounces", "oz ounce"),
    ("cups", "cup"),
];

/// A unit's name in the singular or the plural, or both as in `foot/feet`. It has only letters,
/// digits, spaces and a few signs, so it is safe in any page, figure or terminal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Unit(ArrayString<31>);

impl FromStr for Unit {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let name = text.trim().trim_matches(['"', '\'']);
        let is_word = |form: &str| {
            form.starts_with(char::is_alphabetic)
                && form.chars().all(|c| c.is_alphanumeric() || " .-".contains(c))
        };
        let is_sound = name.splitn(2, '/').all(is_word) && !name.contains("--");
        let name = ArrayString::from(name).ok().filter(|_| is_sound);
        name.map(Self).ok_or_else(|| PuzzleError::NotAUnit(quoted(text)))
    }
}

impl Unit {
    /// The unit that a word or a symbol usually means.
    pub fn known(word: &str) -> Option<Self> {
        let word = word.to_lowercase();
        let means = |(name, others): &&(&str, &str)| {
            *name == word || others.split_whitespace().any(|other| other == word)
        };
        KNOWN.iter().find(means)?.0.parse().ok()
    }

    /// The name as it was given, unless it is the default.
    pub fn given(&self) -> Option<&str> {
        Some(self.0.as_str()).filter(|name| !name.is_empty())
    }

    /// One unit for amounts that each may have one.
    pub fn agreed(first: Option<Self>, second: Option<Self>) -> Result<Option<Self>, PuzzleError> {
        let name = |unit: Self| Self::known(&unit.0).unwrap_or(unit).plural();
        match (first, second) {
            (Some(first), Some(second)) if name(first) != name(second) => {
                Err(PuzzleError::MixedUnits(format!("{} and {}", name(first), name(second))))
            }
            _ => Ok(first.or(second)),
        }
    }

    /// `1 gallon`, `5 gallons`, `400 ml`.
    pub fn amount(&self, count: impl Into<u128>) -> String {
        let count = count.into();
        let [one, many] = self.forms();
        format!("{count} {}", if count == 1 { one } else { many })
    }

    pub fn singular(&self) -> String {
        let [one, _] = self.forms();
        one
    }

    pub fn plural(&self) -> String {
        let [_, many] = self.forms();
        many
    }

    fn forms(&self) -> [String; 2] {
        let name = self.given().unwrap_or("litres");
        if let Some((one, many)) = name.split_once('/') {
            return [one.into(), many.into()];
        }
        // In "cups of tea" it is the cups that are counted.
        let (noun, rest) = name.split_at(name.find(" of ").unwrap_or(name.len()));
        inflected(noun).map(|form| form + rest)
    }
}

/// An English noun's singular and plural, from either. A symbol has no plural.
fn inflected(noun: &str) -> [String; 2] {
    const HISSING: [&str; 4] = ["ss", "x", "ch", "sh"];
    let hisses = |stem: &str| HISSING.iter().any(|ending| stem.ends_with(ending));
    let last = noun.rsplit(' ').next().unwrap_or(noun);
    let is_symbol = last.len() <= 2
        || !last.chars().all(|c| c.is_ascii_alphabetic())
        || ["gal", "ltr", "tsp", "tbsp"].contains(&last);
    let (one, many) = match (noun.strip_suffix("es"), noun.strip_suffix('s')) {
        _ if is_symbol => (noun.into(), noun.into()),
        _ if hisses(noun) => (noun.into(), format!("{noun}es")),
        (Some(stem), _) if hisses(stem) => (stem.into(), noun.into()),
        (_, Some(stem)) => (stem.into(), noun.into()),
        _ => (noun.into(), format!("{noun}s")),
    };
    [one, many]
}

/// The numbers of a line such as `3L 5L 4L`, and their unit if they have one.
pub fn read_amounts(line: &str) -> Result<(Numbers, Option<Unit>), PuzzleError> {
    let (bare, unit) = without_units(line)?;
    Ok((read_numbers(&bare)?, unit))
}

/// The text without the unit after each of its numbers, and that unit. All must have it, or none.
pub fn without_units(text: &str) -> Result<(Cow<'_, str>, Option<Unit>), PuzzleError> {
    if !text.contains(char::is_alphabetic) {
        return Ok((text.into(), None));
    }
    let (mut bare, mut unit, mut lacking) = (String::new(), None, None);
    let mut rest = text;
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let digits = rest[start..]
            .find(|c: char| !c.is_ascii_digit() && c != '.')
            .unwrap_or(rest.len() - start);
        let (before, after) = rest.split_at(start + digits);
        let spaced = after.trim_start_matches([' ', '\u{a0}']);
        let (word, beyond) =
            spaced.split_at(spaced.find(|c: char| !c.is_alphanumeric()).unwrap_or(spaced.len()));
        bare += before;
        rest = match Unit::known(word) {
            Some(found) => {
                unit = Unit::agreed(unit, Some(found))?;
                beyond
            }
            None => {
                lacking = Some(&before[start..]);
                after
            }
        };
    }
    match (unit, lacking) {
        (Some(unit), Some(number)) => {
            Err(PuzzleError::MixedUnits(format!("{} and a bare {}", unit.plural(), quoted(number))))
        }
        _ => Ok(((bare + rest).into(), unit)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn singular_and_plural_are_right_whichever_is_given() {
        for (names, one, two) in [
            (["gallon", "gallons"], "1 gallon", "2 gallons"),
            (["glass", "glasses"], "1 glass", "2 glasses"),
            (["ounce", "ounces"], "1 ounce", "2 ounces"),
            (["cup of tea", "cups of tea"], "1 cup of tea", "2 cups of tea"),
            (["ml", "ml/ml"], "1 ml", "2 ml"),
            (["fl oz", "'fl oz'"], "1 fl oz", "2 fl oz"),
        ] {
            for unit in names.map(|name| name.parse::<Unit>().unwrap()) {
                assert_eq!([unit.amount(1u64), unit.amount(2u64)], [one, two]);
            }
        }
        assert!(["", "<b>", "a\x1b", "5", "a/"].iter().all(|name| name.parse::<Unit>().is_err()));
    }
}
