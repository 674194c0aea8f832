//! A recorded search, and how it stood after any of its events.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Estimate, Judgement, Method, Shape};
use crate::puzzle::{Cost, Levels, Move, Puzzle, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Goal,
    /// No state is left waiting.
    Exhausted,
    /// The recording stopped at its limit.
    Cut,
    /// It has made as many expansions as were asked for.
    Stopped,
}

/// A state as reached by one path. Another path to the same state may make another node.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub levels: Levels,
    pub link: Option<(usize, Move)>,
    pub depth: usize,
    /// The cost so far, and the estimate of the rest.
    pub g: u128,
    pub h: Estimate,
    /// The frontier gives up the least rank first, then the least h, then the oldest.
    pub rank: Estimate,
    /// Whether an earlier node has the same state.
    pub is_repeat: bool,
    /// Its place in the order of expansion, counting from 1.
    pub expansion: Option<usize>,
    /// The events at which it joined the frontier, left it, and gave way to another node of its state.
    pub added_at: usize,
    pub left_at: Option<usize>,
    pub replaced_at: Option<usize>,
}

impl Node {
    pub(super) fn at(levels: Levels) -> Self {
        Self {
            levels,
            link: None,
            depth: 0,
            g: 0,
            h: Estimate::default(),
            rank: Estimate::default(),
            is_repeat: false,
            expansion: None,
            added_at: 0,
            left_at: None,
            replaced_at: None,
        }
    }

    pub fn parent(&self) -> Option<usize> {
        self.link.map(|(parent, _)| parent)
    }

    /// The greatest depth among some nodes.
    pub fn deepest(nodes: &[Self]) -> usize {
        nodes.iter().map(|node| node.depth).max().unwrap_or(0)
    }
}

/// What becomes of a node that is taken from the frontier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Taking {
    Expanded,
    /// Its state has been expanded while it waited.
    Skipped,
    AtLimit,
    Goal,
}

/// What trying a move gave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// It is skipped, for this node.
    Seen(usize),
    /// It is added, though its state may have been seen.
    New(usize),
    Better {
        old: usize,
        new: usize,
    },
    Goal(usize),
}

impl Finding {
    /// The node that stands for the resulting state.
    pub fn node(self) -> usize {
        match self {
            Self::Seen(node)
            | Self::New(node)
            | Self::Goal(node)
            | Self::Better { new: node, .. } => node,
        }
    }
}

/// One thing that the search does. Nodes are numbered within their round, in the order of adding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The start of a round.
    Begin,
    Take(usize, Taking),
    Try(usize, Move, Finding),
    /// Follows this node's link, on the way back from the goal.
    Back(usize),
    /// The last event. After the goal, it turns the links into the answer.
    End(Ending),
}

/// One pass from the start. Only iterative deepening makes more than one.
pub struct Round {
    pub(super) first_event: usize,
    pub limit: Option<usize>,
    pub nodes: Vec<Node>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// The nodes whose moves were tried, in all rounds.
    pub expanded: usize,
    /// The distinct states found.
    pub seen: usize,
    pub largest_frontier: usize,
    /// The nodes that joined the frontier, in all rounds.
    pub queued: usize,
    /// The moves tried that changed a state.
    pub generated: usize,
}

pub struct Trace {
    pub puzzle: Puzzle,
    pub method: Method,
    pub ending: Ending,
    pub counts: Counts,
    /// Of the heuristic, if one is used.
    pub judgement: Option<Judgement>,
    pub rounds: Vec<Round>,
    pub events: Vec<Event>,
    /// The last round's nodes from the start to the goal, if it was found.
    pub answer: Vec<usize>,
}

/// The search just after an event.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub trace: &'a Trace,
    pub index: usize,
    pub event: Event,
    pub round: usize,
    /// The round's nodes so far.
    pub nodes: &'a [Node],
}

impl Trace {
    pub(super) fn conclude(&mut self, goal: Result<usize, Ending>) {
        self.ending = goal.err().unwrap_or(Ending::Goal);
        self.answer = goal.map_or(Vec::new(), |goal| path_to(self.nodes(), goal));
        self.events.extend(self.answer.iter().skip(1).rev().map(|node| Event::Back(*node)));
        self.events.push(Event::End(self.ending));
    }

    /// The last round's nodes.
    pub fn nodes(&self) -> &[Node] {
        self.rounds.last().map_or(&[], |round| &round.nodes)
    }

    pub fn plan(&self) -> Vec<Move> {
        self.answer.iter().filter_map(|node| Some(self.nodes()[*node].link?.1)).collect()
    }

    /// The states that the plan passes through.
    pub fn states(&self) -> impl Iterator<Item = &Levels> {
        self.answer.iter().map(|node| &self.nodes()[*node].levels)
    }

    /// The cost of the plan, if one was found.
    pub fn cost(&self) -> Option<Cost> {
        let goal = &self.nodes()[*self.answer.last()?];
        Some(Cost { amount: goal.g, moves: goal.depth as u64 })
    }

    pub fn last_event(&self) -> usize {
        self.events.len() - 1
    }

    /// The last event before the finale.
    pub fn last_search_event(&self) -> usize {
        self.last_event() - self.answer.len().max(1)
    }

    pub fn moment(&self, index: usize) -> Moment<'_> {
        let round = self.rounds.partition_point(|round| round.first_event <= index) - 1;
        let nodes = &self.rounds[round].nodes;
        let nodes = &nodes[..nodes.partition_point(|node| node.added_at <= index)];
        Moment { trace: self, index, event: self.events[index], round, nodes }
    }

    /// The events at which a step of a whole state ends, or with `by_layer` of a whole layer: a
    /// depth, a rank or a round. The finale goes a link at a time.
    pub fn stops(&self, by_layer: bool) -> Vec<usize> {
        let recipe = self.method.strategy.recipe();
        let layer_of = |moment: Moment| match (moment.event, recipe.shape) {
            _ if recipe.deepens => None,
            (Event::Take(node, _) | Event::Try(node, ..), Shape::Ranked { .. }) => {
                Some(moment.nodes[node].rank)
            }
            (Event::Take(node, _) | Event::Try(node, ..), _) => {
                Some((moment.nodes[node].depth as u128).into())
            }
            _ => None,
        };
        let is_stop = |index: &usize| match self.events.get(index + 1) {
            Some(Event::Try(..)) => false,
            Some(Event::Take(..)) if by_layer && *index > 0 => {
                layer_of(self.moment(*index)) != layer_of(self.moment(index + 1))
            }
            _ => true,
        };
        (0..self.events.len()).filter(is_stop).collect()
    }
}

fn path_to(nodes: &[Node], node: usize) -> Vec<usize> {
    let mut path: Vec<_> =
        std::iter::successors(Some(node), |node| nodes[*node].parent()).collect();
    path.reverse();
    path
}

impl Moment<'_> {
    /// The nodes from the start to `node`.
    pub fn path_to(&self, node: usize) -> Vec<usize> {
        path_to(self.nodes, node)
    }

    /// The move that reached a node. The start has none.
    pub fn step_to(&self, node: usize) -> Option<Step> {
        let (parent, action) = self.nodes[node].link?;
        Some(Step { before: self.nodes[parent].levels, action, after: self.nodes[node].levels })
    }

    /// The move that has just been tried.
    pub fn step(&self) -> Option<Step> {
        let Event::Try(node, action, finding) = self.event else { return None };
        Some(Step {
            before: self.nodes[node].levels,
            action,
            after: self.nodes[finding.node()].levels,
        })
    }

    /// The node that meets the goal, once the search knows that it does.
    pub fn goal(&self) -> Option<usize> {
        self.trace.answer.last().copied().filter(|_| self.index >= self.trace.last_search_event())
    }

    pub fn limit(&self) -> Option<usize> {
        self.trace.rounds[self.round].limit
    }

    pub fn is_waiting(&self, node: usize) -> bool {
        self.nodes[node].left_at.is_none_or(|left| left > self.index)
    }

    pub fn is_replaced(&self, node: usize) -> bool {
        self.nodes[node].replaced_at.is_some_and(|replaced| replaced <= self.index)
    }

    /// The waiting nodes, the next to be taken first. A screen reads few of thousands, so they are
    /// put in order only as they are read.
    pub fn frontier(&self) -> impl ExactSizeIterator<Item = usize> {
        let waiting = self.nodes.iter().enumerate().filter(|(index, _)| self.is_waiting(*index));
        let mut heap: BinaryHeap<_> =
            waiting.map(|(index, node)| Reverse((&node.rank, &node.h, index))).collect();
        (0..heap.len()).map(move |_| {
            let Reverse((.., index)) = heap.pop().expect("there is one for each turn");
            index
        })
    }

    /// The nodes that have been expanded in this round and still stand, in the order of expansion.
    pub fn closed(&self) -> Vec<usize> {
        let is_closed = |node: &usize| {
            self.nodes[*node].expansion.is_some()
                && !self.is_waiting(*node)
                && !self.is_replaced(*node)
        };
        let mut closed: Vec<_> = (0..self.nodes.len()).filter(is_closed).collect();
        closed.sort_by_key(|node| self.nodes[*node].expansion);
        closed
    }

    /// How many nodes have been expanded, in all rounds.
    pub fn expanded(&self) -> usize {
        let latest = (0..=self.index).rev().find_map(|index| match self.trace.events[index] {
            Event::Take(node, Taking::Expanded) => self.trace.moment(index).nodes[node].expansion,
            _ => None,
        });
        latest.unwrap_or(0)
    }

    /// How many distinct states this round has found.
    pub fn seen(&self) -> usize {
        self.nodes.iter().filter(|node| !node.is_repeat).count()
    }
}
