//! `pots explain`.

use super::Failure;
use super::args::PuzzleArgs;
use super::meter::{solve_with_meter, with_meter};
use super::streams::deliver;
use crate::solve::{Counting, Limit, Nearest, NearestSearch, Outcome};
use crate::text::{spelt_out, to_ascii};
use crate::words::{self, Paragraph};

pub type Args = PuzzleArgs;

const WIDTH: usize = 76;

pub fn run(args: &Args, ascii: bool, limit: Limit) -> Result<(), Failure> {
    let puzzle = args.puzzle()?;
    let outcome = solve_with_meter(&puzzle, limit);
    let nearest = Nearest::is_wanted(&puzzle, &outcome)
        .then(|| with_meter(NearestSearch::new(&puzzle, limit)));
    let census = outcome.plan().and_then(|_| with_meter(Counting::briefly(&puzzle, limit)).ok());
    let plans = census.map(|census| census.count);
    let gave_up_at = match (&outcome, &nearest) {
        (Outcome::GaveUp { states }, _) | (_, Some(Nearest::GaveUp { states })) => Some(*states),
        _ => None,
    };

    let opening = format!("{} {}", words::setting(&puzzle), words::task(&puzzle));
    let mut text = textwrap::fill(&spelt_out(&opening, ascii), WIDTH) + "\n";
    for paragraph in words::argument(&puzzle, &outcome, nearest.as_ref(), plans.as_ref()) {
        text += &match paragraph {
            Paragraph::Heading(heading) => format!("\n{heading}\n"),
            Paragraph::Prose(prose) => {
                textwrap::indent(&textwrap::fill(&prose, WIDTH - 2), "  ") + "\n"
            }
            Paragraph::Sum(sum) => format!("    {sum}\n"),
        };
    }
    deliver(&if ascii { text.chars().map(to_ascii).collect() } else { text }, None)?;
    Failure::if_gave_up(gave_up_at)
}
