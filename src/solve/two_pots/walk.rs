//! The routine behind every long two-pot plan: fill one pot, pour it into the other, and drop that
//! one when it is full.

use crate::puzzle::{Least, Move, Pot};

/// The routine, from a *settled* position: one where as much water as fits is in the sink.
///
/// Its moves come in pairs. FILL and POUR add the source's capacity A to the water held, and DROP and
/// POUR take away the sink's capacity B. Modulo A + B those are the same step.
#[derive(Clone, Copy, Debug)]
pub struct Walk {
    pub source: Pot,
    pub source_capacity: u64,
    pub sink_capacity: u64,
    /// The litres in both pots, always less than both capacities together.
    pub held: u64,
}

/// The only pairs of moves that walks are made of: for each source, with room in the sink and without.
pub const PAIRS: [[Move; 2]; 4] = {
    let (first, second) = (Pot::at(0), Pot::at(1));
    [
        [Move::Fill(first), Move::Pour(first, second)],
        [Move::Drop(second), Move::Pour(first, second)],
        [Move::Fill(second), Move::Pour(second, first)],
        [Move::Drop(first), Move::Pour(second, first)],
    ]
};

#[inline(always)]
pub(super) fn mul_mod(a: u64, b: u64, modulus: u64) -> u64 {
    match a.checked_mul(b) {
        Some(product) => product % modulus,
        None => (u128::from(a) * u128::from(b) % u128::from(modulus)) as u64,
    }
}

impl Walk {
    pub fn new(capacities: [u64; 2], source: Pot, held: u64) -> Self {
        Self {
            source,
            source_capacity: capacities[source.index()],
            sink_capacity: capacities[1 - source.index()],
            held,
        }
    }

    pub fn sink(&self) -> Pot {
        Pot::at(1 - self.source.index())
    }

    pub fn both_capacities(&self) -> u64 {
        self.source_capacity + self.sink_capacity
    }

    pub fn pour(&self) -> Move {
        Move::Pour(self.source, self.sink())
    }

    /// The next pair's place in [`PAIRS`].
    fn pair(&self) -> usize {
        2 * self.source.index() + usize::from(self.held >= self.sink_capacity)
    }

    /// The move that opens the next pair: DROP if the sink is full, else FILL.
    pub fn opener(&self) -> Move {
        PAIRS[self.pair()][0]
    }

    /// Makes one pair of moves, and gives its place in [`PAIRS`].
    pub fn next_pair(&mut self) -> usize {
        let pair = self.pair();
        // Whichever of the two stays in range is the smaller, which needs no branch.
        self.held =
            self.held.wrapping_sub(self.sink_capacity).min(self.held + self.source_capacity);
        pair
    }

    /// The walk after any number of pairs.
    #[inline(always)]
    pub fn after(&self, pairs: u64) -> Self {
        if pairs == 0 {
            return *self;
        }
        let modulus = self.both_capacities();
        Self {
            held: (self.held + mul_mod(pairs, self.source_capacity, modulus)) % modulus,
            ..*self
        }
    }

    pub fn levels(&self) -> [u64; 2] {
        let in_sink = self.held.min(self.sink_capacity);
        let in_source = self.held - in_sink;
        if self.sink().index() == 0 { [in_sink, in_source] } else { [in_source, in_sink] }
    }

    /// How many of the next `pairs` open with FILL. The rest open with DROP.
    pub fn fills_in(&self, pairs: u64) -> u64 {
        let all_fills =
            u128::from(self.held) + u128::from(pairs) * u128::from(self.source_capacity);
        pairs - (all_fills / u128::from(self.both_capacities())) as u64
    }

    /// What the next `pairs` come to. Each FILL is of an empty pot, and each DROP of a full one.
    pub fn amount_in(&self, pairs: u64, least: Least) -> u128 {
        let fills = self.fills_in(pairs);
        let dropped = u128::from(pairs - fills) * u128::from(self.sink_capacity);
        let in_sink = |walk: &Self| u128::from(walk.held.min(walk.sink_capacity));
        match least {
            Least::Moves => 2 * u128::from(pairs),
            Least::Drawn => u128::from(fills) * u128::from(self.source_capacity),
            Least::Dropped => dropped,
            Least::Poured => dropped + in_sink(&self.after(pairs)) - in_sink(self),
        }
    }
}
