//! The one search. It reads as its pseudocode does, and notes each thing that it does.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow::{self, Break, Continue};

use foldhash::HashMap;

use super::distances::Distances;
use super::heuristic::Guide;
use super::path::Path;
use super::trace::{Counts, Round};
use super::{Ending, Event, Finding, GoalTest, Method, Node, Recipe, Revisit, Shape};
use super::{Estimate, Repeats, Taking, Trace, Unusable};
use crate::puzzle::{Levels, Move, Puzzle, Step};
use crate::solve::Progress;

/// Why a round does not go on.
enum Halt {
    Goal(usize),
    Without(Ending),
    Unusable(Unusable),
}

pub struct Textbook {
    pub trace: Trace,
    recipe: Recipe,
    guide: Option<Guide>,
    moves: Vec<Move>,
    /// How many more states may be added.
    allowance: usize,
    most_expanded: Option<usize>,
    keeps_events: bool,
    has_ended: bool,

    /// The present round's first event, its depth limit, and whether any state has been at that.
    first_event: usize,
    limit: Option<usize>,
    has_met_limit: bool,
    /// Its states, its frontier, and for each state seen its expanded node, or else its newest.
    nodes: Vec<Node>,
    frontier: BinaryHeap<Reverse<(Estimate, Estimate, usize)>>,
    waiting: usize,
    seen: HashMap<Levels, usize>,
    /// Where only repeats on a path are skipped: the way to the node last expanded.
    path: Path,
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
                judgement: None,
                rounds: Vec::new(),
                events: Vec::new(),
                answer: Vec::new(),
            },
            moves: method.move_order.moves(puzzle),
            guide: Guide::of(&method.heuristic),
            allowance: most,
            most_expanded: None,
            keeps_events,
            has_ended: false,
            first_event: 0,
            limit: recipe.deepens.then_some(0),
            has_met_limit: false,
            nodes: Vec::new(),
            frontier: BinaryHeap::new(),
            waiting: 0,
            seen: HashMap::default(),
            path: Path::default(),
            recipe,
        }
    }

    pub fn stopping_after(self, most_expanded: Option<usize>) -> Self {
        Self { most_expanded, ..self }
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
    pub fn take_turn(&mut self, distances: &Distances) -> Result<(), Unusable> {
        let turn = if self.nodes.is_empty() { self.begin(distances) } else { self.take(distances) };
        match turn {
            Continue(()) => {}
            Break(Halt::Goal(goal)) => self.end_round(Ok(goal)),
            Break(Halt::Without(ending)) => self.end_round(Err(ending)),
            Break(Halt::Unusable(why)) => return Err(why),
        }
        Ok(())
    }

    fn begin(&mut self, distances: &Distances) -> ControlFlow<Halt> {
        (self.first_event, self.has_met_limit) = (self.trace.events.len(), false);
        self.seen.clear();
        self.path = Path::default();
        self.add(Node::at(*self.trace.puzzle.start()), distances)?;
        self.count_arrival();
        self.note(Event::Begin);
        if self.tests_when_found() && self.is_goal(0) { Break(Halt::Goal(0)) } else { Continue(()) }
    }

    fn take(&mut self, distances: &Distances) -> ControlFlow<Halt> {
        let Some(node) = self.next_to_take() else {
            let is_cut = self.allowance == 0 && self.limit.is_some();
            return Break(Halt::Without(if is_cut { Ending::Cut } else { Ending::Exhausted }));
        };
        if Some(self.trace.counts.expanded) == self.most_expanded {
            return Break(Halt::Without(Ending::Stopped));
        }
        self.leave_frontier(node);
        let taking = self.taking(node);
        match taking {
            Taking::Skipped => self.nodes[node].replaced_at = Some(self.trace.events.len()),
            Taking::AtLimit => self.has_met_limit = true,
            Taking::Goal | Taking::Expanded => {}
        }
        self.note(Event::Take(node, taking));
        match taking {
            Taking::Goal => Break(Halt::Goal(node)),
            Taking::Skipped | Taking::AtLimit => Continue(()),
            Taking::Expanded => self.expand(node, distances),
        }
    }

    fn taking(&self, node: usize) -> Taking {
        let skips_taken = self.trace.method.repeats() == Repeats::Taken;
        if skips_taken && self.expanded_node(&self.nodes[node].levels).is_some() {
            Taking::Skipped
        } else if !self.tests_when_found() && self.is_goal(node) {
            Taking::Goal
        } else if Some(self.nodes[node].depth) == self.limit {
            Taking::AtLimit
        } else {
            Taking::Expanded
        }
    }

    fn expand(&mut self, node: usize, distances: &Distances) -> ControlFlow<Halt> {
        self.trace.counts.expanded += 1;
        self.nodes[node].expansion = Some(self.trace.counts.expanded);
        match self.trace.method.repeats() {
            Repeats::Found => {}
            Repeats::Taken => _ = self.seen.insert(self.nodes[node].levels, node),
            Repeats::Path => self.path.lead_to(node, &self.nodes),
        }
        for at in 0..self.moves.len() {
            let finding = self.try_move(node, self.moves[at], distances)?;
            self.note(Event::Try(node, self.moves[at], finding));
            if let Finding::Goal(goal) = finding {
                return Break(Halt::Goal(goal));
            }
        }
        if self.allowance == 0 && self.waiting > 0 {
            Break(Halt::Without(Ending::Cut))
        } else {
            Continue(())
        }
    }

    fn end_round(&mut self, end: Result<usize, Ending>) {
        let may_lie_deeper = match self.trace.method.repeats() {
            Repeats::Found => self.seen.len() > self.trace.counts.seen,
            Repeats::Taken | Repeats::Path => self.has_met_limit,
        };
        self.trace.counts.seen = self.trace.counts.seen.max(self.seen.len());
        if !self.keeps_events {
            self.trace.rounds.clear();
        }
        let nodes = std::mem::take(&mut self.nodes);
        self.trace.rounds.push(Round { first_event: self.first_event, limit: self.limit, nodes });
        match (end, self.limit) {
            (Err(Ending::Exhausted), Some(depth)) if may_lie_deeper => self.limit = Some(depth + 1),
            _ => {
                self.trace.conclude(end);
                self.has_ended = true;
            }
        }
    }

    fn try_move(
        &mut self,
        parent: usize,
        action: Move,
        distances: &Distances,
    ) -> ControlFlow<Halt, Finding> {
        let (puzzle, from) = (&self.trace.puzzle, &self.nodes[parent]);
        if action.litres(&from.levels, puzzle.capacities()) == 0 {
            return Continue(Finding::Seen(parent));
        }
        self.trace.counts.generated += 1;
        let step = Step::new(from.levels, action, puzzle.capacities());
        let (depth, repeats) = (from.depth + 1, self.trace.method.repeats());
        // Most moves lead to a state that is seen already, and are never priced.
        let g = || from.g + puzzle.tariff().cost(&step).amount;
        let known = match repeats {
            Repeats::Found => self.seen.get(&step.after).copied(),
            Repeats::Taken => self.expanded_node(&step.after),
            Repeats::Path => self.path.node_at(&step.after),
        };
        if let Some(old) = known {
            let is_better = match self.trace.method.revisit() {
                Revisit::Never => false,
                Revisit::IfShallower => depth < self.nodes[old].depth,
                Revisit::IfCheaper => g() < self.nodes[old].g,
            };
            if !is_better {
                return Continue(Finding::Seen(old));
            }
        }
        let node = Node { link: Some((parent, action)), depth, g: g(), ..Node::at(step.after) };
        if let Some(old) = known {
            self.nodes[old].replaced_at = Some(self.trace.events.len());
            self.leave_frontier(old);
        }
        let new = self.add(node, distances)?;
        if self.tests_when_found() && self.is_goal(new) {
            self.leave_frontier(new);
            return Continue(Finding::Goal(new));
        }
        self.count_arrival();
        Continue(known.map_or(Finding::New(new), |old| Finding::Better { old, new }))
    }

    fn count_arrival(&mut self) {
        let counts = &mut self.trace.counts;
        counts.queued += 1;
        counts.largest_frontier = counts.largest_frontier.max(self.waiting);
    }

    fn expanded_node(&self, levels: &Levels) -> Option<usize> {
        self.seen.get(levels).copied().filter(|node| self.nodes[*node].expansion.is_some())
    }

    fn add(&mut self, mut node: Node, distances: &Distances) -> ControlFlow<Halt, usize> {
        let number = self.nodes.len();
        node.h = match self.estimate(&node.levels, distances) {
            Ok(h) => h,
            Err(why) => return Break(Halt::Unusable(why)),
        };
        node.rank = match self.recipe.shape {
            Shape::Queue => Estimate::default(),
            // The newest parent's children come first, and of those the first move's.
            Shape::Stack => (u128::MAX - self.trace.counts.expanded as u128).into(),
            // Where h is not used, it is 0.
            Shape::Ranked { by_g, .. } => node.h + if by_g { node.g } else { 0 },
        };
        node.added_at = self.trace.events.len();
        self.frontier.push(Reverse((node.rank, node.h, number)));
        self.waiting += 1;
        node.is_repeat = self.seen.insert(node.levels, number).is_some();
        let is_past_limit = node.levels.are_past_limit();
        self.allowance = if is_past_limit { 0 } else { self.allowance.saturating_sub(1) };
        self.nodes.push(node);
        Continue(number)
    }

    fn estimate(&self, levels: &Levels, distances: &Distances) -> Result<Estimate, Unusable> {
        match &self.guide {
            _ if !self.trace.method.strategy.uses_heuristic() => Ok(Estimate::default()),
            Some(guide) => guide.estimate(&self.trace.puzzle, levels),
            None => Ok(distances.known(levels).unwrap_or(0).into()),
        }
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
