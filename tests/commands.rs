//! The commands that print, other than `check`.

mod common;

use std::collections::HashSet;
use std::fs;

use common::oracle::{Case, Wanted};
use common::{pots, pots_in};
use serde_json::{Value, json};

const HUGE: &str = "1000000000000000000 999999999999999999 500000000000000000";
const TARTAGLIA: &str = "8 5 3 --levels 4,4,0 --start 8,0,0 --no-tap --no-drain";

#[test]
fn every_range_is_that_slice_of_the_whole_plan() {
    for puzzle in ["3 5 4", "7 11 --levels 7,9 --start 2,3", TARTAGLIA] {
        let whole = pots(&format!("solve {puzzle}"), "").ok();
        let lines: Vec<_> = whole.lines().collect();
        for (from, to) in (1..=5).flat_map(|from| [0, 1, 2, 3, 99].map(|more| (from, from + more)))
        {
            let expected: Vec<_> =
                lines[..1].iter().chain(lines.iter().take(to + 1).skip(from)).copied().collect();
            let listed = pots(&format!("solve {puzzle} --range {from}..{to}"), "").ok();
            assert_eq!(listed.lines().collect::<Vec<_>>(), expected, "{puzzle} {from}..{to}");
        }
    }
}

#[test]
fn json_is_an_object_to_a_line() {
    let printed = pots("solve --format json --range 5..", "3 5 4\n6 9 5").ok()
        + &pots("solve 21 127 3 100 --total --format json --max-states 9", "")
            .fails(3, "--max-states");
    let objects: Vec<Value> =
        printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let moves = json!([{"number": 5, "move": "FILL(2)", "levels": [2, 5]}, {"number": 6, "move": "POUR(2,1)", "levels": [3, 4]}]);
    assert_eq!(
        objects[0],
        json!({"puzzle": "3 5 4", "outcome": "solved", "optimum": 6, "length": 6, "moves": moves})
    );
    assert_eq!(objects[1]["reason"], "every level is a multiple of 3, and 5 is not");
    assert_eq!(
        objects[2],
        json!({"puzzle": "21 127 3 100 --total", "outcome": "gave up", "states": 9})
    );
}

#[test]
fn limits_exit_3_and_name_the_way_past_them() {
    assert_eq!(pots(&format!("solve {HUGE}"), "").fails(3, "--range"), "");
    assert_eq!(
        pots(&format!("solve {HUGE} --range 1999999999999999996.."), "").ok(),
        "1999999999999999996\nPOUR(2,1)\n"
    );
    assert_eq!(pots("targets 10000001 3", "").fails(3, "--range"), "");
    assert_eq!(
        pots("solve --count --total --max-states 9", "21 127 3 100\n3 5 4")
            .fails(3, "--max-states"),
        "gave up\n7\n"
    );
    assert_eq!(
        pots("targets 21 127 3 --range 99..100 --total --max-states 9", "")
            .fails(3, "--max-states"),
        "99 gave up\n100 gave up\n"
    );
    assert!(
        !pots("explain 21 127 3 100 --total --max-states 9", "")
            .fails(3, "--max-states")
            .contains("mpossible")
    );
    pots("explain 97 100 101 500 --no-tap --start 50,50,50 --max-states 1", "")
        .fails(3, "--max-states");
    pots("export 100 99 50 --figure moves", "").fails(3, "limit of 40");
    pots("export 1000 999 500 --figure tree", "").fails(3, "limit of 500");
    pots("worksheet", "3 5 4\n".repeat(1001)).fails(3, "limit of 1000");
}

#[test]
fn bad_arguments_get_one_sentence() {
    for (args, cause) in [
        ("solve 3 -5 4", "\"-5\" is negative"),
        ("solve 3 5 4 --rang 1..", "a similar argument exists: '--range'"),
        ("solve 3 5 4 --range 0..2", "counting starts from 1"),
        ("solve 3 5 4 --in 1 --total", "only one of"),
        ("solve 3 5 4 --start 1,_", "the start cannot use _"),
        ("solve --input nowhere.txt", "cannot read nowhere.txt"),
        ("--no-tap solve 3 5 4", "put the command first"),
        ("slove 3 5 4", "did you mean solve?"),
        ("explain", "the puzzle is missing"),
        ("targets 3 5 --range 9..12", "past the last target, 5"),
        ("solve 2000 3000 1000 --start 1,000", "could be misread"),
        ("targets 3", "2 to 8 pots, not 1"),
        ("export 3 5 4", "--figure"),
        ("worksheet", "the list has no puzzles"),
    ] {
        assert_eq!(pots(args, "").fails(2, cause), "");
    }
}

#[test]
fn targets_match_an_independent_search() {
    for (capacities, start, rules) in [
        (vec![4, 9], vec![0, 0], vec![]),
        (vec![6, 10, 15], vec![0, 0, 0], vec![]),
        (vec![12, 8, 6], vec![11, 0, 0], vec!["--no-tap", "--no-drain"]),
    ] {
        let case = |target| Case {
            lists: Default::default(),
            capacities: capacities.clone(),
            start: start.clone(),
            wanted: Wanted::Any(target),
            rules: rules.clone(),
        };
        let line = |target| {
            format!(
                "{target} {}\n",
                case(target).optimum().map_or("impossible".into(), |moves| moves.to_string())
            )
        };
        let expected: String = (1..=*capacities.iter().max().unwrap()).map(line).collect();
        assert_eq!(
            pots(&format!("targets {}", case(0).name().replace(" 0 --start", " --start")), "").ok(),
            expected
        );
    }
}

#[test]
fn generated_puzzles_are_distinct_and_as_hard_as_asked() {
    for (args, count, moves) in [
        ("", 1000, 4..=12),
        ("--moves 6..10 --pots 3 --max-capacity 20", 50, 6..=10),
        ("--moves 2..2 --max-capacity 4", 4, 2..=2),
    ] {
        let list = pots(&format!("generate --seed 5 --count {count} {args}"), "").ok();
        assert_eq!(list.lines().collect::<HashSet<_>>().len(), count);
        for line in list.lines() {
            let mut capacities: Vec<u64> =
                line.split(' ').map(|number| number.parse().unwrap()).collect();
            let wanted = Wanted::Any(capacities.pop().unwrap());
            assert!(capacities.is_sorted() && capacities.iter().all(|capacity| *capacity <= 100));
            let case = Case {
                start: vec![0; capacities.len()],
                capacities,
                wanted,
                ..Case::judge(1, 1, 1)
            };
            assert!(moves.contains(&case.optimum().unwrap()), "{line}");
        }
    }
}

#[test]
fn a_seed_always_means_the_same_puzzles() {
    let lists =
        ["", "--pots 3"].map(|args| pots(&format!("generate --seed 1 --count 3 {args}"), "").ok());
    assert_eq!(lists, ["57 75 36\n45 77 26\n41 80 4\n", "57 75 98 44\n45 77 88 47\n29 41 80 48\n"]);
}

#[test]
fn a_request_that_cannot_be_met_says_why() {
    assert_eq!(pots("generate --moves 196.. --count 1", "").ok(), "99 100 50\n");
    pots("generate --moves 196.. --count 2", "").fails(2, "allow only 1 puzzle");
    pots("generate --moves 5..5", "").fails(2, "two pots take 1 move or an even number, never 5");
    pots("generate --moves 197..", "").fails(2, "no pots of these sizes take that many moves");
    pots("generate --pots 3 --moves 900.. --max-states 100000", "").fails(3, "--max-states");
}

#[test]
fn figures_hold_the_plan() {
    let figure = |name| pots(&format!("export {TARTAGLIA} --figure {name}"), "").ok();
    assert_eq!(figure("moves").matches(". POUR(").count(), 7);
    assert_eq!(figure("map").matches("<g><title>").count(), 15);
    assert_eq!(
        figure("tree")
            .lines()
            .filter(|line| line.contains("->") && line.contains("penwidth"))
            .count(),
        7
    );
    assert!(pots("export 6 9 5 --figure moves", "").ok().contains("Impossible"));
}

#[test]
fn a_worksheet_keeps_titles_as_text_and_answers_in_the_key() {
    let folder = tempfile::tempdir().unwrap();
    let book = "[[puzzle]]\ntitle = '<script>&'\nstory = \"<b>\\u001b[2J\"\npots = '3 5 4'\n[[puzzle]]\npots = '6 9 5 --no-drain'";
    fs::write(folder.path().join("book.toml"), book).unwrap();
    let sheet = pots_in(folder.path(), "worksheet --book book.toml --title </title>", "").ok();
    assert!(
        sheet.contains("&lt;script&gt;&amp;")
            && !sheet.contains("<script")
            && !sheet.contains('\x1b')
    );
    assert_eq!(sheet.matches("</title>").count(), 3, "the page's own, and one for each picture");
    let (questions, key) = sheet.split_once("class=\"key\"").unwrap();
    assert!(questions.contains("there is no drain") && !questions.contains("Drop pot 1"));
    assert!(
        key.contains("6 moves")
            && key.contains("<td>Pour pot 2 into pot 1</td><td>3</td><td>2</td>")
            && key.contains("impossible")
    );
}

#[test]
fn a_failed_command_leaves_its_output_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let kept = folder.path().join("kept");
    fs::write(&kept, "3 5 4").unwrap();
    pots_in(folder.path(), "export 100 99 50 --figure moves --output kept", "").fails(3, "limit");
    pots_in(folder.path(), "worksheet --output kept", "3 5 4\n3 5").fails(2, "line 2");
    pots_in(folder.path(), "worksheet --input kept --output ./kept", "")
        .fails(2, "would overwrite");
    pots_in(folder.path(), "worksheet --output no/such/folder", "3 5 4")
        .fails(2, "cannot write no/such/folder");
    assert_eq!(fs::read_to_string(&kept).unwrap(), "3 5 4");

    pots_in(folder.path(), "export 3 5 4 --figure tree --output kept", "").ok();
    assert!(fs::read_to_string(&kept).unwrap().starts_with("digraph"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(pots(&format!("completions {shell}"), "").ok().contains("worksheet"));
    }
}

#[test]
fn many_large_pots_need_no_search() {
    let puzzle = "375 584 709 836 397 --max-states 1";
    let answer = pots(&format!("solve {puzzle}"), "").ok();
    assert!(answer.starts_with("46\n"));
    assert_eq!(pots(&format!("check {puzzle}"), &answer).ok(), "accepted\n");
    assert!(pots(&format!("explain {puzzle}"), "").ok().contains(" = 46\n"));
    assert_eq!(
        pots("targets 375 584 709 836 --max-states 1", "").ok().lines().nth(396),
        Some("397 46")
    );

    let list = pots(
        "generate --pots 4 --max-capacity 1000000000 --moves 500..600 --max-states 100000 --seed 1",
        "",
    )
    .ok();
    let optima = pots("solve --count", &list).ok();
    assert_eq!(
        optima.lines().filter(|moves| (500..=600).contains(&moves.parse().unwrap())).count(),
        10
    );
}

#[test]
fn a_file_is_what_its_name_says() {
    let folder = tempfile::tempdir().unwrap();
    for (name, start) in [("tree.svg", "<svg"), ("tree.dot", "digraph"), ("TREE.GV", "digraph")] {
        pots_in(folder.path(), &format!("export 3 5 4 --figure tree --output {name}"), "").ok();
        assert!(fs::read_to_string(folder.path().join(name)).unwrap().starts_with(start));
    }
    for (args, cause) in [
        ("export 3 5 4 --figure map --output map.png", "rsvg-convert -f png map.svg -o map.png"),
        ("export 3 5 4 --figure map --output map.dot", "only the tree"),
        ("worksheet --output sheet.pdf", "--print-to-pdf=sheet.pdf sheet.html"),
    ] {
        pots_in(folder.path(), args, "3 5 4").fails(2, cause);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
}

#[test]
fn every_state_of_a_figure_is_named_and_the_plan_has_arrowheads() {
    for (puzzle, moves) in [("3 5 4", 6), ("3 5 8 4", 6), ("1000 999 3", 10)] {
        for figure in ["map", "tree"] {
            let svg = pots(&format!("export {puzzle} --figure {figure} --format svg"), "").ok();
            let states: Vec<_> = svg
                .split("<g><title>")
                .skip(1)
                .map(|rest| rest.split('<').next().unwrap())
                .collect();
            assert!(
                states.len() > 10
                    && states.iter().all(|state| svg.contains(&format!(">{state}</text>")))
            );
            assert_eq!(svg.matches("<polygon").count(), moves);
        }
    }
}

#[test]
fn the_worksheet_recipe_rises_in_difficulty_and_a_book_keeps_its_secrets() {
    let list =
        pots("generate --count 6 --min-capacity 3 --max-capacity 12 --moves 2..10 --seed 7", "")
            .ok();
    assert!(list.lines().all(|line| line.split(' ').next().unwrap().parse::<u64>().unwrap() >= 3));
    let sheet = pots("worksheet --easiest-first", list).ok();
    let optimum = |rest: &str| rest.split(' ').next().unwrap().parse::<u64>().unwrap();
    let optima: Vec<_> = sheet.split("It can be done in ").skip(1).map(optimum).collect();
    assert!(optima.len() == 6 && optima.is_sorted() && optima[0] < optima[5]);

    let book = "[[chapter]]\ntitle = 'Secrets'\nhide_optimum = true\n[[puzzle]]\npots = '3 5 4'\n[[puzzle]]\npots = '6 9 5'";
    let sheet = pots("worksheet --book -", book).ok();
    let (questions, _) = sheet.split_once("class=\"key\"").unwrap();
    let rows: Vec<_> = questions
        .split("<article>")
        .skip(1)
        .map(|question| question.matches("<tr>").count())
        .collect();
    assert!(questions.contains("Secrets") && !questions.contains("6 moves") && rows[0] == rows[1]);
}

#[cfg(unix)]
#[test]
fn output_goes_through_logs_links_and_closed_folders() {
    use std::fs::{self, File, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    let export = "export 3 5 4 --figure moves";
    let figure = pots(export, "").ok();

    fs::write(path("log"), "earlier\n").unwrap();
    let log = File::options().append(true).open(path("log")).unwrap();
    let mut logged = common::command(folder.path(), &format!("{export} --output /dev/stderr"));
    assert!(logged.stderr(log).status().unwrap().success());
    assert_eq!(fs::read_to_string(path("log")).unwrap(), format!("earlier\n{figure}"));

    symlink("linked", path("link")).unwrap();
    pots_in(folder.path(), &format!("{export} --output link"), "").ok();
    assert_eq!(fs::read_to_string(path("linked")).unwrap(), figure);

    fs::set_permissions(folder.path(), Permissions::from_mode(0o555)).unwrap();
    let ran = pots_in(folder.path(), &format!("{export} --output log"), "");
    fs::set_permissions(folder.path(), Permissions::from_mode(0o755)).unwrap();
    ran.ok();
    assert_eq!(fs::read_to_string(path("log")).unwrap(), figure);
}

#[test]
fn daily_prints_a_command_and_takes_only_a_plain_date() {
    let command = pots("daily", "").ok();
    assert!(command.starts_with("pots ") && command.lines().count() == 1, "{command}");
    assert_eq!(pots(&format!("solve {} --count", &command[5..]), "").ok().lines().count(), 1);
    for date in ["2027-02-30", "01/03/2027", "20270301", "tomorrow"] {
        pots(&format!("daily {date}"), "").fails(2, "year-month-day");
    }
}

#[test]
fn a_worksheets_key_can_be_left_out_or_stand_alone() {
    for (key, parts) in
        [("with", [true, true]), ("without", [true, false]), ("only", [false, true])]
    {
        let page = pots(&format!("worksheet --key {key}"), "3 5 4\n").ok();
        assert_eq!(["Measure exactly 4", "Answer key"].map(|part| page.contains(part)), parts);
    }
}

#[test]
fn the_help_fits_one_screen_and_leads_to_each_commands_own_options() {
    let first = pots("--help", "").ok();
    assert!(first.lines().count() <= 23 && first.lines().all(|line| line.len() < 80), "{first}");
    assert!(first.contains("pots help play"));

    let has =
        |command: &str, option: &str| pots(&format!("help {command}"), "").ok().contains(option);
    assert!(has("play", "--presenter") && has("play", "--levels") && has("play", "--strategy"));
    assert!(has("worksheet", "--hide-optimum") && has("explain", "--ascii"));
    assert!(!has("solve", "--theme") && !has("play", "--range"));
    assert_eq!(pots("play 3 5 4", "").ok(), pots("3 5 4", "").ok());
    pots("mark --wiht python3", "").fails(2, "--with");
    pots("export 3 5 4", "").fails(2, "see pots help export");
}

#[test]
fn a_list_whose_plans_would_fill_memory_is_refused() {
    let list = "2000000 1000001 999999 1000000\n".repeat(6);
    pots("worksheet --start 2000000,0,0 --only 1-2,2-3,3:1", list).fails(3, "10 million moves");
}
