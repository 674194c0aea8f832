//! Searches beside the `pathfinding` crate's, path included.

use std::path::Path;

use crate::process::{measure, output};
use crate::report::{Finding, headings};

/// Searches of a few million states that visit much of what can be reached.
const DENSE: [&str; 6] = [
    "997 1000 1009 --levels 500,251,0",
    "97 100 101 103 --levels 50,27,75,0",
    "23 25 27 29 31 --levels 11,13,7,20,0",
    "911 1031 1213 --levels 455,0,607",
    "71 89 107 131 --levels 0,44,53,66",
    "3001 1201 1009 797 --levels 1500,600,901,0 --start 3001,0,0,0 --no-tap --no-drain",
];

/// The same with few layers. Looking ahead saves so much of these that they would flatter a mean.
const SHALLOW: [&str; 3] = [
    "11 12 13 14 15 17 --levels 5,6,7,3,9,0",
    "5 6 7 8 9 10 11 --levels 2,3,3,4,4,5,0",
    "3 4 5 6 7 8 9 10 --levels 1,2,2,3,3,4,4,0",
];

/// Larger pots, of whose states a search visits a small share. Some need the hash table.
const SPARSE: [&str; 6] = [
    "211 307 401 503 --levels 100,0,200,_",
    "53 67 79 89 97 --levels 26,33,40,_,0",
    "173 251 337 419 --levels _,0,334,272",
    "401 409 419 421 431 --levels 30,44,_,_,0",
    "613 709 811 907 --levels 606,_,96,0",
    "151 233 317 389 443 --levels 118,_,0,_,156",
];

/// With pipes, or a pot without limit.
const FEWER_MOVES: [&str; 6] = [
    "131 82 115 132 116 --levels 97,63,0,109,93 --start 131,0,115,0,116 --only 1-2,2-3,3-4,4-5,5-1",
    "29 20 49 26 47 27 --levels 22,9,37,0,31,26 --start 29,0,49,0,47,0 --only 1:2,1:3,2:3,2:4,3:4,3:5,4:5,4:6,5:1,5:6,6:1,6:2",
    "34 33 38 30 18 --levels 33,27,0,11,16 --only tap:1,5:drain,1-2,2-3,3-4,4-5",
    "670 628 1321 --levels 0,193,178 --forbid 1:3,1:drain,tap:3",
    "31 43 53 inf --levels 20,0,30,70 --forbid 4:_",
    "47 83 59 inf --levels 0,32,40,21",
];

const BY_COST: [&str; 8] = [
    "61 71 83 97 --levels 30,1,41,0 --least drawn",
    "96 80 85 79 --levels 69,79,0,16 --least drawn",
    "532 698 835 --levels 272,0,91 --least dropped",
    "99 55 163 92 --levels 0,39,108,33 --least poured",
    "1088 761 1461 1164 --levels 720,0,1038,791 --start 1088,0,1461,0 --no-tap --no-drain --least poured",
    "561 578 998 --levels 0,475,126 --price fill=5,drop=8,1:_=2",
    "35 27 17 38 44 --levels 25,10,0,13,1 --litre-price fill=5,drop=3,pour=1",
    "22 17 12 8 24 23 --levels 2,3,0,5,13,1 --price pour=2 --litre-price fill=3",
];

pub fn run(folder: &Path) -> Vec<Finding> {
    let dense = compare(folder, "dense", &DENSE);
    let others =
        [("shallow", &SHALLOW[..]), ("sparse", &SPARSE), ("pipes and `inf`", &FEWER_MOVES)];
    let mut by_moves = dense.clone();
    for (kind, puzzles) in others {
        by_moves.extend(compare(folder, kind, puzzles));
    }
    let by_cost = compare(folder, "litres and prices", &BY_COST);
    let fast_enough = by_moves.iter().filter(|ratio| **ratio >= 5.0).count();
    vec![
        Finding {
            work: "searches by moves, beside `pathfinding`",
            goal: "5× each",
            measured: format!("{fast_enough} of {}", by_moves.len()),
            is_met: fast_enough == by_moves.len(),
        },
        on_the_mean("the deep, dense ones", "15× on the mean", 15.0, &dense),
        on_the_mean("searches by litres and prices", "5× on the mean", 5.0, &by_cost),
    ]
}

fn on_the_mean(work: &'static str, goal: &'static str, least: f64, ratios: &[f64]) -> Finding {
    let mean = mean(ratios);
    Finding { work, goal, measured: format!("{mean:.1}×"), is_met: mean >= least }
}

/// The geometric one.
fn mean(ratios: &[f64]) -> f64 {
    ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64)
}

/// Prints a table, and gives how many times as fast we are on each puzzle.
fn compare(folder: &Path, kind: &str, puzzles: &[&str]) -> Vec<f64> {
    headings(&[kind, "`pathfinding`", "pots", "faster", "memory"]);
    let mut ratios = Vec::new();
    for puzzle in puzzles {
        let theirs = format!("$BENCH pathfinding {puzzle} > theirs");
        let [rival, pots] = measure(folder, 3, [&theirs, &format!("$POTS solve {puzzle} > ours")]);
        output(folder, "head -n 1 ours | cmp - theirs");
        let speed = rival.milliseconds / pots.milliseconds;
        let memory = 100.0 * pots.mebibytes / rival.mebibytes;
        println!("| `{puzzle}` | {rival} | {pots} | {speed:.1}× | {memory:.0}% |");
        ratios.push(speed);
    }
    println!("| mean | | | {:.1}× | |", mean(&ratios));
    ratios
}
