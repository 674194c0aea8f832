//! Why a puzzle is impossible, in a clause.

use crate::puzzle::{Place, Unit};
use crate::solve::Reason;
use crate::text::grouped;

/// `in pot 2`.
pub fn place(place: Place) -> String {
    match place {
        Place::AnyPot => "in any pot".into(),
        Place::Pot(pot) => format!("in pot {pot}"),
        Place::Total => "in total".into(),
    }
}

/// A clause, such as `every level is a multiple of 3, and 5 is not`.
impl std::fmt::Display for Reason {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&reason(self, Unit::default()))
    }
}

/// Why a puzzle is impossible, as a clause.
pub fn reason(reason: &Reason, unit: Unit) -> String {
    let litres = |amount: u64| unit.amount(amount);
    match *reason {
        Reason::TooLarge { amount, place: at, room } => {
            format!("{} will not fit {}; the most is {room}", litres(amount), place(at))
        }
        Reason::TooFewPots { amount, wanted } => {
            format!(
                "the goal needs {wanted} pots that hold {} or more, and there are fewer",
                litres(amount)
            )
        }
        Reason::NoWayIn { pot } => format!("pot {pot} needs more water, and it takes nothing in"),
        Reason::NoWayOut { pot } => format!("pot {pot} has too much, and it keeps all that it has"),
        Reason::NotAMultiple { amount, gcd } => {
            format!("every level is a multiple of {gcd}, and {amount} is not")
        }
        Reason::WrongRemainder { amount, gcd } => {
            format!(
                "divided by {gcd}, no level from this start leaves {}, as {amount} does",
                amount % gcd
            )
        }
        Reason::TooLittleWater { present, needed } => {
            format!(
                "the goal needs {}, the pots hold {present}, and there is no tap",
                litres(needed)
            )
        }
        Reason::TooMuchWater { present, room } => {
            format!(
                "the pots hold {}, the goal has room for {room}, and there is no drain",
                litres(present)
            )
        }
        Reason::NoPotEmptyOrFull => {
            "every move leaves a pot empty or full, and the goal has no such pot".into()
        }
        Reason::AsTwoPots { reservoir } => {
            format!(
                "pot {reservoir} is just a tap and a drain to the others, and they cannot measure it"
            )
        }
        Reason::ExhaustedUpTo { states, level } => format!(
            "no reachable state meets the goal: there are {}, if all levels above {level} in a pot without limit count as one",
            grouped(states)
        ),
        Reason::Exhausted { states: 1 } => "no move changes anything".into(),
        Reason::Exhausted { states } => {
            format!("none of the {} reachable states meets the goal", grouped(states))
        }
    }
}
