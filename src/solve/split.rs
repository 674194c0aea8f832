//! The classic split. Pouring from the reservoir is FILL and pouring into it is DROP, so the other
//! two pots are a pair with a tap and a drain, move for move.

use super::two_pots::{self, Formula};
use crate::puzzle::{Capacities, Goal, Levels, Move, Pattern, Place, Pot, Puzzle, Step};

#[derive(Clone, Debug)]
pub struct Split {
    pub reservoir: Pot,
    pub others: [Pot; 2],
    pub water: u64,
    pub capacities: Capacities,
    /// The other two pots by themselves, with no goal yet.
    pub pair: Puzzle,
}

#[derive(Debug)]
pub struct SplitPlan {
    pub split: Split,
    pub formula: Formula,
}

impl Split {
    pub fn new(puzzle: &Puzzle, reservoir: Pot) -> Self {
        let others = [0, 1].map(|at| Pot::at(at + usize::from(at >= reservoir.index())));
        let of_others = |amounts: &[u64]| others.map(|pot| amounts[pot.index()]);
        let pair = Puzzle::new(&of_others(puzzle.capacities()), Goal::Levels(Pattern::free(2)))
            .and_then(|pair| pair.with_start(&of_others(puzzle.start())))
            .expect("two pots of a valid puzzle are valid");
        let (water, capacities) = (puzzle.start().total(), *puzzle.capacities());
        Self { reservoir, others, water, capacities, pair: pair.with_unit(puzzle.unit()) }
    }

    /// A puzzle for the pair, for each way in which the three pots could meet a goal.
    pub fn pair_puzzles(&self, goal: &Goal) -> Vec<Puzzle> {
        let patterns = match *goal {
            Goal::Target(total, Place::Total) if total == self.water => vec![Pattern::free(3)],
            _ => goal.patterns(3),
        };
        let room = |place: Place| place.room(self.pair.capacities());
        let fits = |goal: &Goal| goal.demands().all(|(amount, place)| amount <= room(place));
        let goals = patterns.iter().filter_map(|pattern| self.pair_goal(pattern)).filter(fits);
        goals.map(|goal| self.pair.with_goal(goal)).collect()
    }

    /// What the reservoir does not hold is in the pair.
    fn pair_goal(&self, pattern: &Pattern) -> Option<Goal> {
        let mut levels = self.others.map(|pot| pattern.level(pot.index()));
        if let Some(kept) = pattern.level(self.reservoir.index()) {
            let rest = self.water.checked_sub(kept)?;
            levels = match levels {
                [None, None] => return Some(Goal::Target(rest, Place::Total)),
                [Some(first), None] => [Some(first), Some(rest.checked_sub(first)?)],
                [None, Some(second)] => [Some(rest.checked_sub(second)?), Some(second)],
                [Some(first), Some(second)] => (first + second == rest).then_some(levels)?,
            };
        }
        let ask = |all: Pattern, pot: usize| levels[pot].map_or(all, |level| all.with(pot, level));
        Some(Goal::Levels((0..2).fold(Pattern::free(2), ask)))
    }

    pub fn best(self, goal: &Goal) -> Option<SplitPlan> {
        let formulas = self.pair_puzzles(goal).into_iter().filter_map(|it| two_pots::best(&it));
        Some(SplitPlan { formula: formulas.min_by_key(|formula| formula.len)?, split: self })
    }

    /// The pour that one of the pair's moves stands for.
    #[inline(always)]
    pub fn pour(&self, action: Move) -> Move {
        let end = |pot: Option<Pot>| pot.map_or(self.reservoir, |pot| self.others[pot.index()]);
        Move::Pour(end(action.source()), end(action.sink()))
    }
}

impl SplitPlan {
    pub fn step(&self, index: u64) -> Step {
        let (split, step) = (&self.split, self.formula.step(index));
        let mut before = Levels::of(&[split.water - step.before.total(); 3]);
        for (pot, level) in split.others.iter().zip(step.before.iter()) {
            before[pot.index()] = *level;
        }
        Step::new(before, split.pour(step.action), &split.capacities)
    }
}
