//! `pots check`.

use std::io::{self, BufWriter, Seek, Write};
use std::path::PathBuf;

use super::Failure;
use super::args::{ListArgs, PuzzleArgs, StandardArgs};
use super::meter::solve_with_meter;
use super::streams::{Source, deliver, printing};
use crate::input::InputError;
use crate::marking::{Answers, Case, Verdict};
use crate::puzzle::Puzzle;
use crate::solve::Limit;
use crate::text::counted;

const WANTED: &str = "the answer: the number of moves, then each move";

/// The verdicts that wait in memory until the run is known to be sound. More wait in a file.
const HELD_BYTES: usize = 8 << 20;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// Mark a whole run, in order: the puzzles, one to a line
    #[arg(long, value_name = "FILE", conflicts_with = "numbers")]
    input: Option<PathBuf>,
    #[command(flatten)]
    list: ListArgs,
    /// Read the answers from FILE [default: standard input]
    #[arg(long, value_name = "FILE")]
    answer: Option<PathBuf>,
    #[command(flatten)]
    standard: StandardArgs,
}

#[derive(Default)]
struct Tally {
    accepted: u64,
    rejected: u64,
    unreadable: u64,
    unmarked: u64,
    gave_up_at: Option<u64>,
    /// The line of the first answer that does not fit its puzzle.
    first_rejected: Option<u64>,
}

pub fn run(args: &Args, limit: Limit) -> Result<(), Failure> {
    let answers = Source::new(args.answer.as_deref());
    let tally = match &args.input {
        None => check_one(args, answers, limit)?,
        Some(path) => check_run(args, Source::new(Some(path)), answers, limit)?,
    };
    Failure::if_gave_up(tally.gave_up_at)?;
    if tally.rejected + tally.unreadable > 0 { Err(Failure::Rejected) } else { Ok(()) }
}

fn case(args: &Args, puzzle: &Puzzle, limit: Limit) -> Case {
    args.standard.case(puzzle.clone(), solve_with_meter(puzzle, limit), limit)
}

fn check_one(args: &Args, source: Source, limit: Limit) -> Result<Tally, Failure> {
    let puzzle = args.puzzle.puzzle()?;
    let answers = Answers::new(source.text(WANTED)?, args.standard.answers);
    let verdict = answers.mark_as_one(&case(args, &puzzle, limit));
    let verdict = verdict.map_err(|error| source.blame(error))?;
    deliver(&format!("{verdict}\n"), None)?;
    let mut tally = Tally::default();
    tally.count(&verdict, 1);
    Ok(tally)
}

/// One missing answer would shift all the rest, so no verdict is printed until the counts agree.
fn check_run(args: &Args, puzzles: Source, source: Source, limit: Limit) -> Result<Tally, Failure> {
    if puzzles.is_stdin() && source.is_stdin() {
        return Err(Failure::bad_input(
            "puzzles and answers cannot both come from standard input; give --answer FILE",
        ));
    }
    let mut list = puzzles.list(&args.list, &args.puzzle.options)?;
    let mut answers = Answers::new(source.text(WANTED)?, args.standard.answers);
    let mut held = BufWriter::new(tempfile::spooled_tempfile(HELD_BYTES));
    let (mut tally, mut last) = (Tally::default(), None);

    while let Some((_, puzzle)) = list.next(&mut || {}).map_err(|error| puzzles.blame(error))? {
        let case = case(args, puzzle, limit);
        let answer = match answers.next(&case).map_err(|error| source.blame(error))? {
            Some(stray) if stray.is_stray() => {
                return Err(unsplit(stray.line, "it is not part of an answer"));
            }
            Some(answer) => answer,
            None => {
                let fault = format!("the output ends after {}", counted(tally.total(), "answer"));
                return Err(unsplit(
                    tally.first_rejected.unwrap_or(answers.lines_read() + 1),
                    &fault,
                ));
            }
        };
        let verdict = case.mark(&answer);
        tally.count(&verdict, answer.line);
        match verdict {
            Verdict::Rejected(_) | Verdict::Unreadable(_) => {
                writeln!(held, "{verdict} [{puzzle}]")?
            }
            _ => writeln!(held, "{verdict}")?,
        }
        last = Some(case);
    }
    let last = last.ok_or_else(|| puzzles.blame(InputError::NoPuzzles))?;
    match answers.next(&last).map_err(|error| source.blame(error))? {
        Some(stray) if stray.is_stray() => {
            return Err(unsplit(stray.line, "it is not part of an answer"));
        }
        Some(extra) => {
            let fault =
                format!("there are more answers than the {}", counted(tally.total(), "puzzle"));
            return Err(unsplit(tally.first_rejected.unwrap_or(extra.line), &fault));
        }
        None => {}
    }

    let mut verdicts = held.into_inner().map_err(io::IntoInnerError::into_error)?;
    verdicts.rewind()?;
    printing(|out| Ok(io::copy(&mut verdicts, out).map(drop)?))?;
    _ = writeln!(io::stderr(), "{}", tally.summary());
    Ok(tally)
}

fn unsplit(line: u64, fault: &str) -> Failure {
    Failure::RunRejected(format!(
        "rejected with no score: the output is not one answer for each puzzle. It first goes wrong at line {line}: {fault}. Use pots mark, which runs each case on its own"
    ))
}

impl Tally {
    fn count(&mut self, verdict: &Verdict, line: u64) {
        match verdict {
            Verdict::Accepted => self.accepted += 1,
            Verdict::Rejected(_) => {
                self.rejected += 1;
                self.first_rejected.get_or_insert(line);
            }
            Verdict::Unreadable(_) => self.unreadable += 1,
            Verdict::GaveUp { states } => {
                self.unmarked += 1;
                self.gave_up_at = Some(*states);
            }
        }
    }

    fn total(&self) -> u64 {
        self.accepted + self.rejected + self.unreadable + self.unmarked
    }

    fn summary(&self) -> String {
        let mut summary =
            format!("{} of {} accepted, {} rejected", self.accepted, self.total(), self.rejected);
        for (count, fate) in [(self.unreadable, "unreadable"), (self.unmarked, "not marked")] {
            if count > 0 {
                summary += &format!(", {count} {fate}");
            }
        }
        summary
    }
}
