//! The one search. It reads as its pseudocode does, and notes each thing that it does.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow::{self, Break, Continue};

use foldhash::HashMap;

use super::distances::Distances;
use super::trace::{Counts, Rank, Round};
use super::{Ending, Event, Finding, GoalTest, Method, Node, Recipe, Revisit, Shape};
use super::{Taking, Trace};
use crate::puzzle::{Levels, Move, Puzzle, Step};
use crate::solve::Progress;

/// How a round ends: at the node that meets the goal, or without one.
type RoundEnd = Result<usize, Ending>;

pub struct Textbook {
    pub trace: Trace,
    recipe: Recipe,
    moves: Vec<Move>,
    /// How many more states may be added.
    allowance: usize,
    keeps_events: bool,
    has_ended: bool,

    /// The present round's first event and its depth limit.
    first_event: usize,
    limit: Option<usize>,
    /// Its states, its frontier, and the best node for each state seen.
    nodes: Vec<Node>,
    frontier: BinaryHeap<Reverse<(Rank, u128, usize)>>,
    waiting: usize,
    seen: HashMap<Levels, usize>,
}

impl Textbook {
    /// A search that stops once it has added more than `most` states.
    pub fn new(puzzle: &Puzzle, method: Method, most: usize, keeps_events: bool) -> Self {
        let recipe = method.strategy.recipe();
        Self {
            trace: Trace {
                puzzle: puzzle.clone(),
                method,
                ending: Ending::Exhausted,
                counts: Counts::default(),
                admissibility: None,
                rounds: Vec::new(),
                events: Vec::new(),
                answer: Vec::new(),
            },
            moves: method.move_order.moves(puzzle),
            allowance: most,
            keeps_events,
            has_ended: false,
            first_event: 0,
            limit: recipe.deepens.then_some(0),
            nodes: Vec::new(),
            frontier: BinaryHeap::new(),
            waiting: 0,
            seen: HashMap::default(),
            recipe,
        }
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    pub fn moves_per_turn(&self) -> usize {
        self.moves.len()
    }

    pub fn progress(&self) -> Progress {
        let states = self.seen.len().max(self.trace.counts.seen) as u64;
        Progress { states, depth: self.nodes.last().map_or(0, |node| node.depth as u64) }
    }

    /// The states whose true distances the next turn may ask for.
    pub fn distances_needed(&mut self) -> Vec<Levels> {
        if !self.trace.method.is_exact() {
            return Vec::new();
        }
        let Some(node) = self.next_to_take() else { return vec![*self.trace.puzzle.start()] };
        let (levels, capacities) = (self.nodes[node].levels, self.trace.puzzle.capacities());
        self.moves.iter().map(|action| Step::new(levels, *action, capacities).after).collect()
    }

    /// Begins a round, or deals with the next state in the frontier.
    pub fn take_turn(&mut self, distances: &Distances) {
        let turn = if self.nodes.is_empty() { self.begin(distances) } else { self.take(distances) };
        if let Break(end) = turn {
            self.end_round(end);
        }
    }

    fn begin(&mut self, distances: &Distances) -> ControlFlow<RoundEnd> {
        self.first_event = self.trace.events.len();
        self.seen.clear();
        self.add(Node::at(*self.trace.puzzle.start()), distances);
        self.trace.counts.largest_frontier = self.trace.counts.largest_frontier.max(1);
        self.note(Event::Begin);
        if self.tests_when_found() && self.is_goal(0) { Break(Ok(0)) } else { Continue(()) }
    }

    fn take(&mut self, distances: &Distances) -> ControlFlow<RoundEnd> {
        let Some(node) = self.next_to_take() else {
            let is_cut = self.allowance == 0 && self.limit.is_some();
            return Break(Err(if is_cut { Ending::Cut } else { Ending::Exhausted }));
        };
        self.leave_frontier(node);
        if !self.tests_when_found() && self.is_goal(node) {
            self.note(Event::Take(node, Taking::Goal));
            return Break(Ok(node));
        } else if Some(self.nodes[node].depth) == self.limit {
            self.note(Event::Take(node, Taking::AtLimit));
            return Continue(());
        }
        self.note(Event::Take(node, Taking::Expanded));
        self.trace.counts.expanded += 1;
        self.nodes[node].expansion = Some(self.trace.counts.expanded);
        for at in 0..self.moves.len() {
            let finding = self.try_move(node, self.moves[at], distances);
            self.note(Event::Try(node, self.moves[at], finding));
            if let Finding::Goal(goal) = finding {
                return Break(Ok(goal));
            }
        }
        if self.allowance == 0 && self.waiting > 0 { Break(Err(Ending::Cut)) } else { Continue(()) }
    }

    fn end_round(&mut self, end: RoundEnd) {
        let saw_more = self.seen.len() > self.trace.counts.seen;
        self.trace.counts.seen = self.trace.counts.seen.max(self.seen.len());
        if !self.keeps_events {
            self.trace.rounds.clear();
        }
        let nodes = std::mem::take(&mut self.nodes);
        self.trace.rounds.push(Round { first_event: self.first_event, limit: self.limit, nodes });
        match (end, self.limit) {
            (Err(Ending::Exhausted), Some(depth)) if saw_more => self.limit = Some(depth + 1),
            _ => {
                self.trace.conclude(end);
                self.has_ended = true;
            }
        }
    }

    fn try_move(&mut self, parent: usize, action: Move, distances: &Distances) -> Finding {
        let (puzzle, from) = (&self.trace.puzzle, &self.nodes[parent]);
        if action.litres(&from.levels, puzzle.capacities()) == 0 {
            return Finding::Seen(parent);
        }
        let step = Step::new(from.levels, action, puzzle.capacities());
        let depth = from.depth + 1;
        // Most moves lead to a state that is seen already, and are never priced.
        let g = || from.g + puzzle.tariff().cost(&step).amount;
        let known = self.seen.get(&step.after).copied();
        if let Some(old) = known {
            let is_better = match self.recipe.revisit {
                Revisit::Never => false,
                Revisit::IfShallower => depth < self.nodes[old].depth,
                Revisit::IfCheaper => g() < self.nodes[old].g,
            };
            if !is_better {
                return Finding::Seen(old);
            }
        }
        let node = Node { link: Some((parent, action)), depth, g: g(), ..Node::at(step.after) };
        if let Some(old) = known {
            self.nodes[old].replaced_at = Some(self.trace.events.len());
            self.leave_frontier(old);
        }
        let new = self.add(node, distances);
        if self.tests_when_found() && self.is_goal(new) {
            self.leave_frontier(new);
            return Finding::Goal(new);
        }
        self.trace.counts.largest_frontier = self.trace.counts.largest_frontier.max(self.waiting);
        known.map_or(Finding::New(new), |old| Finding::Better { old, new })
    }

    fn add(&mut self, mut node: Node, distances: &Distances) -> usize {
        let (method, number) = (self.trace.method, self.nodes.len());
        if method.strategy.uses_heuristic() {
            let estimate = method.heuristic.estimate(&self.trace.puzzle, &node.levels);
            node.h = estimate.or_else(|| distances.known(&node.levels)).unwrap_or(0);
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
        let is_past_limit = node.levels.are_past_limit();
        self.allowance = if is_past_limit { 0 } else { self.allowance.saturating_sub(1) };
        self.nodes.push(node);
        number
    }

    /// The heap still holds nodes that have left the frontier. They are dropped as they surface.
    fn next_to_take(&mut self) -> Option<usize> {
        while let Some(&Reverse((.., node))) = self.frontier.peek() {
            if self.nodes[node].left_at.is_none() {
                return Some(node);
            }
            self.frontier.pop();
        }
        None
    }

    fn tests_when_found(&self) -> bool {
        self.trace.method.goal_test() == GoalTest::Found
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
