//! What Play says under the pots.

use super::{Hand, News, Play, win};
use crate::app::look::{Remark, Tone};
use crate::app::session::{Context, Session, searching, verdict};
use crate::game::Game;
use crate::solve::{Optimum, Outcome};
use crate::words;

impl Play {
    pub fn remarks(&self, session: &Session, context: Context) -> Vec<Remark> {
        let game = &session.game;
        if let Some(score) = game.score() {
            return win::remarks(session, score, self.comparing, context);
        }
        let chosen = self.chosen;
        let news = match (&self.news, self.hand) {
            (_, Hand::Over(receiver)) => (
                Tone::Accent,
                format!(
                    "Pour pot {chosen} into pot {receiver}? Enter does it. ←→ picks another; a digit pours there."
                ),
            ),
            (_, Hand::Holding) => (
                Tone::Accent,
                format!("Click another pot to pour pot {chosen} into it, or click it again."),
            ),
            (News::Said(remark), _) => remark.clone(),
            (News::Idea, _) => idea(session).unwrap_or_else(|| no_hint(game, context)),
            (News::BestMove, _) => best_move(game).unwrap_or_else(|| no_hint(game, context)),
            (News::Nothing, _) => (Tone::Plain, words::task(session.puzzle())),
        };
        let warning = match (game.coach().outcome(), game.outlook()) {
            _ if game.is_veiled() && session.holds_score() => None,
            _ if game.is_veiled() => Some((
                Tone::Plain,
                "Is it possible? If you are sure that it is not, press x.".into(),
            )),
            (Some(Outcome::Solved(_)), Some(Outcome::Impossible(_))) => Some((
                Tone::Bad,
                "Dead end: the goal cannot be reached from here. u undoes a move.".into(),
            )),
            (Some(Outcome::Solved(_)), _) => {
                let key = words::key_to_picture(game.puzzle()).map(|key| (Tone::Muted, key));
                key.filter(|_| matches!(self.news, News::Nothing))
            }
            (outcome, _) => {
                let (tone, text) = verdict(game.puzzle(), outcome.as_ref(), context);
                Some((tone, text + if game.shows_impossible() { " x ends it." } else { "" }))
            }
        };
        [news].into_iter().chain(warning).collect()
    }
}

/// The first hint. A book's own is about the puzzle as a whole, so undoing comes before it.
fn idea(session: &Session) -> Option<Remark> {
    let (game, line) = (&session.game, session.game.line());
    let own = session.entry().map(|entry| entry.hint.clone()).filter(|hint| !hint.is_empty());
    if game.is_veiled() {
        // Any word on the plan would tell that there is one.
        let idea = own.unwrap_or(words::NEUTRAL_IDEA.into());
        return Some((Tone::Accent, format!("Hint: {idea} Press i again for more.")));
    }
    let is_dead_end = game.coach().optimum_from(&game.levels()) == Optimum::Impossible;
    let astray = game.coach().first_astray(line);
    let undo = astray.map(|astray| words::undoing(line.moves() - astray, is_dead_end));
    let from_plan = || Some(words::idea(game.puzzle(), game.outlook()?.plan()?));
    let idea = undo.or(own).or_else(from_plan)?;
    let more = if is_dead_end { "" } else { " Press i again for the move." };
    Some((Tone::Accent, format!("Hint: {idea}{more}")))
}

fn best_move(game: &Game) -> Option<Remark> {
    let action = game.best_move()?;
    Some((Tone::Accent, format!("Hint: {action}, that is, {}.", words::instruction(action))))
}

fn no_hint(game: &Game, context: Context) -> Remark {
    match game.outlook() {
        None => searching(context),
        Some(Outcome::GaveUp { states }) => {
            (Tone::Plain, format!("No hint: {}.", words::gave_up(states)))
        }
        Some(_) => (Tone::Plain, "No hint: no move leads to the goal from here.".into()),
    }
}
