//! Other costs, every plan, and units, through the commands.

mod common;

use std::collections::HashSet;

use common::oracle::{Case, Wanted};
use common::{pots, pots_in};

const TARTAGLIA: &str = "8 5 3 --levels 4,4,0 --start 8,0,0 --no-tap --no-drain";

#[test]
fn published_values_agree() {
    for (args, expected) in [
        ("2 16 32 13 --start 1,1,1 --least drawn", "10"),
        ("7 9 8 --least drawn", "35"),
        ("3 5 4 --in 2 --least drawn", "9"),
        ("3 5 4 --in 2 --least dropped", "3"),
        ("96 97 199 62 --start 0,0,199 --no-tap --no-drain --least poured", "9859"),
        ("1 12 15 7 --start 0,0,15 --no-tap --no-drain --least poured", "14"),
        (&format!("{TARTAGLIA} --all"), "1"),
        (&format!("{TARTAGLIA} --all --any-length"), "16"),
    ] {
        assert_eq!(pots(&format!("solve {args} --count"), "").ok().trim(), expected, "{args}");
    }
}

#[test]
fn a_dear_tap_is_avoided_though_an_amount_must_be_dropped() {
    let pots_and_goal = "1003 1005 1007 1009 1011 1013 1017 1019 --levels 1003,0,0,0,0,0,0,0";
    let plan = pots(&format!("solve {pots_and_goal} --litre-price _:_=1,tap:1=10"), "").ok();
    assert_eq!(plan, "2010\nFILL(2)\nPOUR(2,1)\nDROP(2)\n");
}

#[test]
fn the_optimum_is_litres_in_every_command() {
    let thrifty = pots("solve 3 5 4 --least drawn", "").ok();
    assert_eq!((thrifty.lines().next(), thrifty.lines().count()), (Some("9"), 9));
    assert!(
        pots("solve 3 5 4 --least drawn --format json", "")
            .ok()
            .contains(r#""optimum":9,"length":8"#)
    );
    assert_eq!(pots("check 3 5 4 --least drawn", &thrifty).ok(), "accepted\n");
    let shortest = pots("solve 3 5 4", "").ok();
    let verdict = |answer: &str| pots("check 3 5 4 --least drawn", answer).out;
    assert!(
        verdict(&shortest).contains("the first line says 6, but the answer lists 10 litres drawn")
    );
    assert!(
        verdict(&shortest.replacen('6', "10", 1))
            .contains("10 litres drawn where 9 suffice; move 1")
    );
    assert_eq!(pots("targets 3 5 --least drawn", "").ok(), "1 6\n2 5\n3 3\n4 9\n5 5\n");
    assert!(pots("explain 3 5 4 --least drawn", "").ok().contains("Why the optimum is 9"));
    assert!(pots("worksheet --least drawn", "3 5 4").ok().contains("8 moves and 9 litres drawn"));
    let huge = "990000000000000000 1000000000000000000 500000000000000000";
    assert_eq!(
        pots(&format!("solve {huge} --least drawn --count"), "").ok(),
        "49500000000000000000\n"
    );
    pots("solve 3 5 4 --least time", "").fails(2, "write moves, drawn, dropped or poured");
}

#[test]
fn every_plan_is_listed_once_and_solves_the_puzzle() {
    let case = Case {
        capacities: vec![3, 4, 7],
        start: vec![0; 3],
        wanted: Wanted::Total(11),
        ..Case::judge(3, 4, 2)
    };
    for (case, options, is_optimal) in
        [(case, "", true), (Case::judge(3, 5, 4), "--any-length", false)]
    {
        let args = format!("solve {} --all {options}", case.name());
        let listing = pots(&args, "").ok();
        let plans: HashSet<_> = listing.trim().split("\n\n").collect();
        assert!(
            plans.len() > 1 && plans.iter().all(|plan| case.is_solved_by(plan.lines().skip(1)))
        );
        assert_eq!(
            plans.iter().all(|plan| Some(plan.lines().count() as u64 - 1) == case.optimum()),
            is_optimal
        );
        assert_eq!(pots(&format!("{args} --count"), "").ok(), format!("{}\n", plans.len()));
    }
    assert_eq!(pots("solve 6 9 5 --all", "").ok(), "impossible\n");
    assert!(pots("explain 3 5 4", "").ok().contains("There is just 1 optimal plan."));
    pots("solve 3 5 7 4 --all --any-length --count --max-states 1000", "").fails(3, "--max-states");
    pots("solve 1000 999 500 --all --count --max-states 100", "").fails(3, "--max-states");
}

#[test]
fn a_unit_reaches_every_sentence_figure_and_sheet() {
    let folder = tempfile::tempdir().unwrap();
    let book = "unit = 'ml'\n[[puzzle]]\npots = '300 700 400'\n[[chapter]]\ntitle = 'US'\nunit = 'gallon'\n[[puzzle]]\npots = '3 5 1'";
    std::fs::write(folder.path().join("book.toml"), book).unwrap();
    for (args, words) in [
        ("explain 300ml 700ml 500ml", "exactly 500 ml"),
        ("explain 3 5 9 --unit cups", "holds 5 cups"),
        ("solve 3 5 9 --unit oz --format json", "9 oz will not fit"),
        ("export 3 5 1 --unit pints --figure moves", "exactly 1 pint in"),
        ("export 3 5 1 --unit pints --figure map", "pints in pot 1"),
        ("worksheet --book book.toml", "exactly 400 ml"),
        ("worksheet --book book.toml", "exactly 1 gallon in"),
    ] {
        let printed = pots_in(folder.path(), args, "").ok();
        assert!(printed.contains(words) && !printed.contains("litre"), "{args}: {printed}");
    }
    pots("solve 1l 700ml 500ml", "").fails(2, "the amounts mix litres and ml");
    pots("solve 3l 5l 4l --unit gallons", "").fails(2, "the amounts mix gallons and litres");
}

#[cfg(target_os = "linux")]
#[test]
fn a_count_of_thousands_of_digits_fits_in_little_memory() {
    let line = format!(
        "ulimit -v 200000; exec '{}' solve 1 1 40000 20000 --all --count",
        env!("CARGO_BIN_EXE_pots")
    );
    let output = std::process::Command::new("sh").args(["-c", &line]).output().unwrap();
    let count = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success() && count.len() > 6000, "{count}");
}
