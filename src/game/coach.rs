//! The exact outcome from any position of one puzzle, found in slices and remembered.

use foldhash::HashMap;

use super::Line;
use crate::puzzle::{Levels, Puzzle, Step};
use crate::solve::{Limit, Optimum, Outcome, Plan, Progress, Search, by_arithmetic, first_astray};

/// How many positions of a plan are remembered ahead of the player. Moves made in another order
/// often rejoin it.
const LOOK_AHEAD: u64 = 16;

/// How many moves of plans are held beside a new search, other than the puzzle's own.
const MOST_MOVES_HELD: u64 = 4_000_000;

/// What a move did to the best total still possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    Extra(u64),
    DeadEnd,
}

pub struct Coach {
    puzzle: Puzzle,
    limit: Limit,
    /// Outcomes with their plans, which are let go if they grow large, and optima, which are not.
    known: HashMap<Levels, Outcome>,
    optima: HashMap<Levels, Optimum>,
    moves_held: u64,
    /// Only one search runs at a time, so the limit on memory holds for the whole app.
    search: Option<(Levels, Search)>,
}

impl Coach {
    pub fn new(puzzle: Puzzle, limit: Limit) -> Self {
        Self {
            puzzle,
            limit,
            known: HashMap::default(),
            optima: HashMap::default(),
            moves_held: 0,
            search: None,
        }
    }

    /// A coach that knows what this one has found so far.
    pub fn without_search(&self) -> Self {
        Self {
            known: self.known.clone(),
            optima: self.optima.clone(),
            moves_held: self.moves_held,
            ..Self::new(self.puzzle.clone(), self.limit)
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn limit(&self) -> Limit {
        self.limit
    }

    /// The outcome from a position, if it is known yet.
    pub fn outcome_from(&self, levels: &Levels) -> Option<Outcome> {
        self.known.get(levels).cloned().or_else(|| by_arithmetic(&self.puzzle.starting_at(*levels)))
    }

    /// The optimum from a position.
    pub fn optimum_from(&self, levels: &Levels) -> Optimum {
        let fresh = || self.outcome_from(levels).as_ref().map_or(Optimum::Searching, Optimum::from);
        self.optima.get(levels).copied().unwrap_or_else(fresh)
    }

    /// The outcome of the puzzle itself, if it is known yet.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome_from(self.puzzle.start())
    }

    pub fn plan(&self) -> Option<Plan> {
        self.outcome()?.plan().cloned()
    }

    pub fn progress(&self) -> Progress {
        self.search.as_ref().map(|(_, search)| search.progress()).unwrap_or_default()
    }

    /// Does a slice of the search for a plan from `levels`, and says whether there was any to do.
    pub fn study(&mut self, levels: &Levels) -> bool {
        if self.outcome_from(levels).is_some() {
            return false;
        }
        if self.moves_held > MOST_MOVES_HELD {
            self.known.retain(|from, _| from == self.puzzle.start());
            self.moves_held = 0;
        }
        if let Some(outcome) = self.search_from(levels) {
            self.keep(levels, outcome);
        }
        true
    }

    /// As [`Coach::study`], for a position left behind. Only its optimum is wanted, so no plan is let
    /// go for its sake.
    pub fn measure(&mut self, levels: &Levels) -> bool {
        if self.optimum_from(levels) != Optimum::Searching {
            return false;
        }
        match self.search_from(levels) {
            Some(outcome) if self.moves_held <= MOST_MOVES_HELD => self.keep(levels, outcome),
            Some(outcome) => _ = self.optima.insert(*levels, Optimum::from(&outcome)),
            None => {}
        }
        true
    }

    fn search_from(&mut self, levels: &Levels) -> Option<Outcome> {
        self.search.take_if(|(from, _)| from != levels);
        let begin = || (*levels, Search::new(&self.puzzle.starting_at(*levels), self.limit));
        let outcome = self.search.get_or_insert_with(begin).1.advance().break_value()?;
        self.rest();
        Some(outcome)
    }

    fn keep(&mut self, levels: &Levels, outcome: Outcome) {
        self.moves_held += outcome.plan().map_or(0, Plan::len);
        self.learn(*levels, outcome);
        self.look_ahead(levels);
    }

    /// Gives back the memory of a search under way.
    pub fn rest(&mut self) {
        self.search = None;
    }

    /// Carries what is known across a move, so that most moves need no search.
    pub fn follow(&mut self, step: &Step) {
        if let Some(dead_end @ Outcome::Impossible(_)) = self.known.get(&step.before).cloned() {
            self.learn(step.after, dead_end);
        }
        self.look_ahead(&step.after);
    }

    /// Remembers that the position after `moves` of the puzzle's own plan lies on that plan.
    pub fn rejoin(&mut self, moves: u64) {
        if let Some(rest) = self.plan().and_then(|plan| plan.rest_after(moves)) {
            self.remember(&rest);
        }
    }

    fn learn(&mut self, levels: Levels, outcome: Outcome) {
        self.optima.insert(levels, Optimum::from(&outcome));
        self.known.entry(levels).or_insert(outcome);
    }

    fn look_ahead(&mut self, levels: &Levels) {
        if let Some(plan) = self.known.get(levels).and_then(Outcome::plan).cloned() {
            self.remember(&plan);
        }
    }

    fn remember(&mut self, plan: &Plan) {
        let positions = plan
            .step(0)
            .map(|first| first.before)
            .into_iter()
            .chain(plan.steps_in(0..LOOK_AHEAD).map(|step| step.after));
        for (levels, made) in positions.zip(0..) {
            if let Some(rest) = plan.rest_after(made) {
                self.learn(levels, Outcome::Solved(rest));
            }
        }
    }

    /// What the move cost, if it cost anything and that is known yet.
    pub fn cost(&self, step: &Step) -> Option<Cost> {
        let before = self.optimum_from(&step.before).moves()?;
        match self.optimum_from(&step.after) {
            Optimum::Moves(after) => (after >= before).then(|| Cost::Extra(after + 1 - before)),
            Optimum::Impossible => Some(Cost::DeadEnd),
            Optimum::GaveUp | Optimum::Searching => None,
        }
    }

    /// The index of the line's first move off every shortest path, if there is one and it is known.
    pub fn first_astray(&self, line: &Line) -> Option<u64> {
        let left = |made: u64| {
            line.step(made - 1).map_or(Optimum::Searching, |step| self.optimum_from(&step.after))
        };
        first_astray(self.plan()?.len(), line.skipped + 1..=line.moves(), left)
            .map(|number| number - 1)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::solve::solve;
    use crate::testing::{any_puzzle, puzzle, seeded};

    #[test]
    fn following_the_plan_needs_no_second_search() {
        let mut coach =
            Coach::new(puzzle("100 51 49 50 --start 100,0,0 --no-tap --no-drain"), Limit::Memory);
        let start = *coach.puzzle().start();
        while coach.study(&start) {}
        let plan = coach.plan().unwrap();
        assert!(plan.len() > 2 * LOOK_AHEAD);
        for step in plan.steps() {
            coach.follow(&step);
            assert!(!coach.study(&step.after));
            assert_eq!(coach.cost(&step), None);
        }
    }

    #[test]
    fn long_plans_are_let_go_but_their_lengths_are_not() {
        let mut coach = Coach::new(puzzle("3 5 7 1"), Limit::Memory);
        let [start, first, second] =
            [[0, 0, 0], [1, 1, 1], [2, 2, 2]].map(|levels| Levels::of(&levels));
        while coach.study(&start) || coach.study(&first) {}
        coach.moves_held = MOST_MOVES_HELD + 1;
        while coach.study(&second) {}
        assert!(coach.plan().is_some() && coach.outcome_from(&first).is_none());
        assert_eq!(coach.optimum_from(&first), Optimum::Moves(0));

        // Otherwise the present position and an earlier one would push each other out for ever.
        let earlier = Levels::of(&[0, 1, 4]);
        coach.moves_held = MOST_MOVES_HELD + 1;
        while coach.measure(&earlier) {}
        assert!(!coach.study(&second));
        assert_eq!(coach.optimum_from(&earlier), Optimum::Moves(0));
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn what_is_reused_equals_a_fresh_solve(puzzle in any_puzzle(4, 9), picks in any::<[usize; 12]>()) {
            let (mut coach, mut line) = (Coach::new(puzzle.clone(), Limit::Memory), Line::new(&puzzle));
            let moves = puzzle.moves();
            while coach.study(puzzle.start()) {}
            for pick in picks {
                let step = puzzle.step(line.levels(), moves[pick % moves.len()]).unwrap();
                line.steps.push(step);
                coach.follow(&step);
                while coach.study(&step.after) {}
                let fresh = solve(&puzzle.starting_at(step.after));
                prop_assert_eq!(Optimum::from(&coach.outcome_from(&step.after).unwrap()), Optimum::from(&fresh));
            }
            let first_costly = line.steps.iter().position(|step| coach.cost(step).is_some());
            prop_assert_eq!(coach.first_astray(&line), first_costly.map(|index| index as u64));
        }
    }
}
