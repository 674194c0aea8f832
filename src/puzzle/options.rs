//! A puzzle's options. The command line, books and saved games all read them here.

use strum::{EnumMessage, VariantArray};

use super::{Goal, Least, Levels, MAX_POTS, Pattern, Place, Pot, Puzzle, PuzzleError};
use super::{Rule, Rules, Unit, read_litres};
use crate::text::{joined, quoted};

/// An option as the help lists it.
pub struct Flag {
    pub name: &'static str,
    /// What stands for its value, if it takes one.
    pub value: Option<&'static str>,
    pub help: &'static str,
}

impl Flag {
    pub fn all() -> impl Iterator<Item = Self> {
        #[rustfmt::skip]
        let settings = [
            ("in", Some("N"), "The target must be in pot N, counting from 1"),
            ("total", None, "The pots together must hold the target"),
            ("levels", Some("LIST"), "Reach these levels, such as 4,4,_ with _ for any; give no target"),
            ("start", Some("LIST"), "The levels at the start, such as 8,0,0 [default: empty]"),
            ("least", Some("COST"), "What a plan keeps lowest: moves, or the litres drawn, dropped or poured [default: moves]"),
            ("unit", Some("NAME"), "The word for an amount, such as ml or gallons [default: litres]"),
        ];
        let rule = |rule: &Rule| (rule.into(), None, rule.get_documentation().unwrap_or_default());
        let all = settings.into_iter().chain(Rule::VARIANTS.iter().map(rule));
        all.map(|(name, value, help)| Self { name, value, help })
    }
}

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
    pub least: Option<Least>,
    pub unit: Option<Unit>,
}

impl Options {
    /// Takes an option by its name. One that has no value is given an empty one.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), PuzzleError> {
        match (name, value) {
            ("in", pot) => self.aim_at(Aim::InPot(read_litres(pot)?))?,
            ("total", "") => self.aim_at(Aim::Total)?,
            ("levels", list) => self.aim_at(Aim::Levels(list.parse()?))?,
            ("start", list) if self.start.is_none() => self.start = Some(read_start(list)?),
            ("least", cost) if self.least.is_none() => self.least = Some(cost.parse()?),
            ("unit", unit) if self.unit.is_none() => self.unit = Some(unit.parse()?),
            _ => {
                let rule = name.parse().ok().filter(|_| value.is_empty());
                let unknown = || PuzzleError::UnknownOption(quoted(&format!("--{name}")));
                self.rules = self.rules.with(rule.ok_or_else(unknown)?);
            }
        }
        Ok(())
    }

    fn aim_at(&mut self, aim: Aim) -> Result<(), PuzzleError> {
        match std::mem::replace(&mut self.aim, aim) {
            Aim::AnyPot => Ok(()),
            _ => Err(PuzzleError::TwoGoals),
        }
    }

    pub fn needs_target(&self) -> bool {
        !matches!(self.aim, Aim::Levels(_))
    }

    /// Builds the puzzle whose capacities, and then target if the goal has one, are `numbers`.
    /// `unit` is the one that they were written with.
    pub fn puzzle(&self, numbers: &[u64], unit: Option<Unit>) -> Result<Puzzle, PuzzleError> {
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
        let puzzle = Puzzle {
            rules: self.rules,
            least: self.least.unwrap_or_default(),
            unit: Unit::agreed(self.unit, unit)?.unwrap_or_default(),
            ..Puzzle::new(capacities, goal)?
        };
        match &self.start {
            Some(start) => puzzle.with_start(start),
            None => Ok(puzzle),
        }
    }
}

/// Reads a list of starting levels, such as `8,0,0`.
pub fn read_start(text: &str) -> Result<Levels, PuzzleError> {
    text.parse::<Pattern>()?.exact().ok_or(PuzzleError::FreeStart)
}
