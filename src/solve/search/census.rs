//! All the optimal plans: counted without being listed, and listed without being held.

use std::hash::BuildHasher;
use std::ops::ControlFlow::{self, Break, Continue};

use foldhash::HashMap;
use foldhash::fast::FixedState;
use hashbrown::HashTable;
use num_bigint::BigUint;

use super::by_cost::{ByCost, SLICE, WAYS_PER_STATE};
use super::store::{End, Sight};
use crate::puzzle::{Cost, Move, Puzzle, Step};
use crate::solve::{GaveUp, Limit, Progress, Work};

/// What the counts in hand may take. A count can have as many bits as a plan has moves.
const MOST_COUNT_BITS: u64 = 8 * (96 << 20);

/// A move that is part of a cheapest way to where it leads.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Link {
    from: u32,
    action: Move,
    to: u32,
}

pub struct Census {
    /// The links of the optimal plans, in order. A state with none is a goal.
    links: Vec<Link>,
    pub count: BigUint,
}

impl Census {
    fn links_from(&self, state: u32) -> &[Link] {
        let rest = &self.links[self.links.partition_point(|link| link.from < state)..];
        &rest[..rest.iter().take_while(|link| link.from == state).count()]
    }

    /// Hands each optimal plan to `visit`, until that fails.
    pub fn for_each<E>(&self, mut visit: impl FnMut(&[Move]) -> Result<(), E>) -> Result<(), E> {
        let mut moves = Vec::new();
        // Each state still to go to, with the number of moves before the one that leads there.
        let mut waiting = vec![(0, 0, None)];
        while let Some((state, made, action)) = waiting.pop() {
            moves.truncate(made);
            moves.extend(action);
            let onward = self.links_from(state);
            if onward.is_empty() {
                visit(&moves)?;
            }
            waiting.extend(onward.iter().rev().map(|it| (it.to, moves.len(), Some(it.action))));
        }
        Ok(())
    }
}

/// Follows every way that costs no more than the optimum, and then counts along the best.
pub struct Counting {
    puzzle: Puzzle,
    order: ByCost,
    links: Vec<Link>,
    /// The cost now being dealt with, and the states found at that cost.
    cost: Cost,
    peers: HashTable<u32>,
    goals: Vec<u32>,
    tally: Option<WayCounts>,
}

/// In how many ways each state is reached. A count is let go once it has been passed on.
struct WayCounts {
    counts: HashMap<u32, BigUint>,
    bits: u64,
    links_done: usize,
}

impl Counting {
    /// For where the count is only a remark, and not worth a wait.
    pub fn briefly(puzzle: &Puzzle, limit: Limit) -> Self {
        Self::new(puzzle, Limit::States(limit.at_most(20_000)))
    }

    /// Starts on a puzzle that has a plan.
    pub fn new(puzzle: &Puzzle, limit: Limit) -> Self {
        let extra_bytes = WAYS_PER_STATE * size_of::<Link>() + 12;
        Self {
            puzzle: puzzle.clone(),
            order: ByCost::new(puzzle, Sight::None, limit, extra_bytes),
            links: Vec::new(),
            cost: Cost::default(),
            peers: HashTable::new(),
            goals: Vec::from_iter(puzzle.goal().is_met(puzzle.start()).then_some(0)),
            tally: None,
        }
    }

    /// Follows the cheapest way, and says whether it cost no more than the optimum.
    fn follow(&mut self) -> Result<bool, End> {
        let Some(way) = self.order.cheapest() else { return Ok(false) };
        if way.cost() != self.cost {
            if !self.goals.is_empty() {
                return Ok(false);
            }
            self.cost = way.cost();
            self.peers.clear();
            self.peers.shrink_to(SLICE, |_| 0);
        }
        let is_new = self.order.follow(way)?;
        let levels = |state: &u32| self.order.store.levels(*state as usize);
        let after = Step::new(levels(&way.parent), way.action, self.puzzle.capacities()).after;
        let hasher = FixedState::default();
        let to = if is_new {
            let state = self.order.store.found() as u32 - 1;
            self.peers
                .insert_unique(hasher.hash_one(after), state, |it| hasher.hash_one(levels(it)));
            self.goals.extend(self.puzzle.goal().is_met(&after).then_some(state));
            Some(state)
        } else {
            self.peers.find(hasher.hash_one(after), |peer| levels(peer) == after).copied()
        };
        if self.links.len() / WAYS_PER_STATE > self.order.store.limit() {
            return Err(End::Full);
        }
        self.links.try_reserve(1).map_err(|_| End::Full)?;
        self.links.extend(to.map(|to| Link { from: way.parent, action: way.action, to }));
        Ok(true)
    }

    /// Keeps only the links that lead on to a goal.
    fn prune(&mut self) {
        let mut leads_to_goal = vec![false; self.order.store.found()];
        self.goals.iter().for_each(|goal| leads_to_goal[*goal as usize] = true);
        for link in self.links.iter().rev() {
            leads_to_goal[link.from as usize] |= leads_to_goal[link.to as usize];
        }
        self.links.retain(|link| leads_to_goal[link.to as usize]);
        self.links.sort_unstable();
    }

    /// Deals with one way or one state, and says whether there was one.
    fn step(&mut self) -> Result<bool, End> {
        if let Some(tally) = &mut self.tally {
            return tally.pass_on(&self.links);
        } else if !self.follow()? {
            self.prune();
            let counts = HashMap::from_iter([(0, 1u8.into())]);
            self.tally = Some(WayCounts { counts, bits: 1, links_done: 0 });
        }
        Ok(true)
    }
}

impl WayCounts {
    fn pass_on(&mut self, links: &[Link]) -> Result<bool, End> {
        let mut by_state = links[self.links_done..].chunk_by(|a, b| a.from == b.from);
        let Some(links) = by_state.next() else { return Ok(false) };
        let count = self.counts.remove(&links[0].from).unwrap_or_default();
        self.bits -= count.bits();
        for link in links {
            let onward = self.counts.entry(link.to).or_default();
            self.bits -= onward.bits();
            *onward += &count;
            self.bits += onward.bits();
        }
        self.links_done += links.len();
        if self.bits > MOST_COUNT_BITS { Err(End::Full) } else { Ok(true) }
    }
}

impl Work for Counting {
    type Output = Result<Census, GaveUp>;

    fn advance(&mut self) -> ControlFlow<Self::Output, Progress> {
        for _ in 0..SLICE {
            match self.step() {
                Ok(true) => {}
                Ok(false) => {
                    // Only the goals have had nowhere to pass their counts on to.
                    let count = self.tally.iter().flat_map(|tally| tally.counts.values()).sum();
                    return Break(Ok(Census { links: std::mem::take(&mut self.links), count }));
                }
                Err(_) => return Break(Err(GaveUp { states: self.order.progress().states })),
            }
        }
        Continue(self.order.progress())
    }
}
