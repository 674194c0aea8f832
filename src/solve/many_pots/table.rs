//! The optimum of every target at once, in time linear in the capacities.
//!
//! A pot's price is that of an opening, at most one move, and then two moves for each further
//! potful either way. So one table of potfuls to reach each sum serves every choice of openings.

use std::collections::BTreeMap;

use super::share::{Share, keepers};
use crate::puzzle::Puzzle;

pub const UNREACHED: u32 = u32::MAX / 2;

/// How many sums the table holds.
pub fn table_size(puzzle: &Puzzle) -> u64 {
    puzzle.capacities().total() + puzzle.capacities().largest() + 1
}

/// The optimum of each amount from 0 to the largest capacity, or else [`UNREACHED`].
pub fn optima_up_to_largest(puzzle: &Puzzle) -> Vec<u32> {
    let prices = prices_of_sums(puzzle);
    let mut optima = vec![UNREACHED; puzzle.capacities().largest() as usize + 1];
    for keeper in keepers(puzzle, puzzle.place()) {
        let held = &mut optima[..=puzzle.capacities()[keeper] as usize];
        for (opening, price) in openings(puzzle, keeper) {
            // The table runs from 0 up, and a sum costs the same as its negative.
            let (below, above) = held.split_at_mut((opening.max(0) as usize).min(held.len()));
            let lower = |optimum: &mut u32, rest: &u32| *optimum = (*optimum).min(price + rest);
            let mirrored = prices[..=opening.max(0) as usize].iter().rev();
            below.iter_mut().zip(mirrored).for_each(|(optimum, rest)| lower(optimum, rest));
            above
                .iter_mut()
                .zip(&prices[(-opening).max(0) as usize..])
                .for_each(|(optimum, rest)| lower(optimum, rest));
        }
    }
    optima
}

/// Two moves for each potful, added or taken away, that it takes to make each sum.
fn prices_of_sums(puzzle: &Puzzle) -> Vec<u32> {
    let capacities: Vec<usize> =
        puzzle.capacities().iter().map(|capacity| *capacity as usize).collect();
    let largest = puzzle.capacities().largest() as usize;
    let mut prices = vec![UNREACHED; table_size(puzzle) as usize];
    // Potfuls can always be ordered so that the sum so far stays within the largest capacity.
    let (mut layer, mut price) = (vec![0], 0);
    prices[0] = 0;
    while !layer.is_empty() {
        price += 2;
        for sum in std::mem::take(&mut layer) {
            for next in
                capacities.iter().flat_map(|capacity| [sum + capacity, capacity.abs_diff(sum)])
            {
                if next <= largest && prices[next] == UNREACHED {
                    prices[next] = price;
                    layer.push(next);
                }
            }
        }
    }
    for sum in largest + 1..prices.len() {
        let before =
            capacities.iter().map(|capacity| prices[sum - capacity]).fold(UNREACHED, u32::min);
        prices[sum] = (before + 2).min(UNREACHED);
    }
    prices
}

/// The sums that the pots' openings can make, each with its lowest price.
fn openings(puzzle: &Puzzle, keeper: usize) -> BTreeMap<i64, u32> {
    let mut sums = BTreeMap::from([(0, 0)]);
    for (pot, (capacity, level)) in
        puzzle.capacities().iter().zip(puzzle.start().iter()).enumerate()
    {
        let bare = [false, true]
            .map(|counts_level| Share::bare(*capacity, *level, pot == keeper, counts_level));
        let shares =
            bare.into_iter().flat_map(|share| [-1, 0, 1].map(|potfuls| Share { potfuls, ..share }));
        let before = std::mem::take(&mut sums);
        for share in shares.filter(|share| share.price() < 2) {
            for (sum, price) in &before {
                let least = sums.entry(sum + share.litres() as i64).or_insert(u32::MAX);
                *least = (*least).min(price + share.price() as u32);
            }
        }
    }
    sums
}
