//! `pots solve --all`.

use std::io::Write;

use super::Failure;
use super::args::MOST_UNASKED;
use super::meter::{solve_with_meter, with_meter};
use crate::export::AnswerWriter;
use crate::puzzle::{Move, Puzzle};
use crate::solve::{Counting, GaveUp, Limit, Outcome, Plan, SimplePlans};

#[derive(Clone, Copy)]
pub struct Listing {
    pub any_length: bool,
    pub count_only: bool,
    pub limit: Limit,
}

pub fn write(
    writer: &mut AnswerWriter<impl Write>,
    puzzle: &Puzzle,
    listing: Listing,
) -> Result<(), Failure> {
    let optimum = match solve_with_meter(puzzle, listing.limit) {
        Outcome::Solved(plan) => plan.cost(),
        Outcome::GaveUp { states } => return Err(GaveUp { states }.into()),
        Outcome::Impossible(_) if listing.count_only => return Ok(writer.write_count(puzzle, &0)?),
        impossible => {
            writer.separate();
            return Ok(writer.write(puzzle, &impossible)?);
        }
    };
    let mut listed = 0;
    let mut list = |writer: &mut AnswerWriter<_>, moves: &[Move]| {
        listed += moves.len() as u64;
        if listed > MOST_UNASKED {
            return Err(Failure::Limit(
                "the plans run past the limit of 10 million moves; --count says how many there are"
                    .into(),
            ));
        }
        writer.separate();
        Ok(writer.write_plan(puzzle, &Plan::of(puzzle, moves), optimum)?)
    };

    if listing.any_length {
        let mut count = 0u64;
        with_meter(SimplePlans::new(puzzle, listing.limit, |moves: &[Move]| {
            count += 1;
            if listing.count_only { Ok(()) } else { list(writer, moves) }
        }))?;
        return if listing.count_only { Ok(writer.write_count(puzzle, &count)?) } else { Ok(()) };
    }
    let census = with_meter(Counting::new(puzzle, listing.limit))?;
    match listing.count_only {
        true => Ok(writer.write_count(puzzle, &census.count)?),
        false => census.for_each(|moves| list(writer, moves)),
    }
}
