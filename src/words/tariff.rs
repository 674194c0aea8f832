//! A puzzle's prices in words.

use super::moves::instruction;
use crate::puzzle::{Move, Price, Puzzle, Unit};
use crate::text::listed;

/// The moves that share a line of the price list. A kind of move goes by its verb.
enum Priced {
    One(Move),
    Every(&'static str),
    TheRest(&'static str),
}

/// Moves and what they cost, such as `FILL` and `5 per litre`. A puzzle without prices has none.
pub fn price_list(puzzle: &Puzzle) -> Vec<(String, String)> {
    let row = |(moves, price)| match moves {
        Priced::One(action) => (action.to_string(), price),
        Priced::Every(verb) => (verb.to_uppercase(), price),
        Priced::TheRest(verb) => (format!("other {}", verb.to_uppercase()), price),
    };
    lines(puzzle).into_iter().map(row).collect()
}

/// `It costs 5 per litre to fill, 2 to drop and 1 to pour.`
pub fn price_sentence(puzzle: &Puzzle) -> Option<String> {
    let clause = |(moves, price)| match moves {
        Priced::One(action) => format!("{price} to {}", instruction(action)),
        Priced::Every(verb) => format!("{price} to {verb}"),
        Priced::TheRest(verb) => format!("{price} for any other {verb}"),
    };
    let clauses = listed(lines(puzzle).into_iter().map(clause), "and");
    (!clauses.is_empty()).then(|| format!("It costs {clauses}."))
}

fn lines(puzzle: &Puzzle) -> Vec<(Priced, String)> {
    if puzzle.least().is_some() {
        return Vec::new();
    }
    let price = |action: &Move| puzzle.tariff().price(*action);
    let mut lines = Vec::new();
    for moves in puzzle.moves().chunk_by(|a, b| a.verb() == b.verb()) {
        let sharers = |action: &&Move| moves.iter().filter(|it| price(it) == price(action)).count();
        let usual = moves.iter().max_by_key(sharers).filter(|it| sharers(it) > 1).map(price);
        let unusual: Vec<_> = moves.iter().filter(|action| Some(price(action)) != usual).collect();
        lines.extend(unusual.iter().map(|action| (Priced::One(**action), price(action))));
        let rest = if unusual.is_empty() { Priced::Every } else { Priced::TheRest };
        lines.extend(usual.map(|usual| (rest(moves[0].verb()), usual)));
    }
    lines.into_iter().map(|(moves, price)| (moves, worded(price, puzzle.unit()))).collect()
}

fn worded(Price { each, per_litre }: Price, unit: Unit) -> String {
    match (each, per_litre) {
        (_, 0) => each.to_string(),
        (0, _) => format!("{per_litre} per {}", unit.singular()),
        _ => format!("{each} + {per_litre} per {}", unit.singular()),
    }
}
