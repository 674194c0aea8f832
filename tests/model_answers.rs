//! `trace` and `compare`.

mod common;

use common::pots;
use serde_json::{Value, json};

#[test]
fn a_trace_is_a_model_answer_in_every_format() {
    let trace = |args: &str| pots(&format!("trace {args}"), "").ok();
    assert!(
        trace("3 5 4 --format markdown")
            .contains("| 2 | (3,0) | (3,5) (0,3) | (0,5) (3,5) (0,3) | (0,0) (3,0) |")
    );
    assert!(
        trace("3 5 4 --strategy dfs --format latex")
            .contains("2 & (3,0) & (3,5) (0,3) & (3,5) (0,3) (0,5) & (0,0) (3,0) \\\\")
    );
    assert!(trace("3 5 4 --strategy dfs").contains("a plan of 8 moves, but the optimum is 6"));
    assert!(
        trace("3 5 4 --move-order pour,fill,drop --goal-test taken --format csv")
            .contains("when taken; moves tried as pour,fill,drop")
    );
    assert!(
        trace("3 9 9 --strategy astar --heuristic gap")
            .contains("not admissible: at (0,0) it says 9")
    );
    let json = trace("3 5 4 --strategy ucs --least drawn --format json");
    let last: Value = serde_json::from_str(json.lines().last().unwrap()).unwrap();
    assert_eq!((&last["cost"], last["plan"].as_array().unwrap().len()), (&json!(9), 8));
    pots("trace 1000 999 500", "").fails(3, "limit of 1,000");
    assert!(
        pots("export 3 5 4 --figure tree --strategy dfs", "")
            .ok()
            .contains(r#"label="3,5", xlabel="3""#)
    );
}

#[test]
fn compare_has_a_row_for_each_strategy() {
    let printed = pots("compare 2 16 32 13 --start 1,1,1 --format json", "").ok();
    let rows: Vec<Value> =
        printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let names: Vec<_> = rows.iter().map(|row| row["strategy"].as_str().unwrap()).collect();
    assert_eq!(names, ["bfs", "dfs", "ids", "ucs", "greedy", "astar"]);
    assert_eq!(
        [&rows[0]["expanded"], &rows[0]["seen"], &rows[0]["length"], &rows[5]["cost"]],
        [69, 128, 4, 4]
    );
    assert!(
        pots("compare 1000 999 500 --max-states 50", "")
            .fails(3, "--max-states")
            .contains("gave up")
    );
}

#[test]
fn a_model_answer_calls_no_proved_optimum_luck() {
    let astar = pots("trace 2 7 3 --least poured --strategy astar --heuristic gap", "").ok();
    assert!(astar.contains("As h never overestimates") && astar.contains("is admissible"));
    let hasty = pots("trace 3 5 4 --strategy ucs --goal-test found", "").ok();
    assert!(hasty.contains("so no plan costs less"), "{hasty}");
}

#[test]
fn a_state_in_csv_is_no_number_to_a_spreadsheet() {
    let csv = pots("trace 300 500 200 --format csv", "").ok();
    assert!(csv.contains("\"(300, 0)\"") && !csv.contains("(300,500)"), "{csv}");
}

#[test]
fn an_explanation_and_a_trace_name_every_rule() {
    let split = "8 5 3 --levels 4,4,0 --start 8,0,0 --no-tap --no-drain";
    let unwrapped = |text: String| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let said = |command| unwrapped(pots(&format!("{command} {split}"), "").ok());
    assert!(said("explain").contains("with no tap and no drain that is not enough"));
    assert!(said("explain").contains("You may only pour: there is no tap and no drain."));
    assert!(said("trace").contains(", no tap, no drain."));
}
