//! A puzzle's prices in words.

use crate::puzzle::{Move, Price, Puzzle, Unit};

/// Moves and what they cost, such as `FILL` and `5 per litre`. A puzzle without prices has none.
pub fn price_list(puzzle: &Puzzle) -> Vec<(String, String)> {
    if puzzle.least().is_some() {
        return Vec::new();
    }
    let price = |action: &Move| puzzle.tariff().price(*action);
    let mut rows = Vec::new();
    for moves in puzzle.moves().chunk_by(|a, b| a.verb() == b.verb()) {
        let sharers = |action: &&Move| moves.iter().filter(|it| price(it) == price(action)).count();
        let usual = moves.iter().max_by_key(sharers).filter(|it| sharers(it) > 1).map(price);
        let unusual: Vec<_> = moves.iter().filter(|action| Some(price(action)) != usual).collect();
        rows.extend(unusual.iter().map(|action| (action.to_string(), price(action))));
        let which = if unusual.is_empty() { "" } else { "other " };
        rows.extend(
            usual.map(|usual| (format!("{which}{}", moves[0].verb().to_uppercase()), usual)),
        );
    }
    rows.into_iter().map(|(moves, price)| (moves, worded(price, puzzle.unit()))).collect()
}

fn worded(Price { each, per_litre }: Price, unit: Unit) -> String {
    match (each, per_litre) {
        (_, 0) => each.to_string(),
        (0, _) => format!("{per_litre} per {}", unit.singular()),
        _ => format!("{each} + {per_litre} per {}", unit.singular()),
    }
}
