//! The heart of every search: try each move from a state, and keep the results that are new.

use std::ops::Range;

use super::hashed::Hashed;
use super::indexed::{Surface, WholeBox};
use super::lookahead::Lookahead;
use super::packing::{Key, Packing};
use super::seen::Seen;
use crate::puzzle::{Goal, Levels, MAX_POTS, Move, Puzzle, Rules};
use crate::solve::Limit;

/// Beside its key, a state costs a count of its children and perhaps a move of the plan.
const OVERHEAD_PER_STATE: usize = 6;

/// Each pot can be filled, dropped, or poured into any other.
const MOST_MOVES: usize = MAX_POTS * (MAX_POTS + 1);

/// Why [`Space::expand`] stopped short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// The goal is in sight from the last state found.
    Goal,
    /// There are more states than the limit, or than memory, allows.
    Full,
}

/// The states found so far, numbered in the order of finding. State 0 is the start.
pub trait Space: Send {
    fn found(&self) -> usize;

    fn limit(&self) -> usize;

    fn levels(&self, state: usize) -> Levels;

    /// The moves from the last state found to the goal, if it is in sight.
    fn ending(&self) -> Option<Vec<Move>>;

    fn look_no_further_than(&mut self, moves: usize);

    /// Tries every move from each of `states`, and notes in `children` how many new ones each gave.
    fn expand(&mut self, states: Range<usize>, children: &mut Vec<u8>) -> Result<(), Halt>;
}

/// A space that holds the puzzle's start, and halts at `goal` if there is one.
pub fn space(puzzle: &Puzzle, goal: Option<Goal>, limit: Limit) -> Box<dyn Space> {
    match puzzle.pots() {
        2 => sized::<2>(puzzle, goal, limit),
        3 => sized::<3>(puzzle, goal, limit),
        4 => sized::<4>(puzzle, goal, limit),
        5 => sized::<5>(puzzle, goal, limit),
        6 => sized::<6>(puzzle, goal, limit),
        7 => sized::<7>(puzzle, goal, limit),
        _ => sized::<8>(puzzle, goal, limit),
    }
}

/// Picks the smallest key and the quickest set that `N` pots of these sizes allow.
fn sized<const N: usize>(puzzle: &Puzzle, goal: Option<Goal>, limit: Limit) -> Box<dyn Space> {
    let rules = puzzle.rules();
    let capacities: [u64; N] = std::array::from_fn(|pot| puzzle.capacities()[pot]);
    let water = if rules.tap { u64::MAX } else { puzzle.start().total() };
    let highest = capacities.map(|capacity| capacity.min(water));
    let packing = Packing::new(highest);
    let start = std::array::from_fn(|pot| puzzle.start()[pot]);
    let goal = goal.map(|goal| Lookahead::new(capacities, rules, goal));
    let problem = Problem { capacities, start, packing, rules, goal };
    if packing.bits <= 32
        && let Some(whole) = WholeBox::new(capacities, highest, rules.are_closed())
    {
        return Store::<N, u32, _>::boxed(problem, whole, limit);
    }
    match (Surface::new(capacities, highest, rules.are_closed()), packing.bits) {
        (Some(surface), ..=32) => Store::<N, u32, _>::boxed(problem, surface, limit),
        (Some(surface), 33..=64) => Store::<N, u64, _>::boxed(problem, surface, limit),
        (_, ..=64) => {
            Store::<N, u64, _>::boxed(problem, Hashed::<N, u64>::new(capacities, packing), limit)
        }
        _ => Store::<N, [u64; N], _>::boxed(
            problem,
            Hashed::<N, [u64; N]>::new(capacities, packing),
            limit,
        ),
    }
}

struct Problem<const N: usize> {
    capacities: [u64; N],
    start: [u64; N],
    packing: Packing<N>,
    rules: Rules,
    goal: Option<Lookahead<N>>,
}

struct Store<const N: usize, K, S> {
    problem: Problem<N>,
    states: Vec<K>,
    seen: S,
    limit: usize,
    halt: Option<Halt>,
}

impl<const N: usize, K: Key<N> + 'static, S: Seen<N> + 'static> Store<N, K, S> {
    fn boxed(problem: Problem<N>, mut seen: S, limit: Limit) -> Box<dyn Space> {
        let per_state = size_of::<K>() + S::BYTES_PER_STATE + OVERHEAD_PER_STATE;
        let limit = limit.states(seen.fixed_bytes(), per_state);
        let halt = seen.insert(&problem.start).err().map(|_| Halt::Full);
        let states = vec![K::pack(&problem.start, &problem.packing)];
        Box::new(Self { problem, states, seen, limit, halt })
    }

    /// Makes room for one state's children. It doubles, but not far past the limit.
    #[inline(always)]
    fn reserve(&mut self) -> Result<(), Halt> {
        let found = self.states.len();
        if self.states.capacity() - found >= MOST_MOVES {
            return Ok(());
        }
        let more = found.min(self.limit.saturating_sub(found)) + MOST_MOVES;
        self.states.try_reserve_exact(more).map_err(|_| Halt::Full)
    }

    #[inline(always)]
    fn expand_one(&mut self, state: usize) -> Result<(), Halt> {
        self.reserve()?;
        let levels = self.states[state].unpack(&self.problem.packing);
        let origin = self.seen.origin(&levels);
        self.problem.rules.for_each_move(
            N,
            #[inline(always)]
            |action| {
                if !self.seen.has_result(&origin, &levels, action) {
                    let mut result = levels;
                    action.apply(&mut result, &self.problem.capacities);
                    self.add(&result);
                }
            },
        );
        self.halt.or((self.states.len() > self.limit).then_some(Halt::Full)).map_or(Ok(()), Err)
    }

    /// Most moves lead nowhere new, so this stays out of the unrolled loop that tries them.
    #[inline(never)]
    fn add(&mut self, levels: &[u64; N]) {
        if self.halt.is_some() {
            return;
        } else if self.seen.insert(levels).is_err() {
            self.halt = Some(Halt::Full);
            return;
        }
        self.states.push(K::pack(levels, &self.problem.packing));
        if self.problem.goal.as_mut().is_some_and(|goal| goal.sees_goal(levels)) {
            self.halt = Some(Halt::Goal);
        }
    }
}

impl<const N: usize, K: Key<N> + 'static, S: Seen<N> + 'static> Space for Store<N, K, S> {
    fn found(&self) -> usize {
        self.states.len()
    }

    fn limit(&self) -> usize {
        self.limit
    }

    fn levels(&self, state: usize) -> Levels {
        Levels::of(&self.states[state].unpack(&self.problem.packing))
    }

    fn ending(&self) -> Option<Vec<Move>> {
        self.problem.goal.as_ref()?.ending(self.states.last()?.unpack(&self.problem.packing))
    }

    fn look_no_further_than(&mut self, moves: usize) {
        if let Some(goal) = &mut self.problem.goal {
            goal.reach = goal.reach.min(moves);
        }
    }

    fn expand(&mut self, states: Range<usize>, children: &mut Vec<u8>) -> Result<(), Halt> {
        children.try_reserve(states.len()).map_err(|_| Halt::Full)?;

        for state in states {
            let before = self.states.len();
            let expanded = self.expand_one(state);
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

    fn explored(mut space: Box<dyn Space>) -> Vec<Levels> {
        let mut children = Vec::new();
        while children.len() < space.found() {
            space.expand(children.len()..space.found(), &mut children).unwrap();
        }
        (0..space.found()).map(|state| space.levels(state)).collect()
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn every_store_finds_the_same_states_in_the_same_order(
            puzzle in any_puzzle(3, 12).prop_filter("three pots", |puzzle| puzzle.pots() == 3),
        ) {
            let [capacities, start] = [puzzle.capacities(), puzzle.start()].map(|levels| [levels[0], levels[1], levels[2]]);
            let (packing, rules, limit) = (Packing::new(capacities), puzzle.rules(), Limit::Memory);
            let problem = || Problem { capacities, start, packing, rules, goal: None };
            let whole = WholeBox::new(capacities, capacities, rules.are_closed()).unwrap();
            let surface = Surface::new(capacities, capacities, rules.are_closed()).unwrap();
            let hashed = Hashed::<3, [u64; 3]>::new(capacities, packing);
            let expected = explored(Store::<3, u32, _>::boxed(problem(), whole, limit));
            prop_assert_eq!(&explored(Store::<3, u64, _>::boxed(problem(), surface, limit)), &expected);
            prop_assert_eq!(&explored(Store::<3, [u64; 3], _>::boxed(problem(), hashed, limit)), &expected);
        }
    }
}
