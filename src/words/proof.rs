//! For each reason that a puzzle is impossible, a proof that a pupil can follow.

use super::Paragraph::{self, Heading, Prose, Sum};
use super::split::as_two_pots;
use crate::puzzle::{Place, Puzzle};
use crate::solve::{Reason, Split, remainders};
use crate::text::{grouped, listed};

pub fn proof(puzzle: &Puzzle, reason: &Reason) -> Vec<Paragraph> {
    let litres = |amount: u64| puzzle.unit().amount(amount);
    let division = |amount: u64, gcd: u64| {
        Sum(format!("{amount} = {}×{gcd} + {}", amount / gcd, amount % gcd))
    };
    let steps = match *reason {
        Reason::TooLarge { amount, place, room } => {
            let holder = match place {
                Place::AnyPot => "The largest pot holds".into(),
                Place::Pot(pot) => format!("Pot {pot} holds"),
                Place::Total => "All the pots together hold".into(),
            };
            vec![Prose(format!("{holder} {}, and no pot ever overflows. So {amount} can never fit.", litres(room)))]
        }
        Reason::TooFewPots { amount, wanted } => vec![Prose(format!(
            "Each amount needs a pot of its own, and {wanted} of them are {} or more. Fewer pots than that hold so much.",
            litres(amount)
        ))],
        Reason::NoWayIn { pot } => vec![Prose(format!(
            "Pot {pot} starts with {}, which is less than the goal asks of it. No allowed move puts water into it.",
            litres(puzzle.start()[pot.index()])
        ))],
        Reason::NoWayOut { pot } => vec![Prose(format!(
            "Pot {pot} starts with {}, which is more than the goal asks of it. No allowed move takes water out of it.",
            litres(puzzle.start()[pot.index()])
        ))],
        Reason::AsTwoPots { reservoir } => as_two_pots(puzzle, &Split::new(puzzle, reservoir)),
        Reason::NotAMultiple { amount, gcd } => vec![
            Prose(format!(
                "Every level starts as a multiple of {gcd}. A move shifts a pot's water or its free room, and both are multiples of {gcd}. So every level stays a multiple of {gcd}. But {amount} is not:"
            )),
            division(amount, gcd),
        ],
        Reason::WrongRemainder { amount, gcd } => vec![
            Prose(format!(
                "Divide each level by {gcd} and watch the remainder. A full or empty pot has none. A pour leaves one pot full or empty, so the other takes both remainders. They can be joined or lost, never split."
            )),
            Prose(format!("From this start, that allows only a remainder of {}. But:", listed(remainders(puzzle, gcd), "or"))),
            division(amount, gcd),
        ],
        Reason::TooLittleWater { present, needed } => vec![Prose(format!(
            "The pots start with {} in all, and with no tap they never gain any. The goal needs {needed}.",
            litres(present)
        ))],
        Reason::TooMuchWater { present, room } => vec![Prose(format!(
            "The pots start with {} in all, and with no drain they never lose any. Pots that meet the goal hold {room} at most.",
            litres(present)
        ))],
        Reason::NoPotEmptyOrFull => vec![Prose(
            "Think of the last move. Water stops flowing only when a pot is full or empty. In the goal every pot is partly full, so no move can be the last.".into(),
        )],
        Reason::Exhausted { states } => vec![by_search(states)],
        Reason::ExhaustedUpTo { states, level } => vec![
            Prose(format!(
                "A pot without limit that is never poured from has too much for the goal at any level above {level}. So count all those levels as one."
            )),
            by_search(states),
        ],
    };
    [vec![Heading("Impossible: the proof".into())], steps].concat()
}

fn by_search(states: u64) -> Paragraph {
    Prose(format!(
        "Here only a search knows. List the start, and then each new state that a move from the list leads to. The list stops growing at {}: every move leads back into it. No state in it meets the goal.",
        grouped(states)
    ))
}
