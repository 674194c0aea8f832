//! Play: solving by hand, with the optimum in view.

mod draw;
mod moves;
mod remarks;
mod win;

use std::time::Duration;

use super::{Reply, Shown, cycled};
use crate::game::{Game, Line};
use crate::puzzle::{Move, Pot};
use crate::text::counted;
use crate::tui::action::Action;
use crate::tui::keymap::Scope;
use crate::tui::session::Session;
use crate::tui::theme::Tone;
use crate::tui::transport::Transport;
use crate::tui::widgets::Remark;

/// How long after a win Enter is taken for a slip of the finger that made the last pour.
const WIN_PAUSE: Duration = Duration::from_millis(333);

/// What the sentence under the pots is about.
enum News {
    Nothing,
    Said(Remark),
    /// The first hint and the second. They are worded when drawn, since a search may be running.
    Idea,
    BestMove,
}

pub struct Play {
    chosen: Pot,
    /// Set while the player chooses where to pour.
    receiver: Option<Pot>,
    /// The chosen pot has been clicked, and a click on another pours it.
    is_holding: bool,
    /// What is left of the pause after a win.
    pause: Duration,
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
            is_holding: false,
            pause: Duration::ZERO,
            news: game.waiting().map_or(News::Nothing, offer),
            comparing: false,
            scrolled_to: None,
            transport: Transport::STROLL,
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
        let (puzzle, solved) = (game.puzzle(), game.is_solved());
        match action {
            Action::Fill => puzzle.has_tap() && !solved && self.receiver.is_none(),
            Action::Drop => puzzle.has_drain() && !solved && self.receiver.is_none(),
            Action::Horizontal(_) | Action::Pour | Action::Hint | Action::ShowRest => !solved,
            Action::Compare => !solved || win::shorter(game).is_some(),
            Action::Disprove => game.can_claim_impossible(),
            Action::Undo | Action::Restart => game.can_undo(),
            Action::Redo => game.can_redo(),
            _ => true,
        }
    }

    pub fn shows(&self, game: &Game) -> Shown {
        // Beside a line that is already the best, the solver's shows nothing new.
        if self.comparing && (!game.is_solved() || win::shorter(game).is_some()) {
            Shown::Answer
        } else if !game.is_solved() && matches!(self.news, News::Idea | News::BestMove) {
            Shown::Way
        } else {
            Shown::Nothing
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
        let was_holding = std::mem::take(&mut self.is_holding);
        match (action, receiver) {
            (Action::Back | Action::ShowRest, _) if was_showing => {}
            (Action::Back, _) if receiver.is_some() || was_holding => {}
            (Action::Back, _) => return Reply::Leave,
            (Action::Confirm, _) if !self.pause.is_zero() => {}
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
            (Action::Pot(pot), _) => {
                self.click_pot(pot, was_holding || receiver.is_some(), session)
            }
            (Action::Make(action), _) => {
                self.chosen = action.source().or(action.sink()).unwrap_or(self.chosen);
                self.make(action, session);
            }
            (Action::Disprove, _) if session.game.can_claim_impossible() => {
                self.claim_impossible(session)
            }
            (Action::Fill, _) => self.make(Move::Fill(self.chosen), session),
            (Action::Drop, _) => self.make(Move::Drop(self.chosen), session),
            (Action::Pour, Some(receiver)) => self.make(Move::Pour(self.chosen, receiver), session),
            (Action::Pour, None) => self.start_pour(session),
            (Action::Undo, _) => self.undo(session),
            (Action::Redo, _) => self.redo(session),
            (Action::Restart, _) if session.game.line().moves() > 0 => {
                session.game.restart();
                self.comparing = false;
                self.moved(None, "Back at the start. u undoes the restart.".into(), session);
            }
            (Action::Hint, _) => self.give_hint(&session.game),
            (Action::ShowRest, _) => {
                self.news = News::BestMove;
                self.transport.play();
            }
            (Action::Compare, _) => self.comparing = !self.comparing,
            (Action::Page(by), _) if presenter => return self.step_with_clicker(by, session),
            (Action::Page(by), _) => self.scroll(by * 8, &session.game),
            (Action::Scroll(by), _) => self.scroll(by * 2, &session.game),
            (Action::Row(number), _) => self.scrolled_to = Some(number),
            (Action::Vertical(by), _) => self.scroll(by * 4, &session.game),
            _ => {}
        }
        Reply::Done
    }

    pub fn tick(&mut self, elapsed: Duration, session: &mut Session) {
        self.pause = self.pause.saturating_sub(elapsed);
        let is_known = |game: &Game| game.coach().outcome_from(&game.levels()).is_some();
        if self.transport.tick(elapsed) == 0 || !is_known(&session.game) {
            return;
        }
        if self.make_best(session) {
            session.motion = session.motion.map(|motion| motion.within(self.transport.interval()));
        } else {
            self.transport.pause();
        }
    }

    /// One click picks a pot up, if it has water, and a click on another pours it there.
    fn click_pot(&mut self, pot: Pot, is_pouring: bool, session: &mut Session) {
        if is_pouring && pot != self.chosen {
            return self.make(Move::Pour(self.chosen, pot), session);
        }
        self.chosen = pot;
        self.is_holding =
            !is_pouring && session.game.levels()[pot.index()] > 0 && !session.game.is_solved();
    }

    fn give_hint(&mut self, game: &Game) {
        if !matches!(self.news, News::Idea | News::BestMove) {
            self.news = News::Idea;
            return;
        }
        self.news = News::BestMove;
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
