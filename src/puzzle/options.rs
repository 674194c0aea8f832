//! A puzzle's options. The command line, books and saved games all read them here.

use strum::{EnumMessage, VariantArray};

use super::items::{Item, read_list};
use super::prices::PriceEntry;
use super::{Amounts, Goal, Least, Levels, MAX_POTS, Move, Pattern, Place, Pot, Price, Puzzle};
use super::{PuzzleError, Rule, Rules, Typed, Unit, read_litres};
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
            ("amounts", Some("LIST"), "Reach these amounts, such as 4,4, in different pots; give no target"),
            ("start", Some("LIST"), "The levels at the start, such as 8,0,0 [default: empty]"),
            ("only", Some("MOVES"), "Allow only these, such as fill,1:2,2-3,3:drain"),
            ("forbid", Some("MOVES"), "Allow none of these, such as 3:_ for every move out of pot 3"),
            ("price", Some("LIST"), "The price of each move, such as fill=2,1:2=5; others cost 1"),
            ("litre-price", Some("LIST"), "The price of each litre moved, such as fill=5,drop=20; others are free"),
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
    Amounts(Amounts),
}

/// Everything about a puzzle but its capacities and target. One set can serve a whole list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub aim: Aim,
    pub start: Option<Levels>,
    pub rules: Rules,
    pub only: Option<Vec<Item>>,
    pub forbid: Option<Vec<Item>>,
    pub price: Option<Vec<PriceEntry>>,
    pub litre_price: Option<Vec<PriceEntry>>,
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
            ("amounts", list) => self.aim_at(Aim::Amounts(list.parse()?))?,
            ("only", list) if self.only.is_none() => self.only = Some(read_list(list)?),
            ("forbid", list) if self.forbid.is_none() => self.forbid = Some(read_list(list)?),
            ("price", list) if self.price.is_none() => self.price = Some(read_list(list)?),
            ("litre-price", list) if self.litre_price.is_none() => {
                self.litre_price = Some(read_list(list)?)
            }
            ("start", list) if self.start.is_none() => self.start = Some(read_start(list)?),
            ("least", cost) if self.least.is_none() => self.least = Some(cost.parse()?),
            ("unit", unit) if self.unit.is_none() => self.unit = Some(unit.parse()?),
            _ => {
                let rule = name.parse().ok().filter(|_| value.is_empty());
                let unknown = || PuzzleError::UnknownOption(quoted(&format!("--{name}")));
                self.rules = self.rules.with(rule.ok_or_else(unknown)?);
            }
        }
        if self.least.is_some() && self.has_prices() { Err(PuzzleError::TwoCosts) } else { Ok(()) }
    }

    fn has_prices(&self) -> bool {
        self.price.is_some() || self.litre_price.is_some()
    }

    fn aim_at(&mut self, aim: Aim) -> Result<(), PuzzleError> {
        match std::mem::replace(&mut self.aim, aim) {
            Aim::AnyPot => Ok(()),
            _ => Err(PuzzleError::TwoGoals),
        }
    }

    pub fn needs_target(&self) -> bool {
        !matches!(self.aim, Aim::Levels(_) | Aim::Amounts(_))
    }

    /// Builds the puzzle whose capacities, and then target if the goal has one, are `numbers`.
    /// `unit` is the one that they were written with.
    pub fn puzzle(&self, numbers: &[u64], unit: Option<Unit>) -> Result<Puzzle, PuzzleError> {
        let (capacities, goal) = match (&self.aim, numbers) {
            (Aim::Levels(pattern), _) => (numbers, Goal::Levels(*pattern)),
            (Aim::Amounts(amounts), _) => (numbers, Goal::Amounts(*amounts)),
            (_, [] | [_] | [_, _]) => {
                let typed = joined(numbers.iter().copied().map(Typed), " ");
                return Err(PuzzleError::TooFewNumbers(quoted(&typed)));
            }
            (Aim::AnyPot, [pots @ .., target]) => (pots, Goal::Target(*target, Place::AnyPot)),
            (Aim::Total, [pots @ .., target]) => (pots, Goal::Target(*target, Place::Total)),
            (&Aim::InPot(pot), [pots @ .., target]) => {
                let missing = PuzzleError::NoSuchPot { pot, pots: pots.len().min(MAX_POTS) };
                (pots, Goal::Target(*target, Place::Pot(Pot::numbered(pot).ok_or(missing)?)))
            }
        };
        let mut puzzle = Puzzle::new(capacities, goal)?
            .with_unit(Unit::agreed(self.unit, unit)?.unwrap_or_default())
            .with_rules(self.all_rules())
            .with_least(self.least.unwrap_or_default());
        self.check_items(puzzle.pots())?;
        if let Some(start) = &self.start {
            puzzle = puzzle.with_start(start)?;
        }
        match self.has_prices() {
            true => puzzle.with_prices(|action| self.price_of(action)),
            false => puzzle.searchable(),
        }
    }

    /// Refuses any item that names a pot past the last.
    pub fn check_items(&self, pots: usize) -> Result<(), PuzzleError> {
        let named = [&self.only, &self.forbid].into_iter().flatten().flatten().copied();
        let priced = [&self.price, &self.litre_price].into_iter().flatten().flatten();
        named.chain(priced.map(|entry| entry.item)).try_for_each(|item| item.check(pots))
    }

    fn all_rules(&self) -> Rules {
        if self.only.is_none() && self.forbid.is_none() {
            return self.rules;
        }
        let is_out = |action: &Move| {
            let names = |items: &Vec<Item>| items.iter().any(|item| item.names(*action));
            !self.only.as_ref().is_none_or(names) || self.forbid.as_ref().is_some_and(names)
        };
        self.rules.without(Move::all(MAX_POTS).filter(is_out))
    }

    fn price_of(&self, action: Move) -> Price {
        let look_up = |list: &Option<Vec<_>>, usual| {
            list.as_ref().map_or(0, |list| PriceEntry::look_up(list, action).unwrap_or(usual))
        };
        Price { each: look_up(&self.price, 1), per_litre: look_up(&self.litre_price, 0) }
    }
}

/// Reads a list of starting levels, such as `8,0,0`.
pub fn read_start(text: &str) -> Result<Levels, PuzzleError> {
    text.parse::<Pattern>()?.exact().ok_or(PuzzleError::FreeStart)
}
