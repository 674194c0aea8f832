//! `pots solve`.

use std::io::{self, StdoutLock};
use std::ops::RangeInclusive;
use std::path::PathBuf;

use super::args::{ListArgs, MOST_UNASKED, PuzzleArgs, span};
use super::meter::solve_with_meter;
use super::streams::Source;
use super::{Failure, all_plans};
use crate::export::{AnswerWriter, Format};
use crate::puzzle::Puzzle;
use crate::solve::{Limit, Outcome};

#[derive(Debug, Default, PartialEq, clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    pub puzzle: PuzzleArgs,

    /// Read puzzles from FILE, one to a line [default: standard input]
    #[arg(long, value_name = "FILE", conflicts_with = "numbers", help_heading = "Printing")]
    input: Option<PathBuf>,
    #[command(flatten)]
    list: ListArgs,
    /// List every optimal plan
    #[arg(long, conflicts_with = "range", help_heading = "Printing")]
    all: bool,
    /// With --all: every plan that repeats no state
    #[arg(long, requires = "all", help_heading = "Printing")]
    any_length: bool,
    /// Print only the optimum, or with --all how many plans there are
    #[arg(long, conflicts_with = "range", help_heading = "Printing")]
    count: bool,
    /// List only these moves, counting from 1; either end may be left out
    #[arg(long, value_name = "FROM..TO", value_parser = span, help_heading = "Printing")]
    range: Option<RangeInclusive<u64>>,
    /// A table adds levels; JSON is an object to a line [default: judge]
    #[arg(long, help_heading = "Printing")]
    format: Option<Format>,
}

impl Args {
    /// Whether any option is about printing, which the app does not do.
    pub fn asks_to_print(&self) -> bool {
        self.input.is_some()
            || self.list.is_given()
            || self.all
            || self.count
            || self.range.is_some()
            || self.format.is_some()
    }
}

struct Answerer {
    writer: AnswerWriter<StdoutLock<'static>>,
    limit: Limit,
    longest: u64,
    all: Option<all_plans::Listing>,
    gave_up_at: Option<u64>,
}

pub fn run(args: &Args, limit: Limit) -> Result<(), Failure> {
    let listed = args.range.as_ref().map_or(0..u64::MAX, |range| range.start() - 1..*range.end());
    let longest = if args.count || args.range.is_some() { u64::MAX } else { MOST_UNASKED };
    let writer = AnswerWriter::new(
        io::stdout().lock(),
        args.format.unwrap_or_default(),
        (!args.count).then_some(listed),
    );
    let all = args.all.then_some(all_plans::Listing {
        any_length: args.any_length,
        count_only: args.count,
        limit,
    });
    let mut answerer = Answerer { writer, limit, longest, all, gave_up_at: None };
    let answered = match args.puzzle.is_given() {
        true => answerer.answer(&args.puzzle.puzzle()?, None),
        false => answerer.answer_list(args),
    };
    answerer.writer.flush()?;
    answered?;
    Failure::if_gave_up(answerer.gave_up_at)
}

impl Answerer {
    fn answer_list(&mut self, args: &Args) -> Result<(), Failure> {
        let source = Source::new(args.input.as_deref());
        let mut list = source.list(&args.list, &args.puzzle.options)?;
        // A failed flush is met again by the next one.
        while let Some((line, puzzle)) =
            list.next(&mut || _ = self.writer.flush()).map_err(|error| source.blame(error))?
        {
            self.answer(puzzle, Some(line))?;
        }
        Ok(())
    }

    #[inline(always)]
    fn answer(&mut self, puzzle: &Puzzle, line: Option<u64>) -> Result<(), Failure> {
        if let Some(listing) = self.all {
            return all_plans::write(&mut self.writer, puzzle, listing);
        }
        let outcome = solve_with_meter(puzzle, self.limit);
        match &outcome {
            Outcome::Solved(plan) if plan.len() > self.longest => {
                return Err(too_long(plan.len(), line));
            }
            Outcome::GaveUp { states } => self.gave_up_at = Some(*states),
            _ => {}
        }
        Ok(self.writer.write(puzzle, &outcome)?)
    }
}

fn too_long(moves: u64, line: Option<u64>) -> Failure {
    let place = line.map_or(String::new(), |line| format!("line {line}: "));
    Failure::Limit(format!(
        "{place}the plan has {moves} moves, past the limit of 10 million; use --count, or --range FROM..TO (--range 1.. lists them all)"
    ))
}
