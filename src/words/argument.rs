//! Why a puzzle can or cannot be solved, worked with its own numbers.

use num_bigint::BigUint;

use super::cost::measure;
use super::paragraph::Paragraph::{self, Heading, Prose, Sum};
use super::prices::prices;
use super::proof::proof;
use super::rules::lacks;
use super::split::as_two_pots;
use crate::puzzle::{Cost, Family, Goal, Place, Puzzle};
use crate::solve::{Equation, Nearest, Outcome, Plan, Reason, Split, common_unit, two_pots};
use crate::text::{capitalised, counted, listed};

/// The whole argument. `nearest` belongs with an impossible target, and `plans` is how many are optimal.
pub fn argument(
    puzzle: &Puzzle,
    outcome: &Outcome,
    nearest: Option<&Nearest>,
    plans: Option<&BigUint>,
) -> Vec<Paragraph> {
    let gcd = euclid(puzzle);
    let sections = match outcome {
        Outcome::Solved(plan) => {
            vec![
                gcd,
                vec![gcd_verdict(puzzle)],
                equations(puzzle, plan),
                shortest(puzzle, plan),
                Vec::from_iter(plans.map(how_many)),
            ]
        }
        Outcome::Impossible(reason @ Reason::NotAMultiple { .. }) => {
            vec![gcd, proof(puzzle, reason), nearest_amounts(puzzle, nearest)]
        }
        Outcome::Impossible(reason) => {
            vec![
                proof(puzzle, reason),
                nearest_amounts(puzzle, nearest),
                gcd,
                vec![gcd_verdict(puzzle)],
            ]
        }
        Outcome::GaveUp { states } => {
            let unknown = format!(
                "{}. The puzzle may or may not have a solution.",
                capitalised(&super::gave_up(*states))
            );
            vec![gcd, vec![gcd_verdict(puzzle), Heading("No answer yet".into()), Prose(unknown)]]
        }
    };
    sections.concat()
}

fn euclid(puzzle: &Puzzle) -> Vec<Paragraph> {
    let mut amounts: Vec<_> = puzzle.capacities().limited().collect();
    let limited = amounts.len();
    for level in puzzle.start().iter().filter(|level| **level > 0) {
        if !amounts.contains(level) {
            amounts.push(*level);
        }
    }
    let mut section = vec![Heading("The gcd, by Euclid's steps".into())];
    let mut gcd = amounts[0];
    for &amount in &amounts[1..] {
        let (mut larger, mut smaller) = (gcd.max(amount), gcd.min(amount));
        while smaller > 0 {
            section.push(Sum(format!(
                "{larger} = {}×{smaller} + {}",
                larger / smaller,
                larger % smaller
            )));
            (larger, smaller) = (smaller, larger % smaller);
        }
        gcd = larger;
        if gcd == 1 {
            break;
        }
    }
    let starts = if amounts.len() > limited { ", the capacities and starting levels," } else { "" };
    section.push(Prose(format!("The gcd of {}{starts} is {gcd}.", listed(amounts, "and"))));
    section
        .extend(puzzle.has_tank().then(|| Prose("A pot without limit adds nothing to it.".into())));
    section
}

/// What the gcd does and does not promise under this puzzle's rules.
fn gcd_verdict(puzzle: &Puzzle) -> Paragraph {
    let gcd = common_unit(puzzle);
    let needed = match gcd {
        1 => "A gcd of 1 rules nothing out".into(),
        _ => format!("Only multiples of {gcd} can be measured"),
    };
    let start_is_plain = crate::solve::capacity_gcd(puzzle) == gcd;
    Prose(match puzzle.goal() {
        _ if puzzle.move_option().is_some() => {
            format!("{needed}, but with some moves forbidden that is not enough to promise a plan.")
        }
        _ if lacks(puzzle).next().is_some() => {
            let lacks = listed(lacks(puzzle), "and");
            format!("{needed}, but with {lacks} that is not enough to promise a plan.")
        }
        Goal::Levels(_) | Goal::Amounts(_) => {
            format!("{needed}, but that is not enough to promise exact levels.")
        }
        _ if !puzzle.rules().are_open() => format!("{needed}. The rest is left to a search."),
        _ if !start_is_plain => {
            format!("{needed}, but from this start that is not enough to promise a plan.")
        }
        _ if gcd == 1 => "So any amount that fits can be measured.".into(),
        _ => format!("So any multiple of {gcd} that fits can be measured, and nothing else."),
    })
}

fn equations(puzzle: &Puzzle, plan: &Plan) -> Vec<Paragraph> {
    let equations = Equation::of(puzzle, plan);
    if plan.is_empty() || equations.is_empty() {
        return Vec::new();
    }
    let line = |equation: &Equation| match (puzzle.goal(), equation.place) {
        (Goal::Levels(_) | Goal::Amounts(_), Place::Pot(pot)) => {
            Sum(format!("pot {pot}: {equation}"))
        }
        _ => Sum(equation.to_string()),
    };
    let meaning = "Add each potful that comes in, and take away each that is poured off.";
    let heading = Heading("The plan as an equation".into());
    [vec![heading], equations.iter().map(line).collect(), vec![Prose(meaning.into())]].concat()
}

fn how_many(plans: &BigUint) -> Paragraph {
    Prose(match plans.to_string() {
        one if one == "1" => "There is just 1 optimal plan.".into(),
        many => format!("There are {many} optimal plans."),
    })
}

fn shortest(puzzle: &Puzzle, plan: &Plan) -> Vec<Paragraph> {
    let heading = Heading(format!("Why the optimum is {}", plan.cost().amount));
    let prose = |text: &str| vec![Prose(text.into())];
    let reason = match (plan.len(), puzzle.family()) {
        (0, _) => prose("The start already meets the goal."),
        (_, Family::ByCost) => prose(&format!(
            "Here only a search knows. Uniform-cost search takes the states in order of the {} to reach them. The first that meets the goal takes {}, so no plan does better.",
            measure(puzzle).unwrap_or_default(),
            super::total(puzzle, plan.cost())
        )),
        (1, _) if puzzle.tariff().counts_moves() => {
            prose("The start does not meet the goal, and one move does.")
        }
        (_, Family::TwoPots) => directions(puzzle),
        (_, Family::Split { reservoir }) => as_two_pots(puzzle, &Split::new(puzzle, reservoir)),
        (_, Family::ManyPots { .. }) => prices(plan.shares().unwrap_or_default()),
        (moves, Family::ByMoves) => prose(&format!(
            "Here only a search knows. Breadth-first search rules out every state within {} of the start: none meets the goal.",
            counted(moves - 1, "move")
        )),
    };
    [vec![heading], reason].concat()
}

fn directions(puzzle: &Puzzle) -> Vec<Paragraph> {
    let Some(ways) = two_pots::each_way(puzzle) else {
        return vec![Prose(
            "No better sequence meets the goal: there are few enough to try them all.".into(),
        )];
    };
    let opening = if puzzle.starts_empty() { "A" } else { "After a move or two, a" };
    let best = if puzzle.tariff().counts_moves() { "shortest" } else { "best" };
    let routine =
        format!("{opening} {best} plan keeps the water flowing one way: fill, pour, drop.");
    let line = |(way, (from, to)): (&Option<Cost>, (u8, u8))| {
        let length = way.map_or("never".into(), |cost| super::cost(puzzle, cost.amount));
        Sum(format!("pot {from} → pot {to}: {length}"))
    };
    std::iter::once(Prose(routine)).chain(ways.iter().zip([(1, 2), (2, 1)]).map(line)).collect()
}

fn nearest_amounts(puzzle: &Puzzle, nearest: Option<&Nearest>) -> Vec<Paragraph> {
    let Some(nearest) = nearest else { return Vec::new() };
    let at = super::place(puzzle.place());
    let prose = match nearest {
        Nearest::GaveUp { .. } => {
            "The search for them gave up; --max-states N raises its limit.".into()
        }
        Nearest::Searching => "Searching…".into(),
        Nearest::Found(amounts) if amounts.is_empty() => {
            format!("No other amount can be measured {at}.")
        }
        Nearest::Found(amounts) => format!("You can measure {} {at}.", listed(amounts, "or")),
    };
    vec![Heading("The nearest amounts".into()), Prose(prose)]
}
