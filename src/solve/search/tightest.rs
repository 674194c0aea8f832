//! Choosing the tightest way to hold a puzzle's states.

use super::hashed::{Hashed, short_keys_will_do};
use super::indexed::{Surface, WholeBox};
use super::layered::Layered;
use super::packed::Packed;
use super::packing::StateKey;
use super::problem::{Problem, Sight};
use super::seen::Seen;
use super::store::Store;
use crate::puzzle::Puzzle;
use crate::solve::Budget;

/// A store that holds the puzzle's start.
pub fn store(puzzle: &Puzzle, sight: Sight, budget: Budget) -> Box<dyn Store> {
    match puzzle.pots() {
        2 => Problem::<2>::new(puzzle, sight).store(budget),
        3 => Problem::<3>::new(puzzle, sight).store(budget),
        4 => Problem::<4>::new(puzzle, sight).store(budget),
        5 => Problem::<5>::new(puzzle, sight).store(budget),
        6 => Problem::<6>::new(puzzle, sight).store(budget),
        7 => Problem::<7>::new(puzzle, sight).store(budget),
        _ => Problem::<8>::new(puzzle, sight).store(budget),
    }
}

impl<const N: usize> Problem<N> {
    /// Picks the smallest key and the quickest set that the pots allow.
    fn store(self, budget: Budget) -> Box<dyn Store> {
        let Self { capacities, highest, packing, .. } = self;
        let fixed_total = self.rules.are_closed();
        if packing.bits <= 32
            && let Some(whole) = WholeBox::new(capacities, highest, fixed_total)
        {
            return self.packed::<u32>(whole, budget);
        }
        match (Surface::new(capacities, highest, fixed_total), packing.bits) {
            (Some(surface), ..=32) => self.packed::<u32>(surface, budget),
            (Some(surface), 33..=64) => self.packed::<u64>(surface, budget),
            (_, ..=64) => match self.tanks.and_then(|_| Layered::new(&self)) {
                Some(layered) => self.packed::<u64>(layered, budget),
                None if short_keys_will_do(&self) => self.hashed::<u64, u32>(budget),
                None => self.hashed::<u64, u64>(budget),
            },
            _ => self.hashed::<[u64; N], [u64; N]>(budget),
        }
    }

    fn hashed<Listed, InTable>(self, budget: Budget) -> Box<dyn Store>
    where
        Listed: StateKey<N> + 'static,
        InTable: StateKey<N> + 'static,
    {
        let seen = Hashed::<N, InTable>::new(&self);
        self.packed::<Listed>(seen, budget)
    }

    fn packed<K: StateKey<N> + 'static>(
        self,
        seen: impl Seen<N> + 'static,
        budget: Budget,
    ) -> Box<dyn Store> {
        Box::new(Packed::<N, K, _>::new(self, seen, budget))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::puzzle::{Levels, Rules};
    use crate::testing::{any_puzzle, puzzle, seeded};

    /// Every state, or the first 50,000 or so.
    fn explored(mut store: Box<dyn Store>, rules: Rules) -> Vec<Levels> {
        let mut children = Vec::new();
        while children.len() < store.found() && store.found() < 50_000 {
            store.expand(children.len()..store.found(), rules, &mut children).unwrap();
        }
        (0..store.found()).map(|state| store.levels(state)).collect()
    }

    #[test]
    fn short_keys_tell_states_apart_when_they_hold_nothing_of_the_last_pot() {
        for rules in ["", "--forbid 1:2", "--start 5,6,7,4091"] {
            let puzzle = puzzle(&format!("2047 2039 1021 4092 --levels 1,2,3,0 {rules}"));
            let problem = || Problem::<4>::new(&puzzle, Sight::None);
            let (budget, rules) = (crate::Limit::Memory.into(), puzzle.rules());
            assert!(short_keys_will_do(&problem()) && problem().packing.bits_before_last() == 32);
            let short = explored(problem().hashed::<u64, u32>(budget), rules);
            assert!(short == explored(problem().hashed::<u64, u64>(budget), rules), "{puzzle}");
        }
    }

    #[test]
    fn short_keys_are_not_used_where_two_states_would_share_one() {
        for pots in ["2048 2039 1021 4092", "2047 2039 1021 4093"] {
            let puzzle = puzzle(&format!("{pots} --levels 1,2,3,0"));
            assert!(!short_keys_will_do(&Problem::<4>::new(&puzzle, Sight::None)), "{pots}");
        }
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn every_store_finds_the_same_states_in_the_same_order(
            puzzle in any_puzzle(3, 12).prop_filter("three pots", |puzzle| puzzle.pots() == 3),
        ) {
            let problem = || Problem::<3>::new(&puzzle, Sight::None);
            let Problem { capacities, highest, rules, .. } = problem();
            let budget = crate::Limit::Memory.into();
            let whole = WholeBox::new(capacities, highest, rules.are_closed()).unwrap();
            let surface = Surface::new(capacities, highest, rules.are_closed()).unwrap();
            let expected = explored(problem().packed::<u32>(whole, budget), rules);
            prop_assert_eq!(&explored(problem().packed::<u64>(surface, budget), rules), &expected);
            prop_assert_eq!(&explored(problem().hashed::<u64, u64>(budget), rules), &expected);
            prop_assert_eq!(&explored(problem().hashed::<[u64; 3], [u64; 3]>(budget), rules), &expected);
        }
    }
}
