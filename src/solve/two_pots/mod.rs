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

#[inline(always)]
pub fn best(puzzle: &Puzzle) -> Option<Formula> {
    let (capacities, least) = (pair(puzzle.capacities()), puzzle.least()?);
    // From empty pots a lead-in gains nothing, unless the goal is to fill both.
    if puzzle.starts_empty() && least == Least::Moves {
        let [first, second] = from_empty(puzzle).map(|len| len.unwrap_or(u64::MAX));
        let (walk, len) =
            (Walk::new(capacities, Pot::at(usize::from(second < first)), 0), first.min(second));
        if len < u64::MAX {
            return Some(Formula {
                start: [0; 2],
                capacities,
                lead: Lead::new(),
                walk,
                len,
                least,
            });
        } else if !puzzle.goal().is_met(&capacities) {
            return None;
        }
    }
    after_lead_ins(puzzle, least).into_iter().flatten().min_by_key(cost)
}

/// The cost with pot 1 as the walk's source, and with pot 2, unless the best plan has no walk in it.
pub fn each_way(puzzle: &Puzzle) -> Option<[Option<Cost>; 2]> {
    let best = best(puzzle).filter(|best| best.len > best.lead.len() as u64)?;
    if !puzzle.starts_empty() {
        return Some(after_lead_ins(puzzle, best.least).map(|way| way.as_ref().map(cost)));
    }
    let lens = from_empty(puzzle);
    Some([0, 1].map(|source| {
        let walk = Walk::new(best.capacities, Pot::at(source), 0);
        Some(cost(&Formula { lead: Lead::new(), walk, len: lens[source]?, ..best }))
    }))
}

fn cost(formula: &Formula) -> Cost {
    formula.cost_of_first(formula.len)
}

#[inline(always)]
fn from_empty(puzzle: &Puzzle) -> [Option<u64>; 2] {
    let capacities = pair(puzzle.capacities());
    let cycle = Cycle::new(capacities);
    let [first, second] = [0, 1].map(|source| Walk::new(capacities, Pot::at(source), 0));
    [cycle.moves_until(&first, puzzle.goal()), cycle.moves_until(&second, puzzle.goal())]
}

#[inline(never)]
fn after_lead_ins(puzzle: &Puzzle, least: Least) -> [Option<Formula>; 2] {
    let (start, capacities) = (pair(puzzle.start()), pair(puzzle.capacities()));
    let (cycle, leads) = (Cycle::new(capacities), lead_ins(start, capacities, least));
    [0, 1].map(|source| {
        let source = Pot::at(source);
        let formula = |(lead_in, len): (&LeadIn, u64)| {
            let walk = lead_in.walk(capacities, source);
            let mut lead: Lead = lead_in.moves.into_iter().flatten().collect();
            if !puzzle.goal().is_met(&lead_in.levels) && walk.levels() != lead_in.levels {
                lead.push(walk.pour());
            }
            Formula { start, capacities, lead, walk, len, least }
        };
        let plans = leads.iter().filter_map(|lead_in| {
            Some((lead_in, lead_in.plan_len(capacities, puzzle.goal(), &cycle, source)?))
        });
        match least {
            Least::Moves => plans.min_by_key(|(_, len)| *len).map(formula),
            _ => plans.map(formula).min_by_key(cost),
        }
    })
}

fn pair(levels: &[u64]) -> [u64; 2] {
    [levels[0], levels[1]]
}
