//! Each strategy against a separate, plain version of it, written as a textbook would.

use std::collections::{HashMap, HashSet, VecDeque};
use std::mem::replace;

use proptest::prelude::{any, prop, prop_assert, prop_assert_eq, proptest};
use strum::VariantArray;

use super::estimate::NO_WAY;
use super::heuristic::Guide;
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
    was_cut_off: bool,
}

/// What a frontier is ordered by, from g and h.
type Priority = fn(u128, Estimate) -> (Estimate, Estimate);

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

    /// As students write it. With `Repeats::Path`, a state is unmarked on the way back.
    fn recursive(
        &mut self,
        levels: Levels,
        limit: Option<usize>,
        marked: &mut HashSet<Levels>,
    ) -> bool {
        if self.wins(&levels, GoalTest::Taken) {
            return true;
        } else if limit == Some(0) {
            self.was_cut_off = true;
            return false;
        }
        marked.insert(levels);
        let children = self.expand(levels);
        let found = children.iter().any(|(next, _)| self.wins(next, GoalTest::Found))
            || children.iter().any(|(next, _)| {
                !marked.contains(next) && self.recursive(*next, limit.map(|it| it - 1), marked)
            });
        if self.method.repeats() == Repeats::Path {
            marked.remove(&levels);
        }
        found
    }

    fn deepening(&mut self) -> bool {
        let mut seen = 0;
        for limit in 0.. {
            let (mut depths, start) = (HashMap::new(), *self.puzzle.start());
            let (found, goes_on) = match self.method.repeats() {
                Repeats::Found => (
                    self.depth_first(Some(limit), &mut depths),
                    replace(&mut seen, depths.len()) < seen,
                ),
                _ => (
                    self.recursive(start, Some(limit), &mut HashSet::new()),
                    replace(&mut self.was_cut_off, false),
                ),
            };
            if found || !goes_on {
                return found;
            }
        }
        false
    }

    fn estimate(&self, levels: &Levels) -> Estimate {
        match Guide::of(&self.method.heuristic) {
            Some(guide) => guide.estimate(self.puzzle, levels).unwrap(),
            None => distance(self.puzzle, levels).into(),
        }
    }

    fn best_first(&mut self, priority: Priority, reopens: bool) -> bool {
        let start = *self.puzzle.start();
        let (mut open, mut costs) =
            (vec![(start, 0, Default::default())], HashMap::from([(start, 0)]));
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
                    open.push((next, g + cost, priority(g + cost, self.estimate(&next))));
                }
            }
        }
        false
    }

    /// A fringe of whole paths: graph search with a closed set, or tree search that checks for cycles.
    fn over_paths(&mut self, priority: Priority) -> bool {
        let mut fringe = vec![(vec![*self.puzzle.start()], 0, Default::default())];
        let (mut closed, is_graph_search) =
            (HashSet::new(), self.method.repeats() == Repeats::Taken);
        while let Some(first) = (0..fringe.len()).min_by_key(|at| fringe[*at].2) {
            let (path, g, _) = fringe.remove(first);
            let levels = path[path.len() - 1];
            if self.wins(&levels, GoalTest::Taken) {
                return true;
            } else if is_graph_search && !closed.insert(levels) {
                continue;
            }
            for (next, cost) in self.expand(levels) {
                if self.wins(&next, GoalTest::Found) {
                    return true;
                } else if !path.contains(&next) {
                    fringe.push((
                        [&path[..], &[next]].concat(),
                        g + cost,
                        priority(g + cost, self.estimate(&next)),
                    ));
                }
            }
        }
        false
    }

    fn run(&mut self) -> bool {
        let (strategy, start) = (self.method.strategy, *self.puzzle.start());
        let priority: Priority = match strategy {
            Strategy::Ucs => |g, _| (g.into(), 0.into()),
            Strategy::Greedy => |_, h| (h, h),
            Strategy::Astar => |g, h| (h + g, h),
            _ => |_, _| Default::default(),
        };
        match (strategy, self.method.repeats()) {
            _ if self.wins(&start, GoalTest::Found) => true,
            (Strategy::Ids, _) => self.deepening(),
            (Strategy::Bfs, Repeats::Found) => self.breadth_first(),
            (Strategy::Dfs, Repeats::Found) => self.depth_first(None, &mut HashMap::new()),
            (Strategy::Dfs, _) => self.recursive(start, None, &mut HashSet::new()),
            (_, Repeats::Found) => self.best_first(priority, strategy != Strategy::Greedy),
            _ => self.over_paths(priority),
        }
    }
}

fn distance(puzzle: &Puzzle, levels: &Levels) -> u128 {
    Optimum::from(&solve(&puzzle.starting_at(*levels))).best().unwrap_or(NO_WAY)
}

fn any_heuristic() -> impl proptest::strategy::Strategy<Value = Heuristic> {
    let typed = ["abs(p2-4)/2", "min(abs(p1-2),abs(p2-2))/7", "p1%2", "(p1+p2)%3/3", "0"];
    let typed = typed.map(|text| text.parse().unwrap());
    prop::sample::select([&Heuristic::NAMED[..], &typed].concat())
}

fn any_small_puzzle() -> impl proptest::strategy::Strategy<Value = Puzzle> {
    proptest::prop_oneof![any_costed_puzzle(3, 7), any_bounded_variant(3, 7)]
}

fn judgement(puzzle: &Puzzle, heuristic: Heuristic) -> Judgement {
    let method = Method { strategy: Strategy::Astar, heuristic, ..Method::default() };
    Recorder::summary(puzzle, method, 10_000).finish(|_| {}).unwrap().judgement.unwrap()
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
fn an_overestimate_is_caught_though_the_states_are_endless() {
    let verdict =
        |name, heuristic: &str| judgement(&puzzle(name), heuristic.parse().unwrap()).admissible;
    let overestimate = |levels, estimate: u128, truth| {
        Verdict::Fails(Overestimate {
            levels: Levels::of(levels),
            estimate: estimate.into(),
            truth,
        })
    };
    assert_eq!(verdict("3 9 9", "gap"), overestimate(&[0, 0], 9, 1));
    assert_eq!(verdict("3 5 inf 10 --in 3", "abs(10-p3)"), overestimate(&[0, 0, 0], 10, 4));
    assert_eq!(verdict("3 5 inf 10 --in 3", "abs(10-p3)/1000"), Verdict::Unknown);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_heuristic_and_the_space_are_judged_as_by_trying_every_state(puzzle in any_small_puzzle(), heuristic in any_heuristic()) {
        let method = Method { heuristic, ..Method::default() };
        let mut textbook = Textbook { puzzle: &puzzle, method, expanded: Vec::new(), was_cut_off: false };
        let (mut states, mut branches) = (vec![*puzzle.start()], Vec::new());
        let (mut too_high, mut too_steep) = (None, None);
        while let Some(&levels) = states.get(branches.len()) {
            let (h, mut children) = (textbook.estimate(&levels), textbook.expand(levels));
            children.retain(|(next, _)| *next != levels);
            branches.push(children.len());
            let falls = children.iter().any(|(next, cost)| h > textbook.estimate(next) + *cost);
            too_high = too_high.or((h > distance(&puzzle, &levels).into()).then_some(levels));
            too_steep = too_steep.or((falls || puzzle.goal().is_met(&levels) && h > 0.into()).then_some(levels));
            children.retain(|(next, _)| !states.contains(next));
            states.extend(children.into_iter().map(|(next, _)| next));
            if states.len() > 600 {
                return Ok(());
            }
        }
        let space = Mapping::new(&puzzle, 1000).finish(|_| {}).unwrap();
        prop_assert_eq!((space.states, space.branches), (states.len(), branches.iter().sum()));
        prop_assert_eq!(Some(space.most_branches), branches.into_iter().max());
        prop_assert!(space.layers.concat() == states || states.len() > 100);
        let Judgement { admissible, consistent } = judgement(&puzzle, heuristic);
        match admissible {
            Verdict::Fails(Overestimate { levels, .. }) => prop_assert_eq!(Some(levels), too_high),
            verdict => prop_assert_eq!((verdict, too_high), (Verdict::Holds, None)),
        }
        match consistent {
            Verdict::Fails(Inconsistency::Fall { step, .. }) => prop_assert_eq!(Some(step.before), too_steep),
            Verdict::Fails(Inconsistency::NotZeroAtGoal(levels, _)) => prop_assert_eq!(Some(levels), too_steep),
            verdict => prop_assert_eq!((verdict, too_steep), (Verdict::Holds, None)),
        }
    }

    #[test]
    fn every_strategy_and_convention_expands_in_the_textbook_order(
        puzzle in any_small_puzzle(),
        heuristic in any_heuristic(),
        goal_test in prop::sample::select(&[None, None, Some(GoalTest::Found), Some(GoalTest::Taken)][..]),
        turns in any::<u8>(),
    ) {
        let move_order = (0..turns % 6).fold(MoveOrder::default(), |order, _| order.next());
        let optimum = Optimum::from(&solve(&puzzle)).best();
        let conventions = |strategy| Repeats::VARIANTS.iter().map(move |repeats| (strategy, Some(*repeats)));
        for (strategy, repeats) in Strategy::VARIANTS.iter().copied().flat_map(conventions) {
            let method = Method { strategy, heuristic, goal_test, repeats, move_order };
            let most = if repeats == Some(Repeats::Path) { 600 } else { 100_000 };
            let trace = Recorder::new(&puzzle, method, most).finish(|_| {}).unwrap();
            if trace.ending == Ending::Cut && repeats == Some(Repeats::Path) {
                continue;
            }
            let mut expanded = Vec::new();
            for moment in (0..=trace.last_event()).map(|index| trace.moment(index)) {
                if let Event::Take(node, taking) = moment.event {
                    prop_assert_eq!(trace.moment(moment.index - 1).frontier().next(), Some(node));
                    expanded.extend((taking == Taking::Expanded).then_some(moment.nodes[node].levels));
                }
            }
            let mut textbook = Textbook { puzzle: &puzzle, method, expanded: Vec::new(), was_cut_off: false };
            prop_assert_eq!(textbook.run(), trace.ending == Ending::Goal);
            prop_assert_eq!(expanded, textbook.expanded, "{:?}", method);
            prop_assert_eq!(Recorder::summary(&puzzle, method, 100_000).finish(|_| {}).unwrap().counts, trace.counts);

            let end = trace.plan().iter().fold(*puzzle.start(), |levels, action| puzzle.step(levels, *action).unwrap().after);
            prop_assert_eq!(puzzle.goal().is_met(&end), optimum.is_some());
            let conclusion = story::conclusion(&trace, None);
            let promises = !conclusion.contains("may not be the optimum");
            let is_sound = trace.judgement.as_ref().is_none_or(|it| *it == Judgement::SOUND);
            let is_proved = matches!(strategy, Strategy::Ucs | Strategy::Astar) && is_sound && goal_test.is_none();
            prop_assert!(promises || !is_proved, "{}", conclusion);
            prop_assert!(!promises || trace.cost().map(|cost| cost.amount) == optimum, "{:?}", method);
        }
    }
}
