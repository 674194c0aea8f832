//! `pots check` against an independent replay.

mod common;

use common::oracle::{Case, Wanted};
use common::{Ran, pots, pots_in};

const RIGHT: &str = "6\nFILL(2)\nPOUR(2,1)\nDROP(1)\nPOUR(2,1)\nFILL(2)\nPOUR(2,1)\n";

fn check_run(options: &str, puzzles: &str, answers: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("cases.txt"), puzzles).unwrap();
    pots_in(folder.path(), &format!("check --input cases.txt {options}"), answers)
}

fn answer(moves: &[String]) -> String {
    format!("{}\n{}\n", moves.len(), moves.join("\n"))
}

/// Every sequence of `length` moves that meets the goal.
fn solutions(case: &Case, length: u64) -> Vec<Vec<String>> {
    if length == 0 {
        return Vec::from_iter(case.is_met(&case.start).then(Vec::new));
    }
    let continued = |action: String| {
        let rest = case.after(&case.start, &action).map(|start| Case { start, ..case.clone() });
        let rests = rest
            .filter(|rest| rest.optimum() == Some(length - 1))
            .map(|rest| solutions(&rest, length - 1));
        rests.unwrap_or_default().into_iter().map(move |rest| [vec![action.clone()], rest].concat())
    };
    case.move_names().into_iter().flat_map(continued).collect()
}

/// The sequence with one move replaced, added or removed, or two swapped, in every way.
fn mutations(case: &Case, moves: &[String]) -> Vec<Vec<String>> {
    let mut all = Vec::new();
    for at in 0..moves.len() {
        let (before, after) = (&moves[..at], &moves[at + 1..]);
        all.push([before, after].concat());
        all.extend(
            after
                .first()
                .map(|next| [before, &[next.clone(), moves[at].clone()], &after[1..]].concat()),
        );
        for other in case.move_names() {
            all.extend(
                [after, &moves[at..]]
                    .map(|rest| [before, std::slice::from_ref(&other), rest].concat()),
            );
        }
    }
    all
}

#[test]
fn every_shortest_sequence_is_accepted_and_no_wrong_mutation_is() {
    let three = |wanted, rules: &[_]| Case {
        lists: Default::default(),
        capacities: vec![4, 3, 2],
        start: vec![4, 0, 0],
        wanted,
        rules: rules.to_vec(),
    };
    let judged =
        (1..=6).flat_map(|a| (1..=6).flat_map(move |b| (1..=6).map(move |c| Case::judge(a, b, c))));
    let others = [
        Case { start: vec![0; 3], ..three(Wanted::Total(9), &[]) },
        three(Wanted::Total(7), &[]),
        three(Wanted::Total(6), &[]),
        three(Wanted::Levels(vec![Some(1), None, Some(1)]), &[]),
        three(Wanted::In(2, 1), &["--no-tap"]),
    ];
    let mut most_solutions = 0;
    for case in judged.chain(others) {
        let Some(optimum) = case.optimum() else { continue };
        let shortest = solutions(&case, optimum);
        most_solutions = most_solutions.max(shortest.len());
        let tried: Vec<_> = shortest
            .iter()
            .flat_map(|moves| mutations(&case, moves))
            .chain(shortest.clone())
            .collect();

        let name = case.name();
        let (numbers, options) = name.split_at(name.find("--").unwrap());
        let marked = check_run(
            options,
            &format!("{numbers}\n").repeat(tried.len()),
            &tried.iter().map(|moves| answer(moves)).collect::<String>(),
        );
        assert_eq!(marked.out.lines().count(), tried.len(), "{marked:?}");
        for (moves, verdict) in tried.iter().zip(marked.out.lines()) {
            let is_right = moves.len() as u64 == optimum && case.is_solved_by(moves);
            assert!(
                verdict.starts_with(if is_right { "accepted" } else { "rejected" }),
                "{name} {moves:?}: {verdict}"
            );
        }
    }
    assert!(most_solutions > 2);
}

#[test]
fn case_spacing_and_line_ends_do_not_matter() {
    let spaced = RIGHT.replace('(', " ( ").replace(',', ",\u{a0}");
    for text in [
        RIGHT.to_lowercase(),
        RIGHT.replace('\n', "\r\n\r\n"),
        RIGHT.replace('\n', " "),
        format!("\u{feff}{spaced}"),
    ] {
        assert_eq!(pots("check 3 5 4", text).ok(), "accepted\n");
    }
    assert_eq!(pots("check 6 9 5", " IMPOSSIBLE").ok(), "accepted\n");
}

#[test]
fn a_rejection_teaches() {
    let long = RIGHT.replacen("6\n", "8\nFILL(1)\nDROP(1)\n", 1);
    for (puzzle, text, lesson) in [
        (
            "3 5 4",
            &long[..],
            "valid, but 8 moves where 6 suffice; move 1 is the first off a shortest path",
        ),
        (
            "3 5 4",
            &RIGHT.replacen("6", "7", 1).replace("DROP(1)", "DROP(1)\nDROP(1)"),
            "move 4 is the first off",
        ),
        ("3 5 4", &RIGHT.replace("DROP(1)", "EMPTY(1)"), "move 3 cannot be read: \"EMPTY(1)\""),
        (
            "3 5 4",
            &RIGHT.replace("DROP(1)", "DROP(3)"),
            "move 3, DROP(3), is not allowed: there is no pot 3",
        ),
        ("3 5 4 --no-drain", RIGHT, "move 3, DROP(1), is not allowed: there is no drain"),
        (
            "3 5 4",
            &RIGHT.replacen("6", "5", 1),
            "the first line says 5, but the answer lists 6 moves",
        ),
        (
            "3 5 4",
            &RIGHT.replacen("6", "7", 1),
            "the first line says 7, but the answer lists 6 moves",
        ),
        ("3 5 4", "2\nFILL(2)\nPOUR(2,1)", "the sequence ends at levels 3,2"),
        ("3 5 4", "impossible", "it is not impossible: the optimum is 6 moves"),
        ("6 9 5", "1\nFILL(1)", "the puzzle is impossible: every level is a multiple of 3"),
        ("3 5 4", "", "the answer is missing"),
        ("3 5 4", &RIGHT[2..], "expected the number of moves"),
        ("3 5 4", &format!("{RIGHT}done"), "extra output follows the answer, from line 8"),
        ("3 5 4", &RIGHT.repeat(2), "extra output"),
        ("6 9 5", "impossible\nFILL(1)", "extra output"),
    ] {
        let marked = pots(&format!("check {puzzle}"), text);
        assert!(
            marked.code == 1 && marked.out.starts_with("rejected: ") && marked.out.contains(lesson),
            "{lesson}: {marked:?}"
        );
        assert_eq!(marked.out.lines().count(), 1);
    }
}

const RUN: [&str; 8] = ["3 5 4", "4 9 6", "6 9 5", "5 7 3", "2 7 3", "2 3 4", "7 11 2", "8 9 4"];

/// Checks the right answers to `RUN`, but for one that `spoil` has changed. Gives that one's line too.
fn spoiled_run(spoiled: usize, spoil: fn(&str) -> String) -> (Ran, usize) {
    let mut answers = RUN.map(|puzzle| pots(&format!("solve {puzzle}"), "").ok());
    answers[spoiled] = spoil(&answers[spoiled]);
    let line = answers[..spoiled].concat().lines().count() + 1;
    (check_run("", &RUN.join("\n"), &answers.concat()), line)
}

#[test]
fn one_wrong_answer_does_not_spoil_the_rest() {
    let spoilers: [fn(&str) -> String; 3] = [
        |_| "9\nFILL(1)\n".into(),
        |_| "1\nFILL(1)\nFILL(2)\n".into(),
        |_| "2\nFILL(1)\nSPILL(1)\n".into(),
    ];
    for (spoiled, spoil) in (0..RUN.len()).flat_map(|index| spoilers.map(|spoil| (index, spoil))) {
        let (marked, _) = spoiled_run(spoiled, spoil);
        let is_accepted: Vec<_> = marked.out.lines().map(|verdict| verdict == "accepted").collect();
        assert_eq!(is_accepted, Vec::from_iter((0..RUN.len()).map(|index| index != spoiled)));
        assert_eq!((marked.code, &marked.err[..]), (1, "7 of 8 accepted, 1 rejected\n"));
    }
}

#[test]
fn a_run_that_is_not_one_answer_for_each_puzzle_gets_no_score() {
    let spoilers: [fn(&str) -> String; 4] = [
        |_| String::new(),
        |_| "no solution\n".into(),
        |answer| format!("debug\n{answer}"),
        |answer| format!("0\n{answer}"),
    ];
    for (spoiled, spoil) in (0..RUN.len()).flat_map(|index| spoilers.map(|spoil| (index, spoil))) {
        let (marked, line) = spoiled_run(spoiled, spoil);
        assert!(marked.err.contains("pots mark") && !marked.err.contains("accepted"));
        assert_eq!(marked.fails(1, &format!("first goes wrong at line {line}:")), "");
    }
    check_run("", "3 5 4", &RIGHT.repeat(2)).fails(1, "line 8: there are more answers");
    assert_eq!(check_run("", "3 5 4\n3 5\n", &RIGHT.repeat(2)).fails(2, "cases.txt: line 2"), "");
    check_run("", "", RIGHT).fails(2, "no puzzles");
}

#[test]
fn answers_may_run_together_and_a_search_may_give_up() {
    let run = check_run("", "3 5 4\n6 9 5\n3 5 4", &[RIGHT.trim(), "impossible", RIGHT].concat());
    assert_eq!((run.code, run.out), (0, "accepted\n".repeat(3)));
    let gave_up = pots("check 21 127 3 --levels 0,100,3 --max-states 5", "impossible");
    assert_eq!(gave_up.fails(3, "--max-states"), "gave up\n");
}

#[test]
fn lab_programs_are_read_as_they_are_meant() {
    let moves = [
        RIGHT,
        "fill B\npour B A\nempty A\npour B A\nfill B\npour B A\nsuccess",
        "Water pouring: fill a jug, or empty it.\nFILL(2) POUR(2,1) EMPTY(1) POUR(2,1) FILL(2) POUR(2,1)\n0.01 s",
        "Step 1: Fill Jug2 -> (0, 5)\nStep 2: Pour Jug2 -> Jug1 (3, 2)\nStep 3: Empty jug 1: 0 2\n\
         Step 4: Pour 2 litres from jug 2 to jug 1\nStep 5: Fill the second jug\nStep 6: Fill jug 1 from jug 2",
        "Fill the 5-litre jug. Pour the 5L jug into the 3L jug. Pour out the small jug.\n\
         Empty Y into X\nfillB, \x1b[32mpourBA\x1b[0m",
    ];
    let states = [
        "(0, 0) -> (0, 5) -> (3, 2) -> (0, 2) -> (2, 0) -> (2, 5) -> (3, 4)",
        "3 5 4\n7\n0 0\n0 5\n3 2\n0 2\n2 0\n2 5\n3 4\nSolved in 6 steps, 14 nodes",
        "Jugs: (3, 5)\n[[0, 0], [0, 5], [3, 2], [0, 2], [2, 0], [2, 5], [3, 4]]\nGoal reached: (3, 4)",
        &pots("solve 3 5 4 --format table", "").ok(),
        "A=0 B=5\nA=3 B=2\nA=0 B=2\nA=2 B=0\nA=2 B=5\nA=3 B=4",
    ];
    for (notation, outputs) in [("moves", &moves[..]), ("states", &states)] {
        let args = format!("--answers {notation}");
        for output in outputs {
            assert_eq!(pots(&format!("check 3 5 4 {args}"), output).ok(), "accepted\n", "{output}");
        }
        for output in ["No solution.", "-1", "Searching...\nIMPOSSIBLE", "Not possible"] {
            assert_eq!(pots(&format!("check 6 9 5 {args}"), output).ok(), "accepted\n", "{output}");
        }
        let run = format!("{0}\n\n{0}\n-1\n{0}", outputs[0]);
        assert_eq!(
            check_run(&args, "3 5 4\n3 5 4\n6 9 5\n3 5 4", &run).out,
            "accepted\n".repeat(4)
        );
    }
}

#[test]
fn free_text_is_still_held_to_the_rules() {
    let longer = "(0,0) (3,0) (0,3) (3,3) (1,5) (1,0) (0,1) (3,1) (0,4)";
    assert_eq!(pots("check 3 5 4 --answers states --any-length", longer).ok(), "accepted\n");
    for (args, output, lesson) in [
        ("3 5 4 --answers states", longer, "8 moves where 6 suffice"),
        ("3 5 4 --answers states", "(0,0) (0,5) (1,4)", "no single move leads from 0,5 to 1,4"),
        ("3 5 4 --answers states --any-length", "(0,0) (0,5)", "ends at levels 0,5"),
        ("3 5 2 --answers states --no-tap", "(0,5) (3,2)", "there is no tap"),
        ("6 9 5 --answers states", "0 0\n6 0\nNo solution", "could be read two ways"),
        ("3 5 4 --answers moves --any-length", "no solution", "it is not impossible"),
        ("3 5 2 --answers moves", "3\nfill B\npour B A", "the first line says 3"),
        ("3 5 2 --answers moves", "fill B\npour B", "a pour needs two pots"),
        ("3 5 3 --answers moves", "fill 0", "pots are counted from 1"),
        ("4 4 4 --in 2 --answers moves", "fill the 4L jug", "it could be either"),
        ("3 5 4 --answers moves", "", "the answer is missing"),
    ] {
        let marked = pots(&format!("check {args}"), output);
        assert!(marked.code == 1 && marked.out.contains(lesson), "{lesson}: {marked:?}");
    }
}

/// The first word of the verdict on each output.
fn verdicts<const N: usize>(args: &str, outputs: [&str; N]) -> [String; N] {
    outputs.map(|output| {
        let marked = pots(&format!("check {args}"), output);
        assert_eq!(marked.code, i32::from(marked.out != "accepted\n"), "{marked:?}");
        marked.out.split([':', '\n']).next().unwrap().to_owned()
    })
}

#[test]
fn one_output_is_accepted_only_if_it_can_mean_nothing_else() {
    let not_plainly_impossible = [
        "Jugs cannot be half filled.\nTarget reached!",
        "Error: input cannot be parsed",
        "Goal not achievable",
        "(0,0) (6,0)\nNot feasible",
    ];
    for notation in ["states", "moves", "any", "count"] {
        let args = format!("6 9 5 --answers {notation}");
        assert_eq!(verdicts(&args, not_plainly_impossible), ["unreadable"; 4], "{notation}");
    }
    let sized = "3 5 5 --answers states --any-length";
    assert_eq!(verdicts(sized, ["3L jug: 0, 5L jug: 0"]), ["unreadable"]);
    let unreadable =
        ["(5,0) (2,3)", "(0,5)\nnow 3 and 2", "A (0,5)\nB (7,-2)\nA (3,2)", "(0,5) (3,2) (7,-2)"];
    assert_eq!(verdicts("3 5 2 --answers states", unreadable), ["unreadable"; 4]);
}

#[test]
fn a_level_that_is_negative_or_a_fraction_is_named() {
    for (output, leap) in [
        ("0 0\n0 5\n-3 2", "0,5 to -3,2"),
        ("(0,5)\n(7,-2)\n(3,2)", "0,5 to 7,-2"),
        ("(0,5)\n(3,2.5)", "0,5 to 3,2.5"),
    ] {
        let marked = pots("check 3 5 2 --answers states", output);
        assert_eq!(marked.out, format!("rejected: no single move leads from {leap}\n"));
    }
}

#[test]
fn no_fault_is_found_in_numbers_that_only_meet_at_a_line_end() {
    assert_eq!(verdicts("3 5 4 --answers any", ["0, 0\n5, 0\n2, 3\n"]), ["unreadable"]);
}

#[test]
fn states_are_found_in_any_layout() {
    let layouts = [
        "(0,5) g=1 h=2\n(3,2) g=2 h=0",
        "1 0 5\n2 3 2",
        "Fill (0, 5)\nPour (3, 2)",
        "0-5\n3-2",
        "(0.0, 5.0)\n(3.0, 2.0)",
        "| 1 | 0 | 5 |\n| 2 | 3 | 2 |",
    ];
    assert_eq!(verdicts("3 5 2 --answers states", layouts), ["accepted"; 6]);
    let sized = "3L jug: 0, 5L jug: 5\n3L jug: 3, 5L jug: 2";
    assert_ne!(verdicts("3 5 2 --answers states", [sized]), ["rejected"]);
}

#[test]
fn no_move_is_misread_or_skipped() {
    let right = ["Fill jug 2\nPour 3 from jug 2 to jug 1", "Fill B: A empty, B full\nPour B A"];
    assert_eq!(verdicts("3 5 2 --answers moves", right), ["accepted"; 2]);
    for output in
        ["Fill B\nSpill A\nPour B A", "Fill B, spill A, pour B A", "Fill B\n1 -> 2\nPour B A"]
    {
        let marked = pots("check 3 5 2 --answers moves", output).out;
        assert!(
            marked.starts_with("unreadable: ") && marked.contains("between two moves"),
            "{marked}"
        );
    }
    let two_moves = pots("check 3 5 7 11 13 3 --answers moves", "Fill E\nFill A").out;
    assert!(two_moves.contains("2 moves where 1 suffices"), "{two_moves}");
    assert_eq!(verdicts("4 4 4 --answers moves", ["fill the 4L jug"]), ["accepted"]);
}

#[test]
fn a_move_may_start_with_now_or_i() {
    let outputs = [
        "Fill jug 2\nNow pour jug 2 into jug 1\n",
        "Now fill jug 2, while jug 1 is now empty\nI pour jug 2 into jug 1\n",
        "I filled jug 2\nNow pouring jug 2 into jug 1\n",
    ];
    for output in outputs {
        assert!(
            pots("check 3 5 2 --answers moves", output).ok().starts_with("accepted"),
            "{output}"
        );
    }
}

#[test]
fn long_chatter_before_an_answer_is_passed_over() {
    for chatter in ["hello there\n\n", "\x1b[\n"] {
        let output = chatter.repeat(100_000) + "\nfill 2\npour 2 into 1\n";
        assert_eq!(check_run("--answers moves", "3 5 2", &output).out, "accepted\n");
    }
}

#[test]
fn success_ends_an_answer_as_a_blank_line_does() {
    let run = "fill B\npour B A\nsuccess\nfill A\nsuccess\n";
    assert_eq!(check_run("--answers moves", "3 5 2\n3 5 3", run).out, "accepted\n".repeat(2));
}

#[test]
fn a_count_is_the_optimum_or_impossible() {
    let outputs = ["6", "Steps: 6", "7", "-1", "4 in 6"];
    let expected = ["accepted", "accepted", "rejected", "rejected", "unreadable"];
    assert_eq!(verdicts("3 5 4 --answers count", outputs), expected);
    let run = check_run("--answers count", "3 5 4\n6 9 5\n6 9 5", "6\n-1\n0\n");
    let rejected = "rejected: it says 0, but the puzzle is impossible [6 9 5]";
    assert_eq!(run.out, format!("accepted\naccepted\n{rejected}\n"));
}

#[test]
fn free_text_past_its_limit_is_refused() {
    pots("check 3 5 4 --answers any", "(0,5)\n(0,0)\n".repeat(400_000)).fails(2, "4 MiB");
}
