//! Commands at their stated limits, in an address space of 1 GiB.

use std::fs;
use std::path::Path;

use crate::process::measure;
use crate::report::{Finding, headings};

/// A search for each kind of store and of cost, and then each other command that holds much.
const AT_THE_LIMIT: [&str; 16] = [
    "solve 9973 10007 10009 --levels 4999,2500,0",
    "solve 701 853 967 1021 --levels 333,_,58,0",
    "solve 9973 10007 10009 10037 --levels 4999,2500,7500,0",
    "solve 999999999999999989 618033988749894848 414213562373095048 --levels 1,2,0",
    "solve 9973 10007 10009 --levels 4999,2500,0 --least poured",
    "solve 999983 618033 414213 --levels 1,2,0 --litre-price fill=5,drop=20,pour=1",
    "solve 97 101 inf inf --levels 0,0,100000,100000",
    "solve 1 1 200000 100000 --all --count",
    "solve 997 1000 1009 --levels 500,251,0 --all --count",
    "solve 997 1000 1009 500 --all --any-length --count",
    "targets 9999991 6180339 4142135 --forbid 1:2",
    "targets 74999991 3 5 --range 1..1000000",
    "compare 999983 618033 414213 --levels 1,2,0 --repeats path --heuristic gap",
    "generate --count 1000000 --max-capacity 1000",
    "check 3 5 4 --answers any --answer states.txt",
    "mark loud.sh --with sh --answers any",
];

pub fn run(folder: &Path) -> Vec<Finding> {
    fs::write(folder.join("states.txt"), "(0,5)\n(0,0)\n".repeat(340_000)).unwrap();
    fs::write(folder.join("loud.sh"), format!("head -c 200000 {:?}", folder.join("states.txt")))
        .unwrap();
    headings(&["at its limit", "pots"]);
    let mut most = 0f64;
    for line in AT_THE_LIMIT {
        let [cost] = measure(folder, 1, [&format!("$POTS {line}")]);
        println!("| `{line}` | {cost} |");
        most = most.max(cost.mebibytes);
    }
    vec![Finding {
        work: "memory, at the stated limits",
        goal: "under 1 GiB",
        measured: format!("at most {most:.0} MiB"),
        is_met: most < 1024.0,
    }]
}
