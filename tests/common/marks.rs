//! Running `pots mark`, and reading its JSON.

use std::fs;
use std::path::Path;

use serde_json::Value;

use super::command;

/// Marks programs that `with` runs, and gives each one's JSON.
pub fn mark(folder: &Path, with: &str, options: &str, programs: &[String]) -> Vec<Value> {
    let mut mark = command(folder, &format!("mark --format json {options}"));
    mark.args(["--with", with]);
    for (number, program) in programs.iter().enumerate() {
        fs::write(folder.join(format!("p{number}")), program).unwrap();
        mark.arg(format!("p{number}"));
    }
    let output = mark.output().unwrap();
    let lines = String::from_utf8(output.stdout).unwrap();
    let scores: Vec<Value> =
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let all_passed = scores.iter().all(|score| score["passed"] == score["cases"]);
    assert_eq!(
        (scores.len(), output.status.code()),
        (programs.len(), Some(i32::from(!all_passed)))
    );
    scores
}

pub fn failures(score: &Value, field: &str) -> Vec<String> {
    let failures = score["failures"].as_array().unwrap();
    failures.iter().map(|failure| failure[field].as_str().unwrap().to_owned()).collect()
}
