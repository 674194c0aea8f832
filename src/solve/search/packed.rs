//! The one kind of [`Store`]: a list of packed states, and a set that tells which are in it.

use std::ops::Range;

use super::packing::StateKey;
use super::problem::Problem;
use super::seen::Seen;
use super::sequels::{NO_MOVE, SEQUELS, keeping_amounts};
use super::store::{End, Ending, MOST_MOVES, Store};
use super::way::Way;
use crate::puzzle::{Levels, Move, Rules, Tariff};
use crate::solve::Budget;
use crate::solve::unrolled::for_each_move;

pub struct Packed<const N: usize, K, S> {
    problem: Problem<N>,
    states: Vec<K>,
    /// For each state, the index of the move that led to it.
    arrivals: Vec<u8>,
    seen: S,
    limit: usize,
    end: Option<End>,
}

impl<const N: usize, K: StateKey<N>, S: Seen<N>> Packed<N, K, S> {
    /// A store that holds the start. `seen` must be empty.
    pub fn new(problem: Problem<N>, mut seen: S, budget: Budget) -> Self {
        let per_state = size_of::<K>() + size_of_val(&NO_MOVE) + seen.bytes_per_state();
        let limit = budget.less(seen.fixed_bytes()).less_per_state(per_state).states();
        let end = seen.insert(&problem.start).err().map(|_| End::Full);
        let states = vec![K::pack(&problem.start, &problem.packing)];
        Self { problem, states, arrivals: vec![NO_MOVE], seen, limit, end }
    }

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
    fn sequels(&self, state: usize) -> Rules {
        SEQUELS.after(self.arrivals[state])
    }

    /// Those of some moves that could give something new, where they all cost the same.
    #[inline(always)]
    fn worth_trying(&self, state: usize, rules: Rules) -> Rules {
        let rules = match S::IS_SLOW && rules.are_open() && !self.problem.starts_part_full {
            true => keeping_amounts(&self.unpacked(state), &self.problem.capacities),
            false => rules,
        };
        self.sequels(state).and(rules)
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
        if let Some(goal) = &mut self.problem.goal
            && goal.sees_goal(levels)
        {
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

    fn has(&self, levels: &Levels) -> bool {
        let levels = std::array::from_fn(|pot| levels[pot] / self.problem.unit);
        (0..N).all(|pot| levels[pot] <= self.problem.highest[pot]) && self.seen.contains(&levels)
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

    fn ending(&self) -> Option<Ending> {
        let state = self.found() - 1;
        Some(Ending { state, moves: self.problem.goal.as_ref()?.ending(self.unpacked(state))? })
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
                self.sequels(state).and(rules),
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
            let expanded = match rules.are_open() && !S::IS_SLOW {
                true => self.expand_one(state, Rules::default()),
                false => self.expand_one(state, self.worth_trying(state, rules)),
            };
            children.push((self.states.len() - before) as u8);
            expanded?;
        }
        Ok(())
    }
}
