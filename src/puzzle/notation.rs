//! A puzzle's name: the numbers and options that a command line, a book and a saved game all use.

use std::fmt;
use std::str::FromStr;

use super::{Goal, Least, Options, Place, Puzzle, PuzzleError, read_numbers, without_units};

impl FromStr for Puzzle {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let mut parts = text.strip_prefix("pots ").unwrap_or(text).split("--");
        let (numbers, unit) = without_units(parts.next().unwrap_or_default())?;
        let numbers = read_numbers(&numbers)?;
        let mut options = Options::default();
        for part in parts.map(str::trim) {
            let (name, value) = part.split_once([' ', '=']).unwrap_or((part, ""));
            options.set(name, value.trim())?;
        }
        options.puzzle(&numbers, unit)
    }
}

impl Puzzle {
    /// The puzzle as a command line takes it, with its unit, which its name leaves out.
    pub(crate) fn arguments(&self) -> String {
        match self.unit.given() {
            Some(unit) if unit.contains(' ') => format!("{self} --unit \"{unit}\""),
            Some(unit) => format!("{self} --unit {unit}"),
            None => self.to_string(),
        }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.capacities[0])?;
        self.capacities[1..].iter().try_for_each(|capacity| write!(f, " {capacity}"))?;
        match self.goal {
            Goal::Target(target, Place::AnyPot) => write!(f, " {target}")?,
            Goal::Target(target, Place::Pot(pot)) => write!(f, " {target} --in {pot}")?,
            Goal::Target(target, Place::Total) => write!(f, " {target} --total")?,
            Goal::Levels(pattern) => write!(f, " --levels {pattern}")?,
        }
        if !self.starts_empty() {
            write!(f, " --start {}", self.start)?;
        }
        for rule in self.rules.list() {
            write!(f, " --{}", <&str>::from(rule))?;
        }
        if self.least != Least::default() {
            write!(f, " --least {}", self.least)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::testing::{any_costed_puzzle, seeded};

    proptest! {
        #![proptest_config(seeded(1000))]

        #[test]
        fn a_puzzle_reads_back_from_its_name(puzzle in any_costed_puzzle(8, crate::MAX_LITRES)) {
            prop_assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
        }

        #[test]
        fn options_read_alike_in_any_order_and_spacing(
            puzzle in any_costed_puzzle(4, 20), turn in 0..4usize, gap in " {1,3}", equals in any::<bool>(),
        ) {
            let name = puzzle.to_string();
            let mut parts: Vec<_> = name.split(" --").map(str::to_owned).collect();
            let options = &mut parts[1..];
            options.rotate_left(turn.min(options.len()));
            for option in options.iter_mut().filter(|_| equals) {
                *option = option.replace(' ', "=");
            }
            prop_assert_eq!(parts.join(" --").replace(' ', &gap).parse(), Ok(puzzle));
        }
    }
}
