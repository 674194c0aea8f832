//! A puzzle's name: the numbers and options that a command line, a book and a saved game all use.

use std::fmt;
use std::str::FromStr;

use super::items::Item;
use super::prices::PriceEntry;
use super::read_amounts;
use super::{Goal, Least, Move, Options, Place, Puzzle, PuzzleError, Rule, Rules, Typed};
use crate::text::joined;

impl FromStr for Puzzle {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let mut parts = text.strip_prefix("pots ").unwrap_or(text).split("--");
        let (numbers, unit) = read_amounts(parts.next().unwrap_or_default())?;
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

    /// `only` or `forbid` and its list, whichever is shorter, unless the named rules say it all.
    pub(crate) fn move_option(&self) -> Option<(&'static str, String)> {
        if self.rules.are_open() {
            return None;
        }
        let named: Rules = self.rules.list().collect();
        let implied = named.fitted_to(&self.capacities);
        let is_extra = |action| implied.allow(action) && !self.rules.allow(action);
        let forbid = Item::cover(self.pots(), is_extra, |action| !implied.allow(action));
        if forbid.is_empty() {
            return None;
        }
        let fills_a_tank = |action| matches!(action, Move::Fill(pot) if self.is_tank(pot));
        let only = Item::cover(self.pots(), |action| self.rules.allow(action), fills_a_tank);
        Some(match (1..=forbid.len() + self.rules.list().count()).contains(&only.len()) {
            true => ("only", joined(only, ",")),
            false => ("forbid", joined(forbid, ",")),
        })
    }

    /// The named rules, unless a list of the only moves allowed says it all.
    pub(crate) fn written_rules(&self) -> impl Iterator<Item = Rule> {
        let are_implied = matches!(self.move_option(), Some(("only", _)));
        self.rules.list().filter(move |_| !are_implied)
    }

    /// `price` and `litre-price` with their lists, as far as they are needed.
    pub(crate) fn price_options(&self) -> Vec<(&'static str, String)> {
        if self.least().is_some() {
            return Vec::new();
        }
        let each = |action| self.tariff.price(action).each;
        let mut by_move = PriceEntry::list(self.pots(), 1, each);
        let by_litre = PriceEntry::list(self.pots(), 0, |it| self.tariff.price(it).per_litre);
        if by_move.is_empty() {
            // With no list at all, the moves themselves would be free.
            by_move.push(PriceEntry { item: Item::EVERY_MOVE, price: 1 });
        } else if !by_litre.is_empty() && Move::all(self.pots()).all(|action| each(action) == 0) {
            by_move.clear();
        }
        let lists = [("price", by_move), ("litre-price", by_litre)].into_iter();
        lists.filter(|it| !it.1.is_empty()).map(|(name, list)| (name, joined(list, ","))).collect()
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", Typed(self.capacities[0]))?;
        self.capacities[1..].iter().try_for_each(|capacity| write!(f, " {}", Typed(*capacity)))?;
        match self.goal {
            Goal::Target(target, Place::AnyPot) => write!(f, " {target}")?,
            Goal::Target(target, Place::Pot(pot)) => write!(f, " {target} --in {pot}")?,
            Goal::Target(target, Place::Total) => write!(f, " {target} --total")?,
            Goal::Levels(pattern) => write!(f, " --levels {pattern}")?,
            Goal::Amounts(amounts) => write!(f, " --amounts {amounts}")?,
        }
        if !self.starts_empty() {
            write!(f, " --start {}", self.start)?;
        }
        for rule in self.written_rules() {
            write!(f, " --{}", <&str>::from(rule))?;
        }
        for (name, list) in self.move_option().into_iter().chain(self.price_options()) {
            write!(f, " --{name} {list}")?;
        }
        if let Some(least) = self.least().filter(|least| *least != Least::default()) {
            write!(f, " --least {least}")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::testing::{any_costed_puzzle, any_variant, seeded};

    proptest! {
        #![proptest_config(seeded(1000))]

        #[test]
        fn a_puzzle_reads_back_from_its_name(puzzle in prop_oneof![any_costed_puzzle(8, crate::MAX_LITRES), any_variant(8, 20)]) {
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
