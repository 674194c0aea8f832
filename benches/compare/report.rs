//! Tables in Markdown, printed a row at a time.

use std::fmt;

/// How some work measures up to its goal.
pub struct Finding {
    pub work: &'static str,
    pub goal: &'static str,
    pub measured: String,
    pub is_met: bool,
}

pub fn headings(names: &[&str]) {
    println!("\n| {} |\n|{}", names.join(" | "), " --- |".repeat(names.len()));
}

pub fn goals(findings: &[Finding]) {
    headings(&["work", "goal", "measured", "met?"]);
    for Finding { work, goal, measured, is_met } in findings {
        println!("| {work} | {goal} | {measured} | {} |", if *is_met { "yes" } else { "**no**" });
    }
}

/// Some times, in milliseconds.
#[derive(Clone, Copy)]
pub struct Spread {
    pub median: f64,
    pub slowest: f64,
}

impl Spread {
    pub fn of(mut times: Vec<f64>) -> Self {
        times.sort_by(f64::total_cmp);
        Self { median: times[times.len() / 2], slowest: times[times.len() - 1] }
    }
}

impl fmt::Display for Spread {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:.2}, {:.1}", self.median, self.slowest)
    }
}
