//! Costs, pipes and pots without limit against `pathfinding`, and what arithmetic makes of the rest.

use std::path::Path;

use crate::process::measure;
use crate::search::compare;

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

const FEWER_MOVES: [&str; 6] = [
    "131 82 115 132 116 --levels 97,63,0,109,93 --start 131,0,115,0,116 --only 1-2,2-3,3-4,4-5,5-1",
    "29 20 49 26 47 27 --levels 22,9,37,0,31,26 --start 29,0,49,0,47,0 --only 1:2,1:3,2:3,2:4,3:4,3:5,4:5,4:6,5:1,5:6,6:1,6:2",
    "34 33 38 30 18 --levels 33,27,0,11,16 --only tap:1,5:drain,1-2,2-3,3-4,4-5",
    "670 628 1321 --levels 0,193,178 --forbid 1:3,1:drain,tap:3",
    "31 43 53 inf --levels 20,0,30,70 --forbid 4:_",
    "47 83 59 inf --levels 0,32,40,21",
];

/// At a size that a search can finish, and at the largest.
const BY_ARITHMETIC: [(&str, &str, &str); 2] = [
    (
        "the classic split",
        "2000000 1000001 999999 --levels 1000000,1000000,0 --start 2000000,0,0 --only pour",
        "1000000000000000000 500000000000000001 499999999999999999 500000000000000000 --start 1000000000000000000,0,0 --only pour",
    ),
    (
        "two pots, `--least drawn`",
        "1000003 618034 --levels 312345,0 --least drawn",
        "999999999999999989 618033988749894848 312345678901234567 --least drawn",
    ),
];

pub fn run(folder: &Path) {
    compare(folder, &BY_COST);
    compare(folder, &FEWER_MOVES);
    println!(
        "| work | `pathfinding`, near 10^6 litres | pots | pots, near 10^18 |\n| --- | --- | --- | --- |"
    );
    for (work, usual, largest) in BY_ARITHMETIC {
        let [rival, pots, huge] = measure(
            folder,
            3,
            [
                &format!("$BENCH pathfinding {usual}"),
                &format!("$POTS solve {usual} --count"),
                &format!("$POTS solve {largest} --count"),
            ],
        );
        println!("| {work} | {rival} | {pots} | {huge} |");
    }
}
