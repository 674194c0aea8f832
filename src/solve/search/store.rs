//! The states that a search has found, packed as tightly as the pots allow.

use std::ops::Range;

use super::hashed::Hashed;
use super::indexed::{Surface, WholeBox};
use super::layered::Layered;
use super::packing::StateKey;
use super::problem::Problem;
pub use super::problem::Sight;
use super::seen::Seen;
use super::sequels::{NO_MOVE, SEQUELS};
use super::way::Way;
use crate::puzzle::{Levels, MAX_POTS, Move, Puzzle, Rules, Tariff};
use crate::solve::Budget;
use crate::solve::unrolled::for_each_move;

/// Each pot can be filled, dropped, or poured into any other.
pub const MOST_MOVES: usize = MAX_POTS * (MAX_POTS + 1);

/// States to deal with between looks at the outside world.
pub const SLICE: usize = 128;

/// Why a search can grow no further.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// The goal is in sight from the last state found.
    Goal,
    /// There are more states than the limit, or than memory, allows.
    Full,
    Exhausted,
}

/// The states found so far, numbered in the order of finding. State 0 is the start.
pub trait Store: Send {
    fn found(&self) -> usize;

    fn limit(&self) -> usize;

    fn levels(&self, state: usize) -> Levels;

    /// The levels of the state that a move leads to, and the litres that it shifts.
    fn after(&self, state: usize, action: Move) -> (Levels, u64);

    /// Where a tank's high levels are all one, several moves may do. This is the cheapest.
    fn move_between(&self, parent: usize, child: usize, tariff: &Tariff) -> Option<Move>;

    /// The moves from the last state found to the goal, if it is in sight.
    fn ending(&self) -> Option<Vec<Move>>;

    /// Visits each move among `rules` from `states` to one not yet found, with the litres that it shifts.
    fn moves_to_unseen(
        &self,
        states: Range<usize>,
        rules: Rules,
        visit: &mut dyn FnMut(usize, Move, u64),
    );

    /// Copies the ways that lead to states not yet found.
    fn keep_unseen(&self, ways: &[Way], kept: &mut Vec<Way>);

    /// Adds all that is new at the ends of some ways, and notes where each came from.
    fn follow(&mut self, ways: &[Way], parents: &mut Vec<u32>) -> Result<(), End>;

    /// Adds all that is new a move among `rules` from each of `states`, and notes how many each gave.
    fn expand(
        &mut self,
        states: Range<usize>,
        rules: Rules,
        children: &mut Vec<u8>,
    ) -> Result<(), End>;
}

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
            (_, ..=64) => match self.tanks.and_then(|_| Layered::new(capacities, packing)) {
                Some(layered) => self.packed::<u64>(layered, budget),
                None => self.packed::<u64>(Hashed::<N, u64>::new(capacities, packing), budget),
            },
            _ => self.packed::<[u64; N]>(Hashed::<N, [u64; N]>::new(capacities, packing), budget),
        }
    }

    fn packed<K: StateKey<N> + 'static>(
        self,
        mut seen: impl Seen<N> + 'static,
        budget: Budget,
    ) -> Box<dyn Store> {
        let per_state = size_of::<K>() + size_of_val(&NO_MOVE) + seen.bytes_per_state();
        let limit = budget.less(seen.fixed_bytes()).less_per_state(per_state).states();
        let end = seen.insert(&self.start).err().map(|_| End::Full);
        let states = vec![K::pack(&self.start, &self.packing)];
        Box::new(Packed { problem: self, states, arrivals: vec![NO_MOVE], seen, limit, end })
    }
}

struct Packed<const N: usize, K, S> {
    problem: Problem<N>,
    states: Vec<K>,
    /// For each state, the index of the move that led to it.
    arrivals: Vec<u8>,
    seen: S,
    limit: usize,
    end: Option<End>,
}

impl<const N: usize, K: StateKey<N>, S: Seen<N>> Packed<N, K, S> {
    #[inline(always)]
    fn unpacked(&self, state: usize) -> [u64; N] {
        self.states[state].unpack(&self.problem.packing)
    }

    #[inline(always)]
    fn end_of(&self, way: &Way) -> [u64; N] {
        let mut levels = self.unpacked(way.parent as usize);
        way.action().apply(&mut levels, &self.problem.capacities);
        levels
    }

    #[inline(always)]
    fn worth_trying(&self, state: usize, rules: Rules) -> Rules {
        SEQUELS.after(self.arrivals[state]).and(rules)
    }

    /// Makes room for one state's children. It doubles, but not far past the limit.
    #[inline(always)]
    fn reserve(&mut self) -> Result<(), End> {
        let found = self.states.len();
        if self.states.capacity() - found >= MOST_MOVES {
            return Ok(());
        }
        let more = found.min(self.limit.saturating_sub(found)) + MOST_MOVES;
        self.states
            .try_reserve_exact(more)
            .and(self.arrivals.try_reserve_exact(more))
            .map_err(|_| End::Full)
    }

    #[inline(always)]
    fn can_go_on(&self) -> Result<(), End> {
        self.end.or((self.states.len() > self.limit).then_some(End::Full)).map_or(Ok(()), Err)
    }

    #[inline(always)]
    fn expand_one(&mut self, state: usize, rules: Rules) -> Result<(), End> {
        self.reserve()?;
        let levels = self.unpacked(state);
        let origin = self.seen.origin(&levels);
        for_each_move::<N>(
            rules,
            #[inline(always)]
            |action| {
                if !self.seen.has_result(&origin, &levels, action) {
                    let mut result = levels;
                    action.apply(&mut result, &self.problem.capacities);
                    self.add(&result, action.index() as u8);
                }
            },
        );
        self.can_go_on()
    }

    /// Most moves lead nowhere new, so this stays out of the unrolled loop that tries them.
    #[inline(never)]
    fn add(&mut self, levels: &[u64; N], arrival: u8) {
        match &self.problem.tanks {
            _ if self.end.is_some() => {}
            None => self.insert(levels, arrival),
            Some(tanks) => self.add_with_tanks(levels, arrival, tanks.most_water),
        }
    }

    #[inline(never)]
    fn add_with_tanks(&mut self, levels: &[u64; N], arrival: u8, most_water: u64) {
        let stored = self.problem.as_stored(*levels);
        if levels.iter().sum::<u64>() > most_water {
            self.end = Some(End::Full);
        } else if stored == *levels || !self.seen.contains(&stored) {
            self.insert(&stored, arrival);
        }
    }

    #[inline(always)]
    fn insert(&mut self, levels: &[u64; N], arrival: u8) {
        if self.seen.insert(levels).is_err() {
            self.end = Some(End::Full);
            return;
        }
        self.states.push(K::pack(levels, &self.problem.packing));
        self.arrivals.push(arrival);
        if self.problem.goal.as_mut().is_some_and(|goal| goal.sees_goal(levels)) {
            self.end = Some(End::Goal);
        }
    }
}

impl<const N: usize, K: StateKey<N>, S: Seen<N>> Store for Packed<N, K, S> {
    fn found(&self) -> usize {
        self.states.len()
    }

    fn limit(&self) -> usize {
        self.limit
    }

    fn levels(&self, state: usize) -> Levels {
        Levels::of(&self.unpacked(state).map(|level| level * self.problem.unit))
    }

    fn after(&self, state: usize, action: Move) -> (Levels, u64) {
        let (levels, litres) = self.problem.after(self.unpacked(state), action);
        (Levels::of(&levels.map(|level| level * self.problem.unit)), litres)
    }

    fn move_between(&self, parent: usize, child: usize, tariff: &Tariff) -> Option<Move> {
        let (before, after) = (self.unpacked(parent), self.unpacked(child));
        if self.problem.tanks.is_none() {
            return Move::between(&before, &after);
        }
        let cost = |action: &Move| {
            let (result, litres) = self.problem.after(before, *action);
            (result == after).then(|| (tariff.price(*action).of(litres), *action))
        };
        self.problem.moves.iter().filter_map(cost).min().map(|(_, action)| action)
    }

    fn ending(&self) -> Option<Vec<Move>> {
        self.problem.goal.as_ref()?.ending(self.unpacked(self.found() - 1))
    }

    fn moves_to_unseen(
        &self,
        states: Range<usize>,
        rules: Rules,
        visit: &mut dyn FnMut(usize, Move, u64),
    ) {
        let Problem { capacities, unit, .. } = &self.problem;
        for state in states {
            let levels = self.unpacked(state);
            let origin = self.seen.origin(&levels);
            for_each_move::<N>(
                self.worth_trying(state, rules),
                #[inline(always)]
                |action| {
                    if !self.seen.has_result(&origin, &levels, action) {
                        visit(state, action, action.litres(&levels, capacities) * unit);
                    }
                },
            );
        }
    }

    fn keep_unseen(&self, ways: &[Way], kept: &mut Vec<Way>) {
        kept.extend(ways.iter().filter(|way| !self.seen.contains(&self.end_of(way))));
    }

    fn follow(&mut self, ways: &[Way], parents: &mut Vec<u32>) -> Result<(), End> {
        parents.try_reserve(ways.len()).map_err(|_| End::Full)?;
        for way in ways {
            let levels = self.end_of(way);
            if !self.seen.contains(&levels) {
                self.reserve()?;
                self.add(&levels, way.action().index() as u8);
                parents.resize(self.states.len(), way.parent);
                self.can_go_on()?;
            }
        }
        Ok(())
    }

    fn expand(
        &mut self,
        states: Range<usize>,
        rules: Rules,
        children: &mut Vec<u8>,
    ) -> Result<(), End> {
        children.try_reserve(states.len()).map_err(|_| End::Full)?;
        if let Some(goal) = &mut self.problem.goal {
            goal.note_waiting(self.states.len() - states.start);
        }
        for state in states {
            let before = self.states.len();
            // With every move as a constant, none needs testing, which saves more than skipping some.
            let expanded = match rules.are_open() {
                true => self.expand_one(state, Rules::default()),
                false => self.expand_one(state, self.worth_trying(state, rules)),
            };
            children.push((self.states.len() - before) as u8);
            expanded?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_puzzle, seeded};

    fn explored(mut store: Box<dyn Store>, rules: Rules) -> Vec<Levels> {
        let mut children = Vec::new();
        while children.len() < store.found() {
            store.expand(children.len()..store.found(), rules, &mut children).unwrap();
        }
        (0..store.found()).map(|state| store.levels(state)).collect()
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn every_store_finds_the_same_states_in_the_same_order(
            puzzle in any_puzzle(3, 12).prop_filter("three pots", |puzzle| puzzle.pots() == 3),
        ) {
            let problem = || Problem::<3>::new(&puzzle, Sight::None);
            let Problem { capacities, highest, packing, rules, .. } = problem();
            let budget = crate::Limit::Memory.into();
            let whole = WholeBox::new(capacities, highest, rules.are_closed()).unwrap();
            let surface = Surface::new(capacities, highest, rules.are_closed()).unwrap();
            let hashed = Hashed::<3, [u64; 3]>::new(capacities, packing);
            let expected = explored(problem().packed::<u32>(whole, budget), rules);
            prop_assert_eq!(&explored(problem().packed::<u64>(surface, budget), rules), &expected);
            prop_assert_eq!(&explored(problem().packed::<[u64; 3]>(hashed, budget), rules), &expected);
        }
    }
}
