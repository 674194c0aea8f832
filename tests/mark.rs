//! `pots mark` on real programs.

#![cfg(unix)]

mod common;

use std::fs;
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::sync::Arc;

use common::marks::{failures, mark};
use common::oracle::Case;
use common::{command, pots, pots_in};
use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};
use tempfile::tempdir;

const STUDENT: &str = include_str!("fixtures/student.awk");

#[test]
fn each_case_is_marked_on_its_own() {
    let folder = tempdir().unwrap();
    let list = pots("generate --count 50 --seed 1", "").ok();
    fs::write(folder.path().join("cases.txt"), &list).unwrap();
    let cases: Vec<_> = list.lines().collect();
    let first = |action: &str, on: &[&str]| {
        let pattern = on.iter().map(|case| format!("$0 == \"{case}\"")).collect::<Vec<_>>();
        format!("{} {{ {action} }}\n{STUDENT}", pattern.join(" || "))
    };
    let programs = [
        STUDENT.into(),
        first("exit", &cases[8..13]),
        format!("$2 > 80 {{ exit }}\n{STUDENT}"),
        first("for (i = 0; i < 62; i++) print \"debug\"", &cases[2..3]),
        format!("{STUDENT} END {{ print \"impossible\" }}"),
        first("print \"debug\"", &cases[1..2]),
        format!("{STUDENT} END {{ print \"oops\" > \"/dev/stderr\"; exit 139 }}"),
        first("system(\"sleep 600\")", &cases[4..5]),
        first("while (1) print \"again\"", &cases[5..6]),
    ];
    let scores = mark(folder.path(), "awk -f", "--input cases.txt", &programs);
    let passed: Vec<_> = scores.iter().map(|score| score["passed"].as_u64().unwrap()).collect();
    assert_eq!(passed, [50, 45, 30, 49, 0, 49, 0, 49, 49]);
    assert_eq!(failures(&scores[5], "puzzle"), [cases[1]]);
    assert_eq!(failures(&scores[6], "verdict"), ["crashed"; 50]);
    assert_eq!(failures(&scores[6], "reason")[0], "it ended with exit status 139: oops");
    assert_eq!(failures(&scores[7], "verdict"), ["timed out"]);
    assert_eq!(failures(&scores[8], "verdict"), ["too much output"]);
}

#[test]
fn the_built_in_cases_catch_the_usual_faults() {
    let on_input = |action: &str| ("head = tail = 0", format!("{action}; head = tail = 0"));
    let without = |line: &'static str| (line, String::new());
    let goal = |test: &str| ("a == C || b == C", test.to_owned());
    let faults = [
        ("if ((x, y) in seen)", "if (x > 99 || y > 99 || (x, y) in seen)".into()),
        ("print n\n", "if (n > 99) exit 139; print n\n".into()),
        ("print n\n", "if (n > 195) n = 195; print n\n".into()),
        ("print n\n", "print n + 1\n".into()),
        ("head < tail;", "head < tail && tail < 390;".into()),
        ("while (n--) print plan[n]", "for (i = 0; i < n; i++) print plan[i]".into()),
        ("print \"impossible\"", "print -1".into()),
        ("print \"impossible\"; exit", "exit".into()),
        goal("a == C"),
        goal("b == C"),
        goal("a + b == C"),
        goal("a == C && b == 0 || b == C && a == 0"),
        goal("(a == C || b == C) && head > 2"),
        without("visit(A, b, \"FILL(1)\")"),
        without("visit(a, B, \"FILL(2)\")"),
        without("visit(0, b, \"DROP(1)\")"),
        without("visit(a, 0, \"DROP(2)\")"),
        without("visit(a + t, b - t, \"POUR(2,1)\")"),
        ("t = least(a, B - b)", "t = least(a, A - b)".into()),
        on_input("if (A > B) { A = $2; B = $1 }"),
        on_input("if (A == B) { print \"impossible\"; exit }"),
        on_input("if (A == B) { print 1; print \"FILL(1)\"; exit }"),
        on_input("if (C > B) { print \"impossible\"; exit }"),
        on_input("if (C > A) { print \"impossible\"; exit }"),
        on_input("if (A % 2 == 0 && B % 2 == 0) { print \"impossible\"; exit }"),
        on_input("if (A == 1 || B == 1) exit 136"),
        on_input("if (C == 100) exit"),
        on_input("if (C == A || C == B) { print 1; print \"FILL(1)\"; exit }"),
    ];
    let programs = faults.each_ref().map(|(right, wrong)| {
        assert!(STUDENT.contains(right), "{right}");
        STUDENT.replace(right, wrong)
    });
    let scores =
        mark(tempdir().unwrap().path(), "awk -f", "", &[&programs[..], &[STUDENT.into()]].concat());
    for (score, fault) in scores.iter().zip(&faults) {
        assert!(
            score["passed"] != score["cases"] && !failures(score, "reason")[0].contains("awk"),
            "{fault:?}"
        );
    }
    for score in &scores[..2] {
        assert!(failures(score, "puzzle").contains(&"99 100 50".into()));
    }
    assert_eq!(scores[faults.len()]["passed"], 61);
}

#[test]
fn the_built_in_cases_are_distinct_judge_inputs_that_reach_the_longest_plan() {
    let list = pots("mark --list", "").ok();
    let optimum = |line: &str| {
        let numbers: Vec<u64> = line.split(' ').map(|number| number.parse().unwrap()).collect();
        let [a, b, c] = numbers[..] else { panic!("{line}") };
        assert!(a.max(b) <= 100 && (1..=a.max(b)).contains(&c), "{line}");
        Case::judge(a, b, c).optimum()
    };
    let optima: Vec<_> = list.lines().map(optimum).collect();
    assert_eq!((optima.iter().min(), optima.iter().max()), (Some(&None), Some(&Some(196))));
    assert_eq!(list.lines().collect::<std::collections::HashSet<_>>().len(), optima.len());
}

#[test]
fn names_and_output_stay_text_and_a_program_that_cannot_start_stops_no_other() {
    let folder = tempdir().unwrap();
    let (sly, idle) = ("=$(touch x)\x1b[2J", "notes.txt");
    fs::write(folder.path().join("cases.txt"), "3 5 5\n1 1 1").unwrap();
    fs::write(folder.path().join(idle), "not a program").unwrap();
    fs::write(folder.path().join(sly), "#!/bin/sh\ntouch litter\nprintf '@SUM(1)\\033[2J'")
        .unwrap();
    fs::set_permissions(folder.path().join(sly), PermissionsExt::from_mode(0o755)).unwrap();
    let marks = |format: &str| {
        let mut mark = command(folder.path(), &format!("mark --input cases.txt --format {format}"));
        let output =
            mark.args([idle, "absent", ".", sly, env!("CARGO_BIN_EXE_pots")]).output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(1), &b""[..]));
        String::from_utf8(output.stdout).unwrap()
    };
    let (table, csv) = (marks("table"), marks("csv"));
    assert!(!table.contains('\x1b') && !csv.contains('\x1b'));
    assert_eq!(table.matches("it could not be started").count(), 3);
    assert!(
        table.contains("2/2")
            && table.contains(", on 1 1 1: wrong answer")
            && table.contains("| @SUM(1)")
    );
    assert!(csv.contains("\n'=$(touch x)") && csv.contains(",'@SUM(1)"), "{csv}");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
    pots_in(folder.path(), "mark notes.txt --with no-such-command", "")
        .fails(2, "cannot start no-such-command");
}

/// Each child holds a named pipe open, so reading it to the end waits for them all to be gone.
/// `pots` leaves a signal ignored if it inherits it so, as it would from tests run in the background.
/// One that is caught here reaches it as usual.
fn stop_ignoring(signal: Signal) {
    signal_hook::flag::register_conditional_default(signal.as_raw(), Arc::new(true.into()))
        .unwrap();
}

#[test]
fn children_end_with_their_program_and_on_ctrl_c() {
    stop_ignoring(Signal::INT);
    for (last_line, is_interrupted) in [("echo 1; echo 'FILL(1)'", false), ("wait", true)] {
        let folder = tempdir().unwrap();
        let pipe = folder.path().join("pipe");
        assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let program = format!("exec 3> '{}'\nsleep 100000 &\n{last_line}", pipe.display());
        fs::write(folder.path().join("p"), program).unwrap();
        fs::write(folder.path().join("cases.txt"), "1 1 1").unwrap();
        let args = "mark p --with sh --input cases.txt --timeout 3600";
        let mut mark = command(folder.path(), args).spawn().unwrap();

        let held_open = fs::File::open(&pipe).unwrap();
        if is_interrupted {
            kill_process(Pid::from_child(&mark), Signal::INT).unwrap();
        }
        assert_eq!(std::io::read_to_string(held_open).unwrap(), "");
        let status = mark.wait().unwrap();
        assert_eq!(
            (status.success(), status.signal()),
            (!is_interrupted, is_interrupted.then_some(2))
        );
    }
}

#[test]
fn a_time_out_that_does_not_recur_is_forgiven() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("cases.txt"), "1 1 1").unwrap();
    let program =
        format!("mkdir '{}/once' && sleep 600\necho '(0,0) (1,0)'", folder.path().display());
    let scores = mark(folder.path(), "sh", "--input cases.txt --answers states", &[program]);
    assert_eq!(scores[0]["passed"], 1);
}

#[test]
fn a_judge_answer_that_always_fails_comes_with_what_to_try() {
    let programs = ["echo '(0, 0)'".into()];
    let scores = mark(tempdir().unwrap().path(), "sh", "", &programs);
    assert_eq!(scores[0]["passed"], 0);
    assert!(scores[0]["advice"].as_str().unwrap().contains("--answers any"));
}

#[test]
fn a_case_can_be_fed_as_a_line_a_number_to_a_line_or_arguments() {
    let pots = env!("CARGO_BIN_EXE_pots");
    let programs = [
        format!("read -r a b c; exec '{pots}' solve \"$a\" \"$b\" \"$c\""),
        format!("read -r a; read -r b && read -r c && exec '{pots}' solve $a $b $c"),
        format!("exec '{pots}' solve \"$1\" \"$2\" \"$3\""),
    ];
    let passed = |options| -> Vec<_> {
        let scores = mark(tempdir().unwrap().path(), "sh", options, &programs);
        scores.iter().map(|score| score["passed"].as_u64()).collect()
    };
    assert_eq!(passed("--feed lines"), [Some(0), Some(61), Some(0)]);
    assert_eq!(passed("--feed args"), [Some(0), Some(0), Some(61)]);
    assert_eq!(passed("--answers any"), [Some(61), Some(61), None]);
}

#[test]
fn a_program_that_fails_its_first_case_is_still_fed_as_it_expects() {
    let pots = env!("CARGO_BIN_EXE_pots");
    let answer = format!("[ $c ] && [ $a-$b-$c != 3-5-4 ] && exec '{pots}' solve $a $b $c");
    let programs =
        ["read -r a b c", "read -r a; read -r b; read -r c"].map(|it| format!("{it}; {answer}"));
    for score in mark(tempdir().unwrap().path(), "sh", "--answers any", &programs) {
        assert_eq!(
            (score["passed"].as_u64(), failures(&score, "puzzle")),
            (Some(60), vec!["3 5 4".into()])
        );
    }
}

#[test]
fn a_program_whose_plans_are_only_longer_is_told_of_any_length() {
    let pots = env!("CARGO_BIN_EXE_pots");
    let depth_first =
        format!("'{pots}' trace $(cat) --strategy dfs | grep ^Plan: || echo impossible");
    let programs = [depth_first];
    let score = |options| mark(tempdir().unwrap().path(), "sh", options, &programs).remove(0);
    let (strict, lenient) = (score("--answers moves"), score("--answers moves --any-length"));
    assert!(strict["advice"].as_str().unwrap().contains("--any-length"), "{strict}");
    assert!(lenient["passed"] == 61 && lenient["advice"].is_null(), "{lenient}");
}

#[test]
fn a_real_fault_is_shown_before_a_smaller_case_whose_plan_is_only_longer() {
    let pots = env!("CARGO_BIN_EXE_pots");
    let gives_up_on_large_pots = format!(
        "read a b c; [ $a -lt 90 ] && '{pots}' trace $a $b $c --strategy dfs | grep ^Plan: || echo impossible"
    );
    let folder = tempdir().unwrap();
    let scores = mark(folder.path(), "sh", "--answers moves", &[gives_up_on_large_pots]);
    let reasons = failures(&scores[0], "reason");
    assert!(reasons[0].contains("impossible"), "{reasons:?}");
    assert!(reasons[reasons.len() - 1].contains("valid"), "{reasons:?}");

    let longer = reasons.iter().filter(|reason| reason.starts_with("valid")).count();
    let wrong = reasons.len() - longer;
    let tally = format!("wrong answer: {wrong}, valid but not the best: {longer}");
    for format in ["table", "csv"] {
        let args = format!("mark p0 --with sh --answers moves --format {format}");
        assert!(pots_in(folder.path(), &args, "").out.contains(&tally), "{format}");
    }
}

#[test]
fn a_program_sees_its_own_folder_but_no_classmate() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("cases.txt"), "1 1 1").unwrap();
    let alone = r#"[ "$(ls "$(dirname "$0")" | wc -l)" -eq 1 ] && [ "$PYTHONIOENCODING" = utf-8 ] && echo '1 FILL(1)'"#;
    let scores = mark(folder.path(), "sh", "--input cases.txt", &[alone.into(), alone.into()]);
    assert!(scores.iter().all(|score| score["passed"] == 1), "{scores:?}");

    fs::create_dir(folder.path().join("ann")).unwrap();
    fs::write(folder.path().join("ann/main"), r#"cat "$(dirname "$0")/helper""#).unwrap();
    fs::write(folder.path().join("ann/helper"), "1 FILL(1)").unwrap();
    let marks = pots_in(folder.path(), "mark ann/main p0 p1 --with sh --input cases.txt", "").ok();
    assert_eq!(marks.matches("1/1").count(), 3);
}

#[test]
fn a_java_class_goes_by_its_name_and_a_launcher_may_have_spaces_in_its_path() {
    let folder = tempdir().unwrap();
    let java = folder.path().join("my tools/java");
    fs::create_dir(java.parent().unwrap()).unwrap();
    let script = r#"[ "$1" = -cp ] && [ -f "$2/$3.class" ] && echo '1 FILL(1)'"#;
    fs::write(&java, format!("#!/bin/sh\n{script}")).unwrap();
    fs::set_permissions(&java, PermissionsExt::from_mode(0o755)).unwrap();
    fs::write(folder.path().join("Jugs.class"), "").unwrap();
    fs::write(folder.path().join("cases.txt"), "1 1 1").unwrap();
    let mut mark = command(folder.path(), "mark Jugs.class --input cases.txt --with");
    let output = mark.arg(&java).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

/// A program that opens the named pipe `started`, and then waits for its answer from `answer`.
fn waiting_program(folder: &std::path::Path) {
    let made = std::process::Command::new("mkfifo")
        .args(["started", "answer"])
        .current_dir(folder)
        .status();
    assert!(made.unwrap().success());
    let program = format!("cd '{}'; exec 3> started; cat answer", folder.display());
    fs::write(folder.join("p"), program).unwrap();
    fs::write(folder.join("cases.txt"), "1 1 1").unwrap();
}

fn answer_waiting_program(folder: &std::path::Path) {
    let mut pipe = fs::File::options().write(true).open(folder.join("answer")).unwrap();
    pipe.write_all(b"1 FILL(1)").unwrap();
}

const MARK_WAITING: &str = "mark p --with sh --input cases.txt --timeout 3600";

#[test]
fn a_hang_up_that_was_to_be_ignored_is_ignored() {
    let folder = tempdir().unwrap();
    waiting_program(folder.path());
    let line = format!("trap '' HUP; exec '{}' {MARK_WAITING}", env!("CARGO_BIN_EXE_pots"));
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &line]).current_dir(&folder).stdout(std::process::Stdio::piped());
    let mark = shell.spawn().unwrap();
    let _started = fs::File::open(folder.path().join("started")).unwrap();
    kill_process(Pid::from_child(&mark), Signal::HUP).unwrap();
    answer_waiting_program(folder.path());
    let output = mark.wait_with_output().unwrap();
    assert!(output.status.success() && output.stdout.ends_with(b"1/1\n"), "{output:?}");
}

#[test]
fn no_program_runs_on_while_marking_is_suspended() {
    let folder = tempdir().unwrap();
    waiting_program(folder.path());
    let mark = command(folder.path(), MARK_WAITING).spawn().unwrap();
    let (pid, started) = (Pid::from_child(&mark), folder.path().join("started"));
    let held_open = fs::File::open(&started).unwrap();
    kill_process(pid, Signal::TSTP).unwrap();
    assert_eq!(std::io::read_to_string(held_open).unwrap(), "");
    assert!(waitpid(Some(pid), WaitOptions::UNTRACED).unwrap().unwrap().1.stopped());

    kill_process(pid, Signal::CONT).unwrap();
    let _started_again = fs::File::open(&started).unwrap();
    answer_waiting_program(folder.path());
    assert!(mark.wait_with_output().unwrap().stdout.ends_with(b"1/1\n"));
}
