//! A class's marks: to read, for a spreadsheet, or as JSON.

use serde::Serialize;

use super::table::{Table, json_line, text_cell};
use crate::marking::{FailedCase, Reading, Report};
use crate::text::joined;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(strum::EnumMessage, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum MarksFormat {
    #[default]
    Table,
    Csv,
    Json,
}

impl MarksFormat {
    pub fn write(self, reports: &[Report]) -> String {
        match self {
            Self::Table => {
                let evidence = joined(reports.iter().filter_map(evidence), "");
                overview(reports) + &readings(reports) + &evidence
            }
            Self::Csv => csv(reports),
            Self::Json => joined(reports.iter().map(json), ""),
        }
    }
}

fn reading(report: &Report) -> Option<&str> {
    if let Reading::Free(description) = &report.reading { Some(description) } else { None }
}

fn overview(reports: &[Report]) -> String {
    let mut table = Table::new(&["program", "score", "failures"]);
    for report in reports {
        let score = report.passed().map(|passed| format!("{passed}/{}", report.cases));
        table.push([report.program.clone(), score.unwrap_or("none".into()), tally(report)]);
    }
    table.aligned()
}

/// How many cases failed in each way.
fn tally(report: &Report) -> String {
    let mut ways: Vec<_> =
        report.failures.iter().map(|it| (it.is_valid_plan, it.verdict)).collect();
    ways.sort_unstable();
    let counts = ways.chunk_by(|a, b| a == b).map(|same| match same[0] {
        (true, _) => format!("valid but not the best: {}", same.len()),
        (false, verdict) => format!("{verdict}: {}", same.len()),
    });
    joined(counts, ", ")
}

fn readings(reports: &[Report]) -> String {
    let line = |report: &Report| Some(format!("  {}: {}\n", report.program, reading(report)?));
    match joined(reports.iter().filter_map(line), "") {
        lines if lines.is_empty() => lines,
        lines => format!(
            "\nOnly the plan or the optimum was marked, not the text around it.\nWhat was read (# is a level, n another number, ¶ the end of a line):\n{lines}"
        ),
    }
}

/// The program's first failing case.
fn evidence(report: &Report) -> Option<String> {
    let FailedCase { puzzle, verdict, reason, printed, .. } = report.failures.first()?;
    let printed = joined(printed.iter().map(|line| format!("  | {line}\n")), "");
    let advice = report.advice().map_or(String::new(), |advice| format!("  {advice}\n"));
    Some(format!("\n{}, on {puzzle}: {verdict}\n  {reason}\n{printed}{advice}", report.program))
}

fn csv(reports: &[Report]) -> String {
    let mut table = Table::new(&[
        "program", "passed", "cases", "puzzle", "verdict", "reason", "printed", "reading",
        "advice", "failures",
    ]);
    for report in reports {
        let marks = [
            text_cell(&report.program),
            report.passed().map_or(String::new(), |passed| passed.to_string()),
            report.cases.to_string(),
        ];
        let evidence = report.failures.first().map(|failure| {
            [
                failure.puzzle.to_string(),
                failure.verdict.to_string(),
                text_cell(&failure.reason),
                text_cell(&failure.printed.join(" | ")),
            ]
        });
        let notes = [reading(report), report.advice()].map(|note| note.unwrap_or("").to_owned());
        let row = marks.into_iter().chain(evidence.unwrap_or_default()).chain(notes);
        table.push(row.chain([tally(report)]));
    }
    table.csv()
}

fn json(report: &Report) -> String {
    #[derive(Serialize)]
    struct MarkedProgram<'a> {
        program: &'a str,
        passed: Option<usize>,
        cases: usize,
        reading: Option<&'a str>,
        advice: Option<&'a str>,
        failures: Vec<FailedCase<'a>>,
    }
    #[derive(Serialize)]
    struct FailedCase<'a> {
        puzzle: String,
        verdict: String,
        reason: &'a str,
    }

    let failures = report.failures.iter().map(|failure| FailedCase {
        puzzle: failure.puzzle.to_string(),
        verdict: failure.verdict.to_string(),
        reason: &failure.reason,
    });
    json_line(&MarkedProgram {
        program: &report.program,
        passed: report.passed(),
        cases: report.cases,
        reading: reading(report),
        advice: report.advice(),
        failures: failures.collect(),
    })
}
