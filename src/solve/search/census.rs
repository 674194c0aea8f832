//! All the optimal plans: counted without being listed, and listed without being held.

use std::hash::BuildHasher;
use std::ops::ControlFlow::{self, Break, Continue};

use foldhash::HashMap;
use foldhash::fast::FixedState;
use hashbrown::HashTable;
use num_bigint::BigUint;

use super::order::Order;
use super::problem::Sight;
use super::store::End;
use crate::puzzle::{Cost, Levels, Move, Puzzle};
use crate::solve::{Budget, GaveUp, Limit, Progress, Work};

/// States to deal with between looks at the outside world.
const SLICE: usize = 64;

/// How many links there may be for each state that the limit allows.
const LINKS_PER_STATE: usize = 4;

/// Those, a place among the states on a plan, and at worst a cost of its own in a half-empty list.
const BYTES_PER_STATE: usize =
    LINKS_PER_STATE * size_of::<Link>() + 12 + 2 * size_of::<(usize, Cost)>();

/// What the counts in hand may take. A count can have as many bits as a plan has moves.
const MOST_COUNT_BITS: u64 = 8 * (96 << 20);

/// A move of an optimal plan.
#[derive(Clone, Copy)]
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

/// Finds every state up to the optimum, goes back through them for those on a best plan, and counts
/// along those.
pub struct Counting {
    puzzle: Puzzle,
    moves: Vec<Move>,
    order: Order,
    /// The first state of each cost.
    layers: Vec<(usize, Cost)>,
    /// The states on a best plan so far, by the hashes of their levels.
    on_a_plan: HashTable<u32>,
    links: Vec<Link>,
    phase: Phase,
}

enum Phase {
    Forwards {
        has_met_goal: bool,
    },
    /// With this many states still to go back through.
    Backwards(usize),
    Tally(WayCounts),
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
        Self {
            puzzle: puzzle.clone(),
            moves: puzzle.moves(),
            order: Order::new(
                puzzle,
                Sight::None,
                Budget::from(limit).less_per_state(BYTES_PER_STATE),
            ),
            layers: vec![(0, Cost::default())],
            on_a_plan: HashTable::new(),
            links: Vec::new(),
            phase: Phase::Forwards { has_met_goal: puzzle.goal().is_met(puzzle.start()) },
        }
    }

    /// Finds more states, until they cost more than one that meets the goal.
    fn go_forwards(&mut self, has_met_goal: bool) -> Result<Phase, End> {
        let (first, grown) = (self.order.store().found(), self.order.grow());
        let (store, cost) = (self.order.store(), self.order.cost());
        let is_dearer = self.layers.last().is_some_and(|(_, last)| cost > *last);
        if grown == Err(End::Exhausted) || has_met_goal && is_dearer {
            return Ok(Phase::Backwards(first));
        }
        grown?;
        self.layers.extend((is_dearer && store.found() > first).then_some((first, cost)));
        let is_goal = |state| self.puzzle.goal().is_met(&store.levels(state));
        Ok(Phase::Forwards { has_met_goal: has_met_goal || (first..store.found()).any(is_goal) })
    }

    fn cost_of(&self, state: u32) -> Cost {
        self.layers[self.layers.partition_point(|(first, _)| *first <= state as usize) - 1].1
    }

    /// A state is on a best plan if it meets the goal, or a move keeps it to the cost of one that is.
    fn go_back_through(&mut self, state: usize) -> Result<(), End> {
        let (store, from, known) = (self.order.store(), state as u32, self.links.len());
        let levels = |state: &u32| store.levels(*state as usize);
        let hash = |levels: Levels| FixedState::default().hash_one(levels);
        self.links.try_reserve(self.moves.len()).map_err(|_| End::Full)?;
        for &action in self.moves.iter().rev() {
            let (after, litres) = store.after(state, action);
            if litres > 0
                && let Some(&to) = self.on_a_plan.find(hash(after), |it| levels(it) == after)
                && self.cost_of(to)
                    == self.cost_of(from) + self.puzzle.tariff().price(action).of(litres)
            {
                self.links.push(Link { from, action, to });
            }
        }
        if self.links.len() > known || self.puzzle.goal().is_met(&levels(&from)) {
            self.on_a_plan.insert_unique(hash(levels(&from)), from, |it| hash(levels(it)));
        }
        if self.links.len() / LINKS_PER_STATE > store.limit() { Err(End::Full) } else { Ok(()) }
    }

    /// Does a slice of the work, and gives the count once it is known.
    fn work(&mut self) -> Result<Option<BigUint>, End> {
        match &mut self.phase {
            &mut Phase::Forwards { has_met_goal } => self.phase = self.go_forwards(has_met_goal)?,
            Phase::Backwards(0) => {
                self.links.reverse();
                let counts = HashMap::from_iter([(0, 1u8.into())]);
                self.phase = Phase::Tally(WayCounts { counts, bits: 1, links_done: 0 });
            }
            Phase::Backwards(left) => {
                let end = std::mem::replace(left, left.saturating_sub(SLICE));
                (end.saturating_sub(SLICE)..end)
                    .rev()
                    .try_for_each(|it| self.go_back_through(it))?;
            }
            Phase::Tally(tally) => {
                for _ in 0..SLICE {
                    if !tally.pass_on(&self.links)? {
                        // Only the goals have had nowhere to pass their counts on to.
                        return Ok(Some(tally.counts.values().sum()));
                    }
                }
            }
        }
        Ok(None)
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
        match self.work() {
            Ok(None) => Continue(self.order.progress()),
            Ok(Some(count)) => Break(Ok(Census { links: std::mem::take(&mut self.links), count })),
            Err(_) => Break(Err(GaveUp { states: self.order.progress().states })),
        }
    }
}
