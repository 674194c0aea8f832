//! The solver's search with its shortcuts off, recorded so that any moment of it can be shown.

use std::collections::VecDeque;
use std::ops::Range;

use super::Limit;
use super::search::{Halt, space};
use crate::puzzle::{Levels, Move, Puzzle, Step};

/// Which waiting state is taken next: the oldest or the newest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Breadth,
    Depth,
}

/// How a trace ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The last state meets the goal.
    Goal,
    /// No state is left waiting.
    Exhausted,
    /// The trace stopped at its limit.
    Cut,
}

/// A state, with the link to the one that it was first reached from.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub levels: Levels,
    pub link: Option<(usize, Move)>,
    pub depth: usize,
}

impl Node {
    pub fn parent(&self) -> Option<usize> {
        self.link.map(|(parent, _)| parent)
    }

    /// The greatest depth among some states.
    pub fn deepest(nodes: &[Self]) -> usize {
        nodes.iter().map(|node| node.depth).max().unwrap_or(0)
    }
}

/// What trying a move gave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Seen,
    New,
    Goal,
}

/// One thing that the search does. States are numbered in the order of finding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Begin,
    Take(usize),
    Try {
        state: usize,
        step: Step,
        finding: Finding,
    },
    /// Follows this state's parent link, on the way back from the goal.
    Back(usize),
    /// The last event. After the goal, it turns the links into the answer.
    End(Ending),
}

/// The search just after an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub event: Event,
    /// The states before this one have been found.
    pub found: usize,
    /// How many states have been taken from the queue.
    pub taken: usize,
}

struct Turn {
    state: usize,
    children: Range<usize>,
}

pub struct Trace {
    pub order: Order,
    pub ending: Ending,
    pub nodes: Vec<Node>,
    capacities: Levels,
    moves: Vec<Move>,
    turns: Vec<Turn>,
    /// The turn on which each state is taken, or `usize::MAX`.
    turn_of: Vec<usize>,
    /// The states from the start to the goal, if it was found.
    answer: Vec<usize>,
}

impl Trace {
    /// Follows the search until it ends or has found more than `most` states.
    pub fn new(puzzle: &Puzzle, order: Order, most: u64) -> Self {
        let mut space = space(puzzle, Some(*puzzle.goal()), Limit::States(most));
        let mut trace = Self {
            order,
            ending: if puzzle.goal().is_met(puzzle.start()) {
                Ending::Goal
            } else {
                Ending::Exhausted
            },
            nodes: vec![Node { levels: *puzzle.start(), link: None, depth: 0 }],
            capacities: *puzzle.capacities(),
            moves: puzzle.moves(),
            turns: Vec::new(),
            turn_of: Vec::new(),
            answer: Vec::new(),
        };
        let (mut waiting, mut counts) = (VecDeque::from([0]), Vec::new());
        let take = if order == Order::Breadth { VecDeque::pop_front } else { VecDeque::pop_back };
        while let (Ending::Exhausted, Some(state)) = (trace.ending, take(&mut waiting)) {
            trace.ending = match space.expand(state..state + 1, &mut counts) {
                Ok(()) => Ending::Exhausted,
                Err(Halt::Goal) => Ending::Goal,
                Err(Halt::Full) => Ending::Cut,
            };
            let children = trace.nodes.len()..space.found();
            waiting.extend(children.clone());
            trace.adopt(state, children.clone().map(|child| space.levels(child)));
            trace.turns.push(Turn { state, children });
        }
        trace.turn_of = vec![usize::MAX; trace.nodes.len()];
        trace.turns.iter().enumerate().for_each(|(turn, taken)| trace.turn_of[taken.state] = turn);
        if trace.ending == Ending::Goal {
            trace.answer = trace.path_to(trace.nodes.len() - 1);
        }
        trace
    }

    fn adopt(&mut self, parent: usize, children: impl Iterator<Item = Levels>) {
        let Node { levels: before, depth, .. } = self.nodes[parent];
        let link = |levels: &Levels| Some((parent, Move::between(&before, levels)?));
        self.nodes.extend(children.map(|levels| Node {
            levels,
            link: link(&levels),
            depth: depth + 1,
        }));
    }

    /// The states from the start to `state`.
    pub fn path_to(&self, state: usize) -> Vec<usize> {
        let parent = |state: &usize| self.nodes[*state].parent();
        let mut path: Vec<_> = std::iter::successors(Some(state), parent).collect();
        path.reverse();
        path
    }

    /// The move that first reached `state`. The start has none.
    pub fn step_to(&self, state: usize) -> Option<Step> {
        let (parent, action) = self.nodes[state].link?;
        Some(Step { before: self.nodes[parent].levels, action, after: self.nodes[state].levels })
    }

    /// The states from the start to the goal. It is empty if the goal was not found.
    pub fn answer(&self) -> &[usize] {
        &self.answer
    }

    /// The state that meets the goal, if one was found.
    pub fn goal(&self) -> Option<usize> {
        self.answer.last().copied()
    }

    fn events_per_turn(&self) -> usize {
        1 + self.moves.len()
    }

    /// The last event before the finale. The final turn stops at the move that finds the goal.
    pub fn last_search_event(&self) -> usize {
        let winning = self.goal().and_then(|goal| self.nodes[goal].link);
        let untried =
            winning.and_then(|(_, won)| self.moves.iter().rev().position(|action| *action == won));
        self.turns.len() * self.events_per_turn() - untried.unwrap_or(0)
    }

    pub fn last_event(&self) -> usize {
        self.last_search_event() + self.answer.len().max(1)
    }

    /// The search after event `index`, computed afresh so that stepping back undoes exactly.
    pub fn moment(&self, index: usize) -> Moment {
        if index == 0 {
            return Moment { event: Event::Begin, found: 1, taken: 0 };
        }
        if let Some(links_followed) = index.checked_sub(self.last_search_event() + 1) {
            let back = self.answer.iter().skip(1).nth_back(links_followed);
            let event = back.map_or(Event::End(self.ending), |state| Event::Back(*state));
            return Moment { event, found: self.nodes.len(), taken: self.turns.len() };
        }
        let (turn, tried) =
            ((index - 1) / self.events_per_turn(), (index - 1) % self.events_per_turn());
        let Turn { state, ref children } = self.turns[turn];
        let tried = &self.moves[..tried];
        let made_by = |child: usize| self.nodes[child].link.map(|(_, action)| action);
        let is_found =
            |child: &usize| made_by(*child).is_some_and(|action| tried.contains(&action));
        let found = children.start + children.clone().take_while(is_found).count();
        let event = tried.last().map_or(Event::Take(state), |&action| {
            let finding = match found > children.start && made_by(found - 1) == Some(action) {
                false => Finding::Seen,
                true if self.goal() == Some(found - 1) => Finding::Goal,
                true => Finding::New,
            };
            Event::Try {
                state,
                step: Step::new(self.nodes[state].levels, action, &self.capacities),
                finding,
            }
        });
        Moment { event, found, taken: turn + 1 }
    }

    /// Whether a found state has yet to be taken. The goal never joins the queue.
    pub fn is_waiting(&self, state: usize, moment: &Moment) -> bool {
        self.turn_of[state] >= moment.taken && (state == 0 || self.goal() != Some(state))
    }

    /// The waiting states, the next to be taken first.
    pub fn waiting(&self, moment: &Moment) -> Vec<usize> {
        let mut waiting: Vec<_> =
            (0..moment.found).filter(|state| self.is_waiting(*state, moment)).collect();
        if self.order == Order::Depth {
            waiting.reverse();
        }
        waiting
    }

    /// The events that finish a state, or with `by_layer` finish the states of one depth.
    pub fn turn_ends(&self, by_layer: bool) -> impl Iterator<Item = usize> {
        let depth = |turn: usize| self.turns.get(turn).map(|turn| self.nodes[turn.state].depth);
        let (per_turn, last) = (self.events_per_turn(), self.last_search_event());
        (0..self.turns.len())
            .filter(move |turn| !by_layer || depth(*turn) != depth(turn + 1))
            .map(move |turn| ((turn + 1) * per_turn).min(last))
    }
}
