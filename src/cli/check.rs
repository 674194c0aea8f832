//! `pots check`.

use std::io::{self, Write};
use std::path::PathBuf;

use super::Failure;
use super::args::{ListArgs, PuzzleArgs};
use super::streams::{Source, printing, solve_with_meter};
use crate::input::InputError;
use crate::marking::{MarkError, Marker, Question, Verdict};
use crate::solve::Limit;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// Mark a whole run: the puzzles, one to a line
    #[arg(long, value_name = "FILE", conflicts_with = "numbers")]
    input: Option<PathBuf>,
    #[command(flatten)]
    list: ListArgs,
    /// Read the answers from FILE [default: standard input]
    #[arg(long, value_name = "FILE")]
    answer: Option<PathBuf>,
}

#[derive(Default)]
struct Tally {
    accepted: u64,
    rejected: u64,
    unmarked: u64,
    gave_up_at: Option<u64>,
}

pub fn run(args: &Args, limit: Limit) -> Result<(), Failure> {
    let (puzzles, answers) =
        (Source::new(args.input.as_deref()), Source::new(args.answer.as_deref()));
    let (mut single, mut list) = match args.input {
        None => (Some(args.puzzle.puzzle()?), None),
        Some(_) if puzzles.is_stdin() && answers.is_stdin() => {
            return Err(Failure::bad_input(
                "puzzles and answers cannot both come from standard input; give --answer FILE",
            ));
        }
        Some(_) => (None, Some(puzzles.list(&args.list, &args.puzzle.options)?)),
    };
    let next_puzzle = |mut before_wait: &mut dyn FnMut()| {
        let puzzle = match &mut list {
            Some(list) => list.next(&mut before_wait)?.map(|(_, puzzle)| puzzle.clone()),
            None => single.take(),
        };
        Ok(puzzle.map(|puzzle| Question { outcome: solve_with_meter(&puzzle, limit), puzzle }))
    };
    let blame = |error| match error {
        MarkError::Puzzles(error) => puzzles.blame(error),
        MarkError::Answers(error) => answers.blame(error),
    };

    let mut marker = Marker::new(
        next_puzzle,
        answers.text("the answer: the number of moves, then each move")?,
        limit,
    );
    let mut tally = Tally::default();
    printing(|out| {
        while let Some((puzzle, verdict)) = marker.next(&mut || _ = out.flush()).map_err(blame)? {
            tally.count(&verdict);
            match verdict {
                Verdict::Rejected(_) if args.input.is_some() => {
                    writeln!(out, "{verdict} [{puzzle}]")?
                }
                _ => writeln!(out, "{verdict}")?,
            }
        }
        Ok(())
    })?;

    let Tally { accepted, rejected, unmarked, gave_up_at } = tally;
    let total = accepted + rejected + unmarked;
    if total == 0 {
        return Err(puzzles
            .blame(InputError::Whole("the list has no puzzles, so nothing was marked".into())));
    } else if args.input.is_some() {
        let unmarked =
            if unmarked > 0 { format!(", {unmarked} not marked") } else { String::new() };
        _ = writeln!(io::stderr(), "{accepted} of {total} accepted, {rejected} rejected{unmarked}");
    }
    Failure::if_gave_up(gave_up_at)?;
    if rejected > 0 { Err(Failure::Rejected) } else { Ok(()) }
}

impl Tally {
    fn count(&mut self, verdict: &Verdict) {
        match verdict {
            Verdict::Accepted => self.accepted += 1,
            Verdict::Rejected(_) => self.rejected += 1,
            Verdict::GaveUp { states } => {
                self.unmarked += 1;
                self.gave_up_at = Some(*states);
            }
        }
    }
}
