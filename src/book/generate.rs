//! New puzzles: distinct, solvable, and with an optimum in a chosen range.

use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;

use foldhash::{HashMap, HashSet};

use crate::puzzle::{Goal, Levels, Place, Pot, Puzzle};
use crate::solve::two_pots::{Cycle, Walk};
use crate::solve::{Limit, MoveSurvey, Survey, capacity_gcd, solve, solve_within};
use crate::text::{counted, grouped};

/// The states looked at since the last success before the generator gives up: under a second.
const PATIENCE: u64 = 8_000_000;

/// How far one set of pots is explored: the states of a search, or the pairs of a two-pot walk.
const STATES_PER_SET: u64 = 100_000;
const PAIRS_PER_SET: u64 = 200;

/// Solving for one target costs about as much as looking at this many states.
const STATES_PER_SAMPLE: u64 = 5_000;

#[derive(Clone, Debug)]
pub struct Request {
    pub count: usize,
    pub pots: usize,
    pub moves: RangeInclusive<u64>,
    pub capacities: RangeInclusive<u64>,
    pub seed: u64,
    pub limit: Limit,
}

impl Request {
    /// How many sizes of pot there are to choose from.
    fn sizes(&self) -> u64 {
        self.capacities.end() + 1 - self.capacities.start()
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Unmet {
    #[error("from empty, two pots take 1 move or an even number, never {0}; widen --moves")]
    Odd(u64),
    #[error("no pots of these sizes take that many moves; change --moves, or widen the capacities")]
    NoneAtAll,
    #[error("these settings allow only {}; widen --moves, raise --max-capacity or lower --count", counted(*.0 as u64, "puzzle"))]
    TooFew(usize),
    #[error("found {}, then no more within the limit of {} states; widen --moves, change --max-capacity or raise --max-states", counted(*found as u64, "puzzle"), grouped(*states))]
    GaveUp { found: usize, states: u64 },
}

/// A seed that differs from run to run.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}

/// SplitMix64. It is spelled out here because a seed must never change its meaning.
struct Random(u64);

impl Random {
    fn below(&mut self, bound: u64) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((u128::from(mixed ^ mixed >> 31) * u128::from(bound)) >> 64) as u64
    }
}

struct Generator<'a> {
    request: &'a Request,
    random: Random,
    made: HashSet<(Levels, u64)>,
    /// Sets of pots with no target left. Once that is all of them, the request cannot be met.
    spent: HashSet<Levels>,
    effort: u64,
    /// Whether searches have stopped finding puzzles, as they do for long plans of large pots.
    samples: bool,
}

/// Capacities come in rising order, so no puzzle is another with its pots swapped.
pub fn generate(request: &Request) -> Result<Vec<Puzzle>, Unmet> {
    let (fewest, most) = request.moves.clone().into_inner();
    if request.count > 0 && request.pots == 2 && fewest == most && most > 1 && most % 2 == 1 {
        return Err(Unmet::Odd(most));
    }
    let patience = request.limit.states_or(PATIENCE);
    let choose = |sets: u64, pot: u64| Some(sets.checked_mul(request.sizes() + pot)? / (pot + 1));
    let all_sets = (0..request.pots as u64).try_fold(1, choose);
    let (made, spent) = Default::default();
    let mut generator =
        Generator { request, random: Random(request.seed), made, spent, effort: 0, samples: false };
    let mut puzzles = Vec::new();
    while puzzles.len() < request.count {
        if all_sets == Some(generator.spent.len() as u64) {
            return Err(if puzzles.is_empty() {
                Unmet::NoneAtAll
            } else {
                Unmet::TooFew(puzzles.len())
            });
        } else if generator.effort > patience && request.pots > 2 && !generator.samples {
            // Only now, so that a seed that searching can serve keeps its meaning.
            generator.samples = true;
            generator.effort = 0;
        } else if generator.effort > patience {
            return Err(Unmet::GaveUp { found: puzzles.len(), states: patience });
        }
        puzzles.extend(generator.attempt());
    }
    Ok(puzzles)
}

impl Generator<'_> {
    fn attempt(&mut self) -> Option<Puzzle> {
        let mut capacities = Levels::empty(self.request.pots);
        capacities.fill_with(|| {
            self.request.capacities.start() + self.random.below(self.request.sizes())
        });
        capacities.sort_unstable();
        self.effort += 1;
        if self.spent.contains(&capacities) {
            return None;
        }
        // Setting up costs about as much as looking at this many states.
        self.effort += 50;
        let pots = Puzzle::new(&capacities, Goal::Target(0, Place::AnyPot)).ok()?;
        let is_searched = pots.pots() > 2 && !self.samples;
        let (mut targets, that_is_all) = match pots.pots() {
            2 => self.walked(&pots),
            _ if is_searched => self.searched(&pots),
            _ => (self.sampled(&pots), false),
        };
        while !targets.is_empty() {
            let target = targets.swap_remove(self.random.below(targets.len() as u64) as usize);
            let puzzle = pots.with_target(target);
            let in_range = || {
                solve(&puzzle).plan().is_some_and(|plan| self.request.moves.contains(&plan.len()))
            };
            if (is_searched || in_range()) && self.made.insert((capacities, target)) {
                self.effort = 0;
                return Some(puzzle);
            }
            self.effort += 1;
        }
        if that_is_all {
            self.spent.insert(capacities);
        }
        None
    }

    /// What two pots hold after a number of moves in range, and whether that is every such amount.
    /// Some of them have a shorter plan.
    fn walked(&mut self, pots: &Puzzle) -> (Vec<u64>, bool) {
        let capacities = [pots.capacities()[0], pots.capacities()[1]];
        let first = (self.request.moves.start() / 2).max(1);
        let last = (self.request.moves.end() / 2).clamp(1, Cycle::new(capacities).period());
        let spare = (last + 1).saturating_sub(first + PAIRS_PER_SET);
        let first = first + self.random.below(spare + 1);
        let mut targets = Vec::new();
        for source in [0, 1] {
            let walk = Walk::new(capacities, Pot::at(source), 0);
            let pairs = (first..=last).take(PAIRS_PER_SET as usize);
            targets.extend(
                pairs.flat_map(|pairs| walk.after(pairs).levels()).filter(|level| *level > 0),
            );
        }
        targets.sort_unstable();
        targets.dedup();
        (targets, spare == 0)
    }

    /// What the pots hold some way along the plan for a random target. That often has no shorter plan.
    fn sampled(&mut self, pots: &Puzzle) -> Vec<u64> {
        self.effort += STATES_PER_SAMPLE;
        let gcd = capacity_gcd(pots);
        let target = gcd * (1 + self.random.below(pots.capacities().largest() / gcd));
        let outcome = solve_within(&pots.with_target(target), Limit::States(STATES_PER_SET));
        let (fewest, most) = self.request.moves.clone().into_inner();
        let Some(plan) = outcome.plan().filter(|plan| plan.len() >= fewest) else {
            return Vec::new();
        };
        let moves = fewest + self.random.below(most.min(plan.len()) + 1 - fewest);
        plan.step(moves - 1).map_or(Vec::new(), |step| step.after.to_vec())
    }

    /// The targets whose optimum is in range, and whether the search saw every such target.
    fn searched(&mut self, pots: &Puzzle) -> (Vec<u64>, bool) {
        let measurable = pots.capacities().largest() / capacity_gcd(pots) + 1;
        let mut survey = MoveSurvey::new(pots, Limit::States(STATES_PER_SET));
        let mut optima = HashMap::default();
        let that_is_all = loop {
            let end =
                survey.advance(&mut |amount, cost| _ = optima.entry(amount).or_insert(cost.moves));
            if optima.len() as u64 == measurable
                || survey.progress().depth > *self.request.moves.end()
            {
                break true;
            } else if let Some(is_complete) = end {
                break is_complete;
            }
        };
        self.effort += survey.progress().states;
        optima.retain(|amount, moves| *amount > 0 && self.request.moves.contains(moves));
        let mut targets: Vec<_> = optima.into_keys().collect();
        targets.sort_unstable();
        (targets, that_is_all)
    }
}
