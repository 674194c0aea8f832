//! Each way of solving, through each interface, on a usual puzzle and on one ten times larger.

use std::path::Path;
use std::time::Instant;

use crate::process::{measure, milliseconds};
use crate::report::{Finding, headings};
use crate::{app, page};

/// The size is that of a search, which is what the rival makes of them all.
const PUZZLES: [(&str, [&str; 2]); 6] = [
    ("two pots", ["100019 61813 --levels 31237,0", "1000033 618041 --levels 312377,0"]),
    (
        "the classic split",
        [
            "100000 50001 49999 --levels 50000,50000,0 --start 100000,0,0 --only pour",
            "1000000 500001 499999 --levels 500000,500000,0 --start 1000000,0,0 --only pour",
        ],
    ),
    (
        "two pots, by litres",
        [
            "100019 61813 --levels 31237,0 --least drawn",
            "1000033 618041 --levels 312377,0 --least drawn",
        ],
    ),
    ("a target among many", ["307 601 1201 --levels _,_,600", "1009 2003 4001 --levels _,_,2000"]),
    ("a search by moves", ["181 193 211 --levels 90,47,0", "571 613 673 --levels 285,149,0"]),
    (
        "a search by prices",
        [
            "173 199 227 --levels 86,0,113 --litre-price fill=2,pour=1",
            "547 631 719 --levels 273,0,359 --litre-price fill=2,pour=1",
        ],
    ),
];

fn through_the_library(puzzle: &str) -> f64 {
    let start = Instant::now();
    assert!(pots::solve(&puzzle.parse().unwrap()).plan().is_some(), "{puzzle} has no plan");
    milliseconds(start)
}

pub fn run(folder: &Path) -> Vec<Finding> {
    headings(&[
        "ms: usual, ten times larger",
        "`pathfinding`",
        "library",
        "command",
        "app",
        "page",
    ]);
    for (work, puzzles) in PUZZLES {
        let [usual, larger] = puzzles.map(|puzzle| {
            let lines =
                [format!("$BENCH pathfinding {puzzle}"), format!("$POTS solve {puzzle} --count")];
            let [rival, command] = measure(folder, 3, lines.each_ref().map(String::as_str));
            [
                rival.milliseconds,
                through_the_library(puzzle),
                command.milliseconds,
                app::time_to_optimum(puzzle, folder),
                page::time_to_optimum(puzzle, folder),
            ]
        });
        let figure = |time: f64| format!("{time:.0$}", if time < 1.0 { 2 } else { 0 });
        let cell = |(usual, larger): (&f64, f64)| format!("{}, {}", figure(*usual), figure(larger));
        println!("| {work} | {} |", Vec::from_iter(usual.iter().zip(larger).map(cell)).join(" | "));
    }
    Vec::new()
}
