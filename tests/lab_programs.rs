//! `pots mark` on programs as students write them: prompts, a number to a line, and any layout.

#![cfg(unix)]

mod common;

use common::marks::{failures, mark};
use common::oracle::{Case, Wanted};
use common::pots;
use serde_json::Value;
use tempfile::tempdir;

/// What a program prints, as statements of awk. `a` and `b` are levels, `i` is the move's number
/// out of `n`, and `m` is its place in `name`.
#[derive(Clone, Copy, Debug)]
struct Prints<'a> {
    explore: &'a str,
    found: &'a str,
    step: &'a str,
    none: &'a str,
}

const TUPLES: Prints = Prints {
    explore: "",
    found: r#"print "Solution found:\n(0, 0)""#,
    step: r#"printf "(%d, %d)\n", a, b"#,
    none: r#"print "No solution""#,
};

const RULES: &str = r#"for (m = 1; m <= 6; m++) print m ". " name[m]"#;

fn stepping(step: &str) -> Prints<'_> {
    Prints { found: "", step, ..TUPLES }
}

fn program(Prints { explore, found, step, none }: Prints) -> String {
    let search = include_str!("fixtures/lab.awk");
    format!(
        "{search}function explore(a, b) {{ {explore} }}\nfunction found(n) {{ {found} }}\n\
         function step(i, a, b, m) {{ {step} }}\nfunction none() {{ {none} }}\n"
    )
}

fn marks(options: &str, programs: &[String]) -> Vec<Value> {
    mark(tempdir().unwrap().path(), "awk -f", options, programs)
}

fn assert_all_score(expected: Option<u64>, options: &str, prints: &[Prints]) {
    let programs: Vec<_> = prints.iter().copied().map(program).collect();
    for (score, prints) in marks(options, &programs).iter().zip(prints) {
        let reason = failures(score, "reason").into_iter().next();
        assert_eq!(score["passed"].as_u64(), expected, "{prints:?}: {reason:?}");
    }
}

fn layouts() -> Vec<Prints<'static>> {
    let steps = [
        r#"printf "(%d,%d) g=%d h=%d\n", a, b, i, n - i"#,
        r#"print i, a, b"#,
        r#"printf "%s (%d, %d)\n", m < 3 ? "Fill" : m < 5 ? "Empty" : "Pour", a, b"#,
        r#"print a "-" b"#,
        r#"printf "(%.1f, %.1f)\n", a, b"#,
        r#"printf "%dL jug: %d, %dL jug: %d\n", A, a, B, b"#,
        r#"printf "| %3d | %3d | %3d |\n", i, a, b"#,
        r#"printf "Jug 1 = %d gallon%s, Jug 2 = %d gallons\n", a, a == 1 ? "" : "s", b"#,
        r#"printf "Schritt %d\n  Krug 1: %d\n  Krug 2: %d\n\n", i, a, b"#,
        r#"printf "{\"step\": %d, \"rule\": %d, \"x\": %d, \"y\": %d, \"cost\": 1}\n", i, m, a, b"#,
        r#"printf "[%d, %d] => [%d, %d]; ", p, q, a, b; p = a; q = b"#,
        r#"printf "\033[3%dm%d/%d\033[0m\t%d/%d\tR%d\n", m, a, A, b, B, m"#,
        r#"printf "第%d步：甲壶%d升，乙壶%d升\n", i, a, b"#,
        r#"printf "%d %d ", a, b"#,
        r#"print i ". " name[m]"#,
        r#"s = name[m]; sub("A", "the " A "-gallon jug", s); sub("B", "the " B "-gallon jug", s); print s"#,
    ];
    let visiting = r#"printf "(%d, %d)\n", a, b"#;
    let header = r#"printf "Jugs: (%d, %d)\nStart: (0, 0)\nGoal: (%d, 0)\n", A, B, C"#;
    let others = [
        TUPLES,
        Prints { explore: visiting, ..TUPLES },
        Prints { explore: r#"printf "Visiting (%d, %d)\n", a, b"#, found: "", ..TUPLES },
        Prints { found: header, ..TUPLES },
    ];
    steps.map(stepping).into_iter().chain(others).collect()
}

#[test]
fn a_right_program_gets_full_marks_in_any_layout() {
    assert_all_score(Some(61), "--answers any", &layouts());
}

/// The built-in cases that an independent search says a faulty program gets right.
fn true_mark(is_right: impl Fn(&Case) -> bool) -> u64 {
    let is_right = |line: &&str| {
        let numbers: Vec<u64> = line.split(' ').map(|number| number.parse().unwrap()).collect();
        is_right(&Case::judge(numbers[0], numbers[1], numbers[2]))
    };
    pots("mark --list", "").ok().lines().filter(is_right).count() as u64
}

#[test]
fn a_faulty_program_gets_its_true_mark_in_any_layout() {
    let only_in_first = |case: &Case| {
        let Wanted::Any(target) = case.wanted else { unreachable!() };
        let wanted = Wanted::In(0, target);
        Case { wanted, ..case.clone() }.optimum() == case.optimum()
    };
    let faults = [
        ("a == C || b == C", "a == C", true_mark(only_in_first)),
        (
            "head == tail)",
            "head == tail || A > B)",
            true_mark(|case| case.capacities[0] <= case.capacities[1] || case.optimum().is_none()),
        ),
        ("i <= n;", "i <= n && i <= 9;", true_mark(|case| case.optimum() <= Some(9))),
    ];
    for (right, wrong, expected) in faults {
        let faulty = |prints| program(prints).replace(right, wrong);
        let programs: Vec<_> = layouts().into_iter().map(faulty).collect();
        for (score, prints) in marks("--answers any", &programs).iter().zip(layouts()) {
            let reason = failures(score, "reason").into_iter().next();
            assert_eq!(score["passed"], expected, "{wrong} in {prints:?}: {reason:?}");
        }
    }
}

#[test]
fn habits_around_the_plan_cost_nothing() {
    let menu =
        program(stepping("print name[m]")).replace("head = tail", &format!("{RULES}; head = tail"));
    let waits = program(TUPLES) + r#"BEGIN { printf "Press Enter"; if ((getline) <= 0) exit 1 }"#;
    for score in marks("--answers any", &[menu, waits]) {
        assert_eq!(score["passed"], 61, "{score}");
    }
}

#[test]
fn a_level_that_cannot_be_is_a_wrong_answer() {
    let spoilt = [
        stepping(r#"printf "(%d, %d)\n", i == 5 ? -a - 1 : a, b"#),
        stepping(r#"printf "(%d, %s)\n", a, i == 5 ? b ".5" : b"#),
        stepping(r#"if (i == 5) print "(700, -2)"; printf "(%d, %d)\n", a, b"#),
    ];
    assert_all_score(Some(true_mark(|case| case.optimum() < Some(5))), "--answers any", &spoilt);
}

#[test]
fn impossible_may_be_said_in_any_words() {
    let said = [
        r#"print "Goal not achievable""#,
        r#"print "Solution not found""#,
        r#"print "Not feasible"; exit 1"#,
        r#"print "Keine Lösung für", A, B, C"#,
        r#"print -1"#,
        r#"print "Error: no solution from (0, 0)""#,
    ];
    assert_all_score(Some(61), "--answers states", &said.map(|none| Prints { none, ..TUPLES }));
}

#[test]
fn silence_or_a_claim_of_success_is_not_impossible() {
    let unsaid = ["", r#"print "Solution found:\n(0, 0)""#, r#"printf "(%d, -1)\n", A"#];
    let solvable = true_mark(|case| case.optimum().is_some());
    assert_all_score(
        Some(solvable),
        "--answers any",
        &unsaid.map(|none| Prints { none, ..TUPLES }),
    );
}

#[test]
fn a_program_that_is_in_doubt_gets_no_score() {
    let doubtful = [
        Prints { none: r#"print "Error: input cannot be parsed""#, ..TUPLES },
        Prints { none: r#"print "[]""#, ..TUPLES },
        Prints { none: r#"print "Unreachable" > "/dev/stderr"; exit 1"#, ..TUPLES },
        Prints { none: r#"print "Target reached!""#, ..TUPLES },
        Prints { found: TUPLES.none, ..TUPLES },
        Prints { found: RULES, ..stepping("print name[m]") },
        Prints { explore: TUPLES.step, ..stepping("") },
        stepping(r#"print "Target reached!""#),
        stepping(r#"print A < B ? a " " b : b " " a"#),
        stepping(r#"print m == 3 ? "Spill A" : name[m]"#),
        stepping(r#"print n == 1 ? "Just use a whole jug" : a " " b"#),
    ];
    assert_all_score(None, "--answers any", &doubtful);
}

#[test]
fn of_two_plans_neither_is_marked_unless_both_would_do() {
    let detour = r#"print "Depth-first:\n(0, 0)\n(" A ", 0)\n(" A ", " B ")"
        if (by[plan[n - 1]] == 1) print "(" A ", 0)"
        for (k = 1; k <= n; k++) step(k, X[plan[n - k]], Y[plan[n - k]])
        print "Breadth-first:\n(0, 0)""#;
    let both = [Prints { found: detour, ..TUPLES }];
    assert_all_score(None, "--answers any", &both);
    assert_all_score(Some(61), "--answers any --any-length", &both);
}

#[test]
fn a_count_is_found_among_other_numbers() {
    let counting = |found| Prints { found, step: "", ..TUPLES };
    let right = ["print n", r#"print "Measured", C, "in", n, "steps, after", tail, "states""#];
    assert_all_score(Some(61), "--answers count", &right.map(counting));
    assert_all_score(None, "--answers any", &right.map(counting));
    let short = true_mark(|case| case.optimum() < Some(50));
    assert_all_score(Some(short), "--answers count", &[counting("print n < 50 ? n : n + 2")]);
}

#[test]
fn the_report_says_how_each_program_was_read() {
    let folder = tempdir().unwrap();
    std::fs::write(folder.path().join("ann"), program(TUPLES)).unwrap();
    std::fs::write(folder.path().join("bob"), program(stepping(""))).unwrap();
    let report = |format: &str| {
        let args = format!("mark ann bob --answers any --format {format} --with");
        let output = common::command(folder.path(), &args).arg("awk -f").output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    let table = report("table");
    assert!(table.contains("bob      none   unreadable: 61") && table.contains("Only the plan"));
    let reading = r#"ann: states, as # , #; "No solution" as impossible; fed a number to a line"#;
    assert!(table.contains(reading), "{table}");
    assert!(report("csv").contains("\nbob,,61,"));
}
