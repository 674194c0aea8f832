//! The command line: its arguments, and a file for each command.

mod all_plans;
mod app;
mod args;
mod book;
mod check;
mod choices;
mod commands;
mod daily;
mod explain;
mod export;
mod failure;
mod file_kind;
mod generate;
mod help;
mod lab;
mod mark;
mod meter;
mod options;
mod signals;
mod solve;
mod streams;
mod targets;
mod worksheet;

use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::solve::Limit;
use crate::text::quoted;
use commands::{Cli, Command};
use failure::Failure;

/// Runs `pots` with the process's arguments. Bad input gets a sentence and an exit code.
pub fn run() -> ExitCode {
    // Windows leaves it to each program to expand `*.py`.
    match Cli::try_parse_from(wild::args_os()).map_or_else(explain_usage, dispatch) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn explain_usage(error: clap::Error) -> Result<(), Failure> {
    let commands = help::commands();
    if error.use_stderr() {
        let named = wild::args_os().skip(1).find_map(|word| commands.find_subcommand(word));
        return Err(Failure::from_usage(&error, named.map_or("play", clap::Command::get_name)));
    }
    let help = commands.try_get_matches_from(wild::args_os()).err();
    Ok(help.unwrap_or(error).print()?)
}

/// A puzzle never starts with a word, so this is most likely a mistyped command.
fn unknown_command(word: &str) -> Failure {
    let cli = Cli::command();
    let names = cli.get_subcommands().map(clap::Command::get_name);
    let nearest = names.map(|name| (strsim::damerau_levenshtein(word, name), name)).min();
    let fix = nearest
        .filter(|(edits, _)| *edits <= 2)
        .map_or("see pots --help".into(), |(_, name)| format!("did you mean {name}?"));
    Failure::BadInput(format!("{} is not a number or a command; {fix}", quoted(word)))
}

fn dispatch(cli: Cli) -> Result<(), Failure> {
    let limit = cli.max_states.map_or(Limit::Memory, Limit::States);
    match cli.command {
        None => match cli.play.solve.puzzle.first_word() {
            Some(word) => Err(unknown_command(word)),
            None => app::run(&cli.play, &cli.look, limit),
        },
        Some(_) if cli.play != app::Args::default() => Err(Failure::bad_input(
            "put the command first, and the puzzle and its options after it",
        )),
        Some(Command::Play(args)) => app::run(&args, &cli.look, limit),
        Some(Command::Solve(args)) => solve::run(&args, limit),
        Some(Command::Explain(args)) => explain::run(&args, cli.look.ascii, limit),
        Some(Command::Targets(args)) => targets::run(&args, limit),
        Some(Command::Trace(args)) => lab::trace(&args, limit),
        Some(Command::Compare(args)) => lab::compare(&args, limit),
        Some(Command::Mark(args)) => mark::run(&args, limit),
        Some(Command::Check(args)) => check::run(&args, limit),
        Some(Command::Generate(args)) => generate::run(&args, limit),
        Some(Command::Book(args)) => book::run(&args, &cli.look, limit),
        Some(Command::Daily(args)) => daily::run(&args, &cli.look, limit),
        Some(Command::Export(args)) => export::run(&args, limit),
        Some(Command::Worksheet(args)) => worksheet::run(&args, cli.look.hide_optimum, limit),
        Some(Command::Completions { shell }) => {
            // The generator panics if a write fails, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "pots", &mut script);
            streams::printing(|out| Ok(out.write_all(&script)?))
        }
    }
}
