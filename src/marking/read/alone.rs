//! Reading free text with only one output to go on. Whatever could be read two ways is left unread.

use std::cmp::Reverse;

use super::impossible::is_plainly_said;
use super::moves;
use super::notation::Notation;
use super::output::{Found, Output, Span};
use super::states::StateReading;
use crate::input::Token;
use crate::marking::answer::{Answer, Claim, Doubt, Flaw};
use crate::marking::verdict::Case;

pub fn read(text: &str, case: &Case, notation: Notation) -> Answer {
    let output = Output::new(text);
    let Some(last_line) = output.lines().last() else { return Answer::flawed(Flaw::Missing) };
    let found = find_plan(&output, case, notation);
    if output.lines().any(|line| is_plainly_said(&output.tokens[line])) {
        return match found.answer.moves.is_empty() {
            true => Answer::claiming(Claim::Impossible),
            false => Answer::doubtful(Doubt::BothWays),
        };
    } else if notation == Notation::Count {
        return read_count(&output, last_line);
    } else if found.steps.is_empty() && found.answer.doubt.is_none() {
        let why = "it is no plan, and does not plainly say impossible";
        return Answer::doubtful(output.doubt(last_line.start, why));
    }

    let has_words = |line: &Span| output.tokens[line.clone()].iter().any(|it| it.is_word());
    let remark = output.lines().filter(|line| has_words(line) && !found.touches(line)).last();
    if let Some(remark) = remark.filter(|_| case.is_impossible()) {
        return Answer::doubtful(output.doubt(remark.start, "it may mean impossible"));
    }
    let claim = stated_count(&output, &found).map(Claim::Count);
    Answer { claim, ..found.into_answer() }
}

/// Whether the text has at least one move of a plan.
pub fn has_moves(text: &str, case: &Case, notation: Notation) -> bool {
    !find_plan(&Output::new(text), case, notation).answer.moves.is_empty()
}

fn find_plan(output: &Output, case: &Case, notation: Notation) -> Found {
    let as_states = notation.allows_states().then(|| find_states(output, case)).flatten();
    let as_moves = notation.allows_moves().then(|| moves::read(output, 0, case));
    match (as_states, as_moves) {
        (Some(states), Some(moves))
            if !case.is_solved_by(&states.answer)
                && moves.answer.moves.len() > states.answer.moves.len() =>
        {
            moves
        }
        (states, moves) => states.or(moves).unwrap_or_default(),
    }
}

/// The reading that goes furthest by the rules, with a doubt if another disagrees with it.
fn find_states(output: &Output, case: &Case) -> Option<Found> {
    let candidates = StateReading::candidates(output, &case.puzzle);
    let mut all: Vec<(&StateReading, Found)> = Vec::new();
    for readings in candidates.chunk_by(|a, b| a.layout == b.layout) {
        let spots = readings[0].layout.spots(output);
        for reading in readings {
            // Most readings find what another has, and a long output has no room for them all.
            let found = reading.read_among(&spots, output, &case.puzzle);
            if !found.steps.is_empty() && !all.iter().any(|(_, known)| known.steps == found.steps) {
                all.push((reading, found));
            }
        }
    }
    // The end of one state and the start of the next can pass for a state, and even for a move.
    let has_line_end = |span: &Span| output.tokens[span.clone()].contains(&Token::LineEnd);
    let straddles = |found: &Found| found.steps.iter().any(has_line_end);
    let most_in_lines = all.iter().filter(|it| !straddles(&it.1)).map(|it| it.1.steps.len()).max();
    all.retain(|(_, found)| {
        !(straddles(found)
            && found.answer.flaw.is_some()
            && Some(found.steps.len()) < most_in_lines)
    });
    all.sort_by_key(|(_, found)| Reverse((found.answer.moves.len(), found.steps.len())));
    let (reading, best) = all.first()?;

    let disagrees = |other: &Found| {
        let is_as_full = other.answer.flaw.is_none() && other.steps.len() >= best.steps.len();
        let is_right_instead = case.accepts(&other.answer) && !case.accepts(&best.answer);
        match other.is_part_of(best) {
            true => is_right_instead && best.answer.flaw.is_some(),
            false => is_right_instead || is_as_full && other.answer.moves != best.answer.moves,
        }
    };
    let doubt = match all.iter().find(|(_, other)| disagrees(other)) {
        Some((_, other)) => Some(output.doubt(other.steps[0].start, "its numbers read two ways")),
        None if case.is_solved_by(&best.answer) => state_left_out(output, reading, best),
        None => reading.second_thoughts(output, case),
    };
    Some(Found { answer: Answer { doubt, ..best.answer.clone() }, ..best.clone() })
}

/// A line in the midst of the plan that looks like a state, though the reading passed over it.
fn state_left_out(output: &Output, reading: &StateReading, found: &Found) -> Option<Doubt> {
    let steps = reading.layout.bare().spots(output).into_iter().map(|spot| spot.span).collect();
    let lookalikes = Found { steps, ..Found::default() };
    let midst = found.steps.first()?.start..found.steps.last()?.end;
    let line =
        output.lines_within(midst).find(|it| lookalikes.touches(it) && !found.touches(it))?;
    Some(output.doubt(line.start, "it may be a state of the plan"))
}

/// A number alone on a line before the plan. Some programs count the states rather than the moves.
fn stated_count(output: &Output, found: &Found) -> Option<u128> {
    let before_plan = output.lines_within(0..found.steps.first()?.start);
    let alone = before_plan.filter(|line| line.len() == 1);
    let count = alone.filter_map(|line| output.tokens[line.start].whole()).last()?;
    let counts_states = output.tokens[found.steps[0].start].is_number()
        && count == found.answer.moves.len() as u64 + 1;
    (!counts_states).then_some(count.into())
}

fn read_count(output: &Output, last_line: Span) -> Answer {
    let only = match output.numbers[..] {
        [only] => output.tokens[only].whole(),
        _ => None,
    };
    match only {
        Some(count) => Answer::claiming(Claim::Optimum(count.into())),
        None => Answer::doubtful(output.doubt(
            last_line.start,
            "it is not one whole number, and does not plainly say impossible",
        )),
    }
}
