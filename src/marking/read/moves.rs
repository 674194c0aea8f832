//! The moves in a line of free text: `EMPTY(2)`, `fill A`, `Pour the 5-litre jug into jug 1`.

use super::tokens::Token::{self, Number, Sign, Word};
use super::tokens::Verb;
use crate::puzzle::{Move, Pot};

/// Why a move cannot be read, as a clause.
type Doubt = &'static str;

/// Words that may stand between a verb and its pots.
const FILLER: &str = "the water of all out up completely fully contents no with";

/// A pot as a move names it.
#[derive(Clone, Copy)]
struct Mention {
    pot: Pot,
    after_from: bool,
    after_into: bool,
}

pub fn moves_in(tokens: &[Token], capacities: &[u64]) -> Result<Vec<Move>, Doubt> {
    let mut moves = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let is_adjective = at > 0 && tokens[at - 1].is_among("is are both start starts now");
        if let Some(verb) = token.verb().filter(|_| !is_adjective) {
            moves.extend(read_move(verb, &tokens[at + 1..], capacities)?);
        }
    }
    Ok(moves)
}

/// The move that a verb starts. With no pot after it, the verb is only part of some sentence.
fn read_move(verb: Verb, rest: &[Token], capacities: &[u64]) -> Result<Option<Move>, Doubt> {
    if let (Verb::Pour, [Word(pair), ..]) = (verb, rest)
        && let [from, to] = pair.as_bytes()
        && let (Some(from), Some(to)) = (lettered(*from), lettered(*to))
    {
        return Ok(Some(Move::Pour(from, to)));
    }
    let Some((first, after)) = mention(rest, capacities)? else { return Ok(None) };
    // After FILL or DROP a second number is more likely a level than a pot, unless a word says so.
    let is_linked = after.first().is_some_and(|next| next.is_among("from to into"));
    let second = if verb == Verb::Pour || is_linked { mention(after, capacities)? } else { None };
    Ok(Some(match (verb, second) {
        (_, Some((second, _))) if second.after_from || first.after_into => {
            Move::Pour(second.pot, first.pot)
        }
        (Verb::Fill, _) => Move::Fill(first.pot),
        (_, Some((second, _))) => Move::Pour(first.pot, second.pot),
        (Verb::Drop, None) => Move::Drop(first.pot),
        (Verb::Pour, None) if rest.iter().any(|word| word.is_among("out away ground drain")) => {
            Move::Drop(first.pot)
        }
        (Verb::Pour, None) => return Err("a pour needs two pots"),
    }))
}

/// The next pot named, if only filler comes before it, and the tokens after it.
fn mention<'a, 't>(
    mut rest: &'a [Token<'t>],
    capacities: &[u64],
) -> Result<Option<(Mention, &'a [Token<'t>])>, Doubt> {
    let (mut after_from, mut after_into) = (false, false);
    loop {
        if let Some((pot, after)) = pot(rest, capacities)? {
            let skipped = after.iter().take_while(|token| token.is_pot()).count();
            return Ok(Some((Mention { pot, after_from, after_into }, &after[skipped..])));
        }
        rest = match rest {
            // The amount poured, which the rules settle anyway.
            [Number(_), unit, after @ ..] if unit.is_unit() => after,
            [Word("from"), after @ ..] => {
                after_from = true;
                after
            }
            [Word("to" | "into" | "in"), after @ ..] => {
                after_into = true;
                after
            }
            [Sign('(' | ',' | '→' | '#' | '-' | ':'), after @ ..] => after,
            [word, after @ ..] if word.is_among(FILLER) || word.is_pot() => after,
            _ => return Ok(None),
        };
    }
}

/// The pot that the tokens start with: by size, by number or by letter.
fn pot<'a, 't>(
    tokens: &'a [Token<'t>],
    capacities: &[u64],
) -> Result<Option<(Pot, &'a [Token<'t>])>, Doubt> {
    let sized = |litres: Option<&u64>| {
        let mut pots = (0..capacities.len()).filter(|pot| Some(&capacities[*pot]) == litres);
        match (pots.next(), pots.next()) {
            (Some(pot), None) => Ok(Pot::at(pot)),
            (Some(_), Some(_)) => Err("two pots have that size, so it could be either"),
            (None, _) => Err("no pot has that size"),
        }
    };
    let is_amount =
        |after: &[Token]| after.first().is_some_and(|next| next.is_among("from of water"));
    Ok(Some(match tokens {
        [Number(litres), unit, after @ ..] | [Number(litres), Sign('-'), unit, after @ ..]
            if unit.is_unit() =>
        {
            if is_amount(after) {
                return Ok(None);
            }
            (sized(Some(litres))?, after)
        }
        [Number(number), after @ ..] => {
            (Pot::numbered(*number).ok_or("pots are counted from 1")?, after)
        }
        [Word("first"), after @ ..] => (Pot::at(0), after),
        [Word("second"), after @ ..] => (Pot::at(1), after),
        [Word("third"), after @ ..] => (Pot::at(2), after),
        [Word("small" | "smaller"), after @ ..] => (sized(capacities.iter().min())?, after),
        [Word("big" | "bigger" | "large" | "larger"), after @ ..] => {
            (sized(capacities.iter().max())?, after)
        }
        // The article, as in "fill a jug".
        [Word("a"), noun, ..] if noun.is_pot() => return Ok(None),
        [Word(word), after @ ..] if word.len() == 1 => {
            return Ok(lettered(word.as_bytes()[0]).map(|pot| (pot, after)));
        }
        _ => return Ok(None),
    }))
}

fn lettered(letter: u8) -> Option<Pot> {
    match letter {
        b'a'..=b'd' => Some(Pot::at(usize::from(letter - b'a'))),
        b'x'..=b'z' => Some(Pot::at(usize::from(letter - b'x'))),
        _ => None,
    }
}
