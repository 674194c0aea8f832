//! What Play says under the pots.

use super::{News, Play};
use crate::solve::Outcome;
use crate::text::counted;
use crate::tui::session::{Context, Session, searching, verdict};
use crate::tui::theme::Tone;
use crate::tui::widgets::Remark;
use crate::words;

impl Play {
    pub fn remarks(&self, session: &Session, context: Context) -> Vec<Remark> {
        if session.game.is_solved() {
            let next =
                session.entry.as_ref().and_then(|entry| context.book.entries.get(entry.number));
            let next = next
                .map(|next| (Tone::Plain, format!("Enter opens the next puzzle: {}.", next.title)));
            let star = (session.game.score().is_some_and(|score| score.was_helped)
                && session.entry.is_some())
            .then(|| {
                (
                    Tone::Muted,
                    "For a ★, open it again from the book and find the optimum alone.".into(),
                )
            });
            return [(Tone::Good, self.summary(session))]
                .into_iter()
                .chain(next)
                .chain(star)
                .collect();
        }
        let news = match (&self.news, self.receiver) {
            (_, Some(receiver)) => (
                Tone::Accent,
                format!(
                    "Pour pot {} into pot {receiver}? Enter does it; ←→ or a digit picks another.",
                    self.chosen
                ),
            ),
            (News::Said(remark), _) => remark.clone(),
            (News::Hint, _) => self.hint(session, context),
            (News::Nothing, _) => (Tone::Plain, words::task(session.puzzle())),
        };
        let warning = match (
            session.game.coach().outcome(),
            session.game.coach().outcome_from(&session.game.line().levels()),
        ) {
            (Some(Outcome::Solved(_)), Some(Outcome::Impossible(_))) => Some((
                Tone::Bad,
                "Dead end: the goal cannot be reached from here. u undoes a move.".into(),
            )),
            (Some(Outcome::Solved(_)), _) => None,
            _ => Some(verdict(session.game.coach().outcome().as_ref(), context)),
        };
        [news].into_iter().chain(warning).collect()
    }

    fn hint(&self, session: &Session, context: Context) -> Remark {
        match (
            session.game.best_move(),
            session.game.coach().outcome_from(&session.game.line().levels()),
        ) {
            (Some(action), _) => {
                (Tone::Accent, format!("Hint: {action}, that is, {}.", words::instruction(action)))
            }
            (None, None) => searching(context),
            (None, Some(Outcome::GaveUp { states })) => {
                (Tone::Plain, format!("No hint: {}.", words::gave_up(states)))
            }
            (None, Some(_)) => {
                (Tone::Plain, "No hint: no move leads to the goal from here.".into())
            }
        }
    }

    fn summary(&self, session: &Session) -> String {
        let moves = session.game.line().moves();
        if moves == 0 {
            return "Solved: the start already meets the goal.".into();
        }
        let solved = format!(
            "Solved in {}, {} help",
            counted(moves, "move"),
            if session.game.score().is_some_and(|score| score.was_helped) {
                "with"
            } else {
                "without"
            }
        );
        let astray = session.game.coach().first_astray(session.game.line()).map(|index| index + 1);
        match (session.game.coach().plan(), astray) {
            (None, _) => format!("{solved}."),
            (Some(plan), _) if plan.len() == moves => format!("{solved}. That is the optimum!"),
            (Some(plan), None) => format!("{solved}. The optimum is {}.", plan.len()),
            (Some(_), Some(astray)) => format!("{solved}. You first went astray at move {astray}."),
        }
    }
}
