//! Rules in words.

use super::tariff::price_list;
use crate::puzzle::{Least, Move, Pipe, Pot, Puzzle, Role, Rule};
use crate::text::{capitalised, joined, listed};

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

/// What a picture writes under a pot, and the same for a narrow one.
pub fn role(role: Role) -> [&'static str; 2] {
    match role {
        Role::OnlyReceives => ["in only", "keeps"],
        Role::OnlyGives => ["out only", "gives"],
        Role::Sealed => ["sealed"; 2],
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

/// Sentences for all that the named rules leave unsaid.
pub fn special_rules(puzzle: &Puzzle) -> Vec<String> {
    let costs = |(moves, price): (String, String)| {
        format!("{} costs {price}", moves.replace("other", "any other"))
    };
    let prices = listed(price_list(puzzle).into_iter().map(costs), "and");
    let pipes = puzzle.pipes().map(|pipes| pipes_clause(&pipes));
    sentences(about_pots(puzzle).chain(pipes).chain((!prices.is_empty()).then_some(prices)))
}

/// The same to go under a picture, which has the pipes and the prices in it.
pub fn key_to_picture(puzzle: &Puzzle) -> Option<String> {
    let pipes = puzzle.pipes().map(|_| "pours go only where the arrows point".into());
    let key = sentences(pipes.into_iter().chain(about_pots(puzzle))).join(" ");
    (!key.is_empty()).then_some(key)
}

fn sentences(clauses: impl Iterator<Item = String>) -> Vec<String> {
    clauses.map(|clause| capitalised(&clause) + ".").collect()
}

fn about_pots(puzzle: &Puzzle) -> impl Iterator<Item = String> {
    let with_role =
        |role| Pot::all(puzzle.pots()).filter(move |pot| puzzle.role(*pot) == Some(role));
    let unfilled = if puzzle.has_tap() { ", and cannot be filled from the tap" } else { "" };
    let clauses = [
        about(puzzle.tanks(), ["has no limit", "have no limit"]).map(|clause| clause + unfilled),
        about(with_role(Role::OnlyReceives), ["only receives", "only receive"]),
        about(with_role(Role::OnlyGives), ["only gives", "only give"]),
        about(with_role(Role::Sealed), ["is sealed", "are sealed"]),
        only(puzzle, Move::Fill, "filled", |pot| puzzle.can_receive(pot) && !puzzle.is_tank(pot)),
        only(puzzle, Move::Drop, "dropped", |pot| puzzle.can_give(pot)),
    ];
    clauses.into_iter().flatten()
}

/// `pot 3 is sealed`, or `pots 3 and 4 are sealed`.
fn about(pots: impl Iterator<Item = Pot>, [one, many]: [&str; 2]) -> Option<String> {
    match &pots.collect::<Vec<_>>()[..] {
        [] => None,
        [pot] => Some(format!("pot {pot} {one}")),
        pots => Some(format!("pots {} {many}", listed(pots, "and"))),
    }
}

/// `only pot 1 can be filled`, if that leaves out some pot of which it would be `expected`.
fn only(
    puzzle: &Puzzle,
    kind: fn(Pot) -> Move,
    participle: &str,
    expected: impl Fn(Pot) -> bool,
) -> Option<String> {
    let some = puzzle.only_some(kind)?;
    Pot::all(puzzle.pots()).find(|pot| expected(*pot) && !some.contains(pot))?;
    Some(format!("only {} {participle}", about(some.into_iter(), ["can be"; 2])?))
}

fn pipes_clause(pipes: &[Pipe]) -> String {
    let ways = |is_two_way: bool, opening: &str, link: &str| {
        let pipes = pipes.iter().filter(|pipe| pipe.is_two_way == is_two_way);
        let ways = joined(pipes.map(|Pipe { from, to, .. }| format!("{from} {link} {to}")), ", ");
        (!ways.is_empty()).then(|| format!("{opening} {ways}"))
    };
    let all = [ways(true, "between pots", "and"), ways(false, "one way from pot", "to")];
    match pipes {
        [] => "no pot can be poured into another".into(),
        _ => format!("pours must follow the pipes: {}", joined(all.into_iter().flatten(), "; ")),
    }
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
