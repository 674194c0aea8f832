//! Telling when a program says that a puzzle is impossible.

use foldhash::{HashMap, HashSet};

use super::output::{Found, Output, Span};
use crate::input::Token::{self, LineEnd, Number, Sign, Word};
use crate::input::tokens;
use crate::marking::answer::{Answer, Claim};

/// With one output to go on, a line means impossible only if it says this and no more.
const PLAINLY: [&str; 9] = [
    "impossible",
    "not possible",
    "no solution",
    "no solution exists",
    "no solution found",
    "unsolvable",
    "none",
    "false",
    "no",
];

/// Whether a line says impossible and nothing else.
pub fn is_plainly_said(line: &[Token]) -> bool {
    let mut said = line.to_vec();
    said.retain(|token| !matches!(token, Sign(_) | LineEnd));
    let says = |phrase: &&str| {
        let words = phrase.split(' ');
        words.clone().count() == said.len() && words.zip(&said).all(|(word, it)| it.is_among(word))
    };
    said == [Number("-1")] || PLAINLY.iter().any(says)
}

/// A word, two words side by side, a negative number or an empty list.
type Term<'a> = [Token<'a>; 2];

const EMPTY_LIST: Term = [Sign('['), Sign(']')];

/// The terms outside a plan's steps, each with its place.
fn terms<'a>(output: &Output<'a>, found: &Found) -> Vec<(usize, Term<'a>)> {
    let mut terms = Vec::new();
    for (at, pair) in output.tokens.windows(2).enumerate() {
        let [first, second] = [pair[0], pair[1]];
        let is_negative = matches!(first, Number(number) if number.starts_with('-'));
        if found.touches(&(at..at + 1)) {
            continue;
        } else if matches!(first, Word(_)) || is_negative {
            terms.push((at, [first, LineEnd]));
        }
        if matches!([first, second], [Word(_), Word(_)] | EMPTY_LIST) {
            terms.push((at, [first, second]));
        }
    }
    terms
}

/// The terms by which one program says impossible: those that it prints on impossible cases, and
/// not on cases that it solves.
pub struct Denials<'a> {
    terms: HashSet<Term<'a>>,
    /// In how many solved cases each term is printed.
    when_solved: HashMap<Term<'a>, usize>,
}

/// One case's output, and the plan in it.
pub type Sample<'s, 'a> = (&'s Output<'a>, &'s Found);

impl<'a> Denials<'a> {
    pub fn learn(impossible: &[Sample<'_, 'a>], solved: &[Sample<'_, 'a>]) -> Self {
        let cases_with_each_term = |samples: &[Sample<'_, 'a>]| {
            let mut counts: HashMap<Term, usize> = HashMap::default();
            for (output, found) in samples {
                let distinct: HashSet<_> = terms(output, found).iter().map(|it| it.1).collect();
                distinct.into_iter().for_each(|term| *counts.entry(term).or_default() += 1);
            }
            counts
        };
        let when_solved = cases_with_each_term(solved);
        // A program that wanders may pass the goal by chance, and still say "No solution".
        let is_denial = |(term, when_impossible): &(Term, usize)| {
            let when_solved = when_solved.get(term).copied().unwrap_or(0);
            when_solved == 0 || 2 * when_solved < *when_impossible && 4 * when_solved < solved.len()
        };
        let denials = cases_with_each_term(impossible).into_iter().filter(is_denial);
        Self { terms: denials.map(|(term, _)| term).collect(), when_solved }
    }

    /// If the output has such a term: its place, and the answer that it makes.
    pub fn read(&self, output: &Output<'a>, found: &Found) -> Option<(usize, Answer)> {
        let mut said = terms(output, found);
        said.retain(|(_, term)| self.terms.contains(term));
        let &(at, _) = said.last()?;
        let line = output.lines().find(|line| line.contains(&at))?;
        let answer = match why_doubtful(output, found, at..line.end, &said) {
            Some(why) => Answer::doubtful(output.doubt(at, why)),
            None => Answer::claiming(Claim::Impossible),
        };
        Some((said[0].0, answer))
    }

    /// The place of a term that the program prints on no case that it solves.
    pub fn unfamiliar(&self, output: &Output<'a>) -> Option<usize> {
        let terms = terms(output, &Found::default());
        terms.into_iter().find(|(_, term)| !self.when_solved.contains_key(term)).map(|(at, _)| at)
    }
}

fn why_doubtful(
    output: &Output,
    found: &Found,
    rest_of_line: Span,
    said: &[(usize, Term)],
) -> Option<&'static str> {
    let has_word = |words: &str| said.iter().any(|(at, _)| output.tokens[*at].is_among(words));
    if found.has_moves() && found.touches(&rest_of_line) {
        Some("it may mean impossible, or be one more step")
    } else if has_word("error exception") && !has_word("impossible solution") {
        Some("it may mean impossible, or that the program has failed")
    } else if said.iter().all(|(_, term)| *term == EMPTY_LIST) {
        Some("an empty list may mean impossible, or a plan of no moves")
    } else {
        None
    }
}

/// The same as [`is_plainly_said`], for a line of text.
pub fn is_plain_line(line: &str) -> bool {
    is_plainly_said(&tokens(line))
}
