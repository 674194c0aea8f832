//! `pots solve --all`.

use std::io::Write;

use super::Failure;
use super::args::MOST_UNASKED;
use super::streams::{solve_with_meter, with_meter};
use crate::export::AnswerWriter;
use crate::puzzle::{Move, Puzzle};
use crate::solve::{Counting, Limit, Outcome, Plan, SimplePlans};
use crate::words;

#[derive(Clone, Copy)]
pub struct Request {
    pub any_length: bool,
    pub count_only: bool,
    pub limit: Limit,
}

fn gave_up(states: u64) -> Failure {
    Failure::Limit(words::gave_up(states))
}

pub fn write(
    writer: &mut AnswerWriter<impl Write>,
    puzzle: &Puzzle,
    request: Request,
) -> Result<(), Failure> {
    let optimum = match solve_with_meter(puzzle, request.limit) {
        Outcome::Solved(plan) => plan.cost(),
        Outcome::GaveUp { states } => return Err(gave_up(states)),
        Outcome::Impossible(_) if request.count_only => return Ok(writer.write_count(puzzle, &0)?),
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

    if request.any_length {
        let (mut plans, mut count) = (SimplePlans::new(puzzle, request.limit), 0u64);
        while let Some(moves) = plans.next().map_err(gave_up)? {
            count += 1;
            if !request.count_only {
                list(writer, moves)?;
            }
        }
        return if request.count_only { Ok(writer.write_count(puzzle, &count)?) } else { Ok(()) };
    }
    let census = with_meter(Counting::new(puzzle, request.limit)).map_err(gave_up)?;
    match request.count_only {
        true => Ok(writer.write_count(puzzle, &census.count)?),
        false => census.for_each(|moves| list(writer, moves)),
    }
}
