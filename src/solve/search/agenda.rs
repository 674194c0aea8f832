//! What Dijkstra's search has yet to try, filed under the amount that it will have cost.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::hash_map::Entry;
use std::ops::Range;

use foldhash::HashMap;

use super::way::Way;

/// What an amount takes in memory before anything is filed under it.
const BYTES_PER_AMOUNT: usize = 256;

/// A run of states, and which of the fixed prices is to be paid from each of them.
pub struct Run {
    pub states: Range<usize>,
    pub price: usize,
    /// How many moves will then have been made.
    pub moves: u32,
}

/// Everything that leads to states of one amount.
#[derive(Default)]
pub struct Batch {
    pub runs: Vec<Run>,
    pub ways: Vec<Way>,
}

impl Batch {
    /// Puts a run at a place in the list, or joins it to the one before if it follows on from that.
    pub fn insert_run(&mut self, at: usize, run: Run) {
        match self.runs[..at].last_mut() {
            Some(last) if (last.price, last.moves) == (run.price, run.moves) => {
                last.states.end = run.states.end
            }
            _ => self.runs.insert(at, run),
        }
    }

    /// At most, since a list that has just grown is half empty.
    fn bytes(&self) -> usize {
        2 * (size_of_val(&self.runs[..]) + size_of_val(&self.ways[..]))
    }
}

/// Amounts are whole numbers and very many are equal, so only the different ones go in the heap.
#[derive(Default)]
pub struct Agenda {
    amounts: BinaryHeap<Reverse<u128>>,
    batches: HashMap<u128, Batch>,
    filed_bytes: usize,
}

impl Agenda {
    #[inline(always)]
    fn file(&mut self, amount: u128, add: impl FnOnce(&mut Batch)) {
        let batch = match self.batches.entry(amount) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                self.amounts.push(Reverse(amount));
                new.insert(Batch::default())
            }
        };
        self.filed_bytes -= batch.bytes();
        add(batch);
        self.filed_bytes += batch.bytes();
    }

    pub fn add_run(&mut self, amount: u128, run: Run) {
        self.file(amount, |batch| batch.insert_run(batch.runs.len(), run));
    }

    #[inline(always)]
    pub fn add_way(&mut self, amount: u128, way: Way) {
        self.file(amount, |batch| batch.ways.push(way));
    }

    pub fn take_cheapest(&mut self) -> Option<(u128, Batch)> {
        let Reverse(amount) = self.amounts.pop()?;
        let batch = self.batches.remove(&amount)?;
        self.filed_bytes -= batch.bytes();
        Some((amount, batch))
    }

    pub fn bytes(&self) -> usize {
        self.amounts.len() * BYTES_PER_AMOUNT + self.filed_bytes
    }
}
