//! Two pots with a tap and a drain, solved by arithmetic in O(log) steps.
//!
//! A shortest plan is a lead-in of at most two moves, perhaps a pour to settle the water, and then a
//! [`Walk`] in one of the two directions. `docs/solver.md` has the argument.

mod cycle;
mod lead_in;
mod walk;

use arrayvec::ArrayVec;

pub use cycle::Cycle;
use lead_in::lead_ins;
pub use walk::{PAIRS, Walk};

use crate::puzzle::{Levels, Move, Pot, Puzzle, Step};

type Lead = ArrayVec<Move, 3>;

/// A plan that is computed rather than stored.
#[derive(Clone, Debug)]
pub struct Formula {
    start: [u64; 2],
    pub capacities: [u64; 2],
    pub lead: Lead,
    pub walk: Walk,
    pub len: u64,
}

#[inline(always)]
pub fn shortest(puzzle: &Puzzle) -> Option<Formula> {
    let capacities = pair(puzzle.capacities());
    // From empty pots a lead-in gains nothing, unless the goal is to fill both.
    if puzzle.starts_empty() {
        let [first, second] = from_empty(puzzle).map(|len| len.unwrap_or(u64::MAX));
        let (walk, len) =
            (Walk::new(capacities, Pot::at(usize::from(second < first)), 0), first.min(second));
        if len < u64::MAX {
            return Some(Formula { start: [0; 2], capacities, lead: Lead::new(), walk, len });
        } else if !puzzle.goal().is_met(&capacities) {
            return None;
        }
    }
    let [first, second] = after_lead_ins(puzzle);
    shorter(first, second)
}

/// The moves needed with pot 1 as the walk's source, and with pot 2, unless the shortest plan has
/// no walk in it.
pub fn each_way(puzzle: &Puzzle) -> Option<[Option<u64>; 2]> {
    shortest(puzzle).filter(|best| best.len > best.lead.len() as u64)?;
    Some(match puzzle.starts_empty() {
        true => from_empty(puzzle),
        false => after_lead_ins(puzzle).map(|way| way.map(|way| way.len)),
    })
}

#[inline(always)]
fn from_empty(puzzle: &Puzzle) -> [Option<u64>; 2] {
    let capacities = pair(puzzle.capacities());
    let cycle = Cycle::new(capacities);
    let [first, second] = [0, 1].map(|source| Walk::new(capacities, Pot::at(source), 0));
    [cycle.moves_until(&first, puzzle.goal()), cycle.moves_until(&second, puzzle.goal())]
}

#[inline(never)]
fn after_lead_ins(puzzle: &Puzzle) -> [Option<Formula>; 2] {
    let (start, capacities) = (pair(puzzle.start()), pair(puzzle.capacities()));
    let (cycle, leads) = (Cycle::new(capacities), lead_ins(start, capacities));
    [0, 1].map(|source| {
        let source = Pot::at(source);
        let (mut len, mut best) = (u64::MAX, None);
        for lead in &leads {
            if let Some(shorter) =
                lead.plan_len(capacities, puzzle.goal(), &cycle, source).filter(|new| *new < len)
            {
                (len, best) = (shorter, Some(lead));
            }
        }
        let best = best?;
        let walk = best.walk(capacities, source);
        let mut lead: Lead = best.moves.into_iter().flatten().collect();
        if !puzzle.goal().is_met(&best.levels) && walk.levels() != best.levels {
            lead.push(walk.pour());
        }
        Some(Formula { start, capacities, lead, walk, len })
    })
}

fn shorter(first: Option<Formula>, second: Option<Formula>) -> Option<Formula> {
    let len = |plan: &Option<Formula>| plan.as_ref().map_or(u64::MAX, |plan| plan.len);
    if len(&second) < len(&first) { second } else { first }
}

fn pair(levels: &[u64]) -> [u64; 2] {
    [levels[0], levels[1]]
}

impl Formula {
    /// The moves from `first` on, without end.
    pub fn moves_from(&self, first: u64) -> FormulaMoves<'_> {
        let walked = first.saturating_sub(self.lead.len() as u64);
        FormulaMoves {
            lead: self.lead[(first - walked) as usize..].iter(),
            walk: self.walk.after(walked / 2),
            pours_next: walked % 2 == 1,
        }
    }

    pub fn step(&self, index: u64) -> Step {
        let replay = |mut levels: [u64; 2], made: &[Move], action| {
            made.iter().for_each(|made| made.apply(&mut levels, &self.capacities));
            Step::new(Levels::of(&levels), action, &self.capacities)
        };
        let Some(walked) = index.checked_sub(self.lead.len() as u64) else {
            return replay(self.start, &self.lead[..index as usize], self.lead[index as usize]);
        };
        let walk = self.walk.after(walked / 2);
        let opener = walk.opener();
        match walked % 2 {
            0 => replay(walk.levels(), &[], opener),
            _ => replay(walk.levels(), &[opener], walk.pour()),
        }
    }
}

pub struct FormulaMoves<'a> {
    lead: std::slice::Iter<'a, Move>,
    walk: Walk,
    pours_next: bool,
}

impl Iterator for FormulaMoves<'_> {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        if let Some(action) = self.lead.next() {
            return Some(*action);
        }
        self.pours_next = !self.pours_next;
        Some(if self.pours_next { self.walk.opener() } else { PAIRS[self.walk.next_pair()][1] })
    }
}
