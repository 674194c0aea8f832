//! The lowest price, as a nearest solution of `Σ potfuls × capacity = target` for each keeper and
//! each choice of which part-full levels count.

use std::ops::ControlFlow::{self, Break, Continue};

use super::Relay;
use super::share::{Share, Shares, keepers};
use crate::lattice::{Descent, Lattice, Overflow, Vector};
use crate::puzzle::{Place, Puzzle};
use crate::solve::{GaveUp, Limit, Progress, Work};

/// The nodes visited between looks at the outside world.
const SLICE: u64 = 32;

/// The nodes allowed by default, and the fewest that a limit on states can cut that to.
const MOST_NODES: u64 = 5_000_000;
const LEAST_NODES: u64 = 100_000;

pub struct Pricing {
    puzzle: Puzzle,
    target: u64,
    lattice: Result<Lattice, Overflow>,
    /// The cases still to try: a keeper, and a bit for each pot whose level counts.
    cases: Vec<(usize, u32)>,
    current: Option<(Shares, Descent)>,
    best: Option<(u64, Shares)>,
    nodes: u64,
    most_nodes: u64,
}

impl Pricing {
    /// Starts on a puzzle of this family that arithmetic has not ruled out.
    pub fn new(puzzle: &Puzzle, target: u64, place: Place, limit: Limit) -> Self {
        let (capacities, start) = (puzzle.capacities(), puzzle.start());
        let part_full: u32 = (0..puzzle.pots())
            .map(|pot| u32::from((1..capacities[pot]).contains(&start[pot])) << pot)
            .sum();
        let mut cases = Vec::new();
        for keeper in keepers(puzzle, place).filter(|pot| capacities[*pot] >= target) {
            cases.extend(
                (0..=part_full)
                    .filter(|counted| counted & !part_full == 0)
                    .map(|counted| (keeper, counted)),
            );
        }
        cases.reverse();
        Self {
            puzzle: puzzle.clone(),
            target,
            lattice: Lattice::new(capacities),
            cases,
            current: None,
            best: None,
            nodes: 0,
            most_nodes: limit.states_or(MOST_NODES).max(LEAST_NODES),
        }
    }

    /// Visits a node, and says whether there was one.
    fn step(&mut self) -> Result<bool, Overflow> {
        let lattice = self.lattice.as_ref().map_err(|overflow| *overflow)?;
        if self.current.as_ref().is_none_or(|(_, descent)| descent.is_done()) {
            let Some((keeper, counted)) = self.cases.pop() else { return Ok(false) };
            let (capacities, start) = (self.puzzle.capacities(), self.puzzle.start());
            let bare = |pot: usize| {
                Share::bare(capacities[pot], start[pot], pot == keeper, counted >> pot & 1 == 1)
            };
            let shares: Shares = (0..self.puzzle.pots()).map(bare).collect();
            let total = i128::from(self.target) - shares.iter().map(Share::litres).sum::<i128>();
            let centre = std::array::from_fn(|pot| shares.get(pot).map_or(0, centre));
            self.current = Some((shares, Descent::new(lattice, total, centre)?));
        }
        let Some((shares, descent)) = &mut self.current else { return Ok(false) };
        // In quarters, the distance is twice the price, and one more for each pot that is empty or full.
        let slack = shares.iter().filter(|share| !share.is_part_full()).count() as i128;
        let limit =
            self.best.as_ref().map_or(i128::MAX, |(price, _)| 2 * (i128::from(*price) - 1) + slack);
        if let Some((distance, potfuls)) = descent.step(limit)? {
            let price = u64::try_from((distance - slack) / 2).map_err(|_| Overflow)?;
            self.best = Some((price, with_potfuls(shares, &potfuls)));
        }
        Ok(true)
    }
}

/// The potfuls at which a pot's price is least, in quarters. An empty or full pot can be written two
/// ways, and the cheaper of them is cheapest midway between the two.
fn centre(share: &Share) -> i128 {
    if share.is_part_full() {
        return (2 * share.twice_cheapest()).into();
    }
    let other = share.rewritten();
    (share.twice_cheapest() + other.twice_cheapest() - 2 * other.potfuls).into()
}

fn with_potfuls(shares: &Shares, potfuls: &Vector) -> Shares {
    let cheapest = |(share, potfuls): (&Share, &i128)| {
        let share = Share { potfuls: *potfuls as i64, ..*share };
        let other = share.rewritten();
        if !share.is_part_full() && other.price() < share.price() { other } else { share }
    };
    shares.iter().zip(potfuls).map(cheapest).collect()
}

impl Work for Pricing {
    type Output = Result<Relay, GaveUp>;

    fn advance(&mut self) -> ControlFlow<Self::Output, Progress> {
        for _ in 0..SLICE {
            match (self.step(), &self.best) {
                (Ok(false), Some((_, shares))) => {
                    return Break(Ok(Relay::new(shares, self.target)));
                }
                (Ok(true), _) if self.nodes < self.most_nodes => self.nodes += 1,
                _ => return Break(Err(GaveUp { states: self.nodes })),
            }
        }
        Continue(Progress { states: self.nodes, depth: 0 })
    }
}
