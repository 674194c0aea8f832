//! Telling when a program says that a puzzle is impossible.

use foldhash::{HashMap, HashSet};

use super::output::{Found, Output, Span};
use crate::input::Token::{self, LineEnd, Number, Sign, Word};
use crate::input::tokens;
use crate::marking::answer::{Answer, Claim, Doubt};
use crate::marking::verdict::Case;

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

/// These words never settle what a program says. They only tell when to doubt what was learned.
const NEGATIONS: &str = "no not t cannot never none impossible invalid unable";
const SUCCESSES: &str = "reached solved success successful found achieved done todo";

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
        let answer = match why_doubtful(output, found, at, &said) {
            Some(why) => Answer::doubtful(output.doubt(at, why)),
            None => Answer::claiming(Claim::Impossible),
        };
        Some((said[0].0, answer))
    }

    /// For an output with no such term and no plan: a reason to think that it is right even so.
    pub fn second_thoughts(
        &self,
        output: &Output<'a>,
        found: &Found,
        case: &Case,
    ) -> Option<Doubt> {
        let terms = terms(output, found);
        if case.is_impossible() {
            let denies = |[first, second]: Term| {
                first.is_among("impossible") || first.is_among(NEGATIONS) && second != LineEnd
            };
            let (at, _) = terms.into_iter().rfind(|(_, term)| denies(*term))?;
            let why = "it may mean impossible, but is also printed on cases that are solved";
            return Some(output.doubt(at, why));
        } else if found.has_moves() || case.optimum()? > 1 {
            return None;
        }
        let (at, _) = terms.into_iter().find(|(_, term)| !self.when_solved.contains_key(term))?;
        let why = "the target is a whole potful, and this may be the answer in other words";
        (!has_word(output, at..output.line_around(at).end, NEGATIONS))
            .then(|| output.doubt(at, why))
    }
}

fn has_word(output: &Output, span: Span, words: &str) -> bool {
    output.tokens[span].iter().any(|token| token.is_among(words))
}

fn why_doubtful(
    output: &Output,
    found: &Found,
    last: usize,
    said: &[(usize, Term)],
) -> Option<&'static str> {
    let line = output.line_around(last);
    let says = |words| has_word(output, said[0].0..line.end, words);
    if found.has_moves() && found.touches(&(last..line.end)) {
        Some("it may mean impossible, or be one more step")
    } else if says("error exception") && !says("impossible solution") {
        Some("it may mean impossible, or that the program has failed")
    } else if says(SUCCESSES) && !says(NEGATIONS) {
        Some("it is printed only on impossible cases, but does not seem to say so")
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
