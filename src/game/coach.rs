//! What is known of the positions of one puzzle, and what follows from it.

use foldhash::HashMap;

use super::Line;
use crate::puzzle::{Levels, Puzzle, Step};
use crate::solve::{Optimum, Outcome, Plan, by_arithmetic, first_astray};

/// How many positions of a plan are remembered ahead of the player. Moves made in another order
/// often rejoin it.
const LOOK_AHEAD: u64 = 16;

/// How many searched moves are held, other than the plans from the start and from the present.
const MOST_MOVES_HELD: u64 = 4_000_000;

/// What a move did to the best total still possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    Extra(u128),
    DeadEnd,
}

pub struct Coach {
    puzzle: Puzzle,
    /// Outcomes with their plans, which are let go if they grow large, and optima, which are not.
    outcomes: HashMap<Levels, Outcome>,
    optima: HashMap<Levels, Optimum>,
    moves_held: u64,
}

impl Coach {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, outcomes: HashMap::default(), optima: HashMap::default(), moves_held: 0 }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The outcome from a position, if it is known yet.
    pub fn outcome_from(&self, levels: &Levels) -> Option<Outcome> {
        let at_once = || by_arithmetic(&self.puzzle.starting_at(*levels));
        self.outcomes.get(levels).cloned().or_else(at_once)
    }

    pub fn optimum_from(&self, levels: &Levels) -> Optimum {
        let fresh = || self.outcome_from(levels).as_ref().map_or(Optimum::Searching, Optimum::from);
        self.optima.get(levels).copied().unwrap_or_else(fresh)
    }

    fn knows(&self, levels: &Levels) -> bool {
        self.optimum_from(levels) != Optimum::Searching
    }

    /// The outcome of the puzzle itself, if it is known yet.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome_from(self.puzzle.start())
    }

    pub fn optimum(&self) -> Optimum {
        self.optimum_from(self.puzzle.start())
    }

    pub fn plan(&self) -> Option<Plan> {
        self.outcome()?.plan().cloned()
    }

    /// Takes the outcome from a position, while the player is at `present`.
    pub fn learn(&mut self, levels: Levels, outcome: Outcome, present: &Levels) {
        self.moves_held += outcome.plan().map_or(0, Plan::moves_held);
        self.store(levels, outcome);
        if self.moves_held > MOST_MOVES_HELD {
            self.outcomes.retain(|from, _| from == self.puzzle.start() || from == present);
            self.moves_held = 0;
        }
        self.look_ahead(&levels);
    }

    /// Carries what is known across a move, so that most moves need no search.
    pub fn follow(&mut self, step: &Step) {
        if let Some(dead_end @ Outcome::Impossible(_)) = self.outcomes.get(&step.before).cloned() {
            self.store(step.after, dead_end);
        }
        self.look_ahead(&step.after);
    }

    /// Whether the position after an earlier move is known, or follows from the one before it.
    pub fn can_judge(&mut self, step: &Step) -> bool {
        if !self.knows(&step.after) {
            self.look_ahead(&step.before);
            self.follow(step);
        }
        self.knows(&step.after)
    }

    /// Notes that the position after `moves` of the puzzle's own plan lies on that plan.
    pub fn rejoin(&mut self, moves: u64) {
        if let Some(rest) = self.plan().and_then(|plan| plan.rest_after(moves)) {
            self.store_positions_along(&rest);
        }
    }

    fn store(&mut self, levels: Levels, outcome: Outcome) {
        self.optima.insert(levels, Optimum::from(&outcome));
        self.outcomes.entry(levels).or_insert(outcome);
    }

    fn look_ahead(&mut self, levels: &Levels) {
        if let Some(plan) = self.outcomes.get(levels).and_then(Outcome::plan).cloned() {
            self.store_positions_along(&plan);
        }
    }

    fn store_positions_along(&mut self, plan: &Plan) {
        let Some(first) = plan.step(0) else { return };
        let later = plan.steps_in(0..LOOK_AHEAD).map(|step| step.after);
        for (made, levels) in (0..).zip([first.before].into_iter().chain(later)) {
            if let Some(rest) = plan.rest_after(made) {
                self.store(levels, Outcome::Solved(rest));
            }
        }
    }

    /// What the move lost, if it lost anything and that is known yet.
    pub fn loss(&self, step: &Step) -> Option<Loss> {
        let before = self.optimum_from(&step.before).best()?;
        match self.optimum_from(&step.after) {
            Optimum::Best(after) => {
                let total = after + self.puzzle.tariff().cost(step).amount;
                (total > before).then(|| Loss::Extra(total - before))
            }
            Optimum::Impossible => Some(Loss::DeadEnd),
            Optimum::GaveUp | Optimum::Searching => None,
        }
    }

    /// The index of the line's first move off every optimal path, if there is one and it is known.
    pub fn first_astray(&self, line: &Line) -> Option<u64> {
        let after = |made: u64| {
            let left = line
                .step(made - 1)
                .map_or(Optimum::Searching, |step| self.optimum_from(&step.after));
            (line.spent_by(made, self.puzzle.tariff()), left)
        };
        first_astray(self.optimum().best()?, line.skipped.moves + 1..=line.moves(), after)
            .map(|number| number - 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::solve;
    use crate::testing::puzzle;

    #[test]
    fn long_plans_are_let_go_but_their_lengths_are_not() {
        let puzzle = puzzle("3 5 7 --levels 1,_,_");
        let mut coach = Coach::new(puzzle.clone());
        let [start, earlier, present] =
            [[0, 0, 0], [1, 1, 1], [2, 2, 2]].map(|levels| Levels::of(&levels));
        for levels in [start, present, earlier] {
            coach.moves_held = MOST_MOVES_HELD + 1;
            coach.learn(levels, solve(&puzzle.starting_at(levels)), &present);
        }
        assert!(coach.plan().is_some() && coach.outcome_from(&present).is_some());
        assert!(coach.outcome_from(&earlier).is_none());
        assert_eq!(coach.optimum_from(&earlier), Optimum::Best(0));
    }
}
