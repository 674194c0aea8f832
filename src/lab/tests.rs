//! Each strategy against a separate, plain version of it, written as a textbook would.

use std::collections::{HashMap, HashSet, VecDeque};

use proptest::prelude::{any, prop, prop_assert, prop_assert_eq, proptest};
use strum::VariantArray;

use super::*;
use crate::puzzle::{Levels, Puzzle};
use crate::solve::{Optimum, Work, solve};
use crate::testing::{any_bounded_variant, any_costed_puzzle, puzzle, seeded};
use crate::words::story;

/// A textbook search. Each of its functions says whether it found the goal.
struct Textbook<'a> {
    puzzle: &'a Puzzle,
    method: Method,
    expanded: Vec<Levels>,
}

impl Textbook<'_> {
    fn expand(&mut self, levels: Levels) -> Vec<(Levels, u128)> {
        self.expanded.push(levels);
        let steps = self
            .method
            .move_order
            .moves(self.puzzle)
            .into_iter()
            .map(|action| self.puzzle.step(levels, action).unwrap());
        steps.map(|step| (step.after, self.puzzle.tariff().cost(&step).amount)).collect()
    }

    fn wins(&self, levels: &Levels, when: GoalTest) -> bool {
        self.method.goal_test() == when && self.puzzle.goal().is_met(levels)
    }

    fn breadth_first(&mut self) -> bool {
        let start = *self.puzzle.start();
        let (mut queue, mut seen) = (VecDeque::from([start]), HashSet::from([start]));
        while let Some(levels) = queue.pop_front() {
            if self.wins(&levels, GoalTest::Taken) {
                return true;
            }
            for (next, _) in self.expand(levels) {
                if self.wins(&next, GoalTest::Found) {
                    return true;
                } else if seen.insert(next) {
                    queue.push_back(next);
                }
            }
        }
        false
    }

    /// With a limit, a state is visited again when it is reached in fewer moves.
    fn depth_first(&mut self, limit: Option<usize>, depths: &mut HashMap<Levels, usize>) -> bool {
        let mut stack = vec![(*self.puzzle.start(), 0)];
        depths.insert(*self.puzzle.start(), 0);
        while let Some((levels, depth)) = stack.pop() {
            if self.wins(&levels, GoalTest::Taken) {
                return true;
            } else if Some(depth) == limit {
                continue;
            }
            let mut children = Vec::new();
            for (next, _) in self.expand(levels) {
                if self.wins(&next, GoalTest::Found) {
                    return true;
                } else if depths.get(&next).is_none_or(|old| limit.is_some() && depth + 1 < *old) {
                    depths.insert(next, depth + 1);
                    stack.retain(|(waiting, _)| *waiting != next);
                    children.push((next, depth + 1));
                }
            }
            stack.extend(children.into_iter().rev());
        }
        false
    }

    fn deepening(&mut self) -> bool {
        let mut seen = 0;
        for limit in 0.. {
            let mut depths = HashMap::new();
            if self.depth_first(Some(limit), &mut depths) {
                return true;
            } else if std::mem::replace(&mut seen, depths.len()) == depths.len() {
                break;
            }
        }
        false
    }

    fn best_first(&mut self, priority: fn(u128, u128) -> (u128, u128), reopens: bool) -> bool {
        let (puzzle, heuristic) = (self.puzzle, self.method.heuristic);
        let estimate = |levels: &Levels| match heuristic {
            Heuristic::Exact => {
                Optimum::from(&solve(&puzzle.starting_at(*levels))).best().unwrap_or(NO_WAY)
            }
            _ => heuristic.estimate(puzzle, levels).unwrap(),
        };
        let (mut open, mut costs) =
            (vec![(*puzzle.start(), 0, (0, 0))], HashMap::from([(*puzzle.start(), 0)]));
        while let Some(first) = (0..open.len()).min_by_key(|at| open[*at].2) {
            let (levels, g, _) = open.remove(first);
            if self.wins(&levels, GoalTest::Taken) {
                return true;
            }
            for (next, cost) in self.expand(levels) {
                if self.wins(&next, GoalTest::Found) {
                    return true;
                } else if costs.get(&next).is_none_or(|old| reopens && g + cost < *old) {
                    costs.insert(next, g + cost);
                    open.retain(|(waiting, ..)| *waiting != next);
                    open.push((next, g + cost, priority(g + cost, estimate(&next))));
                }
            }
        }
        false
    }

    fn run(&mut self) -> bool {
        match self.method.strategy {
            _ if self.wins(self.puzzle.start(), GoalTest::Found) => true,
            Strategy::Bfs => self.breadth_first(),
            Strategy::Dfs => self.depth_first(None, &mut HashMap::new()),
            Strategy::Ids => self.deepening(),
            Strategy::Ucs => self.best_first(|g, _| (g, 0), true),
            Strategy::Greedy => self.best_first(|_, h| (h, 0), false),
            Strategy::Astar => self.best_first(|g, h| (g + h, h), true),
        }
    }
}

#[test]
fn the_published_counts_agree() {
    let counts = Recorder::summary(&puzzle("2 16 32 13 --start 1,1,1"), Method::default(), 1000)
        .finish(|_| {})
        .unwrap()
        .counts;
    assert_eq!((counts.expanded, counts.seen), (69, 128));
}

#[test]
fn the_gap_is_caught_overestimating() {
    let method =
        Method { strategy: Strategy::Astar, heuristic: Heuristic::Gap, ..Method::default() };
    let verdict = |name| {
        Recorder::summary(&puzzle(name), method, 1000)
            .finish(|_| {})
            .unwrap()
            .admissibility
            .unwrap()
    };
    assert_eq!(
        verdict("3 9 9"),
        Admissibility::Fails { levels: Levels::of(&[0, 0]), estimate: 9, truth: 1 }
    );
    assert_eq!(verdict("1 2 1"), Admissibility::Holds);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_strategy_expands_in_the_textbook_order(
        puzzle in proptest::prop_oneof![any_costed_puzzle(3, 7), any_bounded_variant(3, 7)],
        heuristic in prop::sample::select(Heuristic::VARIANTS),
        goal_test in prop::sample::select(&[None, None, Some(GoalTest::Found), Some(GoalTest::Taken)][..]),
        turns in any::<u8>(),
    ) {
        let move_order = (0..turns % 6).fold(MoveOrder::default(), |order, _| order.next());
        let optimum = Optimum::from(&solve(&puzzle)).best();
        for strategy in Strategy::VARIANTS.iter().copied() {
            let method = Method { strategy, heuristic, goal_test, move_order };
            let trace = Recorder::new(&puzzle, method, 100_000).finish(|_| {}).unwrap();
            let mut expanded = Vec::new();
            for moment in (0..=trace.last_event()).map(|index| trace.moment(index)) {
                if let Event::Take(node, taking) = moment.event {
                    prop_assert_eq!(trace.moment(moment.index - 1).frontier()[0], node);
                    expanded.extend((taking == Taking::Expanded).then_some(moment.nodes[node].levels));
                }
            }
            let mut textbook = Textbook { puzzle: &puzzle, method, expanded: Vec::new() };
            prop_assert_eq!(textbook.run(), trace.ending == Ending::Goal);
            prop_assert_eq!(expanded, textbook.expanded, "{:?}", method);
            prop_assert_eq!(Recorder::summary(&puzzle, method, 100_000).finish(|_| {}).unwrap().counts, trace.counts);

            let end = trace.plan().iter().fold(*puzzle.start(), |levels, action| puzzle.step(levels, *action).unwrap().after);
            prop_assert_eq!(puzzle.goal().is_met(&end), optimum.is_some());
            let conclusion = story::conclusion(&trace, None);
            let promises = !conclusion.contains("may not be the optimum");
            let is_sound = trace.admissibility.as_ref().is_none_or(|it| *it == Admissibility::Holds);
            let is_proved = matches!(strategy, Strategy::Ucs | Strategy::Astar) && is_sound && goal_test.is_none();
            prop_assert!(promises || !is_proved, "{}", conclusion);
            prop_assert!(!promises || trace.cost().map(|cost| cost.amount) == optimum, "{:?}", method);
        }
    }
}
