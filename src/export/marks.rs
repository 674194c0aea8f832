//! A class's marks: to read, for a spreadsheet, or as JSON.

use serde::Serialize;

use super::table::{Table, text_cell};
use crate::marking::{FailedCase, Score};
use crate::text::joined;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum MarksFormat {
    #[default]
    Table,
    Csv,
    Json,
}

impl MarksFormat {
    pub fn write(self, scores: &[Score]) -> String {
        match self {
            Self::Table => overview(scores) + &joined(scores.iter().filter_map(evidence), ""),
            Self::Csv => csv(scores),
            Self::Json => joined(scores.iter().map(json), ""),
        }
    }
}

fn cases(score: &Score) -> usize {
    score.passed + score.failures.len()
}

fn overview(scores: &[Score]) -> String {
    let mut table = Table::new(&["program", "score", "failures"]);
    for score in scores {
        let mut verdicts: Vec<_> = score.failures.iter().map(|failure| failure.verdict).collect();
        verdicts.sort_unstable();
        let tally =
            verdicts.chunk_by(|a, b| a == b).map(|same| format!("{}: {}", same[0], same.len()));
        table.push([
            score.program.clone(),
            format!("{}/{}", score.passed, cases(score)),
            joined(tally, ", "),
        ]);
    }
    table.aligned()
}

/// The program's simplest failing case.
fn evidence(score: &Score) -> Option<String> {
    let FailedCase { puzzle, verdict, reason, printed } = score.failures.first()?;
    let printed = joined(printed.iter().map(|line| format!("  | {line}\n")), "");
    Some(format!("\n{}, on {puzzle}: {verdict}\n  {reason}\n{printed}", score.program))
}

fn csv(scores: &[Score]) -> String {
    let mut table =
        Table::new(&["program", "passed", "cases", "puzzle", "verdict", "reason", "printed"]);
    for score in scores {
        let simplest = score.failures.first().map(|failure| {
            let printed = text_cell(&failure.printed.join(" | "));
            [
                failure.puzzle.to_string(),
                failure.verdict.into(),
                text_cell(&failure.reason),
                printed,
            ]
        });
        let marks = [text_cell(&score.program), score.passed.to_string(), cases(score).to_string()];
        table.push(marks.into_iter().chain(simplest.unwrap_or_default()));
    }
    table.csv()
}

fn json(score: &Score) -> String {
    #[derive(Serialize)]
    struct Program<'a> {
        program: &'a str,
        passed: usize,
        cases: usize,
        failures: Vec<Failure<'a>>,
    }
    #[derive(Serialize)]
    struct Failure<'a> {
        puzzle: String,
        verdict: &'a str,
        reason: &'a str,
    }

    let failures = score.failures.iter().map(|failure| Failure {
        puzzle: failure.puzzle.to_string(),
        verdict: failure.verdict,
        reason: &failure.reason,
    });
    let program = Program {
        program: &score.program,
        passed: score.passed,
        cases: cases(score),
        failures: failures.collect(),
    };
    serde_json::to_string(&program).expect("text and numbers always serialize") + "\n"
}
