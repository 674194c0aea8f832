//! A plan as arithmetic: each amount it measures is whole pots added and taken away.

use std::fmt;

use super::{Plan, Share, Split};
use crate::puzzle::{MAX_POTS, Move, Place, Pot, Puzzle, Step};

/// `2×5 − 2×3 = 4`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Equation {
    pub place: Place,
    /// How many times each capacity or starting level counts, additions first.
    terms: Vec<(i64, u64)>,
    amount: u64,
}

/// How many times each capacity, and then each starting level, counts towards an amount.
type Coefficients = [i64; 2 * MAX_POTS];

const NOTHING: Coefficients = [0; 2 * MAX_POTS];

fn only(index: usize) -> Coefficients {
    std::array::from_fn(|other| i64::from(other == index))
}

fn sum(a: Coefficients, b: Coefficients) -> Coefficients {
    std::array::from_fn(|index| a[index] + b[index])
}

/// Follows a plan with counts in place of litres.
struct Ledger {
    pots: [Coefficients; MAX_POTS],
}

impl Ledger {
    fn new(puzzle: &Puzzle) -> Self {
        let opening = |pot: usize| match puzzle.start().get(pot) {
            None | Some(0) => NOTHING,
            Some(level) if *level == puzzle.capacities()[pot] => only(pot),
            Some(_) => only(MAX_POTS + pot),
        };
        Self { pots: std::array::from_fn(opening) }
    }

    fn record(&mut self, step: &Step) {
        match step.action {
            Move::Fill(pot) => self.pots[pot.index()] = only(pot.index()),
            Move::Drop(pot) => self.pots[pot.index()] = NOTHING,
            Move::Pour(from, to) => {
                self.pour(from.index(), to.index(), step.after[from.index()] > 0)
            }
        }
    }

    fn pour(&mut self, from: usize, to: usize, some_is_left: bool) {
        let mut both = sum(self.pots[from], self.pots[to]);
        (self.pots[from], self.pots[to]) = if some_is_left {
            both[to] -= 1;
            (both, only(to))
        } else {
            (NOTHING, both)
        };
    }

    /// Gives every pot the keeper's sum, since the goal asks after only the one that holds it.
    fn settle(&mut self, shares: &[Share]) {
        let mut counts = NOTHING;
        for (pot, share) in shares.iter().enumerate() {
            counts[pot] = share.potfuls;
            counts[MAX_POTS + pot] = (share.counts_level && share.level > 0).into();
        }
        self.pots = [counts; MAX_POTS];
    }

    /// The pair keep their own ledger, and the reservoir has whatever they do not.
    fn follow_split(&mut self, split: &Split, plan: &Plan) {
        let mut pair = Self::new(&split.pair);
        pair.follow(plan);
        let mut rest = self.pots.into_iter().fold(NOTHING, sum);
        for (pot, own_counts) in split.others.iter().zip(pair.pots) {
            let mut counts = NOTHING;
            for (own, other) in split.others.iter().enumerate() {
                counts[other.index()] = own_counts[own];
                counts[MAX_POTS + other.index()] = own_counts[MAX_POTS + own];
            }
            self.pots[pot.index()] = counts;
            rest = sum(rest, counts.map(|count| -count));
        }
        self.pots[split.reservoir.index()] = rest;
    }

    /// Records the whole plan, taking a two-pot walk in one stride.
    fn follow(&mut self, plan: &Plan) {
        let Some((stretch, walk)) = plan.walk_in(&(0..plan.len())) else {
            return plan.steps().for_each(|step| self.record(&step));
        };
        plan.steps_in(0..stretch.start).for_each(|step| self.record(&step));
        let (source, sink) = (walk.source.index(), walk.sink().index());
        let pairs = (stretch.end - stretch.start) / 2;
        let fills = walk.fills_in(pairs);
        self.pots[source][source] += fills as i64;
        self.pots[source][sink] -= (pairs - fills) as i64;
        self.pour(source, sink, walk.after(pairs).levels()[source] > 0);
        plan.steps_in(stretch.end..plan.len()).for_each(|step| self.record(&step));
    }
}

impl Equation {
    /// An equation for each amount, other than 0, that the goal asks for.
    pub fn of(puzzle: &Puzzle, plan: &Plan) -> Vec<Self> {
        let mut ledger = Ledger::new(puzzle);
        match (plan.shares(), plan.split()) {
            (Some(shares), _) => ledger.settle(shares),
            (_, Some((split, plan))) => ledger.follow_split(split, &plan),
            _ => ledger.follow(plan),
        }
        let end = plan.last().map_or(*puzzle.start(), |step| step.after);
        let mut holders: Vec<_> = Pot::all(puzzle.pots()).collect();
        let equation = |(amount, mut place)| {
            if place == Place::AnyPot {
                let at = holders.iter().position(|pot| end[pot.index()] == amount);
                place = Place::Pot(holders.remove(at.expect("a plan ends at its goal")));
            }
            let counts = match place {
                Place::Pot(pot) => ledger.pots[pot.index()],
                _ => ledger.pots.into_iter().fold(NOTHING, sum),
            };
            Self { place, terms: terms(puzzle, &counts), amount }
        };
        puzzle.goal().demands().filter(|(amount, _)| *amount > 0).map(equation).collect()
    }
}

fn terms(puzzle: &Puzzle, counts: &Coefficients) -> Vec<(i64, u64)> {
    let capacities = counts.iter().zip(puzzle.capacities().iter());
    let starts = counts[MAX_POTS..].iter().zip(puzzle.start().iter());
    let mut terms: Vec<_> =
        starts.chain(capacities).map(|(count, litres)| (*count, *litres)).collect();
    terms.retain(|(count, _)| *count != 0);
    terms.sort_by_key(|(count, _)| *count < 0);
    terms
}

impl fmt::Display for Equation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, (count, litres)) in self.terms.iter().enumerate() {
            let sign = if *count < 0 {
                " − "
            } else if index > 0 {
                " + "
            } else {
                ""
            };
            write!(f, "{sign}{}×{litres}", count.unsigned_abs())?;
        }
        write!(f, " = {}", self.amount)
    }
}
