//! What a program printed for one case, and the plan that a reading finds in it.

use std::ops::Range;

use crate::input::{Token, tokens};
use crate::marking::answer::{Answer, Doubt, Flaw};
use crate::text::{ending, shortened};

const MOST_QUOTED: usize = 60;

/// Some of an output's tokens, by their places.
pub type Span = Range<usize>;

pub struct Output<'a> {
    text: &'a str,
    /// They start and finish with a line end, so that every line stands between two.
    pub tokens: Vec<Token<'a>>,
    /// The places of the numbers among them.
    pub numbers: Vec<usize>,
}

impl<'a> Output<'a> {
    pub fn new(text: &'a str) -> Self {
        let tokens = [&[Token::LineEnd][..], &tokens(text), &[Token::LineEnd]].concat();
        let numbers = (0..tokens.len()).filter(|at| tokens[*at].is_number()).collect();
        Self { text, tokens, numbers }
    }

    /// The lines that are not blank.
    pub fn lines(&self) -> impl Iterator<Item = Span> {
        self.lines_within(0..self.tokens.len())
    }

    /// Those that lie wholly within a span.
    pub fn lines_within(&self, span: Span) -> impl Iterator<Item = Span> {
        let ends = span.filter(|at| self.tokens[*at] == Token::LineEnd);
        let lines = ends.clone().zip(ends.skip(1)).map(|(before, after)| before + 1..after);
        lines.filter(|line| !line.is_empty())
    }

    /// The tokens of the line that holds one.
    pub fn line_around(&self, at: usize) -> Span {
        let is_end = |token: &Token| *token == Token::LineEnd;
        let start = self.tokens[..at].iter().rposition(is_end).map_or(0, |end| end + 1);
        start..at + self.tokens[at..].iter().position(is_end).unwrap_or(0)
    }

    /// The end of the line that holds a token, in quotes. Prompts come before it on the same line.
    pub fn quote(&self, at: usize) -> String {
        let number = self.tokens[1..at].iter().filter(|token| **token == Token::LineEnd).count();
        let line = self.text.split('\n').nth(number).unwrap_or_default().trim();
        format!("\"{}\"", ending(line, MOST_QUOTED))
    }

    /// The rest of the line from a word or a number, in quotes.
    pub fn quote_from(&self, at: usize) -> String {
        let (Token::Word(first) | Token::Number(first)) = self.tokens[at] else {
            return self.quote(at);
        };
        let rest = &self.text[first.as_ptr().addr() - self.text.as_ptr().addr()..];
        format!("\"{}\"", shortened(rest.lines().next().unwrap_or(rest).trim(), MOST_QUOTED))
    }

    /// A doubt about the line that holds a token.
    pub fn doubt(&self, at: usize, why: &'static str) -> Doubt {
        Doubt::Line { text: self.quote(at), why }
    }
}

/// What one way of reading makes of an output.
#[derive(Clone, Default)]
pub struct Found {
    /// The moves, as far as they keep to the rules.
    pub answer: Answer,
    /// Where each state or move stands, in order. Those past a flaw are here too.
    pub steps: Vec<Span>,
}

impl Found {
    /// Whether it has anything but the start.
    pub fn has_moves(&self) -> bool {
        !self.answer.moves.is_empty() || self.answer.flaw.is_some()
    }

    pub fn is_part_of(&self, other: &Self) -> bool {
        let place = |step: &Span| other.steps.binary_search_by_key(&step.start, |it| it.start);
        self.steps.iter().all(|step| place(step).is_ok_and(|at| other.steps[at] == *step))
    }

    /// Whether one of its steps lies in a span, in whole or in part.
    pub fn touches(&self, span: &Span) -> bool {
        let next = self.steps.partition_point(|step| step.end <= span.start);
        self.steps.get(next).is_some_and(|step| step.start < span.end)
    }

    pub fn into_answer(self) -> Answer {
        match self.steps.is_empty() && self.answer.doubt.is_none() {
            true => Answer::flawed(Flaw::Missing),
            false => self.answer,
        }
    }
}
