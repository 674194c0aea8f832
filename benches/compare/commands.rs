//! Each command on a usual job and on one ten times larger, beside its rival or its floor.

use std::path::Path;

use crate::judge::{build_textbook, shuffled, write_list};
use crate::process::{measure, output};
use crate::report::{Finding, headings};

/// What the larger job is set beside.
enum Beside {
    /// Copying what it prints.
    Cat,
    /// One search of this puzzle.
    Pathfinding(&'static str),
    /// A name, and a command line.
    Other(&'static str, &'static str),
}

use Beside::{Cat, Other, Pathfinding};

/// The job, its arguments, and what stands for their `{}` at the two sizes.
#[rustfmt::skip]
const JOBS: [(&str, &str, [&str; 2], Beside); 24] = [
    ("`solve`, 67,165 puzzles", "solve --input {}.txt", ["some", "all"], Cat),
    ("as a table", "solve --format table --input {}.txt", ["some", "all"], Cat),
    ("as JSON", "solve --format json --input {}.txt", ["some", "all"], Cat),
    ("from CSV", "solve --input {}.csv", ["some", "all"], Cat),
    ("with `--start`", "solve --start 1,0 --input {}.txt", ["some", "all"], Cat),
    ("a million moves of two pots", "solve 100000007 61803399 31234567 --range 1..{}", ["1000000", "10000000"], Cat),
    ("200,000 of three", "solve 999999999999999989 618033988749894848 414213562373095048 1 --range 1..{}", ["200000", "2000000"], Cat),
    ("200,000 by search", "solve {} --only 1-2,2-3,3:1",
        ["200000 100001 99999 --levels 100000,_,_ --start 200000,0,0", "2000000 1000001 999999 --levels 1000000,_,_ --start 2000000,0,0"],
        Pathfinding("2000000 1000001 999999 --levels 1000000,_,_ --start 2000000,0,0 --only 1-2,2-3,3:1")),
    ("`--all --count`", "solve {} --all --count", ["89 103 127 --levels 40,0,61", "281 331 401 --levels 130,0,199"],
        Pathfinding("281 331 401 --levels 130,0,199")),
    ("`--all --any-length`", "solve {} --only pour --all --any-length", ["19 13 7 --levels 10,10,0 --start 0,13,7", "29 19 11 --levels 15,15,0 --start 0,19,11"], Cat),
    ("`targets`, 100,003 of two pots", "targets {}", ["100003 61803", "1000003 618034"], Cat),
    ("`targets`, by search", "targets {} --forbid 1:2", ["211 131 79", "661 409 251"],
        Pathfinding("661 409 251 --levels 1,1,1 --forbid 1:2")),
    ("`explain`, 20,000 moves", "explain {} --only 1-2,2-3,3:1",
        ["20000 10001 9999 10000 --start 20000,0,0", "200000 100001 99999 100000 --start 200000,0,0"],
        Pathfinding("200000 100001 99999 --levels 100000,_,_ --start 200000,0,0 --only 1-2,2-3,3:1")),
    ("`trace`, 40 states", "trace {}", ["11 10 5", "101 100 50"], Cat),
    ("as LaTeX", "trace {} --format latex", ["11 10 5", "101 100 50"], Cat),
    ("`compare`, 1,000 states", "compare {}", ["11 13 17 --levels 5,6,0", "37 41 53 --levels 18,20,0"],
        Pathfinding("37 41 53 --levels 18,20,0")),
    ("`check`, 67,165 answers", "check --input {}.txt --answer {}.out", ["some", "all"], Other("`wc`", "wc all.out")),
    ("`mark`, 3 programs", "mark class/{}", ["?0", "*"], Other("running them", "sh run-class.sh")),
    ("with `--answers any`", "mark class/{} --answers any", ["?0", "*"], Other("running them", "sh run-class.sh")),
    ("`generate`, 1,000 puzzles", "generate --seed 7 --count {}", ["1000", "10000"], Cat),
    ("20 of three pots", "generate --seed 7 --pots 3 --count {}", ["20", "200"], Cat),
    ("`export`, 40 states", "export {} --figure map", ["11 10 5", "100 99 50"], Cat),
    ("`worksheet`, 100 puzzles", "worksheet --input {}.txt", ["sheet", "sheets"], Cat),
    ("`book --class`, 30 pupils", "book --class hand-ins/{}.json", ["*0", "*"], Cat),
];

fn prepare(folder: &Path) {
    let inputs = shuffled();
    let lists =
        [("all", inputs.len()), ("some", inputs.len() / 10), ("sheets", 1000), ("sheet", 100)];
    for (name, count) in lists {
        write_list(&folder.join(format!("{name}.txt")), &inputs[..count]);
        output(folder, &format!("$POTS solve < {name}.txt > {name}.out"));
        output(folder, &format!("tr ' ' , < {name}.txt > {name}.csv"));
    }
    build_textbook(folder);
    output(folder, "mkdir class hand-ins; for n in $(seq 30); do cp textbook class/$n; done");
    output(folder, "$POTS mark --list | split -l 1 - case-");
    let run_class = "for it in class/*; do for case in case-*; do $it < $case; done; done";
    std::fs::write(folder.join("run-class.sh"), run_class).unwrap();
    for pupil in 1..=300 {
        let progress = include_str!("../../tests/fixtures/progress-v3.json");
        std::fs::write(folder.join(format!("hand-ins/{pupil}.json")), progress).unwrap();
    }
}

pub fn run(folder: &Path) -> Vec<Finding> {
    prepare(folder);
    headings(&["job", "usual", "ten times larger", "beside the larger"]);
    for (job, args, sizes, beside) in JOBS {
        let [usual, larger] = sizes.map(|size| format!("$POTS {}", args.replace("{}", size)));
        let (name, other) = match beside {
            Cat => {
                output(folder, &format!("{larger} > printed"));
                ("`cat`", "cat printed".into())
            }
            Pathfinding(puzzle) => ("`pathfinding`", format!("$BENCH pathfinding {puzzle}")),
            Other(name, line) => (name, line.into()),
        };
        let lines = [usual, larger, other].map(|line| line + " | cat");
        let [usual, larger, other] = measure(folder, 3, lines.each_ref().map(String::as_str));
        println!("| {job} | {usual} | {larger} | {name}: {:.0} ms |", other.milliseconds);
    }
    Vec::new()
}
