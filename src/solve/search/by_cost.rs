//! Dijkstra's order. A state enters the store only once its cost is final, so the store needs no costs.
//!
//! States of one cost lie together in the store. Moves at a fixed price, the free ones among them,
//! are tried from a whole run at once, when that price falls due. Only a move that is priced by the
//! litre has to wait by itself.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

use super::agenda::{Agenda, Batch, Run};
use super::store::{End, SLICE, Sight, Store, store};
use crate::puzzle::{Cost, Move, Price, Puzzle, Rules};
use crate::solve::Limit;

/// Beside its key, a state costs a parent link and perhaps a move of the plan.
const BYTES_PER_STATE: usize = 12;

/// What the agenda may take for each state that the limit allows, and whatever the limit.
const AGENDA_BYTES_PER_STATE: usize = 24;
const LEAST_AGENDA_BYTES: usize = 64 << 20;

pub struct ByCost {
    pub store: Box<dyn Store>,
    pub parents: Vec<u32>,
    /// Of the states now being found, and what is left of the work that finds them.
    pub cost: Cost,
    batch: Batch,
    agenda: Agenda,
    /// Each fixed price, with its moves.
    fixed: Vec<(Cost, Rules)>,
    /// The other moves, if there are any, and all prices by [`Move::index`].
    by_the_litre: Option<Rules>,
    prices: Box<[Price; Move::INDICES]>,
    /// Runs of states from which those have not been tried. They wait until every free move has
    /// been, as many of them then lead nowhere new.
    untried: VecDeque<(Range<usize>, Cost)>,
    children: Vec<u8>,
}

impl ByCost {
    pub fn new(puzzle: &Puzzle, sight: Sight, limit: Limit, extra_bytes: usize) -> Self {
        let mut prices = Box::new([Price::FREE; Move::INDICES]);
        let (mut fixed, mut by_the_litre) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
        for action in puzzle.moves() {
            let price = puzzle.tariff().price(action);
            prices[action.index()] = price;
            match price.per_litre {
                0 => fixed.entry(price.of(0)).or_default().push(action),
                _ => by_the_litre.push(action),
            }
        }
        let extra_bytes = BYTES_PER_STATE + AGENDA_BYTES_PER_STATE + extra_bytes;
        let mut order = Self {
            store: store(puzzle, sight, limit, extra_bytes),
            parents: vec![0],
            cost: Cost::default(),
            batch: Batch::default(),
            agenda: Agenda::default(),
            fixed: fixed.into_iter().map(|(cost, moves)| (cost, Rules::only(&moves))).collect(),
            by_the_litre: (!by_the_litre.is_empty()).then(|| Rules::only(&by_the_litre)),
            prices,
            untried: VecDeque::new(),
            children: Vec::new(),
        };
        order.plan_moves_from(0..1);
        order
    }

    pub fn grow(&mut self) -> Result<(), End> {
        if self.batch.is_empty() {
            if self.try_by_the_litre() {
                return self.has_room();
            }
            (self.cost, self.batch) = self.agenda.take_cheapest().ok_or(End::Exhausted)?;
        }
        let before = self.store.found();
        if self.batch.runs.is_empty() { self.follow_ways() } else { self.follow_run() }?;
        if self.store.found() > before {
            self.plan_moves_from(before..self.store.found());
        }
        self.has_room()
    }

    fn has_room(&self) -> Result<(), End> {
        let most =
            self.store.limit().saturating_mul(AGENDA_BYTES_PER_STATE).max(LEAST_AGENDA_BYTES);
        if self.agenda.bytes() > most { Err(End::Full) } else { Ok(()) }
    }

    fn plan_moves_from(&mut self, states: Range<usize>) {
        for (price, (cost, _)) in self.fixed.iter().enumerate() {
            self.agenda.add_run(self.cost + *cost, Run { states: states.clone(), price });
        }
        if self.by_the_litre.is_some() {
            self.untried.push_back((states, self.cost));
        }
    }

    /// Files the moves by the litre from some states, if that is due, and says whether it was.
    fn try_by_the_litre(&mut self) -> bool {
        let (Some(rules), Some((states, spent))) = (self.by_the_litre, self.untried.front_mut())
        else {
            return false;
        };
        if self.agenda.least_cost().is_some_and(|next| next.amount == spent.amount) {
            return false;
        }
        self.store.ways_to_unseen(slice_of(states), rules, &mut |way, litres| {
            self.agenda.add_way(*spent + self.prices[way.action.index()].of(litres), way);
        });
        if Range::is_empty(states) {
            self.untried.pop_front();
        }
        true
    }

    fn follow_run(&mut self) -> Result<(), End> {
        let run = &mut self.batch.runs[0];
        let (states, (_, rules)) = (slice_of(&mut run.states), self.fixed[run.price]);
        if run.states.is_empty() {
            self.batch.runs.swap_remove(0);
        }
        self.children.clear();
        let expanded = self.store.expand(states.clone(), rules, &mut self.children);
        self.parents.try_reserve(self.store.found() - self.parents.len()).map_err(|_| End::Full)?;
        for (parent, children) in states.zip(&self.children) {
            self.parents.extend(std::iter::repeat_n(parent as u32, (*children).into()));
        }
        expanded
    }

    fn follow_ways(&mut self) -> Result<(), End> {
        let first = self.batch.ways.len().saturating_sub(4 * SLICE);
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
