//! Trying a heuristic at every state, or at a sample of them.

use std::ops::ControlFlow::Break;
use std::task::Poll::{self, Pending, Ready};
use std::task::ready;

use super::distances::Distances;
use super::estimate::Estimate;
use super::heuristic::{Guide, Unusable};
use super::judgement::{Inconsistency, Judgement, Overestimate, Verdict};
use super::trace::Trace;
use crate::puzzle::{Levels, Move, Puzzle, Step};
use crate::solve::{Limit, Optimum, Solver, Work};

/// Moves to try in a slice.
const SLICE: usize = 500;

/// Where there are too many states to map: how many are tried, and how far the solver goes for each.
const SAMPLE: usize = 200;
const BRIEF_SEARCH: Limit = Limit::States(20_000);

pub(super) struct Judge {
    guide: Guide,
    moves: Vec<Move>,
    /// The states to try if they cannot all be mapped.
    sample: Vec<Levels>,
    judged: usize,
    /// The search from the state being judged, where nothing else gives its distance.
    search: Option<Box<Solver>>,
    so_far: Judgement,
}

impl Judge {
    pub fn new(guide: Guide, trace: &Trace) -> Self {
        let found = trace.nodes().iter().map(|node| &node.levels).take(SAMPLE);
        let sample = found.chain(trace.states().take(SAMPLE)).filter(|it| !it.are_past_limit());
        Self {
            guide,
            moves: trace.puzzle.moves(),
            sample: sample.copied().collect(),
            judged: 0,
            search: None,
            so_far: Judgement { admissible: Verdict::Unknown, consistent: Verdict::Unknown },
        }
    }

    pub fn poll(
        &mut self,
        puzzle: &Puzzle,
        distances: &mut Distances,
    ) -> Poll<Result<Judgement, Unusable>> {
        for _ in 0..SLICE / self.moves.len().max(1) {
            let all = ready!(distances.poll_states());
            let Some(&levels) = all.unwrap_or(&self.sample).get(self.judged) else {
                if all.is_some() {
                    self.so_far.admissible.hold_unless_failed();
                    self.so_far.consistent.hold_unless_failed();
                }
                return Ready(Ok(self.so_far.clone()));
            };
            let (estimate, is_mapped) = (self.guide.estimate(puzzle, &levels)?, all.is_some());
            if self.so_far.admissible == Verdict::Unknown
                && let Some(truth) = ready!(self.distance(puzzle, levels, distances))
                && estimate > truth.into()
            {
                self.so_far.admissible = Verdict::Fails(Overestimate { levels, estimate, truth });
            }
            if self.so_far.consistent == Verdict::Unknown
                && let Some(fault) = self.inconsistency(puzzle, levels, estimate)?
            {
                self.so_far.consistent = Verdict::Fails(fault);
            }
            self.judged += 1;
            if !is_mapped {
                break;
            }
        }
        Pending
    }

    fn distance(
        &mut self,
        puzzle: &Puzzle,
        levels: Levels,
        distances: &mut Distances,
    ) -> Poll<Option<u128>> {
        if let Some(known) = ready!(distances.poll(&levels)) {
            return Ready(Some(known));
        }
        let start = || Solver::new(&puzzle.starting_at(levels), BRIEF_SEARCH).into();
        let Break(outcome) = self.search.get_or_insert_with(start).advance() else {
            return Pending;
        };
        self.search = None;
        Ready(Optimum::from(&outcome).best())
    }

    fn inconsistency(
        &self,
        puzzle: &Puzzle,
        levels: Levels,
        from: Estimate,
    ) -> Result<Option<Inconsistency>, Unusable> {
        if puzzle.goal().is_met(&levels) && from > Estimate::default() {
            return Ok(Some(Inconsistency::NotZeroAtGoal(levels, from)));
        }
        for step in self.moves.iter().map(|action| Step::new(levels, *action, puzzle.capacities()))
        {
            let to = self.guide.estimate(puzzle, &step.after)?;
            if from > to + puzzle.cost(&step).amount {
                return Ok(Some(Inconsistency::Fall { step: step.into(), from, to }));
            }
        }
        Ok(None)
    }
}
