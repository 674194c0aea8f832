//! The states that a search has found, packed as tightly as the pots allow.

use std::ops::Range;

use super::hashed::Hashed;
use super::indexed::{Surface, WholeBox};
use super::lookahead::{FURTHEST, Lookahead};
use super::packing::{Packing, StateKey};
use super::seen::Seen;
use crate::puzzle::{Levels, MAX_POTS, Move, Puzzle, Rules};
use crate::solve::unrolled::for_each_move;
use crate::solve::{Limit, Progress, common_unit};

/// Each pot can be filled, dropped, or poured into any other.
pub const MOST_MOVES: usize = MAX_POTS * (MAX_POTS + 1);

/// Why a search can grow no further.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// The goal is in sight from the last state found.
    Goal,
    /// There are more states than the limit, or than memory, allows.
    Full,
    Exhausted,
}

/// What a store looks out for as states are added.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sight {
    None,
    Goal,
    /// The goal, or a state a few moves from it.
    Ahead,
}

/// The states found so far, numbered in the order of finding. State 0 is the start.
pub trait Store: Send {
    fn found(&self) -> usize;

    fn limit(&self) -> usize;

    fn levels(&self, state: usize) -> Levels;

    fn move_between(&self, parent: usize, child: usize) -> Option<Move>;

    /// The moves from the last state found to the goal, if it is in sight.
    fn ending(&self) -> Option<Vec<Move>>;

    /// Visits each move that leads from a state to one not yet found, with the litres that it shifts.
    fn moves_to_unseen(&self, state: usize, visit: &mut dyn FnMut(Move, u64));

    fn has_result(&self, state: usize, action: Move) -> bool;

    /// Adds the state that a move leads to, which must be new.
    fn add_result(&mut self, state: usize, action: Move) -> Result<(), End>;

    /// Adds all that is new a move from each of `states`, and notes in `children` how many each gave.
    fn expand(&mut self, states: Range<usize>, children: &mut Vec<u8>) -> Result<(), End>;

    fn progress(&self, depth: u64) -> Progress {
        Progress { states: self.found().min(self.limit()) as u64, depth }
    }
}

/// A store that holds the puzzle's start. `extra_bytes` are what the caller keeps for each state.
pub fn store(puzzle: &Puzzle, sight: Sight, limit: Limit, extra_bytes: usize) -> Box<dyn Store> {
    let budget = Budget { limit, extra_bytes };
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

#[derive(Clone, Copy)]
struct Budget {
    limit: Limit,
    extra_bytes: usize,
}

/// A puzzle of `N` pots, in the largest unit that keeps every level whole.
struct Problem<const N: usize> {
    unit: u64,
    capacities: [u64; N],
    /// No pot holds more than the water that there is.
    highest: [u64; N],
    start: [u64; N],
    packing: Packing<N>,
    rules: Rules,
    goal: Option<Lookahead<N>>,
}

impl<const N: usize> Problem<N> {
    fn new(puzzle: &Puzzle, sight: Sight) -> Self {
        let unit = common_unit(puzzle);
        let (puzzle, rules) = (puzzle.divided_by(unit), puzzle.rules());
        let capacities: [u64; N] = std::array::from_fn(|pot| puzzle.capacities()[pot]);
        let water = if puzzle.has_tap() { u64::MAX } else { puzzle.start().total() };
        let highest = capacities.map(|capacity| capacity.min(water));
        let furthest = if sight == Sight::Ahead { FURTHEST } else { 0 };
        let lookahead = Lookahead::new(capacities, rules, *puzzle.goal(), furthest);
        Self {
            unit,
            capacities,
            highest,
            start: std::array::from_fn(|pot| puzzle.start()[pot]),
            packing: Packing::new(highest),
            rules,
            goal: (sight != Sight::None).then_some(lookahead),
        }
    }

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
            (_, ..=64) => self.packed::<u64>(Hashed::<N, u64>::new(capacities, packing), budget),
            _ => self.packed::<[u64; N]>(Hashed::<N, [u64; N]>::new(capacities, packing), budget),
        }
    }

    fn packed<K: StateKey<N> + 'static>(
        self,
        mut seen: impl Seen<N> + 'static,
        budget: Budget,
    ) -> Box<dyn Store> {
        let per_state = size_of::<K>() + seen.bytes_per_state() + budget.extra_bytes;
        let limit = budget.limit.states(seen.fixed_bytes(), per_state);
        let end = seen.insert(&self.start).err().map(|_| End::Full);
        let states = vec![K::pack(&self.start, &self.packing)];
        Box::new(Packed { problem: self, states, seen, limit, end })
    }
}

struct Packed<const N: usize, K, S> {
    problem: Problem<N>,
    states: Vec<K>,
    seen: S,
    limit: usize,
    end: Option<End>,
}

impl<const N: usize, K: StateKey<N>, S: Seen<N>> Packed<N, K, S> {
    #[inline(always)]
    fn unpacked(&self, state: usize) -> [u64; N] {
        self.states[state].unpack(&self.problem.packing)
    }

    /// Makes room for one state's children. It doubles, but not far past the limit.
    #[inline(always)]
    fn reserve(&mut self) -> Result<(), End> {
        let found = self.states.len();
        if self.states.capacity() - found >= MOST_MOVES {
            return Ok(());
        }
        let more = found.min(self.limit.saturating_sub(found)) + MOST_MOVES;
        self.states.try_reserve_exact(more).map_err(|_| End::Full)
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
                    self.add(&result);
                }
            },
        );
        self.can_go_on()
    }

    /// Most moves lead nowhere new, so this stays out of the unrolled loop that tries them.
    #[inline(never)]
    fn add(&mut self, levels: &[u64; N]) {
        if self.end.is_some() {
            return;
        } else if self.seen.insert(levels).is_err() {
            self.end = Some(End::Full);
            return;
        }
        self.states.push(K::pack(levels, &self.problem.packing));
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

    fn move_between(&self, parent: usize, child: usize) -> Option<Move> {
        Move::between(&self.unpacked(parent), &self.unpacked(child))
    }

    fn ending(&self) -> Option<Vec<Move>> {
        self.problem.goal.as_ref()?.ending(self.unpacked(self.found() - 1))
    }

    fn moves_to_unseen(&self, state: usize, visit: &mut dyn FnMut(Move, u64)) {
        let (levels, Problem { capacities, unit, rules, .. }) =
            (self.unpacked(state), &self.problem);
        let origin = self.seen.origin(&levels);
        for_each_move::<N>(*rules, |action| {
            if !self.seen.has_result(&origin, &levels, action) {
                visit(action, action.litres(&levels, capacities) * unit);
            }
        });
    }

    fn has_result(&self, state: usize, action: Move) -> bool {
        let levels = self.unpacked(state);
        self.seen.has_result(&self.seen.origin(&levels), &levels, action)
    }

    fn add_result(&mut self, state: usize, action: Move) -> Result<(), End> {
        self.reserve()?;
        let mut levels = self.unpacked(state);
        action.apply(&mut levels, &self.problem.capacities);
        self.add(&levels);
        self.can_go_on()
    }

    fn expand(&mut self, states: Range<usize>, children: &mut Vec<u8>) -> Result<(), End> {
        children.try_reserve(states.len()).map_err(|_| End::Full)?;
        if let Some(goal) = &mut self.problem.goal {
            goal.note_waiting(self.states.len() - states.start);
        }
        for state in states {
            let before = self.states.len();
            // With the usual rules as a constant, no move needs testing. That saves a tenth.
            let expanded = match self.problem.rules {
                rules if rules.are_open() => self.expand_one(state, Rules::default()),
                rules => self.expand_one(state, rules),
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

    fn explored(mut store: Box<dyn Store>) -> Vec<Levels> {
        let mut children = Vec::new();
        while children.len() < store.found() {
            store.expand(children.len()..store.found(), &mut children).unwrap();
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
            let budget = Budget { limit: Limit::Memory, extra_bytes: 0 };
            let whole = WholeBox::new(capacities, highest, rules.are_closed()).unwrap();
            let surface = Surface::new(capacities, highest, rules.are_closed()).unwrap();
            let hashed = Hashed::<3, [u64; 3]>::new(capacities, packing);
            let expected = explored(problem().packed::<u32>(whole, budget));
            prop_assert_eq!(&explored(problem().packed::<u64>(surface, budget)), &expected);
            prop_assert_eq!(&explored(problem().packed::<[u64; 3]>(hashed, budget)), &expected);
        }
    }
}
