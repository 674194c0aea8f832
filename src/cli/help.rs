//! `--help`: one screen of commands, and for each command only the options that it uses.

use clap::{Arg, Command, CommandFactory};

use super::commands::Cli;

const FIRST_SCREEN: &str = "\
{about}

{usage-heading} pots [COMMAND] [PUZZLE] [OPTIONS]

{subcommands}

A PUZZLE is the capacities and then the target: try pots 3 5 4.
With no COMMAND, pots opens the app, or in a pipe it solves.
pots help play lists the options for puzzles and the app; -V gives the version.";

/// The commands as the help shows them. Building them all is too slow to do for every run.
pub fn commands() -> Command {
    let mut cli = Cli::command().help_template(FIRST_SCREEN).bin_name("pots");
    cli.build();
    cli.mut_subcommand("help", |help| help.about("Show a command's options, and an example"))
        .mut_subcommands(|command| {
            let name = command.get_name().to_owned();
            command.mut_args(|option| {
                let is_hidden = !is_used_by(&name, &option);
                option.hide(is_hidden)
            })
        })
}

/// Every command takes the app's options, and `play` takes those of `solve` for use in a pipe.
fn is_used_by(command: &str, option: &Arg) -> bool {
    match (command, option.get_long(), option.get_help_heading()) {
        ("play", _, Some("Printing" | "Lists")) => false,
        ("play" | "book" | "daily", ..) => true,
        ("explain", Some("ascii"), _) | ("worksheet", Some("hide-optimum"), _) => true,
        (_, _, heading) => heading != Some("App"),
    }
}
