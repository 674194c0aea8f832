//! A target in one of many pots, through the library.

use std::path::Path;
use std::time::Instant;

use pots::{Goal, MAX_LITRES, Outcome, Place, Puzzle, solve};

use crate::process::milliseconds;
use crate::report::{Finding, Spread, headings};

const NEAR_POWERS: usize = 24_500;

type Capacities = fn(&mut Random) -> Vec<u64>;

/// Pots that are awkward in different ways.
const KINDS: [(&str, Capacities); 7] = [
    ("random", |random| {
        let size = random.size();
        random.some(|random| 1 + random.below(size))
    }),
    ("eight near 10^18 litres", |random| {
        (0..8).map(|_| MAX_LITRES - random.below(MAX_LITRES / 10 * 9)).collect()
    }),
    ("nearly equal", |random| {
        let near = random.capacity();
        random.some(|random| near + random.below(20))
    }),
    ("lopsided", |random| random.some(Random::capacity)),
    ("round", |random| {
        random.some(|random| (1 + random.below(99)) * (random.size() / 100) + random.below(4) / 3)
    }),
    ("two clusters", |random| {
        let clusters = [random.capacity(), random.capacity()];
        random.some(|random| clusters[random.below(2) as usize] + random.below(4))
    }),
    ("equal and multiples", |random| {
        let units = [random.capacity() / 3, random.capacity() / 3];
        random.some(|random| units[random.below(2) as usize] * (1 + random.below(3)))
    }),
];

struct Random(u64);

impl Random {
    fn below(&mut self, bound: u64) -> u64 {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        ((u128::from(self.0 ^ self.0 >> 32) * u128::from(bound)) >> 64) as u64
    }

    /// A power of ten from 100 to 10^18.
    fn size(&mut self) -> u64 {
        10u64.pow(2 + self.below(17) as u32)
    }

    fn capacity(&mut self) -> u64 {
        let size = self.size();
        size / 2 + self.below(size / 2 - 20)
    }

    /// Three to eight capacities.
    fn some(&mut self, mut capacity: impl FnMut(&mut Self) -> u64) -> Vec<u64> {
        (0..3 + self.below(6)).map(|_| capacity(self)).collect()
    }

    /// A target that the gcd allows, with up to three pots part-full at the start.
    fn puzzle(&mut self, capacities: &[u64]) -> Puzzle {
        let gcd = capacities.iter().fold(0, |gcd, capacity| num_integer::gcd(gcd, *capacity));
        let target = gcd * (1 + self.below(capacities.iter().max().unwrap() / gcd));
        let mut start = vec![0; capacities.len()];
        (0..self.below(4) as usize).for_each(|pot| start[pot] = self.below(capacities[pot]));
        let puzzle = Puzzle::new(capacities, Goal::Target(target, Place::AnyPot)).unwrap();
        puzzle.with_start(&start).unwrap()
    }

    /// Eight pots next to powers of 3 or 5, and a target near half of a large one.
    fn near_powers(&mut self) -> Puzzle {
        let (base, lowest) = (3 + 2 * self.below(2), 4 + self.below(12));
        let capacity = |pot| base.pow((lowest + pot + self.below(3)) as u32) + self.below(3) - 1;
        let capacities: Vec<_> = (0..8).map(capacity).collect();
        let target = capacities[4 + self.below(4) as usize] / 2 + self.below(3) - 1;
        Puzzle::new(&capacities, Goal::Target(target, Place::AnyPot)).unwrap()
    }
}

/// Prints a row, and gives how many gave up.
fn row(kind: &str, count: usize, mut next: impl FnMut() -> Puzzle) -> usize {
    let (mut times, mut gave_up) = (Vec::new(), 0);
    for _ in 0..count {
        let (puzzle, start) = (next(), Instant::now());
        if let Outcome::GaveUp { .. } = solve(&puzzle) {
            gave_up += 1;
            eprintln!("gave up on {puzzle}");
        }
        times.push(milliseconds(start));
    }
    println!("| {kind} | {count} | {} | {gave_up} |", Spread::of(times));
    gave_up
}

pub fn run(_: &Path) -> Vec<Finding> {
    let random = &mut Random(3414);
    headings(&["capacities", "puzzles", "ms: median, slowest", "gave up"]);
    for (kind, capacities) in KINDS {
        row(kind, 2500, || {
            let capacities = capacities(random);
            random.puzzle(&capacities)
        });
    }
    let gave_up = row("next to powers", NEAR_POWERS, || random.near_powers());
    vec![Finding {
        work: "capacities next to powers",
        goal: "none gives up",
        measured: format!("{gave_up} of {NEAR_POWERS}"),
        is_met: gave_up == 0,
    }]
}
