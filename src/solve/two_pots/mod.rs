//! Two pots with a tap and a drain, solved by arithmetic in O(log) steps.
//!
//! A best plan is a lead-in of at most two moves, perhaps a pour to settle the water, and then a
//! [`Walk`] in one of the two directions. `docs/solver.md` has the argument.

mod cycle;
mod formula;
mod lead_in;
mod walk;

pub use cycle::Cycle;
pub use formula::{Formula, FormulaMoves};
pub use walk::{PAIRS, Walk};

use crate::puzzle::{Cost, Least, Pot, Puzzle};
use formula::Lead;
use lead_in::{LeadIn, lead_ins};

pub fn best(puzzle: &Puzzle) -> Option<Formula> {
    // From empty pots a lead-in gains nothing, unless the goal is to fill both.
    let only_walks = puzzle.starts_empty() && !puzzle.goal().is_met(puzzle.capacities());
    let ways = if only_walks { from_empty } else { after_lead_ins };
    match ways(puzzle, puzzle.least()?) {
        [Some(first), Some(second)] if cost(&second) < cost(&first) => Some(second),
        [first, second] => first.or(second),
    }
}

/// The best plan if it is a walk from empty pots and moves are counted, as for the judge. It builds
/// only the plan that it keeps.
#[inline(always)]
pub fn shortest_walk(puzzle: &Puzzle) -> Option<Formula> {
    if !(puzzle.starts_empty() && puzzle.tariff().counts_moves()) {
        return None;
    }
    let [first, second] = lens_from_empty(puzzle).map(|len| len.unwrap_or(u64::MAX));
    let (source, len) = (usize::from(second < first), first.min(second));
    (len < u64::MAX).then(|| walk_from_empty(puzzle, source, len, Least::Moves))
}

/// The cost with pot 1 as the walk's source, and with pot 2, unless the best plan has no walk in it.
pub fn each_way(puzzle: &Puzzle) -> Option<[Option<Cost>; 2]> {
    let best = best(puzzle).filter(|best| best.len > best.lead.len() as u64)?;
    let ways = if puzzle.starts_empty() { from_empty } else { after_lead_ins };
    Some(ways(puzzle, best.least).map(|way| way.as_ref().map(cost)))
}

fn cost(formula: &Formula) -> Cost {
    formula.cost_of_first(formula.len)
}

#[inline(always)]
fn lens_from_empty(puzzle: &Puzzle) -> [Option<u64>; 2] {
    let capacities = pair(puzzle.capacities());
    let cycle = Cycle::new(capacities);
    let [first, second] = [0, 1].map(|source| Walk::new(capacities, Pot::at(source), 0));
    [cycle.moves_until(&first, puzzle.goal()), cycle.moves_until(&second, puzzle.goal())]
}

#[inline(always)]
fn walk_from_empty(puzzle: &Puzzle, source: usize, len: u64, least: Least) -> Formula {
    let capacities = pair(puzzle.capacities());
    let walk = Walk::new(capacities, Pot::at(source), 0);
    Formula { start: [0; 2], capacities, lead: Lead::new(), walk, len, least }
}

fn from_empty(puzzle: &Puzzle, least: Least) -> [Option<Formula>; 2] {
    let lens = lens_from_empty(puzzle);
    [0, 1].map(|source| Some(walk_from_empty(puzzle, source, lens[source]?, least)))
}

fn after_lead_ins(puzzle: &Puzzle, least: Least) -> [Option<Formula>; 2] {
    let (start, capacities) = (pair(puzzle.start()), pair(puzzle.capacities()));
    let (cycle, leads) = (Cycle::new(capacities), lead_ins(start, capacities, least));
    [0, 1].map(|source| {
        let source = Pot::at(source);
        let formula = |lead_in: &LeadIn, len| {
            let walk = lead_in.walk(capacities, source);
            let mut lead: Lead = lead_in.moves.into_iter().flatten().collect();
            if !puzzle.goal().is_met(&lead_in.levels) && walk.levels() != lead_in.levels {
                lead.push(walk.pour());
            }
            Formula { start, capacities, lead, walk, len, least }
        };
        let mut best = None;
        for lead_in in &leads {
            let Some(len) = lead_in.plan_len(capacities, puzzle.goal(), &cycle, source) else {
                continue;
            };
            let amount =
                if least == Least::Moves { 0 } else { cost(&formula(lead_in, len)).amount };
            if best.is_none_or(|(lowest, _)| (amount, len) < lowest) {
                best = Some(((amount, len), lead_in));
            }
        }
        best.map(|((_, len), lead_in)| formula(lead_in, len))
    })
}

fn pair(levels: &[u64]) -> [u64; 2] {
    [levels[0], levels[1]]
}
