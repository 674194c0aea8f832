//! All judge inputs against the textbook search, and a huge listing against `cat`.

use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

use pots::{Goal, Place, Puzzle, solve};

use crate::process::{measure, output};

pub fn inputs() -> Vec<[u64; 3]> {
    let pots = (1..=100).flat_map(|a| (1..=100).map(move |b| (a, b)));
    pots.flat_map(|(a, b)| (1..=u64::max(a, b)).map(move |c| [a, b, c])).collect()
}

/// The inputs in an order that gives the branch predictor no help.
pub fn shuffled() -> Vec<[u64; 3]> {
    let inputs = inputs();
    let mut keyed: Vec<_> = inputs
        .iter()
        .map(|input| {
            (
                std::hash::BuildHasher::hash_one(
                    &foldhash::quality::FixedState::with_seed(1),
                    input,
                ),
                *input,
            )
        })
        .collect();
    keyed.sort_unstable();
    keyed.into_iter().map(|(_, input)| input).collect()
}

pub fn write_list(path: &Path, inputs: &[[u64; 3]]) {
    let lines: Vec<_> = inputs.iter().map(|[a, b, c]| format!("{a} {b} {c}\n")).collect();
    fs::write(path, lines.concat()).unwrap();
}

pub fn run(folder: &Path) {
    fs::write(folder.join("textbook.c"), include_str!("textbook.c")).unwrap();
    output(folder, "cc -O2 textbook.c -o textbook");
    println!("| work | rival | pots | ratio |\n| --- | --- | --- | --- |");
    for (order, inputs) in [("in order", inputs()), ("shuffled", shuffled())] {
        write_list(&folder.join("all.txt"), &inputs);
        let [theirs, ours] = ["./textbook", "$POTS solve"]
            .map(|program| output(folder, &format!("{program} < all.txt | wc -l")));
        assert_eq!(theirs, ours, "the two disagree");
        let [textbook, pots] =
            measure(folder, 7, ["./textbook < all.txt", "$POTS solve < all.txt"]);
        println!(
            "| all judge inputs, {order} | textbook: {textbook} | {pots} | {:.1}× faster |",
            textbook.seconds / pots.seconds
        );
    }

    output(folder, "mkdir class; for n in $(seq 30); do cp textbook class/$n; done");
    let [marking] = measure(folder, 3, ["$POTS mark class/*"]);
    println!("| marking 30 programs on the built-in cases | | {marking} | |");

    let listing = "$POTS solve 100000007 61803399 31234567 --range 1..";
    output(folder, &format!("{listing} > listing.txt"));
    let [cat, pots] = measure(folder, 5, ["cat listing.txt | cat", &format!("{listing} | cat")]);
    println!(
        "| 1.2 GB of moves into a pipe | `cat`: {cat} | {pots} | {:.2}× its time |",
        pots.seconds / cat.seconds
    );
    fs::remove_file(folder.join("listing.txt")).unwrap();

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
