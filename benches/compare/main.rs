//! Every figure in `docs/performance.md`. Run `cargo bench`, or name sections: `cargo bench -- judge`.
//!
//! It needs Linux, a C compiler and GNU time.

mod app;
mod commands;
mod judge;
mod many_pots;
mod process;
mod rival;
mod rules;
mod search;
#[allow(dead_code, reason = "shared with the tests, which use more of it")]
#[path = "../../tests/common/terminal.rs"]
mod terminal;

use std::path::Path;

type Section = (&'static str, fn(&Path));

const SECTIONS: [Section; 6] = [
    ("judge", judge::run),
    ("many-pots", many_pots::run),
    ("search", search::run),
    ("rules", rules::run),
    ("commands", commands::run),
    ("app", app::run),
];

fn main() {
    let args: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    match args.first().map(String::as_str) {
        // The rivals run as processes of their own, so that both sides are measured alike.
        Some("pathfinding") => rival::run(&args[1..].join(" ")),
        Some("minimal-app") => app::rival(),
        _ => {
            let scratch = tempfile::tempdir().unwrap();
            for (name, run) in SECTIONS
                .iter()
                .filter(|(name, _)| args.is_empty() || args.iter().any(|arg| arg == name))
            {
                println!("\n## {name}\n");
                run(scratch.path());
            }
        }
    }
}
