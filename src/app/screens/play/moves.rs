//! Telling the game of moves and undos, and saying what came of them.

use super::{Hand, News, Play, WIN_PAUSE};
use crate::app::controls::Action;
use crate::app::look::{Motion, Tone};
use crate::app::screens::{cycled, turned};
use crate::app::session::Session;
use crate::game::{Refusal, Rewound, Ruling};
use crate::puzzle::{Move, Pot, Puzzle};
use crate::text::{capitalised, counted};
use crate::words;

fn numbered(digit: char) -> Option<Pot> {
    Pot::numbered(digit.to_digit(10)?.into())
}

impl Play {
    /// Does what an action means while a pot is in hand, and says whether it means anything then.
    pub(super) fn while_pouring(
        &mut self,
        action: Action,
        hand: Hand,
        session: &mut Session,
    ) -> bool {
        let pour_into = |pot| Move::Pour(self.chosen, pot);
        match (hand, action) {
            (Hand::Empty, _) => return false,
            (_, Action::Back) => {}
            (_, Action::Pot(pot)) if pot == self.chosen => {}
            (_, Action::Pot(pot)) | (Hand::Over(pot), Action::Pour) => {
                self.make(pour_into(pot), session)
            }
            (Hand::Over(pot), Action::Horizontal(by)) => {
                self.hand = Hand::Over(turned(&self.receivers(session.puzzle()), pot, by))
            }
            (Hand::Over(_), Action::Type(digit)) => match numbered(digit) {
                Some(pot) => self.make(pour_into(pot), session),
                None => self.hand = hand,
            },
            _ => return false,
        }
        true
    }

    /// Chooses a pot, or changes the line of moves.
    pub(super) fn handle_pots(&mut self, action: Action, session: &mut Session) {
        let (game, pots) = (&session.game, session.puzzle().pots());
        match action {
            Action::Horizontal(by) => self.chosen = Pot::at(cycled(self.chosen.index(), by, pots)),
            Action::Type(digit) => {
                self.chosen =
                    numbered(digit).filter(|pot| pot.index() < pots).unwrap_or(self.chosen)
            }
            Action::Pot(pot) => {
                self.chosen = pot;
                if game.levels()[pot.index()] > 0 && !game.is_solved() {
                    self.hand = Hand::Holding;
                }
            }
            Action::Make(action) => {
                self.chosen = action.source().or(action.sink()).unwrap_or(self.chosen);
                self.make(action, session);
            }
            Action::Fill => self.make(Move::Fill(self.chosen), session),
            Action::Drop => self.make(Move::Drop(self.chosen), session),
            Action::Pour => self.start_pour(session),
            Action::Undo => self.undo(session),
            Action::Redo => self.redo(session),
            Action::Restart if game.line().moves() > 0 => {
                session.game.restart();
                self.comparing = false;
                self.moved(None, "Back at the start. u undoes the restart.".into(), session);
            }
            Action::Disprove if game.can_claim_impossible() => self.claim_impossible(session),
            _ => {}
        }
    }

    fn say(&mut self, text: String) {
        self.news = News::Said((Tone::Plain, text));
    }

    /// Shows that the line has changed.
    pub(super) fn moved(&mut self, motion: Option<Motion>, text: String, session: &mut Session) {
        self.scrolled_to = None;
        self.hand = Hand::Empty;
        session.motion = motion;
        self.say(text);
        if session.game.is_solved() {
            self.pause = WIN_PAUSE;
            session.motion = motion.map(Motion::then_cheer);
        }
    }

    fn claim_impossible(&mut self, session: &mut Session) {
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

    /// The pots that the chosen one may be poured into, from the next on. If there is none, it gives
    /// the next, so that the refusal says why.
    fn receivers(&self, puzzle: &Puzzle) -> Vec<Pot> {
        let after = |places: usize| Pot::at((self.chosen.index() + places) % puzzle.pots());
        let is_allowed = |pot: &Pot| puzzle.rules().allow(Move::Pour(self.chosen, *pot));
        let allowed: Vec<_> = (1..puzzle.pots()).map(after).filter(is_allowed).collect();
        if allowed.is_empty() { vec![after(1)] } else { allowed }
    }

    fn start_pour(&mut self, session: &mut Session) {
        let (game, receivers) = (&session.game, self.receivers(session.puzzle()));
        // It asks even where there is one pipe, or the digit of another pot would come too late.
        let may_choose = game.puzzle().pots() > 2
            && game.puzzle().allows(Move::Pour(self.chosen, receivers[0])).is_ok();
        if may_choose && game.levels()[self.chosen.index()] > 0 && !game.is_solved() {
            self.hand = Hand::Over(receivers[0]);
        } else {
            self.make(Move::Pour(self.chosen, receivers[0]), session);
        }
    }

    fn make(&mut self, action: Move, session: &mut Session) {
        match session.game.play(action) {
            Ok(step) => self.moved(
                Some(Motion::forwards(&step)),
                words::told(&step, session.puzzle()),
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

    fn redo(&mut self, session: &mut Session) {
        match session.game.redo() {
            Some(Rewound::Move(step)) => self.moved(
                Some(Motion::forwards(&step)),
                words::told(&step, session.puzzle()),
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
