//! The one search. It reads as its pseudocode does, and notes each thing that it does.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use foldhash::HashMap;

use super::heuristic::Distances;
use super::trace::{Counts, Rank, Round};
use super::{Ending, Event, Finding, GoalTest, Heuristic, Method, Node, Recipe, Revisit, Shape};
use super::{Taking, TooLargeForExact, Trace};
use crate::puzzle::{Levels, Move, Puzzle, Step};

struct Search {
    trace: Trace,
    recipe: Recipe,
    moves: Vec<Move>,
    distances: Option<Distances>,
    /// How many more states may be added.
    allowance: usize,
    keeps_events: bool,

    /// The present round's states, its frontier, and the best node for each state seen.
    nodes: Vec<Node>,
    frontier: BinaryHeap<Reverse<(Rank, u128, usize)>>,
    waiting: usize,
    seen: HashMap<Levels, usize>,
}

impl Trace {
    /// Follows a search until it ends or has added more than `most` states.
    pub fn record(puzzle: &Puzzle, method: Method, most: usize) -> Result<Self, TooLargeForExact> {
        Ok(Search::new(puzzle, method, most, true)?.run())
    }

    /// The same with only the counts and the plan, in far less memory.
    pub fn summary(puzzle: &Puzzle, method: Method, most: usize) -> Result<Self, TooLargeForExact> {
        Ok(Search::new(puzzle, method, most, false)?.run())
    }
}

impl Search {
    fn new(
        puzzle: &Puzzle,
        method: Method,
        most: usize,
        keeps_events: bool,
    ) -> Result<Self, TooLargeForExact> {
        let is_exact = method.strategy.uses_heuristic() && method.heuristic == Heuristic::Exact;
        let mapped = most.min(Trace::MOST_MAPPED);
        Ok(Self {
            trace: Trace {
                puzzle: puzzle.clone(),
                method,
                ending: Ending::Exhausted,
                counts: Counts::default(),
                rounds: Vec::new(),
                events: Vec::new(),
                answer: Vec::new(),
            },
            recipe: method.strategy.recipe(),
            moves: method.move_order.moves(puzzle),
            distances: is_exact
                .then(|| Distances::new(puzzle, mapped).ok_or(TooLargeForExact))
                .transpose()?,
            allowance: most,
            keeps_events,
            nodes: Vec::new(),
            frontier: BinaryHeap::new(),
            waiting: 0,
            seen: HashMap::default(),
        })
    }

    fn run(mut self) -> Trace {
        let mut limit = self.recipe.deepens.then_some(0);
        let goal = loop {
            let first_event = self.trace.events.len();
            let outcome = self.round(limit);
            let saw_more = self.seen.len() > self.trace.counts.seen;
            self.trace.counts.seen = self.trace.counts.seen.max(self.seen.len());
            if !self.keeps_events {
                self.trace.rounds.clear();
            }
            self.trace.rounds.push(Round {
                first_event,
                limit,
                nodes: std::mem::take(&mut self.nodes),
            });
            match (outcome, limit) {
                (Err(Ending::Exhausted), Some(depth)) if saw_more => limit = Some(depth + 1),
                (outcome, _) => break outcome,
            }
        };
        self.trace.conclude(goal);
        self.trace
    }

    /// Searches no deeper than `limit`, and gives the node that meets the goal.
    fn round(&mut self, limit: Option<usize>) -> Result<usize, Ending> {
        let tests_when_found = self.trace.method.goal_test() == GoalTest::Found;
        self.begin();
        if tests_when_found && self.is_goal(0) {
            return Ok(0);
        }
        while let Some(node) = self.take() {
            if !tests_when_found && self.is_goal(node) {
                self.note(Event::Take(node, Taking::Goal));
                return Ok(node);
            } else if Some(self.nodes[node].depth) == limit {
                self.note(Event::Take(node, Taking::AtLimit));
                continue;
            }
            self.note(Event::Take(node, Taking::Expanded));
            self.trace.counts.expanded += 1;
            self.nodes[node].expansion = Some(self.trace.counts.expanded);
            for at in 0..self.moves.len() {
                let finding = self.try_move(node, self.moves[at], tests_when_found);
                self.note(Event::Try(node, self.moves[at], finding));
                if let Finding::Goal(goal) = finding {
                    return Ok(goal);
                }
            }
            if self.allowance == 0 && self.waiting > 0 {
                return Err(Ending::Cut);
            }
        }
        Err(if self.allowance == 0 && limit.is_some() { Ending::Cut } else { Ending::Exhausted })
    }

    fn try_move(&mut self, parent: usize, action: Move, tests_goal: bool) -> Finding {
        let (puzzle, from) = (&self.trace.puzzle, &self.nodes[parent]);
        let step = Step::new(from.levels, action, puzzle.capacities());
        let (depth, g) = (from.depth + 1, from.g + puzzle.tariff().cost(&step).amount);
        let known = self.seen.get(&step.after).copied();
        if let Some(old) = known {
            let is_better = match self.recipe.revisit {
                Revisit::Never => false,
                Revisit::IfShallower => depth < self.nodes[old].depth,
                Revisit::IfCheaper => g < self.nodes[old].g,
            };
            if !is_better {
                return Finding::Seen(old);
            }
            self.nodes[old].replaced_at = Some(self.trace.events.len());
            self.leave_frontier(old);
        }
        let new = self.add(Node { link: Some((parent, action)), depth, g, ..Node::at(step.after) });
        if tests_goal && self.is_goal(new) {
            self.leave_frontier(new);
            return Finding::Goal(new);
        }
        self.trace.counts.largest_frontier = self.trace.counts.largest_frontier.max(self.waiting);
        known.map_or(Finding::New(new), |old| Finding::Better { old, new })
    }

    fn begin(&mut self) {
        self.seen.clear();
        self.frontier.clear();
        self.waiting = 0;
        self.add(Node::at(*self.trace.puzzle.start()));
        self.trace.counts.largest_frontier = self.trace.counts.largest_frontier.max(1);
        self.note(Event::Begin);
    }

    fn add(&mut self, mut node: Node) -> usize {
        let (method, number) = (self.trace.method, self.nodes.len());
        if method.strategy.uses_heuristic() {
            node.h = method.heuristic.estimate(
                &self.trace.puzzle,
                &node.levels,
                self.distances.as_ref(),
            );
        }
        node.rank = match self.recipe.shape {
            Shape::Queue => 0,
            // The newest parent's children come first, and of those the first move's.
            Shape::Stack => Rank::MAX - self.trace.counts.expanded as Rank,
            Shape::Ranked { by_g, by_h } => Rank::from(by_g) * node.g + Rank::from(by_h) * node.h,
        };
        node.added_at = self.trace.events.len();
        self.frontier.push(Reverse((node.rank, node.h, number)));
        self.waiting += 1;
        self.seen.insert(node.levels, number);
        self.nodes.push(node);
        self.allowance = self.allowance.saturating_sub(1);
        number
    }

    fn take(&mut self) -> Option<usize> {
        loop {
            let Reverse((.., node)) = self.frontier.pop()?;
            if self.nodes[node].left_at.is_none() {
                self.leave_frontier(node);
                return Some(node);
            }
        }
    }

    fn leave_frontier(&mut self, node: usize) {
        if self.nodes[node].left_at.is_none() {
            self.nodes[node].left_at = Some(self.trace.events.len());
            self.waiting -= 1;
        }
    }

    fn is_goal(&self, node: usize) -> bool {
        self.trace.puzzle.goal().is_met(&self.nodes[node].levels)
    }

    fn note(&mut self, event: Event) {
        if self.keeps_events {
            self.trace.events.push(event);
        }
    }
}
