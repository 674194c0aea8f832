//! Puzzles, moves and reasons put into English, the same for every interface.

mod argument;
mod cost;
mod hint;
mod paragraph;
mod prices;
mod proof;
pub mod pseudocode;
mod rules;
mod split;
pub mod story;
mod tariff;

pub use argument::argument;
pub use cost::{at_best, at_cost, cost, cost_heading, total};
pub use hint::{NEUTRAL_IDEA, idea, undoing};
pub use paragraph::Paragraph;
pub use proof::proof;
pub use rules::{key_to_picture, lacks, role, rule_words, rules, special_rules};
pub use tariff::price_list;

use crate::puzzle::{Goal, Move, Place, Puzzle, Step, UNLIMITED, Unit};
use crate::solve::Reason;
use crate::text::{counted, grouped, joined, listed};

/// `5`, or `∞`.
pub fn capacity(capacity: u64) -> String {
    if capacity == UNLIMITED { "∞".into() } else { capacity.to_string() }
}

/// `3 and 5 litres`.
pub fn pots(puzzle: &Puzzle) -> String {
    let capacities = puzzle.capacities().iter().copied().map(capacity);
    format!("{} {}", listed(capacities, "and"), puzzle.unit().plural())
}

/// `in pot 2`.
pub fn place(place: Place) -> String {
    match place {
        Place::AnyPot => "in any pot".into(),
        Place::Pot(pot) => format!("in pot {pot}"),
        Place::Total => "in total".into(),
    }
}

/// The goal in few words: `4 in any pot`, or `2 in pots 3 and 4`.
pub fn goal(puzzle: &Puzzle) -> String {
    demands(puzzle, |amount| amount.to_string()).unwrap_or("any levels".into())
}

/// What the goal asks for, with pots that want the same amount named together.
fn demands(puzzle: &Puzzle, worded: impl Fn(u64) -> String) -> Option<String> {
    if let Goal::Amounts(amounts) = puzzle.goal()
        && let [first @ .., last] = &amounts[..]
        && !first.is_empty()
    {
        let amounts = first.iter().map(u64::to_string).chain([worded(*last)]);
        return Some(format!("{} in different pots", listed(amounts, "and")));
    }
    let mut groups: Vec<(u64, Vec<Place>)> = Vec::new();
    for (amount, at) in puzzle.goal().demands() {
        match groups.iter_mut().find(|(other, _)| *other == amount) {
            Some((_, places)) => places.push(at),
            None => groups.push((amount, vec![at])),
        }
    }
    let number = |at: &Place| if let Place::Pot(pot) = at { Some(*pot) } else { None };
    let group = |(amount, places): &(u64, Vec<Place>)| {
        let pots = listed(places.iter().filter_map(number), "and");
        match (amount, &places[..]) {
            (0, [Place::Pot(_)]) => format!("none in pot {pots}"),
            (_, [only]) => format!("{} {}", worded(*amount), place(*only)),
            (_, all) if all.len() == puzzle.pots() => format!("{} in every pot", worded(*amount)),
            (0, _) => format!("none in pots {pots}"),
            _ => format!("{} each in pots {pots}", worded(*amount)),
        }
    };
    (!groups.is_empty()).then(|| joined(groups.iter().map(group), ", "))
}

/// The goal as an instruction: `Measure exactly 4 litres in any pot.`
pub fn task(puzzle: &Puzzle) -> String {
    match demands(puzzle, |amount| puzzle.unit().amount(amount)) {
        Some(demands) => format!("Measure exactly {demands}{}.", cost::aim(puzzle)),
        None => "Any levels will do.".into(),
    }
}

/// The goal as a challenge: `Can you measure exactly 4 litres in any pot?`
pub fn challenge(puzzle: &Puzzle) -> String {
    demands(puzzle, |amount| puzzle.unit().amount(amount)).map_or(task(puzzle), |demands| {
        format!("Can you measure exactly {demands}{}?", cost::aim(puzzle))
    })
}

/// The pots, the start and the rules, for a reader who sees no picture.
pub fn setting(puzzle: &Puzzle) -> String {
    let start = match puzzle.starts_empty() {
        true => "empty".into(),
        false => {
            format!("with {} {}", listed(puzzle.start().iter(), "and"), puzzle.unit().plural())
        }
    };
    let usual =
        format!("Pots of {} start {start}. {}.", pots(puzzle), rules::what_is_allowed(puzzle));
    joined([usual].into_iter().chain(special_rules(puzzle)), " ")
}

/// A move that was made: `Poured 2 litres from pot 2 into pot 1. Pot 2 is empty.` With prices, it
/// says what the move cost.
pub fn told(step: &Step, puzzle: &Puzzle) -> String {
    let amount = puzzle.unit().amount(step.litres());
    let told = match step.action {
        Move::Fill(pot) => format!("Filled pot {pot} with {amount} from the tap."),
        Move::Drop(pot) => format!("Dropped {amount} from pot {pot} down the drain."),
        Move::Pour(from, to) => {
            let stop = if step.after[from.index()] == 0 {
                format!("{from} is empty")
            } else {
                format!("{to} is full")
            };
            format!("Poured {amount} from pot {from} into pot {to}. Pot {stop}.")
        }
    };
    match puzzle.least() {
        Some(_) => told,
        None => format!("{told} That cost {}.", puzzle.cost(step).amount),
    }
}

/// A move to make: `pour pot 2 into pot 1`.
pub fn instruction(action: Move) -> String {
    match action {
        Move::Fill(pot) => format!("fill pot {pot}"),
        Move::Drop(pot) => format!("drop pot {pot}"),
        Move::Pour(from, to) => format!("pour pot {from} into pot {to}"),
    }
}

/// Why a move changes nothing: `pot 1 is already full`.
pub fn futility(step: &Step) -> String {
    match step.action {
        Move::Pour(from, _) if step.before[from.index()] == 0 => {
            format!("pot {from} has nothing to pour")
        }
        Move::Fill(pot) | Move::Pour(_, pot) => format!("pot {pot} is already full"),
        Move::Drop(pot) => format!("pot {pot} is already empty"),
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

/// What to say of a search that reached its limit, as a clause.
pub fn gave_up(states: u64) -> String {
    let states = counted(states, "state").replace(&states.to_string(), &grouped(states));
    format!("the search gave up at its limit of {states}; --max-states N raises it")
}
