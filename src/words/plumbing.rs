//! Pipes, and pots with rules of their own, in words.

use super::tariff::price_sentence;
use crate::puzzle::{Move, Pipe, Pot, Puzzle, Role};
use crate::text::{capitalised, joined, listed};

/// What a picture writes under a pot, and the same for a narrow one.
pub fn role(role: Role) -> [&'static str; 2] {
    match role {
        Role::OnlyReceives => ["in only", "keeps"],
        Role::OnlyGives => ["out only", "gives"],
        Role::Sealed => ["sealed"; 2],
    }
}

/// Where a pot may be poured, for under a picture with no room for pipes. The clearest way comes first.
pub fn outlets(puzzle: &Puzzle, from: Pot) -> Vec<String> {
    let others = Pot::all(puzzle.pots()).filter(|to| *to != from);
    let (open, shut): (Vec<_>, Vec<_>) =
        others.partition(|to| puzzle.rules().allow(Move::Pour(from, *to)));
    let [to, not_to] = [&open, &shut].map(|pots| joined(pots, ","));
    match (open.len(), shut.len()) {
        (0, _) => vec!["→ none".into()],
        (_, 0) => vec!["→ any".into()],
        _ => vec![
            format!("→ {to}"),
            format!("→{to}"),
            format!("→ not {not_to}"),
            format!("→not {not_to}"),
            format!("→{}", joined(open, "")),
        ],
    }
}

/// Sentences for all that the named rules leave unsaid.
pub fn special_rules(puzzle: &Puzzle) -> Vec<String> {
    let unfilled = if puzzle.has_tap() { ", and cannot be filled from the tap" } else { "" };
    let fittings = [
        only(puzzle, Move::Fill, "filled", |pot| puzzle.can_receive(pot) && !puzzle.is_tank(pot)),
        only(puzzle, Move::Drop, "dropped", |pot| puzzle.can_give(pot)),
        puzzle.pipes().map(|pipes| pipes_clause(puzzle, &pipes)),
    ];
    let fittings = puzzle.move_option().map(|_| fittings).into_iter().flatten().flatten();
    let tanks = tanks(puzzle).map(|clause| clause + unfilled);
    let clauses = tanks.into_iter().chain(roles(puzzle)).chain(fittings);
    clauses.map(sentence).chain(price_sentence(puzzle)).collect()
}

/// What the signs in a picture of the pots mean, if it has any.
pub fn key_to_picture(puzzle: &Puzzle) -> Option<String> {
    let pipes = puzzle.pipes().map(|_| "pours go only where the arrows point".into());
    let key =
        joined(pipes.into_iter().chain(tanks(puzzle)).chain(roles(puzzle)).map(sentence), " ");
    (!key.is_empty()).then_some(key)
}

fn sentence(clause: String) -> String {
    capitalised(&clause) + "."
}

fn tanks(puzzle: &Puzzle) -> Option<String> {
    about(puzzle.tanks(), ["has no limit", "have no limit"])
}

fn roles(puzzle: &Puzzle) -> impl Iterator<Item = String> {
    let predicates = [
        (Role::OnlyReceives, ["only receives", "only receive"]),
        (Role::OnlyGives, ["only gives", "only give"]),
        (Role::Sealed, ["is sealed", "are sealed"]),
    ];
    predicates.into_iter().filter_map(|(role, predicate)| {
        about(Pot::all(puzzle.pots()).filter(|pot| puzzle.role(*pot) == Some(role)), predicate)
    })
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

/// The pipes, or the pours that have none if those are far fewer.
fn pipes_clause(puzzle: &Puzzle, pipes: &[Pipe]) -> String {
    let cut = puzzle.cut_pours();
    let ways = |is_two_way: bool, opening: &str, link: &str| {
        let pipes = pipes.iter().filter(|pipe| pipe.is_two_way == is_two_way);
        let ways = joined(pipes.map(|Pipe { from, to, .. }| format!("{from} {link} {to}")), ", ");
        (!ways.is_empty()).then(|| format!("{opening} {ways}"))
    };
    if pipes.is_empty() {
        "no pot can be poured into another".into()
    } else if 2 * cut.len() < pipes.len() {
        let pours = cut.iter().map(|(from, to)| format!("pot {from} into pot {to}"));
        format!("you cannot pour {}", listed(pours, "or"))
    } else {
        let all = [ways(true, "between pots", "and"), ways(false, "one way from pot", "to")];
        format!("pours must follow the pipes: {}", joined(all.into_iter().flatten(), "; "))
    }
}
