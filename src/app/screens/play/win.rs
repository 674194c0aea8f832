//! What Play says of a solved puzzle: the result, the chapter's stars, and what comes next.

use crate::app::look::{Remark, Tone};
use crate::app::screens::stage::Card;
use crate::app::session::{Context, Session, standing_mark};
use crate::book::Entry;
use crate::game::{Game, Score};
use crate::text::counted;
use crate::words;

/// The optimum, if it is known and the player's line is longer.
pub fn shorter(game: &Game) -> Option<u128> {
    game.coach()
        .optimum()
        .best()
        .filter(|best| game.score().is_some_and(|score| *best < score.cost.amount))
}

pub fn status(game: &Game) -> Remark {
    if game.has_star() {
        (Tone::Gold, "★ Solved".into())
    } else {
        (Tone::Good, "✓ Solved".into())
    }
}

pub fn card(entry: &Entry, context: Context) -> Card {
    let (book, index) = (context.book, entry.number - 1);
    let chapter = &book.entries[book.chapter_span(index)];
    let title = book.chapter_of(index).map_or(&book.title, |chapter| &chapter.title);
    let marks = chapter.iter().map(|entry| standing_mark(context.saved, &entry.puzzle));
    Card { title: title.clone(), marks: marks.collect(), milestone: milestone(entry, context) }
}

/// A word at the end of a chapter, or of the book.
fn milestone(entry: &Entry, context: Context) -> Option<String> {
    let all = &context.book.entries;
    let chapter = &all[context.book.chapter_span(entry.number - 1)];
    let standings = |entries: &[Entry]| -> Vec<_> {
        entries.iter().filter_map(|entry| context.saved.standing(&entry.puzzle)).collect()
    };
    let (in_book, in_chapter) = (standings(all), standings(chapter));
    if in_book.len() == all.len() {
        let stars = in_book.iter().filter(|standing| standing.perfect).count();
        Some(format!("You have finished the book, with {}!", counted(stars as u64, "star")))
    } else if in_chapter.len() == chapter.len() {
        Some("Chapter complete!".into())
    } else if entry.number == all.len() {
        Some(format!("End of the book: {} of {} solved.", in_book.len(), all.len()))
    } else {
        let is_last = chapter.last() == Some(entry);
        is_last.then(|| {
            format!("End of the chapter: {} of {} solved.", in_chapter.len(), chapter.len())
        })
    }
}

pub fn remarks(
    session: &Session,
    score: Score,
    is_comparing: bool,
    context: Context,
) -> Vec<Remark> {
    let (game, entry) = (&session.game, session.entry.as_ref());
    let help = if score.was_helped { "with" } else { "without" };
    let solved = format!("Solved in {}, {help} help.", words::total(game.puzzle(), score.cost));
    let result = match (shorter(game), game.coach().optimum().best()) {
        _ if game.is_disproved() => "Solved: you are right, it is impossible.".into(),
        _ if score.cost.moves == 0 => "Solved: the start already meets the goal.".into(),
        (Some(best), _) => {
            format!("{solved} It can be done {}.", words::at_cost(game.puzzle(), best))
        }
        (None, Some(_)) => format!("{solved} That is the optimum: no way is better!"),
        (None, None) => solved,
    };
    let next = entry.and_then(|entry| context.book.entries.get(entry.number));
    let advice = match (shorter(game), game.coach().first_astray(game.line())) {
        (Some(_), Some(astray)) if is_comparing => {
            Some(format!("You first went astray at move {}.", astray + 1))
        }
        (Some(_), _) if game.is_helped() => {
            Some("Home tries again, and o shows a better way.".into())
        }
        (Some(_), _) => {
            Some("Home tries again for the ★. Or o shows a better way, with no ★.".into())
        }
        _ if score.was_helped
            && entry.is_some_and(|it| it.hides_optimum || !game.is_disproved()) =>
        {
            Some("For a ★, open it again from the book and solve it alone.".into())
        }
        _ => next.map(|next| format!("Enter opens the next puzzle: {}.", next.title)),
    };
    [(Tone::Good, result)].into_iter().chain(advice.map(|text| (Tone::Plain, text))).collect()
}
