//! Rules in words.

use super::cost::counted_litres;
use crate::puzzle::{Move, Puzzle, Rule};
use crate::text::{joined, listed};

/// The ways in which a rule is spoken of.
pub struct RuleWords {
    /// What it takes away. Setup has a field of this name, set to yes or no.
    pub thing: &'static str,
    /// As a clause begins: `without a tap`.
    pub condition: &'static str,
}

pub fn rule_words(rule: Rule) -> RuleWords {
    let (thing, condition) = match rule {
        Rule::NoTap => ("tap", "without a tap"),
        Rule::NoDrain => ("drain", "without a drain"),
    };
    RuleWords { thing, condition }
}

/// `no tap`, `no drain`.
fn lacks(puzzle: &Puzzle) -> impl Iterator<Item = String> {
    puzzle.rules().list().map(|rule| format!("no {}", rule_words(rule).thing))
}

/// `no tap, no drain, least poured`, or nothing for the usual rules.
pub fn rules(puzzle: &Puzzle) -> Option<String> {
    let least = counted_litres(puzzle).map(|fate| format!("least {fate}"));
    Some(joined(lacks(puzzle).chain(least), ", ")).filter(|words| !words.is_empty())
}

/// `You may fill and pour, but there is no drain`.
pub(super) fn what_is_allowed(puzzle: &Puzzle) -> String {
    let verb = |action| match action {
        Move::Fill(_) => "fill",
        Move::Drop(_) => "drop",
        Move::Pour(..) => "pour",
    };
    let mut verbs: Vec<_> = puzzle.moves().into_iter().map(verb).collect();
    verbs.dedup();
    let lacks = listed(lacks(puzzle), "and");
    match verbs[..] {
        [] => format!("No move is allowed: there is {lacks}"),
        [only] => format!("You may only {only}: there is {lacks}"),
        _ if lacks.is_empty() => format!("You may {}", listed(verbs, "and")),
        _ => format!("You may {}, but there is {lacks}", listed(verbs, "and")),
    }
}
