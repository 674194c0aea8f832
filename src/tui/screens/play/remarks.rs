//! What Play says under the pots.

use super::{News, Play};
use crate::solve::Outcome;
use crate::text::counted;
use crate::tui::session::{Session, searching, verdict};
use crate::tui::theme::Tone;
use crate::tui::widgets::Remark;
use crate::words;

impl Play {
    /// `next` is the title of the book's next puzzle, if there is one.
    pub fn remarks(&self, session: &Session, next: Option<&str>) -> Vec<Remark> {
        if self.is_solved(session) {
            let next =
                next.map(|title| (Tone::Plain, format!("Enter opens the next puzzle: {title}.")));
            let star = (self.was_helped && session.entry.is_some()).then(|| {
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
            (News::Hint, _) => self.hint(session),
            (News::Nothing, _) => (Tone::Plain, words::task(session.puzzle())),
        };
        let warning =
            match (session.coach.outcome(), session.coach.outcome_from(&self.line().levels())) {
                (Some(Outcome::Solved(_)), Some(Outcome::Impossible(_))) => Some((
                    Tone::Bad,
                    "Dead end: the goal cannot be reached from here. u undoes a move.".into(),
                )),
                (Some(Outcome::Solved(_)), _) => None,
                _ => Some(verdict(&session.coach)),
            };
        [news].into_iter().chain(warning).collect()
    }

    fn hint(&self, session: &Session) -> Remark {
        match (self.best_move(session), session.coach.outcome_from(&self.line().levels())) {
            (Some(action), _) => {
                (Tone::Accent, format!("Hint: {action}, that is, {}.", words::instruction(action)))
            }
            (None, None) => searching(&session.coach),
            (None, Some(Outcome::GaveUp { states })) => {
                (Tone::Plain, format!("No hint: {}.", words::gave_up(states)))
            }
            (None, Some(_)) => {
                (Tone::Plain, "No hint: no move leads to the goal from here.".into())
            }
        }
    }

    fn summary(&self, session: &Session) -> String {
        let moves = self.line().moves();
        if moves == 0 {
            return "Solved: the start already meets the goal.".into();
        }
        let solved = format!(
            "Solved in {}, {} help",
            counted(moves, "move"),
            if self.was_helped { "with" } else { "without" }
        );
        let astray = session.coach.first_astray(self.line()).map(|index| index + 1);
        match (session.coach.plan(), astray) {
            (None, _) => format!("{solved}."),
            (Some(plan), _) if plan.len() == moves => format!("{solved}. That is the optimum!"),
            (Some(plan), None) => format!("{solved}. The optimum is {}.", plan.len()),
            (Some(_), Some(astray)) => format!("{solved}. You first went astray at move {astray}."),
        }
    }
}
