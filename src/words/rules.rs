//! Rules in words.

use crate::puzzle::{Least, Move, Puzzle, Rule};
use crate::text::{joined, listed};

/// The short ways in which a rule is spoken of.
pub struct RuleWords {
    /// What it takes away, in at most seven letters. Setup has a field of this name, set to yes or no.
    pub label: &'static str,
    /// For a heading, or to follow `with`.
    pub brief: &'static str,
}

pub fn rule_words(rule: Rule) -> RuleWords {
    match rule {
        Rule::NoTap => RuleWords { label: "tap", brief: "no tap" },
        Rule::NoDrain => RuleWords { label: "drain", brief: "no drain" },
    }
}

/// `no tap`, `no drain`.
pub fn lacks(puzzle: &Puzzle) -> impl Iterator<Item = String> {
    puzzle.rules().list().map(|rule| rule_words(rule).brief.into())
}

/// `no tap, no drain, least poured`, or nothing for the usual rules.
pub fn rules(puzzle: &Puzzle) -> Option<String> {
    let cost = match puzzle.least() {
        Some(Least::Moves) => None,
        Some(fate) => Some(format!("least {fate}")),
        None => Some("prices".into()),
    };
    Some(joined(lacks(puzzle).chain(cost), ", ")).filter(|words| !words.is_empty())
}

/// `You may fill and pour, but there is no drain`.
pub(super) fn what_is_allowed(puzzle: &Puzzle) -> String {
    let mut verbs: Vec<_> = puzzle.moves().into_iter().map(Move::verb).collect();
    verbs.dedup();
    let clauses = puzzle.rules().list().map(|rule| rule.objection());
    let limits = listed(clauses, "and").replace(" and there is no ", " and no ");
    match verbs[..] {
        [] => format!("No move is allowed: {limits}"),
        [only] => format!("You may only {only}: {limits}"),
        _ if limits.is_empty() => format!("You may {}", listed(verbs, "and")),
        _ => format!("You may {}, but {limits}", listed(verbs, "and")),
    }
}
