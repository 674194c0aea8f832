//! What Dijkstra's search has yet to try, filed under what it will cost.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::hash_map::Entry;
use std::ops::Range;

use foldhash::HashMap;

use super::store::Way;
use crate::puzzle::Cost;

/// What a cost takes in memory before anything is filed under it.
const BYTES_PER_COST: usize = 256;

/// A run of states, and which of the fixed prices is to be paid from each of them.
pub struct Run {
    pub states: Range<usize>,
    pub price: usize,
}

/// Everything that leads to states of one cost.
#[derive(Default)]
pub struct Batch {
    pub runs: Vec<Run>,
    pub ways: Vec<Way>,
}

impl Batch {
    pub fn is_empty(&self) -> bool {
        self.runs.is_empty() && self.ways.is_empty()
    }
}

/// Costs are whole numbers and very many are equal, so only the different ones go in the heap.
#[derive(Default)]
pub struct Agenda {
    costs: BinaryHeap<Reverse<Cost>>,
    batches: HashMap<Cost, Batch>,
    ways: usize,
}

impl Agenda {
    #[inline(always)]
    fn batch(&mut self, cost: Cost) -> &mut Batch {
        match self.batches.entry(cost) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                self.costs.push(Reverse(cost));
                new.insert(Batch::default())
            }
        }
    }

    pub fn add_run(&mut self, cost: Cost, run: Run) {
        let runs = &mut self.batch(cost).runs;
        match runs.iter_mut().find(|known| known.price == run.price) {
            // One price from one cost: the states were found one after another.
            Some(known) => known.states.end = run.states.end,
            None => runs.push(run),
        }
    }

    #[inline(always)]
    pub fn add_way(&mut self, cost: Cost, way: Way) {
        self.batch(cost).ways.push(way);
        self.ways += 1;
    }

    pub fn least_cost(&self) -> Option<Cost> {
        self.costs.peek().map(|Reverse(cost)| *cost)
    }

    pub fn take_cheapest(&mut self) -> Option<(Cost, Batch)> {
        let Reverse(cost) = self.costs.pop()?;
        let batch = self.batches.remove(&cost)?;
        self.ways -= batch.ways.len();
        Some((cost, batch))
    }

    /// At most, since a list that has just grown is half empty.
    pub fn bytes(&self) -> usize {
        self.costs.len() * BYTES_PER_COST + 2 * self.ways * size_of::<Way>()
    }
}
