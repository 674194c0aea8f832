//! All judge inputs against the textbook search, and a huge listing against `cat`.

use std::fs;
use std::hash::BuildHasher;
use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

use foldhash::quality::FixedState;
use pots::{Goal, Place, Puzzle, solve};

use crate::process::{measure, output};
use crate::report::{Finding, headings};

fn inputs() -> Vec<[u64; 3]> {
    let pots = (1..=100).flat_map(|a| (1..=100).map(move |b| (a, b)));
    pots.flat_map(|(a, b)| (1..=u64::max(a, b)).map(move |c| [a, b, c])).collect()
}

/// The inputs in an order that gives the branch predictor no help.
pub fn shuffled() -> Vec<[u64; 3]> {
    let mut inputs = inputs();
    inputs.sort_by_cached_key(|input| FixedState::with_seed(1).hash_one(input));
    inputs
}

pub fn write_list(path: &Path, inputs: &[[u64; 3]]) {
    let lines: Vec<_> = inputs.iter().map(|[a, b, c]| format!("{a} {b} {c}\n")).collect();
    fs::write(path, lines.concat()).unwrap();
}

pub fn build_textbook(folder: &Path) {
    fs::write(folder.join("textbook.c"), include_str!("textbook.c")).unwrap();
    output(folder, "cc -O2 textbook.c -o textbook");
}

pub fn run(folder: &Path) -> Vec<Finding> {
    build_textbook(folder);
    headings(&["all judge inputs", "textbook", "pots"]);
    let ratios = [("in order", inputs()), ("shuffled", shuffled())].map(|(order, inputs)| {
        write_list(&folder.join("all.txt"), &inputs);
        let lines = ["./textbook < all.txt", "$POTS solve < all.txt"];
        let [theirs, ours] = lines.map(|line| output(folder, &format!("{line} | wc -l")));
        assert_eq!(theirs, ours, "the two disagree");
        let [textbook, pots] = measure(folder, 7, lines);
        println!("| {order} | {textbook} | {pots} |");
        textbook.milliseconds / pots.milliseconds
    });
    time_the_library();
    vec![Finding {
        work: "all judge inputs, beside the textbook search",
        goal: "15×",
        measured: format!("{:.1}× in order, {:.1}× shuffled", ratios[0], ratios[1]),
        is_met: ratios.iter().all(|ratio| *ratio >= 15.0),
    }]
}

fn time_the_library() {
    println!();
    for (size, scale) in [("judge-sized", 1), ("up to 10^18 litres", 9_899_999_999_999_937)] {
        let spread = |litres: u64| (litres * scale).saturating_sub(litres * litres % scale);
        let puzzle = |[a, b, c]: [u64; 3]| {
            Puzzle::new(&[spread(a) + scale / 7, spread(b)], Goal::Target(spread(c), Place::AnyPot))
                .unwrap()
        };
        let inputs = shuffled();
        let start = Instant::now();
        inputs.iter().for_each(|input| _ = black_box(solve(&puzzle(*input))));
        println!(
            "Library, two pots, {size}: {} ns a puzzle",
            start.elapsed().as_nanos() / inputs.len() as u128
        );
    }
}
