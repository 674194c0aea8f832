//! What the pictures of a search pick out.

use ratatui::style::Style;

use crate::app::look::{Theme, Tone};
use crate::lab::{Moment, Node};

/// A moment of a search, and what to pick out in it.
pub struct Spotlight<'a> {
    pub moment: Moment<'a>,
    /// The state being worked on.
    pub current: usize,
    /// The state that the move just tried led to, whether new or already seen.
    pub result: Option<usize>,
    /// States joined by parent links, in the order of finding.
    pub path: Vec<usize>,
}

impl Spotlight<'_> {
    /// All that this round will find, so that a picture keeps its shape as it grows.
    pub(super) fn final_nodes(&self) -> &[Node] {
        &self.moment.trace.rounds[self.moment.round].nodes
    }

    pub(super) fn is_goal(&self, state: usize) -> bool {
        self.moment.goal() == Some(state)
    }

    pub(super) fn is_on_path(&self, state: usize) -> bool {
        self.path.binary_search(&state).is_ok()
    }

    pub(super) fn parent(&self, state: usize) -> Option<usize> {
        self.moment.nodes.get(state)?.parent()
    }

    pub(super) fn is_link_lit(&self, state: usize) -> bool {
        self.is_on_path(state) && self.parent(state).is_some_and(|parent| self.is_on_path(parent))
    }

    /// The state to keep in view: the newest child of the current one, or else that one.
    pub(super) fn focus(&self) -> usize {
        let newest = self.moment.nodes.len() - 1;
        let is_child = self.parent(newest) == Some(self.current) && self.result.is_some();
        if is_child { newest } else { self.current }
    }

    /// What stands to either side of a state in a tree, and its style.
    pub(super) fn look(&self, state: usize, theme: &Theme) -> (char, char, Style) {
        if self.is_goal(state) {
            (' ', '✓', theme.good)
        } else if state == self.current {
            ('[', ']', theme.accent)
        } else if self.result == Some(state) {
            ('‹', '›', theme.strong)
        } else if self.moment.is_replaced(state) {
            (' ', '×', theme.muted)
        } else if self.is_on_path(state) {
            (' ', ' ', theme.accent.not_bold())
        } else if self.moment.is_waiting(state) {
            (' ', ' ', theme.tone(Tone::Water))
        } else {
            (' ', ' ', theme.text)
        }
    }
}
