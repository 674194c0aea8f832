//! A plan for two pots that is computed rather than stored.

use arrayvec::ArrayVec;

use super::walk::{PAIRS, Walk};
use crate::puzzle::{Cost, Least, Levels, Move, Step};

pub type Lead = ArrayVec<Move, 3>;

#[derive(Clone, Debug)]
pub struct Formula {
    pub(super) start: [u64; 2],
    pub capacities: [u64; 2],
    pub lead: Lead,
    pub walk: Walk,
    pub len: u64,
    pub(super) least: Least,
}

impl Formula {
    #[inline(always)]
    pub fn cost_of_first(&self, moves: u64) -> Cost {
        match self.least {
            Least::Moves => Cost::in_moves(moves),
            _ => Cost { amount: self.litres_in_first(moves), moves },
        }
    }

    fn litres_in_first(&self, moves: u64) -> u128 {
        let led = moves.min(self.lead.len() as u64);
        let pairs = (moves - led) / 2;
        let unpaired = (0..led).chain(led + 2 * pairs..moves);
        let litres = unpaired.map(|index| self.least.cost(&self.step(index)).amount);
        litres.sum::<u128>() + self.walk.amount_in(pairs, self.least)
    }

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
