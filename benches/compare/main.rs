//! The figures behind `docs/performance.md`, and last the goals that they are held to.
//!
//! Run `cargo bench`, or name sections: `cargo bench -- judge`. It needs Linux, a C compiler and GNU
//! time, and for the page what the page's tests need.

mod app;
mod commands;
mod interfaces;
mod judge;
mod keys;
mod many_pots;
mod memory;
mod page;
mod process;
mod report;
mod rival;
mod search;
#[allow(dead_code, reason = "shared with the tests, which use more of it")]
#[path = "../../tests/common/terminal.rs"]
mod terminal;

use std::path::Path;

use report::Finding;

type Section = (&'static str, fn(&Path) -> Vec<Finding>);

const SECTIONS: [Section; 7] = [
    ("judge", judge::run),
    ("many-pots", many_pots::run),
    ("search", search::run),
    ("interfaces", interfaces::run),
    ("commands", commands::run),
    ("keys", keys::run),
    ("memory", memory::run),
];

fn main() {
    let args: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    match args.first().map(String::as_str) {
        // The rivals run as processes of their own, so that both sides are measured alike.
        Some("pathfinding") => rival::run(&args[1..].join(" ")),
        Some("minimal-app") => app::rival(),
        _ => run_sections(&args),
    }
}

fn run_sections(names: &[String]) {
    let (scratch, mut findings) = (tempfile::tempdir().unwrap(), Vec::new());
    for (name, run) in SECTIONS {
        if names.is_empty() || names.iter().any(|wanted| wanted == name) {
            println!("\n## {name}");
            findings.extend(run(scratch.path()));
        }
    }
    println!("\n## goals");
    report::goals(&findings);
}
