//! How a program writes a state: a short run of tokens with a slot for each pot, such as `(#, #)`.
//! Layouts are taken from the output itself, so none needs to be known beforehand.

use std::fmt;

use super::output::{Output, Span};
use crate::input::Token;
use crate::puzzle::Levels;
use crate::text::{joined, printable};

/// Up to three other numbers stand between two levels, as in `0/3, jug 2 (5 L): 5`.
const LONGEST_STRIDE: usize = 4;
const MOST_TOKENS_BETWEEN_LEVELS: usize = 16;

/// The most tokens to either side of the levels that tell a state from numbers that look like one.
const MOST_CONTEXT: usize = 3;

/// A place in an output that could hold a state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spot {
    /// From the first level to the last.
    pub span: Span,
    /// Each level is this many numbers on from the one before.
    stride: usize,
}

impl Spot {
    /// Every spot within a span, for this many pots.
    pub fn all(output: &Output, within: Span, pots: usize) -> impl Iterator<Item = Self> {
        let [first, end] =
            [within.start, within.end].map(|at| output.numbers.partition_point(|it| *it < at));
        let numbers = &output.numbers[first..end];
        let spot = move |first: usize, stride: usize| {
            let span = numbers[first]..numbers.get(first + stride * (pots - 1))? + 1;
            (span.len() <= MOST_TOKENS_BETWEEN_LEVELS * (pots - 1)).then_some(Self { span, stride })
        };
        (0..numbers.len())
            .flat_map(move |first| (1..=LONGEST_STRIDE).filter_map(move |by| spot(first, by)))
    }

    fn slots<'a>(&self, output: &Output<'a>) -> impl Iterator<Item = Token<'a>> {
        let tokens = output.tokens[self.span.clone()].iter().copied();
        tokens.filter(|token| token.is_number()).step_by(self.stride)
    }

    /// Its levels, unless one is negative or a fraction.
    pub fn levels(&self, output: &Output, pots: usize) -> Option<Levels> {
        let mut levels = Levels::empty(pots);
        for (level, slot) in levels.iter_mut().zip(self.slots(output)) {
            *level = slot.whole()?;
        }
        Some(levels)
    }

    /// Its numbers as they were printed, with commas between.
    pub fn written(&self, output: &Output) -> String {
        joined(self.slots(output).map(spelled), ",")
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct StateLayout<'a> {
    shape: Vec<Token<'a>>,
    /// Where the levels are in the shape.
    levels: Span,
    stride: usize,
}

/// A token less what varies from state to state: its value, or the `s` of `2 litres`.
fn shape_of(token: Token) -> Token {
    match token {
        // Not the empty text, which some processors compare many times more slowly.
        Token::Number(_) => Token::Number("0"),
        Token::Word(word) if word.len() > 3 => Token::Word(word.trim_end_matches('s')),
        _ => token,
    }
}

impl<'a> StateLayout<'a> {
    /// The layouts that a spot fits, with more or less of what surrounds it.
    pub fn all_around(output: &Output<'a>, spot: &Spot) -> Vec<Self> {
        let Span { start, end } = spot.span;
        let mut layouts = Vec::new();
        for before in 0..=MOST_CONTEXT.min(start) {
            for after in 0..=MOST_CONTEXT.min(output.tokens.len() - end) {
                let tokens = &output.tokens[start - before..end + after];
                layouts.push(Self {
                    shape: tokens.iter().copied().map(shape_of).collect(),
                    levels: before..before + spot.span.len(),
                    stride: spot.stride,
                });
                if tokens.last() == Some(&Token::LineEnd) {
                    break;
                }
            }
            if output.tokens[start - before] == Token::LineEnd {
                break;
            }
        }
        layouts
    }

    /// The same with nothing around the levels.
    pub fn bare(&self) -> Self {
        let shape = self.shape[self.levels.clone()].to_vec();
        Self { levels: 0..shape.len(), shape, stride: self.stride }
    }

    pub fn len(&self) -> usize {
        self.shape.len()
    }

    /// The spots that fit it, in order and with no number in two of them.
    pub fn spots(&self, output: &Output) -> Vec<Spot> {
        let mut spots: Vec<Spot> = Vec::new();
        for &first in &output.numbers {
            let is_free = spots.last().is_none_or(|last| last.span.end <= first);
            if is_free && self.fits(output, first) {
                spots.push(Spot { span: first..first + self.levels.len(), stride: self.stride });
            }
        }
        spots
    }

    fn fits(&self, output: &Output, first_level: usize) -> bool {
        let Some(start) = first_level.checked_sub(self.levels.start) else { return false };
        let Some(tokens) = output.tokens.get(start..start + self.len()) else { return false };
        tokens.iter().zip(&self.shape).all(|(token, shape)| shape_of(*token) == *shape)
    }
}

fn spelled(token: Token) -> String {
    match token {
        Token::Word(text) | Token::Number(text) => text.into(),
        Token::Sign(sign) => sign.into(),
        Token::LineEnd => "¶".into(),
    }
}

/// A level is `#`, any other number `n`, and the end of a line `¶`.
impl fmt::Display for StateLayout<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let numbers = self.levels.clone().filter(|at| self.shape[*at].is_number());
        let slots: Vec<usize> = numbers.step_by(self.stride).collect();
        let part = |(at, token): (usize, &Token)| match token {
            Token::Number(_) if slots.contains(&at) => "#".into(),
            Token::Number(_) => "n".into(),
            _ => spelled(*token),
        };
        f.write_str(&printable(&joined(self.shape.iter().enumerate().map(part), " ")))
    }
}
