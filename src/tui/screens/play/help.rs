//! What the solver does for the player: hints, playing on, and costing each move.

use std::time::Duration;

use super::{News, Play};
use crate::puzzle::Move;
use crate::solve::Outcome;
use crate::tui::action::Action;
use crate::tui::screens::Reply;
use crate::tui::session::Session;

impl Play {
    pub fn tick(&mut self, elapsed: Duration, session: &mut Session) {
        if self.transport.tick(elapsed) > 0 {
            match self.best_move(session) {
                Some(action) => self.make(action, session),
                None if session.coach.outcome_from(&self.line().levels()).is_some() => {
                    self.transport.pause()
                }
                None => {}
            }
        }
    }

    /// Has the coach do a slice of work: on the present position first, then on the moves before.
    pub fn work(&mut self, session: &mut Session) -> bool {
        if session.coach.study(&self.line().levels()) {
            return true;
        }
        // With no optimum to compare them with, earlier moves have no cost to find.
        let Some(step) =
            self.line().steps.get(self.studied).filter(|_| session.coach.plan().is_some())
        else {
            return false;
        };
        session.coach.follow(step);
        self.studied += usize::from(!session.coach.measure(&step.after));
        true
    }

    pub(super) fn best_move(&self, session: &Session) -> Option<Move> {
        let Outcome::Solved(plan) = session.coach.outcome_from(&self.line().levels())? else {
            return None;
        };
        plan.step(0).map(|step| step.action)
    }

    pub(super) fn help(&mut self, action: Action, session: &mut Session) {
        session.helped = true;
        self.news = News::Hint;
        if action == Action::ShowRest {
            self.transport.play();
        } else if let Some(pot) =
            self.best_move(session).and_then(|best| best.source().or(best.sink()))
        {
            self.chosen = pot;
        }
    }

    /// A clicker plays the best move, or takes one back.
    pub(super) fn click(&mut self, by: i8, session: &mut Session) -> Reply {
        match (by, self.best_move(session)) {
            (..=0, _) if !self.line().steps.is_empty() => self.undo(session),
            (1.., Some(action)) => {
                session.helped = true;
                self.make(action, session);
            }
            _ => return Reply::RanOff(by),
        }
        Reply::Done
    }
}
