//! What Play says of a solved puzzle: the result, its point, and what to do next.

use crate::app::look::{Remark, Tone};
use crate::app::session::{Context, Origin, Session, standing_marks};
use crate::book::Entry;
use crate::game::{Game, Score};
use crate::words;

/// The optimum, if it is known and the player's line is longer.
pub fn shorter(game: &Game) -> Option<u128> {
    game.coach()
        .optimum()
        .best()
        .filter(|best| game.score().is_some_and(|score| *best < score.cost.amount))
}

pub fn shows_star(session: &Session) -> bool {
    session.is_scored() && session.game.has_star()
}

pub fn status(session: &Session) -> Remark {
    if shows_star(session) {
        (Tone::Gold, "★ Solved".into())
    } else {
        (Tone::Good, "✓ Solved".into())
    }
}

/// How the chapter stands, once one of its puzzles is solved.
pub fn marks(session: &Session, Context { book, saved, .. }: Context) -> Vec<Remark> {
    match &session.origin {
        Origin::Book { entry, .. } if session.is_scored() => {
            standing_marks(saved, &book.entries[book.chapter_span(entry.number - 1)])
        }
        _ => Vec::new(),
    }
}

/// What the book says of a solved puzzle. If that would give a better plan away, it waits for one.
pub fn after(session: &Session, is_comparing: bool) -> Option<&str> {
    let (game, entry) = (&session.game, session.entry()?);
    let is_best = game.is_best(game.spent().amount);
    let is_due = game.is_solved() && (is_best || is_comparing || !entry.holds_after);
    Some(&entry.after[..]).filter(|after| is_due && !after.is_empty())
}

pub fn remarks(
    session: &Session,
    score: Score,
    is_comparing: bool,
    context: Context,
) -> Vec<Remark> {
    let game = &session.game;
    let help = if score.was_helped { "with" } else { "without" };
    let solved = format!("Solved in {}, {help} help.", words::total(game.puzzle(), score.cost));
    let result = match (shorter(game), game.coach().optimum().best()) {
        _ if game.is_disproved() => "Solved: you are right, it is impossible.".into(),
        _ if score.cost.moves == 0 => "Solved: the start already meets the goal.".into(),
        _ if session.holds_score() => solved,
        (Some(best), _) => {
            format!("{solved} It can be done {}.", words::at_cost(game.puzzle(), best))
        }
        (None, Some(_)) => format!("{solved} That is the optimum: no way is better!"),
        (None, None) => solved,
    };
    let line_to_copy = session.boast(context.saved).map(|line| (Tone::Accent, line));
    let after = after(session, is_comparing).map(|after| (Tone::Accent, after.into()));
    let advice = advice(session, score, is_comparing, line_to_copy.is_some());
    [(Tone::Good, result)]
        .into_iter()
        .chain(advice.map(|text| (Tone::Plain, text)))
        .chain(line_to_copy)
        .chain(after)
        .collect()
}

fn advice(session: &Session, score: Score, is_comparing: bool, can_copy: bool) -> Option<String> {
    let game = &session.game;
    let astray = shorter(game).and(game.coach().first_astray(game.line())).map(|index| index + 1);
    let could_have_had_a_star = |entry: &Entry| entry.hides_optimum || !game.is_disproved();
    Some(match (astray, &session.origin) {
        _ if session.holds_score() => return None,
        (Some(astray), _) if is_comparing => format!("You first went astray at move {astray}."),
        (Some(astray), _) if game.is_helped() => {
            format!("Move {astray} went astray. Press a to try again, or o to see a better way.")
        }
        (Some(astray), _) => {
            format!(
                "Move {astray} went astray. Press a to try for the ★, or o to be shown, with no ★."
            )
        }
        (None, Origin::Book { entry, .. }) if score.was_helped && could_have_had_a_star(entry) => {
            "For a ★, open it again from the book and solve it alone.".into()
        }
        (None, _) if can_copy => "Tell a friend. Press y to copy this:".into(),
        (None, _) => return None,
    })
}
