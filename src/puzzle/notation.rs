//! A puzzle's name: the numbers and options that a command line, a book and a saved game all use.

use std::fmt;
use std::str::FromStr;

use super::{Goal, Levels, MAX_POTS, Pattern, Place, Pot, Puzzle, PuzzleError, Rules};
use super::{Least, Unit, read_litres, read_numbers, without_units};
use crate::text::{joined, quoted};

/// The kind of goal, before any numbers are known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Aim {
    #[default]
    AnyPot,
    /// The pot's number as it was typed, not yet checked.
    InPot(u64),
    Total,
    Levels(Pattern),
}

/// Everything about a puzzle but its capacities and target. One set can serve a whole list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub aim: Aim,
    pub start: Option<Levels>,
    pub rules: Rules,
    pub least: Least,
    pub unit: Option<Unit>,
}

impl Options {
    /// Builds the puzzle whose capacities, and then target if the goal has one, are `numbers`.
    pub fn puzzle(&self, numbers: &[u64]) -> Result<Puzzle, PuzzleError> {
        let (capacities, goal) = match (&self.aim, numbers) {
            (Aim::Levels(pattern), _) => (numbers, Goal::Levels(*pattern)),
            (_, [] | [_] | [_, _]) => {
                return Err(PuzzleError::TooFewNumbers(quoted(&joined(numbers, " "))));
            }
            (Aim::AnyPot, [pots @ .., target]) => (pots, Goal::Target(*target, Place::AnyPot)),
            (Aim::Total, [pots @ .., target]) => (pots, Goal::Target(*target, Place::Total)),
            (&Aim::InPot(pot), [pots @ .., target]) => {
                let missing = PuzzleError::NoSuchPot { pot, pots: pots.len().min(MAX_POTS) };
                (pots, Goal::Target(*target, Place::Pot(Pot::numbered(pot).ok_or(missing)?)))
            }
        };
        let puzzle = Puzzle::new(capacities, goal)?.with_rules(self.rules).with_least(self.least);
        let puzzle = puzzle.with_unit(self.unit.unwrap_or_default());
        match &self.start {
            Some(start) => puzzle.with_start(start),
            None => Ok(puzzle),
        }
    }

    /// The same options for numbers that were written with this unit.
    pub fn in_unit(self, unit: Option<Unit>) -> Result<Self, PuzzleError> {
        Ok(Self { unit: Unit::agreed(self.unit, unit)?, ..self })
    }

    /// Sets the kind of goal, which can be done once.
    pub fn aim_at(&mut self, aim: Aim) -> Result<(), PuzzleError> {
        match std::mem::replace(&mut self.aim, aim) {
            Aim::AnyPot => Ok(()),
            _ => Err(PuzzleError::TwoGoals),
        }
    }
}

/// Reads a list of starting levels, such as `8,0,0`.
pub fn read_start(text: &str) -> Result<Levels, PuzzleError> {
    text.parse::<Pattern>()?.exact().ok_or(PuzzleError::FreeStart)
}

impl FromStr for Puzzle {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let mut parts = text.strip_prefix("pots ").unwrap_or(text).split("--");
        let (numbers, unit) = without_units(parts.next().unwrap_or_default())?;
        let numbers = read_numbers(&numbers)?;
        let mut options = Options::default();
        for part in parts.map(str::trim) {
            let (name, value) = part.split_once([' ', '=']).unwrap_or((part, ""));
            match (name, value.trim()) {
                ("in", pot) => options.aim_at(Aim::InPot(read_litres(pot)?))?,
                ("total", "") => options.aim_at(Aim::Total)?,
                ("levels", list) => options.aim_at(Aim::Levels(list.parse()?))?,
                ("start", list) if options.start.is_none() => {
                    options.start = Some(read_start(list)?)
                }
                ("least", cost) if options.least == Least::Moves => options.least = cost.parse()?,
                ("unit", name) if options.unit.is_none() => options.unit = Some(name.parse()?),
                ("no-tap", "") => options.rules.tap = false,
                ("no-drain", "") => options.rules.drain = false,
                _ => return Err(PuzzleError::UnknownOption(quoted(&format!("--{part}")))),
            }
        }
        options.in_unit(unit)?.puzzle(&numbers)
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
        if !self.rules.tap {
            f.write_str(" --no-tap")?;
        }
        if !self.rules.drain {
            f.write_str(" --no-drain")?;
        }
        if self.least != Least::Moves {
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
