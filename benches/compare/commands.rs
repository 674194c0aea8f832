//! Each command on a usual job and on one ten times larger.

use std::path::Path;

use crate::judge::{shuffled, write_list};
use crate::process::{measure, output};

/// The job, then its arguments at the two sizes.
const JOBS: [(&str, &str, &str); 22] = [
    ("`solve`, 67,165 judge inputs", "solve --input some.txt", "solve --input all.txt"),
    (
        "the same, `--format table`",
        "solve --format table --input some.txt",
        "solve --format table --input all.txt",
    ),
    (
        "the same, `--format json`",
        "solve --format json --input some.txt",
        "solve --format json --input all.txt",
    ),
    ("the same, saved as CSV", "solve --input some.csv", "solve --input all.csv"),
    (
        "the same, `--start 1,0`",
        "solve --input some.txt --start 1,0",
        "solve --input all.txt --start 1,0",
    ),
    (
        "`check`, 67,165 answers",
        "check --input some.txt --answer some.out",
        "check --input all.txt --answer all.out",
    ),
    ("`solve`, 1,000 three-pot puzzles", "solve --input three.txt", "solve --input three-more.txt"),
    (
        "`solve`, a searched plan of 200,000 moves",
        "solve 200000 100001 99999 100000 --start 200000,0,0 --only 1-2,2-3,3:1",
        "solve 2000000 1000001 999999 1000000 --start 2000000,0,0 --only 1-2,2-3,3:1",
    ),
    ("`targets`, two pots, 100,003 targets", "targets 100003 61803", "targets 1000003 618034"),
    ("`targets`, three pots, 211 targets", "targets 211 131 79", "targets 2111 1301 797"),
    (
        "`explain`, 20,000 searched moves",
        "explain 20000 10001 9999 10000 --start 20000,0,0 --only 1-2,2-3,3:1",
        "explain 200000 100001 99999 100000 --start 200000,0,0 --only 1-2,2-3,3:1",
    ),
    (
        "`generate`, 1,000 two-pot puzzles",
        "generate --count 1000 --seed 7",
        "generate --count 10000 --seed 7",
    ),
    (
        "`generate`, 20 three-pot puzzles",
        "generate --count 20 --pots 3 --seed 7",
        "generate --count 200 --pots 3 --seed 7",
    ),
    (
        "`export`, a map of 40 states",
        "export 11 10 5 --figure map",
        "export 100 99 50 --figure map",
    ),
    (
        "`export`, a tree of 40 states",
        "export 11 10 5 --figure tree",
        "export 100 99 50 --figure tree",
    ),
    (
        "`solve --litre-price`, two pots near 100,000",
        "solve 100003 61803 31234 --litre-price fill=2,drop=1 --count",
        "solve 1000003 618034 312345 --litre-price fill=2,drop=1 --count",
    ),
    (
        "`solve --all --count`, three pots near 100",
        "solve 89 103 127 --levels 40,0,61 --all --count",
        "solve 281 331 401 --levels 130,0,199 --all --count",
    ),
    (
        "`solve`, 200,000 moves of three huge pots",
        "solve 999999999999999989 618033988749894848 414213562373095048 1 --range 1..200000",
        "solve 999999999999999989 618033988749894848 414213562373095048 1 --range 1..2000000",
    ),
    ("`trace`, 40 states", "trace 11 10 5", "trace 101 100 50"),
    ("`compare`, 40 states", "compare 11 10 5", "compare 101 100 50"),
    (
        "`export`, the moves of a plan of 4",
        "export 3 4 2 --figure moves",
        "export 21 22 11 --figure moves",
    ),
    ("`worksheet`, 100 puzzles", "worksheet --input sheet.txt", "worksheet --input sheet-more.txt"),
];

/// Searches that reach the default limit, for each kind of store and of cost.
const ENDLESS: [&str; 6] = [
    "9973 10007 10009 --levels 4999,2500,0",
    "9973 10007 10009 10037 --levels 4999,2500,7500,0",
    "999999999999999989 618033988749894848 414213562373095048 --levels 1,2,0",
    "9973 10007 10009 --levels 4999,2500,0 --least poured",
    "999983 618033 414213 --levels 1,2,0 --litre-price fill=5,drop=20,pour=1",
    "97 101 inf inf --levels 0,0,100000,100000",
];

pub fn run(folder: &Path) {
    let inputs = shuffled();
    for (name, count) in
        [("all", inputs.len()), ("some", inputs.len() / 10), ("sheet-more", 1000), ("sheet", 100)]
    {
        write_list(&folder.join(format!("{name}.txt")), &inputs[..count]);
        output(
            folder,
            &format!("$POTS solve < {name}.txt > {name}.out; tr ' ' , < {name}.txt > {name}.csv"),
        );
    }
    output(
        folder,
        "$POTS generate --pots 3 --count 10000 --seed 3 > three-more.txt; head -1000 three-more.txt > three.txt",
    );

    println!("| job | usual | ten times larger |\n| --- | --- | --- |");
    for (job, usual, larger) in JOBS {
        let [usual, larger] =
            measure(folder, 3, [&format!("$POTS {usual}"), &format!("$POTS {larger}")]);
        println!("| {job} | {usual} | {larger} |");
    }
    println!();
    for puzzle in ENDLESS {
        let [cost] = measure(folder, 1, [&format!("$POTS solve {puzzle}")]);
        println!("Giving up on {puzzle:.50}: {cost}");
    }
}
