//! A plan written as moves, among other text.

use super::layout::Spot;
use super::output::{Found, Output, Span};
use super::phrase::{Phrase, ends_with_a_pot};
use crate::input::Token;
use crate::marking::answer::Answer;
use crate::marking::verdict::Case;
use crate::puzzle::{Levels, Move, Pot};

/// The moves from the token `first` on.
pub fn read(output: &Output, first: usize, case: &Case) -> Found {
    let (tokens, capacities) = (&output.tokens, case.puzzle.capacities());
    let (mut found, mut levels) = (Found::default(), *case.puzzle.start());
    let (mut doubt, mut guess) = (None, None);
    let mut last_end = 0;
    for at in first..tokens.len() {
        if at < last_end || is_adjective(&tokens[last_end..=at]) {
            continue;
        }
        let phrase = match Phrase::read(&tokens[at..], capacities) {
            Ok(Some(phrase)) => phrase,
            Ok(None) => continue,
            Err(why) => {
                doubt.get_or_insert((at, why));
                continue;
            }
        };
        if let Some(stray) = stray_text(output, last_end..at, &levels).filter(|_| last_end > 0) {
            doubt.get_or_insert((stray, "it stands between two moves, and is neither a known move nor the levels of all the pots"));
        }
        if phrase.is_guess {
            guess.get_or_insert((at, "two pots have that size, so it could be either"));
        }
        phrase.action.apply(&mut levels, capacities);
        last_end = at + phrase.len;
        found.answer.moves.push(phrase.action);
        found.steps.push(at..last_end);
    }
    // Which of two equal pots was meant does not matter if the plan comes out right.
    let doubt = doubt.or(guess.filter(|_| !case.accepts(&found.answer)));
    found.answer.doubt = doubt.map(|(at, why)| output.doubt(at, why));
    found
}

/// Whether moves that miss the goal would meet it with two pots' names swapped, as they are by a
/// program that sorts its pots first.
pub fn solve_if_swapped(answer: &Answer, case: &Case) -> bool {
    let other = |pot: Pot| Pot::at(case.puzzle.pots() - 1 - pot.index());
    let swapped = answer.moves.iter().map(|action| match *action {
        Move::Fill(pot) => Move::Fill(other(pot)),
        Move::Drop(pot) => Move::Drop(other(pot)),
        Move::Pour(from, to) => Move::Pour(other(from), other(to)),
    });
    case.is_solved_by(&Answer { moves: swapped.collect(), ..Answer::default() })
}

/// Whether the last of some tokens describes a pot, as in `A is empty` and `jug 2 filled`.
fn is_adjective(tokens: &[Token]) -> bool {
    let (before, last) = match tokens {
        [before @ .., now, last] if now.is_among("now") => (before, last),
        [before @ .., last] => (before, last),
        [] => return false,
    };
    let follows_a_link =
        before.last().is_some_and(|word| word.is_among("is are both start starts"));
    let is_a_command = last.is_among("fill refill drop dump drain discard pour transfer");
    (ends_with_a_pot(before) || follows_a_link) && !is_a_command
}

/// Where the gap between two moves has text that could be a move in words that are not known here.
/// What shares a line with only one of the two is a remark on that one.
fn stray_text(output: &Output, gap: Span, levels: &Levels) -> Option<usize> {
    let is_harmless = |span: &Span| {
        let tokens = &output.tokens[span.clone()];
        let mut words = tokens.iter().filter(|token| token.is_word()).peekable();
        let is_a_link = match words.peek() {
            Some(_) => words.all(|word| word.is_among("step move then and")),
            None => tokens.iter().filter(|token| token.is_number()).count() < 2,
        };
        let shows_levels = |spot: Spot| spot.levels(output, levels.len()) == Some(*levels);
        is_a_link || Spot::all(output, span.clone(), levels.len()).any(shows_levels)
    };
    let parts: Vec<Span> = match output.tokens[gap.clone()].contains(&Token::LineEnd) {
        true => output.lines_within(gap).collect(),
        false => vec![gap],
    };
    parts.into_iter().find(|part| !is_harmless(part)).map(|part| part.start)
}
