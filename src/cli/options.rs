//! A puzzle's options as arguments. The list of them, and their reading, are the puzzle's own.

use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgGroup, ArgMatches, Args, Command, Error, FromArgMatches};

use crate::puzzle::{Flag, Options};

impl Args for Options {
    fn augment_args(command: Command) -> Command {
        command.group(ArgGroup::new("Options").multiple(true)).args(Flag::all().map(
            |Flag { name, value, help }| {
                let arg =
                    Arg::new(name).long(name).help(help).help_heading("Puzzle").group("Options");
                match value {
                    Some(value) => arg.value_name(value),
                    None => arg.action(ArgAction::Set).num_args(0).default_missing_value(""),
                }
            },
        ))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Options {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        let mut options = Self::default();
        options.update_from_arg_matches(matches).map(|()| options)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        for Flag { name, .. } in Flag::all() {
            let Some(value) = matches.get_one::<String>(name) else { continue };
            let refusal = |fault| Error::raw(ErrorKind::InvalidValue, format!("--{name}: {fault}"));
            self.set(name, value).map_err(refusal)?;
        }
        Ok(())
    }
}
