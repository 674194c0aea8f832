//! Telling the game of moves and undos, and saying what came of them.

use super::{News, Play, WIN_PAUSE};
use crate::game::{Refusal, Rewound, Ruling};
use crate::puzzle::{Move, Pot};
use crate::text::{capitalised, counted};
use crate::tui::motion::Motion;
use crate::tui::screens::cycled;
use crate::tui::session::Session;
use crate::tui::theme::Tone;
use crate::words;

impl Play {
    fn say(&mut self, text: String) {
        self.news = News::Said((Tone::Plain, text));
    }

    /// Shows that the line has changed.
    pub(super) fn moved(&mut self, motion: Option<Motion>, text: String, session: &mut Session) {
        self.scrolled_to = None;
        self.receiver = None;
        session.motion = motion;
        self.say(text);
        if session.game.is_solved() {
            self.pause = WIN_PAUSE;
            session.motion = motion.map(Motion::then_cheer);
        }
    }

    pub(super) fn claim_impossible(&mut self, session: &mut Session) {
        match session.game.claim_impossible() {
            Ruling::Right => {
                self.moved(Some(Motion::still(session.game.levels())), String::new(), session)
            }
            Ruling::Wrong => self.say("Not so: it can be done. Keep looking!".into()),
            Ruling::NotKnown => {
                self.say("The solver does not know yet whether it is impossible.".into())
            }
        }
    }

    pub(super) fn other_pot(&self, from: Pot, by: i8, pots: usize) -> Pot {
        let next = Pot::at(cycled(from.index(), by, pots));
        if next == self.chosen { self.other_pot(next, by, pots) } else { next }
    }

    pub(super) fn start_pour(&mut self, session: &mut Session) {
        let (game, pots) = (&session.game, session.puzzle().pots());
        let next = self.other_pot(self.chosen, 1, pots);
        if pots > 2 && game.levels()[self.chosen.index()] > 0 && !game.is_solved() {
            self.receiver = Some(next);
        } else {
            self.make(Move::Pour(self.chosen, next), session);
        }
    }

    pub(super) fn make(&mut self, action: Move, session: &mut Session) {
        match session.game.play(action) {
            Ok(step) => self.moved(
                Some(Motion::forwards(&step)),
                words::told(&step, session.puzzle().unit()),
                session,
            ),
            Err(Refusal::AlreadySolved) => {}
            Err(Refusal::Forbidden(why)) => {
                self.say(format!("You cannot {}: {why}.", words::instruction(action)))
            }
            Err(Refusal::ChangesNothing(step)) => {
                let why = capitalised(&words::futility(&step));
                self.say(format!("{why}, so that does not count as a move."));
            }
        }
    }

    /// Makes the solver's move, and says whether there was one.
    pub(super) fn make_best(&mut self, session: &mut Session) -> bool {
        let Some(action) = session.game.best_move() else { return false };
        session.game.note_help();
        self.make(action, session);
        true
    }

    pub(super) fn undo(&mut self, session: &mut Session) {
        match session.game.undo() {
            Some(Rewound::Move(step)) => self.moved(
                Some(Motion::backwards(&step)),
                format!("Took back {}.", step.action),
                session,
            ),
            Some(Rewound::Attempt) => self.switched(session),
            None => self.say("There is nothing to undo.".into()),
        }
    }

    pub(super) fn redo(&mut self, session: &mut Session) {
        match session.game.redo() {
            Some(Rewound::Move(step)) => self.moved(
                Some(Motion::forwards(&step)),
                words::told(&step, session.puzzle().unit()),
                session,
            ),
            Some(Rewound::Attempt) => self.switched(session),
            None => self.say("There is nothing to redo.".into()),
        }
    }

    fn switched(&mut self, session: &mut Session) {
        let mut text =
            format!("Back to the game with {} made.", counted(session.game.line().moves(), "move"));
        if let Some(other) = session.game.waiting() {
            text += &format!(" r brings back another, with {}.", other.moves());
        }
        self.moved(None, text, session);
    }
}
