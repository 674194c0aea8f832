//! Lists of plain puzzles: distinct, solvable, and with an optimum in a chosen range.

use std::ops::ControlFlow::{Break, Continue};
use std::ops::RangeInclusive;

use foldhash::{HashMap, HashSet};

use crate::puzzle::{Goal, Levels, Place, Pot, Puzzle};
use crate::random::Random;
use crate::solve::two_pots::{Cycle, Walk};
use crate::solve::{Limit, Progress, Survey, Work, capacity_gcd, solve, solve_within};
use crate::text::{counted, grouped};

/// The states looked at since the last success before the generator gives up: under a second.
const PATIENCE: u64 = 8_000_000;

/// How far one set of pots is explored: the states of a search, or the pairs of a two-pot walk.
const STATES_PER_SET: u64 = 100_000;
const PAIRS_PER_SET: u64 = 200;

/// Setting up, and solving for one target, cost about as much as looking at this many states.
const STATES_PER_SETTING_UP: u64 = 50;
const STATES_PER_SAMPLE: u64 = 5_000;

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

/// Makes puzzles whose capacities come in rising order, so that none is another with its pots swapped.
pub fn generate(request: Request) -> Result<Vec<Puzzle>, Unmet> {
    let mut generator = Generator::new(request);
    while generator.puzzles.len() < generator.request.count {
        match generator.obstacle() {
            Some(unmet) => return Err(unmet),
            None => generator.try_new_pots(),
        }
    }
    Ok(generator.puzzles)
}

struct Generator {
    request: Request,
    random: Random,
    puzzles: Vec<Puzzle>,
    made: HashSet<(Levels, u64)>,
    /// Sets of pots with no target left. Once that is all of them, the request cannot be met.
    spent: HashSet<Levels>,
    /// The states looked at since the last success.
    effort: u64,
    /// Whether a search has fallen short of the moves wanted, as it does for long plans of large pots.
    samples: bool,
}

/// Targets that may suit a set of pots.
struct Candidates {
    amounts: Vec<u64>,
    are_all: bool,
    are_known_to_suit: bool,
}

impl Generator {
    fn new(request: Request) -> Self {
        Self {
            random: Random(request.seed),
            request,
            puzzles: Vec::new(),
            made: HashSet::default(),
            spent: HashSet::default(),
            effort: 0,
            samples: false,
        }
    }

    fn obstacle(&self) -> Option<Unmet> {
        let (request, found) = (&self.request, self.puzzles.len());
        let (fewest, most) = request.moves.clone().into_inner();
        let patience = request.limit.states_or(PATIENCE);
        let choose =
            |sets: u64, pot: u64| Some(sets.checked_mul(request.sizes() + pot)? / (pot + 1));
        if request.pots == 2 && fewest == most && most > 1 && most % 2 == 1 {
            Some(Unmet::Odd(most))
        } else if (0..request.pots as u64).try_fold(1, choose) == Some(self.spent.len() as u64) {
            Some(if found == 0 { Unmet::NoneAtAll } else { Unmet::TooFew(found) })
        } else {
            (self.effort > patience).then_some(Unmet::GaveUp { found, states: patience })
        }
    }

    fn try_new_pots(&mut self) {
        let mut capacities = Levels::empty(self.request.pots);
        let (smallest, sizes) = (*self.request.capacities.start(), self.request.sizes());
        capacities.fill_with(|| smallest + self.random.below(sizes));
        capacities.sort_unstable();
        self.effort += 1;
        let pots = Puzzle::new(&capacities, Goal::Target(0, Place::AnyPot));
        let Some(pots) = pots.ok().filter(|_| !self.spent.contains(&capacities)) else { return };
        self.effort += STATES_PER_SETTING_UP;
        let targets = if pots.pots() == 2 {
            self.walked(&pots)
        } else if self.samples {
            Candidates { amounts: self.sampled(&pots), are_all: false, are_known_to_suit: false }
        } else {
            self.searched(&pots)
        };
        self.choose_among(targets, &pots);
    }

    fn choose_among(&mut self, mut targets: Candidates, pots: &Puzzle) {
        let capacities = Levels::of(pots.capacities());
        while !targets.amounts.is_empty() {
            let pick = self.random.below(targets.amounts.len() as u64) as usize;
            let target = targets.amounts.swap_remove(pick);
            let puzzle = pots.with_target(target);
            let suits = targets.are_known_to_suit
                || solve(&puzzle)
                    .plan()
                    .is_some_and(|plan| self.request.moves.contains(&plan.len()));
            if suits && self.made.insert((capacities, target)) {
                self.effort = 0;
                return self.puzzles.push(puzzle);
            }
            self.effort += 1;
        }
        if targets.are_all {
            self.spent.insert(capacities);
        }
    }

    /// The targets whose optimum a search finds to be in range.
    fn searched(&mut self, pots: &Puzzle) -> Candidates {
        let largest = pots.capacities().largest();
        let measurable = largest / capacity_gcd(pots) + 1;
        let mut survey = Survey::new(pots, largest, Limit::States(STATES_PER_SET).into());
        let mut optima = HashMap::default();
        let are_all = loop {
            let advanced = survey.advance();
            for amount in &survey.measured {
                optima.entry(*amount).or_insert(survey.cost().moves);
            }
            let is_deep_enough = survey.progress().depth > *self.request.moves.end();
            match advanced {
                _ if optima.len() as u64 == measurable || is_deep_enough => break true,
                Break(end) => break end.is_ok(),
                Continue(_) => {}
            }
        };
        let Progress { states, depth } = survey.progress();
        self.samples = !are_all && depth <= *self.request.moves.start();
        self.effort = if self.samples { 0 } else { self.effort + states };
        optima.retain(|amount, moves| *amount > 0 && self.request.moves.contains(moves));
        let mut amounts: Vec<_> = optima.keys().copied().collect();
        amounts.sort_unstable();
        Candidates { amounts, are_all, are_known_to_suit: true }
    }

    /// What two pots hold after a number of moves in range. Some of that has a shorter plan.
    fn walked(&mut self, pots: &Puzzle) -> Candidates {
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
        Candidates { amounts: targets, are_all: spare == 0, are_known_to_suit: false }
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
}
