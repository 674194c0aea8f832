//! One move in words: `EMPTY(2)`, `fill A`, `Pour the 5-litre jug into jug 1`.

use crate::input::Token::{self, Number, Sign, Word};
use crate::puzzle::{Move, Pot, Unit};

/// Why a move cannot be read, as a clause.
type Obstacle = &'static str;

const FILL: &str = "fill fills filled filling refill";
const DROP: &str = "drop dropped empty empties emptied emptying dump drain discard";
const POUR: &str = "pour pours poured pouring transfer transferred";
const POT: &str = "pot jug jar bucket container vessel bottle can cup j p";
const SMALL: &str = "small smaller";
const LARGE: &str = "big bigger large larger";
/// Words that may stand between a verb and its pots.
const FILLER: &str = "the water of all out up completely fully contents no with some";

/// A move, and how many tokens it takes from its verb on.
pub struct Phrase {
    pub action: Move,
    pub len: usize,
    /// It names a pot by a size that two pots have, and the first of them was taken.
    pub is_guess: bool,
}

/// A pot as a move names it.
#[derive(Clone, Copy, Default)]
struct Mention {
    pot: usize,
    /// Another pot that fits the name as well.
    twin: Option<usize>,
    follows_from: bool,
    follows_into: bool,
}

impl Phrase {
    /// The move that the tokens start with. With no pot after it, a verb is only part of a sentence.
    pub fn read(tokens: &[Token], capacities: &[u64]) -> Result<Option<Self>, Obstacle> {
        let [verb, rest @ ..] = tokens else { return Ok(None) };
        let [fills, drops, pours] = [FILL, DROP, POUR].map(|verbs| verb.is_among(verbs));
        if !(fills || drops || pours) {
            return Ok(None);
        }
        let mut cursor = Scanner { rest, capacities };
        if let Some(action) = cursor.lettered_pair().filter(|_| pours) {
            return Ok(Some(Self { action, len: 2, is_guess: false }));
        }
        let Some(first) = cursor.mention()? else { return Ok(None) };
        // After FILL or DROP a second number is more likely a level than a pot, unless a word says so.
        let is_linked = cursor.rest.first().is_some_and(|next| next.is_among("from to into"));
        if pours && let [Sign(','), after @ ..] = cursor.rest {
            cursor.rest = after;
        }
        let second = if pours || is_linked { cursor.mention()? } else { None };

        let line = || rest.split(|token| *token == Token::LineEnd).next().unwrap_or_default();
        let spills = || line().iter().any(|word| word.is_among("out away ground drain"));
        let action = match second {
            Some(second) if second.follows_from || first.follows_into => pour(second, first),
            _ if fills => Move::Fill(Pot::at(first.pot)),
            Some(second) => pour(first, second),
            None if drops || spills() => Move::Drop(Pot::at(first.pot)),
            None => return Err("a pour needs two pots"),
        };
        let len = tokens.len() - cursor.rest.len();
        Ok(Some(Self { action, len, is_guess: first.twin.is_some() }))
    }
}

fn pour(from: Mention, to: Mention) -> Move {
    let sink = to.twin.filter(|_| to.pot == from.pot).unwrap_or(to.pot);
    Move::Pour(Pot::at(from.pot), Pot::at(sink))
}

/// Whether the tokens end with a pot's name, so that an `empty` after them describes that pot.
pub fn ends_with_a_pot(tokens: &[Token]) -> bool {
    match tokens {
        [.., noun, Number(_)] => noun.is_among(POT),
        [.., Word(word)] => word.len() == 1 && *word != "I",
        _ => false,
    }
}

fn is_unit(token: &Token) -> bool {
    matches!(token, Word(word) if Unit::known(word).is_some() || word.eq_ignore_ascii_case("g"))
}

struct Scanner<'t, 'a> {
    rest: &'t [Token<'a>],
    capacities: &'t [u64],
}

impl Scanner<'_, '_> {
    /// The `AB` of `pourAB`.
    fn lettered_pair(&self) -> Option<Move> {
        let [Word(pair), ..] = self.rest else { return None };
        let [from, to] = *pair.as_bytes() else { return None };
        let [from, to] = [from, to].map(|letter| self.lettered(letter).ok());
        Some(pour(from?, to?))
    }

    /// Takes the next pot named, if only filler comes before it.
    fn mention(&mut self) -> Result<Option<Mention>, Obstacle> {
        let (mut follows_from, mut follows_into) = (false, false);
        let mut rest = self.rest;
        loop {
            let is_amount =
                |after: &[Token]| after.first().is_some_and(|it| it.is_among("from of"));
            rest = match rest {
                // The amount poured, which the rules settle anyway.
                [Number(_), unit, after @ ..] if is_unit(unit) && is_amount(after) => after,
                [Number(_), unit, water, after @ ..]
                    if is_unit(unit) && water.is_among("water") =>
                {
                    after
                }
                [Number(_), after @ ..] if is_amount(after) && !self.follows_a_noun(rest) => after,
                [word, after @ ..] if word.is_among("from to into in") => {
                    follows_from |= word.is_among("from");
                    follows_into |= !word.is_among("from");
                    after
                }
                // The article, as in "fill a jug".
                [Word("a"), noun, ..] if noun.is_among(POT) => return Ok(None),
                [word, after @ ..] if word.is_among(FILLER) || word.is_among(POT) => after,
                [Sign('(' | '→' | '#' | '-' | ':'), after @ ..] => after,
                _ => break,
            };
        }
        let Some((mention, len)) = self.pot(rest)? else { return Ok(None) };
        let nouns = rest[len..].iter().take_while(|token| token.is_among(POT)).count();
        self.rest = after_remark(&rest[len + nouns..]);
        Ok(Some(Mention { follows_from, follows_into, ..mention }))
    }

    /// Whether a word such as `jug` stands just before some later part of the tokens.
    fn follows_a_noun(&self, later: &[Token]) -> bool {
        self.rest[..self.rest.len() - later.len()].last().is_some_and(|word| word.is_among(POT))
    }

    /// The pot that the tokens start with, by size, number or letter, and how many tokens name it.
    fn pot(&self, tokens: &[Token]) -> Result<Option<(Mention, usize)>, Obstacle> {
        let sizes = self.capacities.iter().copied();
        let ordinal = |word: &Token| {
            ["first one", "second two", "third three"].iter().position(|words| word.is_among(words))
        };
        Ok(Some(match tokens {
            [size @ Number(_), unit, ..] if is_unit(unit) => (self.sized(size.whole())?, 2),
            [size @ Number(_), Sign('-'), unit, ..] if is_unit(unit) => {
                (self.sized(size.whole())?, 3)
            }
            [number @ Number(_), ..] => {
                let index = number.whole().and_then(|number| number.checked_sub(1));
                (self.indexed(index.ok_or("pots are counted from 1")?)?, 1)
            }
            [word, ..] if word.is_among(SMALL) => (self.sized(sizes.min())?, 1),
            [word, ..] if word.is_among(LARGE) => (self.sized(sizes.max())?, 1),
            [Word(word), ..] if word.len() == 1 => (self.lettered(word.as_bytes()[0])?, 1),
            _ => match tokens.first().and_then(ordinal) {
                Some(index) => (self.indexed(index as u64)?, 1),
                None => return Ok(None),
            },
        }))
    }

    fn indexed(&self, index: u64) -> Result<Mention, Obstacle> {
        match index < self.capacities.len() as u64 {
            true => Ok(Mention { pot: index as usize, ..Mention::default() }),
            false => Err("there is no such pot"),
        }
    }

    fn lettered(&self, letter: u8) -> Result<Mention, Obstacle> {
        let letter = letter.to_ascii_lowercase();
        self.indexed(u64::from(letter - if letter >= b'x' { b'x' } else { b'a' }))
    }

    fn sized(&self, litres: Option<u64>) -> Result<Mention, Obstacle> {
        let mut pots = (0..self.capacities.len()).filter(|it| Some(self.capacities[*it]) == litres);
        let pot = pots.next().ok_or("no pot has that size")?;
        Ok(Mention { pot, twin: pots.next(), ..Mention::default() })
    }
}

/// The tokens after a size in brackets, as in `jug 1 (3 L)`.
fn after_remark<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    match tokens {
        [Sign('('), Number(_), Sign(')'), after @ ..]
        | [Sign('('), Number(_), Word(_), Sign(')'), after @ ..] => after,
        _ => tokens,
    }
}
