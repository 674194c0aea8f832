//! `pots targets`.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use super::Failure;
use super::args::{MOST_UNASKED, numbers, span};
use super::meter::with_meter;
use super::streams::{Out, printing};
use crate::puzzle::{MAX_LITRES, MAX_POTS, Options, PuzzleError};
use crate::solve::{Limit, Optimum, TargetSearch, Targets, are_endless, largest_target};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The pots, such as 3 5
    #[arg(required = true, allow_negative_numbers = true)]
    capacities: Vec<String>,
    /// List only these targets; either end may be left out
    #[arg(long, value_name = "FROM..TO", value_parser = span)]
    range: Option<RangeInclusive<u64>>,

    #[command(flatten)]
    options: Options,
}

pub fn run(args: &Args, limit: Limit) -> Result<(), Failure> {
    let (capacities, unit) = numbers(&args.capacities)?;
    if !args.options.needs_target() {
        return Err(Failure::bad_input(
            "a goal of --levels or --amounts has no target to vary; leave it out",
        ));
    } else if !(2..=MAX_POTS).contains(&capacities.len()) {
        return Err(PuzzleError::PotCount(capacities.len()).into());
    }
    let puzzle = args.options.puzzle(&[&capacities[..], &[0]].concat(), unit)?;
    let is_endless = are_endless(&puzzle);
    let largest = match &args.range {
        Some(range) if is_endless && *range.end() <= MAX_LITRES => *range.end(),
        _ if is_endless => {
            return Err(Failure::bad_input(
                "a pot without limit has no last target; choose some with --range FROM..TO",
            ));
        }
        _ => largest_target(&puzzle),
    };
    let (first, last) = match &args.range {
        Some(range) if *range.start() > largest => {
            return Err(Failure::BadInput(format!(
                "--range starts at {}, past the last target, {largest}",
                range.start()
            )));
        }
        Some(range) => (*range.start(), largest.min(*range.end())),
        None if largest <= MOST_UNASKED => (1, largest),
        None => {
            return Err(Failure::Limit(format!(
                "there are {largest} targets, past the limit of 10 million; choose some with --range FROM..TO"
            )));
        }
    };
    printing(|out| {
        let mut gave_up_at = None;
        // A longer range than fits in memory takes a search for each piece.
        for from in (first..=last).step_by(MOST_UNASKED as usize) {
            let window = from..=last.min(from + MOST_UNASKED - 1);
            let targets = with_meter(TargetSearch::new(&puzzle, window, limit));
            list(&targets, out)?;
            gave_up_at = targets.gave_up_at.or(gave_up_at);
        }
        Failure::if_gave_up(gave_up_at)
    })
}

fn list(targets: &Targets, out: &mut Out) -> io::Result<()> {
    let mut digits = itoa::Buffer::new();
    for target in targets.window.clone() {
        out.write_all(digits.format(target).as_bytes())?;
        let answer = match targets.optimum(target) {
            Optimum::Best(amount) => digits.format(amount),
            Optimum::Impossible => "impossible",
            Optimum::GaveUp | Optimum::Searching => "gave up",
        };
        [" ", answer, "\n"].iter().try_for_each(|part| out.write_all(part.as_bytes()))?;
    }
    Ok(())
}
