//! A target in one of many pots, through the library.

use std::path::Path;
use std::time::Instant;

use pots::{Goal, MAX_LITRES, Outcome, Place, Puzzle, solve};

use crate::process::{measure, output};

/// Puzzles that a search can finish too.
const SEARCHABLE: [&str; 2] =
    ["1009 2003 4001 --levels _,_,2000", "211 307 401 503 --levels _,_,_,250"];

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

    fn puzzle(&mut self, capacities: &[u64], part_full: usize) -> Puzzle {
        let gcd = capacities.iter().fold(0, |gcd, capacity| num_integer::gcd(gcd, *capacity));
        let target = gcd * (1 + self.below(capacities.iter().max().unwrap() / gcd));
        let mut start = vec![0; capacities.len()];
        (0..part_full).for_each(|pot| start[pot] = self.below(capacities[pot]));
        Puzzle::new(capacities, Goal::Target(target, Place::AnyPot))
            .unwrap()
            .with_start(&start)
            .unwrap()
    }

    fn capacities(&mut self, kind: &str, pots: u64) -> Vec<u64> {
        let (size, other) = (self.size(), self.size());
        let (near, far) =
            (size / 2 + self.below(size / 2 - 20), other / 2 + self.below(other / 2 - 20));
        let mut capacity = |_| match kind {
            "random" => 1 + self.below(size),
            "nearly equal" => near + self.below(20),
            "lopsided" => {
                let size = self.size();
                1 + self.below(size)
            }
            "round" => {
                (1 + self.below(99)) * (self.size() / 100).min(size / 100)
                    + u64::from(self.below(4) == 0)
            }
            "two clusters" => [near, far][self.below(2) as usize] + self.below(4),
            "equal and multiples" => {
                [near / 3, far / 3][self.below(2) as usize] * (1 + self.below(3))
            }
            _ => MAX_LITRES / 10 + self.below(MAX_LITRES / 10 * 9),
        };
        (0..pots).map(&mut capacity).collect()
    }
}

fn row(work: &str, count: usize, mut next: impl FnMut() -> Puzzle) {
    let (mut times, mut gave_up) = (Vec::new(), 0);
    for _ in 0..count {
        let (puzzle, start) = (next(), Instant::now());
        if let Outcome::GaveUp { .. } = solve(&puzzle) {
            gave_up += 1;
            eprintln!("gave up on {puzzle}");
        }
        times.push(start.elapsed().as_secs_f64() * 1000.0);
    }
    times.sort_by(f64::total_cmp);
    let [median, most, slowest] = [count / 2, count * 99 / 100, count - 1].map(|at| times[at]);
    println!("| {work} | {count} | {median:.2} ms | {most:.1} ms | {slowest:.1} ms | {gave_up} |");
}

pub fn run(folder: &Path) {
    let random = &mut Random(3414);
    println!(
        "| puzzles | count | median | 99th percentile | slowest | gave up |\n| --- | --- | --- | --- | --- | --- |"
    );
    for (part_full, start) in [(0, "from empty"), (3, "three part-full")] {
        row(&format!("3 to 5 pots of any size, {start}"), 1000, || {
            let pots = 3 + random.below(3);
            let capacities = random.capacities("random", pots);
            random.puzzle(&capacities, part_full)
        });
        row(&format!("8 pots near 10^18 litres, {start}"), 200, || {
            let capacities = random.capacities("huge", 8);
            random.puzzle(&capacities, part_full)
        });
    }
    let kinds = [
        ("random", 2500),
        ("nearly equal", 2500),
        ("lopsided", 2500),
        ("round", 2500),
        ("two clusters", 500),
        ("equal and multiples", 500),
    ];
    for (kind, count) in kinds {
        row(&format!("3 to 8 pots, {kind}"), count, || {
            let pots = 3 + random.below(6);
            let capacities = random.capacities(kind, pots);
            random.puzzle(&capacities, 0)
        });
    }
    println!("\n| puzzle | `pathfinding` | pots |\n| --- | --- | --- |");
    for puzzle in SEARCHABLE {
        let lines =
            [format!("$BENCH pathfinding {puzzle}"), format!("$POTS solve {puzzle} --count")];
        assert_eq!(output(folder, &lines[0]), output(folder, &lines[1]), "the two disagree");
        let [rival, pots] = measure(folder, 3, lines.each_ref().map(String::as_str));
        println!("| `{puzzle}` | {rival} | {pots} |");
    }
}
