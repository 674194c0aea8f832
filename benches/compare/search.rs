//! Searches of many pots against `pathfinding::bfs`, path included.

use std::path::Path;

use crate::process::{measure, output};

/// Searches of a few million states that visit much of what can be reached.
const DENSE: [&str; 9] = [
    "997 1000 1009 --levels 500,251,0",
    "97 100 101 103 --levels 50,27,75,0",
    "23 25 27 29 31 --levels 11,13,7,20,0",
    "11 12 13 14 15 17 --levels 5,6,7,3,9,0",
    "911 1031 1213 --levels 455,0,607",
    "71 89 107 131 --levels 0,44,53,66",
    "5 6 7 8 9 10 11 --levels 2,3,3,4,4,5,0",
    "3 4 5 6 7 8 9 10 --levels 1,2,2,3,3,4,4,0",
    "3001 1201 1009 797 --levels 1500,600,901,0 --start 3001,0,0,0 --no-tap --no-drain",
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

pub fn run(folder: &Path) {
    compare(folder, &DENSE);
    compare(folder, &SPARSE);
}

pub fn compare(folder: &Path, puzzles: &[&str]) {
    println!(
        "| puzzle | optimum | `pathfinding` | pots | faster | memory |\n| --- | --- | --- | --- | --- | --- |"
    );
    let mut ratios = Vec::new();
    for puzzle in puzzles {
        let lines = [format!("$BENCH pathfinding {puzzle}"), format!("$POTS solve {puzzle}")];
        let [theirs, ours] = lines.each_ref().map(|line| output(folder, line));
        assert_eq!(theirs.lines().next(), ours.lines().next(), "the two disagree on {puzzle}");
        let [rival, pots] = measure(folder, 3, lines.each_ref().map(String::as_str));
        let (speed, memory) =
            (rival.seconds / pots.seconds, 100.0 * pots.megabytes / rival.megabytes);
        println!(
            "| `{puzzle}` | {} | {rival} | {pots} | {speed:.1}× | {memory:.0}% |",
            theirs.trim()
        );
        ratios.push(speed.ln());
    }
    println!(
        "\nGeometric mean: {:.1}×\n",
        (ratios.iter().sum::<f64>() / ratios.len() as f64).exp()
    );
}
