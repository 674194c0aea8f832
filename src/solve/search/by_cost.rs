//! Dijkstra's order. A state enters the store only once its cost is final, so the store needs no costs.
//!
//! States of one cost lie together in the store. Moves at a fixed price, the free ones among them,
//! are tried from a whole run at once, when that price falls due. Only a move that is priced by the
//! litre has to wait by itself.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use super::agenda::{Agenda, Batch, Run};
use super::problem::Sight;
use super::store::{End, SLICE, Store};
use super::tightest::store;
use super::way::Way;
use crate::puzzle::{Cost, Move, Price, Puzzle, Rules};
use crate::solve::Budget;

/// Beside its key, a state costs a parent link and perhaps a move of the plan.
const BYTES_PER_STATE: usize = 12;

const WAYS_PER_SLICE: usize = 4 * SLICE;

/// What the agenda may take for each state that the limit allows, and whatever the limit.
const AGENDA_BYTES_PER_STATE: usize = 24;
const LEAST_AGENDA_BYTES: usize = 64 << 20;

pub struct ByCost {
    pub store: Box<dyn Store>,
    pub parents: Vec<u32>,
    /// Of the states now being found.
    pub cost: Cost,
    /// What is left to try at that amount, with the fewest moves last.
    batch: Batch,
    /// Its ways as they were filed. Most lead nowhere new by now, and are not worth sorting.
    unsifted: Vec<Way>,
    agenda: Agenda,
    /// Each fixed price, with its moves.
    fixed: Vec<(u64, Rules)>,
    /// The other moves, if there are any, and all prices by [`Move::index`].
    by_the_litre: Option<Rules>,
    prices: Box<[Price; Move::INDICES]>,
    /// The states of this amount from which those have not been tried, with their moves. They wait
    /// until every free move has been, as many of them then lead nowhere new.
    untried: Vec<(Range<usize>, u32)>,
    children: Vec<u8>,
}

impl ByCost {
    pub fn new(puzzle: &Puzzle, sight: Sight, budget: Budget) -> Self {
        let mut prices = Box::new([Price::FREE; Move::INDICES]);
        let (mut fixed, mut by_the_litre) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
        for action in puzzle.moves() {
            let price = puzzle.tariff().price(action);
            prices[action.index()] = price;
            match price.per_litre {
                0 => fixed.entry(price.each).or_default().push(action),
                _ => by_the_litre.push(action),
            }
        }
        let budget = budget.less_per_state(BYTES_PER_STATE + AGENDA_BYTES_PER_STATE);
        let mut order = Self {
            store: store(puzzle, sight, budget),
            parents: vec![0],
            cost: Cost::default(),
            batch: Batch::default(),
            unsifted: Vec::new(),
            agenda: Agenda::default(),
            fixed: fixed.into_iter().map(|(price, moves)| (price, Rules::only(&moves))).collect(),
            by_the_litre: (!by_the_litre.is_empty()).then(|| Rules::only(&by_the_litre)),
            prices,
            untried: Vec::new(),
            children: Vec::new(),
        };
        order.plan_moves_from(0..1);
        order
    }

    pub fn grow(&mut self) -> Result<(), End> {
        let next_run = self.batch.runs.last().map(|run| run.moves);
        let next_way = self.batch.ways.last().map(|way| way.moves());
        match next_run.into_iter().chain(next_way).min() {
            _ if !self.unsifted.is_empty() => self.sift(),
            Some(moves) => {
                let before = self.store.found();
                self.cost.moves = moves.into();
                if next_way == Some(moves) { self.follow_ways(moves) } else { self.follow_run() }?;
                self.plan_moves_from(before..self.store.found());
            }
            None if !self.untried.is_empty() => self.try_by_the_litre(),
            None => {
                let (amount, batch) = self.agenda.take_cheapest().ok_or(End::Exhausted)?;
                (self.cost.amount, self.batch.runs, self.unsifted) =
                    (amount, batch.runs, batch.ways);
                self.batch.runs.sort_unstable_by_key(|run| Reverse(run.moves));
            }
        }
        let allowed = self.store.limit().saturating_mul(AGENDA_BYTES_PER_STATE);
        let is_full = self.agenda.bytes() > allowed.max(LEAST_AGENDA_BYTES);
        if is_full || self.cost.moves + 1 >= Way::MOVES { Err(End::Full) } else { Ok(()) }
    }

    fn sift(&mut self) {
        let first = self.unsifted.len().saturating_sub(WAYS_PER_SLICE);
        self.store.keep_unseen(&self.unsifted[first..], &mut self.batch.ways);
        self.unsifted.truncate(first);
        if first == 0 {
            self.batch.ways.sort_unstable_by_key(|way| Reverse(way.moves()));
        }
    }

    fn plan_moves_from(&mut self, states: Range<usize>) {
        if states.is_empty() {
            return;
        }
        let moves = self.cost.moves as u32 + 1;
        for (price, &(amount, _)) in self.fixed.iter().enumerate() {
            let run = Run { states: states.clone(), price, moves };
            if amount > 0 {
                self.agenda.add_run(self.cost.amount + u128::from(amount), run);
            } else {
                let sooner = self.batch.runs.iter().rev().take_while(|it| it.moves < moves).count();
                self.batch.insert_run(self.batch.runs.len() - sooner, run);
            }
        }
        self.untried.extend(self.by_the_litre.map(|_| (states, moves)));
    }

    fn try_by_the_litre(&mut self) {
        let (Some(rules), Some((states, moves))) = (self.by_the_litre, self.untried.last_mut())
        else {
            return;
        };
        self.store.moves_to_unseen(slice_of(states), rules, &mut |parent, action, litres| {
            let amount = self.cost.amount + self.prices[action.index()].of(litres).amount;
            self.agenda.add_way(amount, Way::new(parent, action, *moves));
        });
        self.untried.pop_if(|(states, _)| Range::is_empty(states));
    }

    fn follow_run(&mut self) -> Result<(), End> {
        let Some(run) = self.batch.runs.last_mut() else { return Ok(()) };
        let (states, (_, rules)) = (slice_of(&mut run.states), self.fixed[run.price]);
        self.batch.runs.pop_if(|run| run.states.is_empty());
        self.children.clear();
        let expanded = self.store.expand(states.clone(), rules, &mut self.children);
        self.parents.try_reserve(self.store.found() - self.parents.len()).map_err(|_| End::Full)?;
        for (parent, children) in states.zip(&self.children) {
            self.parents.extend(std::iter::repeat_n(parent as u32, (*children).into()));
        }
        expanded
    }

    fn follow_ways(&mut self, moves: u32) -> Result<(), End> {
        let due =
            self.batch.ways.iter().rev().take(WAYS_PER_SLICE).take_while(|it| it.moves() == moves);
        let first = self.batch.ways.len() - due.count();
        let followed = self.store.follow(&self.batch.ways[first..], &mut self.parents);
        self.batch.ways.truncate(first);
        followed
    }
}

/// Takes a slice's worth from the front of some states.
fn slice_of(states: &mut Range<usize>) -> Range<usize> {
    let slice = states.start..states.end.min(states.start + SLICE);
    states.start = slice.end;
    slice
}
