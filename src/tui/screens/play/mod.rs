//! Play: solving by hand, with the optimum in view.

mod draw;
mod moves;
mod remarks;

use std::time::Duration;

use super::{Reply, cycled};
use crate::game::{Game, Line};
use crate::puzzle::{Move, Pot};
use crate::text::counted;
use crate::tui::action::Action;
use crate::tui::keymap::Scope;
use crate::tui::session::Session;
use crate::tui::theme::Tone;
use crate::tui::transport::Transport;
use crate::tui::widgets::Remark;

/// What the sentence under the pots is about.
enum News {
    Nothing,
    Said(Remark),
    /// A hint was asked for. It is worded when drawn, since it may still be being searched for.
    Hint,
}

pub struct Play {
    chosen: Pot,
    /// Set while the player chooses where to pour.
    receiver: Option<Pot>,
    news: News,
    comparing: bool,
    /// The move that the list has been scrolled to, instead of following the play.
    scrolled_to: Option<u64>,
    /// Runs while "show the rest" plays.
    pub transport: Transport,
}

impl Play {
    pub fn new(game: &Game) -> Self {
        let offer = |line: &Line| {
            let moves = counted(line.moves(), "move");
            News::Said((
                Tone::Accent,
                format!("You left this puzzle after {moves}. r brings that game back."),
            ))
        };
        Self {
            chosen: Pot::at(0),
            receiver: None,
            news: game.waiting().map_or(News::Nothing, offer),
            comparing: false,
            scrolled_to: None,
            transport: Transport::BRISK,
        }
    }

    pub fn scopes(&self, game: &Game) -> &'static [Scope] {
        match self.receiver {
            Some(_) => &[Scope::Pouring, Scope::Play],
            None if game.is_solved() => &[Scope::Solved, Scope::Play],
            None => &[Scope::Play],
        }
    }

    /// Whether the footer should mention an action.
    pub fn offers(&self, action: Action, game: &Game) -> bool {
        let (rules, solved) = (game.puzzle().rules(), game.is_solved());
        match action {
            Action::Fill => rules.tap && !solved && self.receiver.is_none(),
            Action::Drop => rules.drain && !solved && self.receiver.is_none(),
            Action::Horizontal(_)
            | Action::Pour
            | Action::Hint
            | Action::ShowRest
            | Action::Compare => !solved,
            Action::Undo | Action::Restart => game.can_undo(),
            Action::Redo => game.can_redo(),
            _ => true,
        }
    }

    pub fn shows_the_way(&self, game: &Game) -> bool {
        match game.score() {
            // Beside a line that is already the best, the solver's shows nothing new.
            Some(score) => game.coach().optimum().moves().is_some_and(|best| best < score.moves),
            None => self.comparing || matches!(self.news, News::Hint),
        }
    }

    pub fn take_over(&mut self, line: Line, session: &mut Session) {
        let next = line.moves() + 1;
        session.game.take_over(line);
        self.moved(None, format!("Your turn, from move {next}."), session);
    }

    pub fn update(&mut self, action: Action, session: &mut Session, presenter: bool) -> Reply {
        let was_showing = self.transport.is_playing();
        self.transport.pause();
        let (pots, receiver) = (session.puzzle().pots(), self.receiver.take());
        match (action, receiver) {
            (Action::Back | Action::ShowRest, _) if was_showing => {}
            (Action::Back, Some(_)) => {}
            (Action::Back, None) => return Reply::Leave,
            (Action::Confirm, _) => return Reply::NextPuzzle,
            (Action::Horizontal(by), None) => {
                self.chosen = Pot::at(cycled(self.chosen.index(), by, pots))
            }
            (Action::Horizontal(by), Some(receiver)) => {
                self.receiver = Some(self.other_pot(receiver, by, pots))
            }
            (Action::Type(digit), _) => {
                match (digit.to_digit(10).and_then(|digit| Pot::numbered(digit.into())), receiver) {
                    (Some(pot), Some(_)) => self.make(Move::Pour(self.chosen, pot), session),
                    (Some(pot), None) if pot.index() < pots => self.chosen = pot,
                    _ => self.receiver = receiver,
                }
            }
            (Action::Fill, _) => self.make(Move::Fill(self.chosen), session),
            (Action::Drop, _) => self.make(Move::Drop(self.chosen), session),
            (Action::Pour, Some(receiver)) => self.make(Move::Pour(self.chosen, receiver), session),
            (Action::Pour, None) => self.start_pour(session),
            (Action::Undo, _) => self.undo(session),
            (Action::Redo, _) => self.redo(session),
            (Action::Restart, _) if session.game.line().moves() > 0 => {
                session.game.restart();
                self.moved(None, "Back at the start. u undoes the restart.".into(), session);
            }
            (Action::Hint, _) => self.give_hint(&session.game),
            (Action::ShowRest, _) => {
                self.news = News::Hint;
                self.transport.play();
            }
            (Action::Compare, _) => self.comparing = !self.comparing,
            (Action::Page(by), _) if presenter => return self.step_with_clicker(by, session),
            (Action::Page(by), _) => self.scroll(by * 8, &session.game),
            (Action::Vertical(by), _) => self.scroll(by * 4, &session.game),
            _ => {}
        }
        Reply::Done
    }

    pub fn tick(&mut self, elapsed: Duration, session: &mut Session) {
        let is_known = |game: &Game| game.coach().outcome_from(&game.levels()).is_some();
        if self.transport.tick(elapsed) > 0 && is_known(&session.game) && !self.make_best(session) {
            self.transport.pause();
        }
    }

    fn give_hint(&mut self, game: &Game) {
        self.news = News::Hint;
        if let Some(pot) = game.best_move().and_then(|best| best.source().or(best.sink())) {
            self.chosen = pot;
        }
    }

    /// A clicker plays the best move, or takes one back.
    fn step_with_clicker(&mut self, by: i8, session: &mut Session) -> Reply {
        if by < 0 && !session.game.line().steps.is_empty() {
            self.undo(session);
        } else if by < 0 || !self.make_best(session) {
            return Reply::RanOff(by);
        }
        Reply::Done
    }

    fn scroll(&mut self, by: i8, game: &Game) {
        self.scrolled_to =
            Some(self.focus(game).saturating_add_signed(by.into()).min(self.rows(game)));
    }
}
