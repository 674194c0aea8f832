//! The search in words: its pseudocode, and a sentence for each event.

use super::{Search, Unit};
use crate::solve::{Ending, Event, Finding, Order};
use crate::text::{counted, grouped};
use crate::tui::session::Session;
use crate::tui::theme::Tone;
use crate::tui::widgets::{Remark, state_label};
use crate::words;

impl Search {
    /// What holds the waiting states.
    pub(super) fn holder(&self) -> &'static str {
        if self.trace().order == Order::Breadth { "queue" } else { "stack" }
    }

    /// The pseudocode, and which line of it is being carried out.
    pub(super) fn code(&self) -> (Vec<String>, usize) {
        let holder = self.holder();
        let which = if self.trace().order == Order::Breadth { "oldest" } else { "newest" };
        let lines = vec![
            format!("start goes in the {holder}"),
            format!("while the {holder} has any:"),
            format!("  take out the {which}"),
            "  try each move on it:".into(),
            "    seen? skip it".into(),
            "    new? link it, add it".into(),
            "    goal? link it, stop".into(),
            "none left? impossible".into(),
            "follow the links back".into(),
            "reverse them: the answer".into(),
        ];
        let lit = match self.moment().event {
            Event::Begin => 0,
            Event::End(Ending::Cut) => 1,
            Event::Take(_) => 2,
            Event::Try { finding: Finding::Seen, .. } => 4,
            Event::Try { finding: Finding::New, .. } => 5,
            Event::Try { finding: Finding::Goal, .. } => 6,
            Event::End(Ending::Exhausted) => 7,
            Event::Back(_) => 8,
            Event::End(Ending::Goal) => 9,
        };
        (lines, lit)
    }

    pub fn remarks(&self, session: &Session) -> Vec<Remark> {
        let label = |state: usize| state_label(&self.trace().nodes[state].levels);
        if let Some(state) = self.cursor {
            let moves = counted(self.trace().nodes[state].depth as u64, "move");
            return vec![(
                Tone::Plain,
                format!(
                    "The search reached {} in {moves}. Enter plays on from there.",
                    label(state)
                ),
            )];
        }
        let cut = (self.trace().ending == Ending::Cut && self.event == 0).then(|| {
            (
                Tone::Muted,
                format!(
                    "This search is large, so only its first {} states are shown.",
                    grouped(self.trace().nodes.len() as u64)
                ),
            )
        });
        [self.stride().unwrap_or_else(|| self.sentence(session))].into_iter().chain(cut).collect()
    }

    /// What a step of a whole state or layer did, unless it found the goal.
    fn stride(&self) -> Option<Remark> {
        let (trace, moment) = (self.trace(), self.moment());
        let Event::Try { state, finding: Finding::Seen | Finding::New, .. } = moment.event else {
            return None;
        };
        let before = self.next_stop(self.event, -1);
        if self.unit == Unit::Event || self.next_stop(before, 1) != self.event {
            return None;
        }
        let gained = counted((moment.found - trace.moment(before).found) as u64, "new state");
        let node = &trace.nodes[state];
        Some((
            Tone::Plain,
            match self.unit {
                Unit::Layer if trace.order == Order::Breadth => format!(
                    "Tried every move from every state at depth {}: {gained} at depth {}.",
                    node.depth,
                    node.depth + 1
                ),
                _ => format!("Tried every move from {}: {gained}.", state_label(&node.levels)),
            },
        ))
    }

    fn sentence(&self, session: &Session) -> Remark {
        let (trace, holder) = (self.trace(), self.holder());
        let label = |state: usize| state_label(&trace.nodes[state].levels);
        match self.moment().event {
            Event::Begin => (
                Tone::Plain,
                format!(
                    "A state is the level of each pot. The start, {}, goes in the {holder}.",
                    label(0)
                ),
            ),
            Event::Take(state) => {
                let moves = counted(trace.nodes[state].depth as u64, "move");
                (
                    Tone::Plain,
                    format!(
                        "Take {} out of the {holder}. It was reached in {moves}.",
                        label(state)
                    ),
                )
            }
            Event::Try { state, step, finding } => {
                let gives = format!(
                    "{} on {} gives {}",
                    step.action,
                    label(state),
                    state_label(&step.after)
                );
                match finding {
                    Finding::Seen if step.before == step.after => (
                        Tone::Plain,
                        format!("{gives} again, as {}: already seen.", words::futility(&step)),
                    ),
                    Finding::Seen => (Tone::Plain, format!("{gives}: already seen, so skip it.")),
                    Finding::New => (
                        Tone::Strong,
                        format!("{gives}: new. Link it to its parent and add it to the {holder}."),
                    ),
                    Finding::Goal => {
                        (Tone::Good, format!("{gives}: the goal! Now, how did we get here?"))
                    }
                }
            }
            Event::Back(state) => {
                let link = trace.nodes[state]
                    .link
                    .map(|(parent, action)| format!("{} by {action}", label(parent)));
                (
                    Tone::Plain,
                    format!(
                        "Follow the link: {} came from {}.",
                        label(state),
                        link.unwrap_or_default()
                    ),
                )
            }
            Event::End(ending) => self.conclusion(ending, session),
        }
    }

    fn conclusion(&self, ending: Ending, session: &Session) -> Remark {
        let trace = self.trace();
        let states = grouped(trace.nodes.len() as u64);
        let moves = trace.answer().len().saturating_sub(1) as u64;
        let solved =
            format!("Solved: reversed, the links are a plan of {}", counted(moves, "move"));
        match (ending, trace.order, session.game.coach().plan()) {
            (Ending::Exhausted, ..) => (
                Tone::Bad,
                format!(
                    "Impossible: the {} has run dry. Reachable states: {states}, and none meets the goal.",
                    self.holder()
                ),
            ),
            (Ending::Cut, ..) => (
                Tone::Plain,
                format!(
                    "The view stops at {states} states and leaves out the rest of the search. Watch shows what the solver finds."
                ),
            ),
            (Ending::Goal, ..) if moves == 0 => {
                (Tone::Good, "Solved: the start already meets the goal.".into())
            }
            (Ending::Goal, Order::Breadth, _) => (
                Tone::Good,
                format!(
                    "{solved}. Every state nearer the start was seen first, so no plan is shorter."
                ),
            ),
            (Ending::Goal, _, Some(plan)) if plan.len() < moves => (
                Tone::Accent,
                format!(
                    "{solved}, but the optimum is {}. Depth-first finds an answer, not always the shortest.",
                    plan.len()
                ),
            ),
            (Ending::Goal, _, Some(_)) => (
                Tone::Good,
                format!("{solved}. That is the optimum, by luck: depth-first does not promise it."),
            ),
            (Ending::Goal, _, None) => {
                (Tone::Good, format!("{solved}. Depth-first does not promise the shortest."))
            }
        }
    }
}
