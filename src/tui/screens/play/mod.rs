//! Play: solving by hand, with the optimum in view.

mod draw;
mod help;
mod moves;
mod remarks;

use super::{Reply, cycled};
use crate::game::{Change, History, Line, Standing, Unfinished};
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
    history: History,
    chosen: Pot,
    /// Set while the player chooses where to pour.
    receiver: Option<Pot>,
    news: News,
    comparing: bool,
    /// The move that the list has been scrolled to, instead of following the play.
    scrolled_to: Option<u64>,
    /// Runs while "show the rest" plays.
    pub transport: Transport,
    /// Whether help was used, as saved with the game. It stands still while the puzzle is solved.
    was_helped: bool,
    /// How many of the line's steps the coach has been through.
    studied: usize,
    unsaved: bool,
}

impl Play {
    pub fn new(session: &Session) -> Self {
        Self {
            history: History::new(Line::new(session.puzzle())),
            chosen: Pot::at(0),
            receiver: None,
            news: News::Nothing,
            comparing: false,
            scrolled_to: None,
            transport: Transport::BRISK,
            was_helped: session.helped,
            studied: 0,
            unsaved: false,
        }
    }

    pub fn line(&self) -> &Line {
        self.history.line()
    }

    pub fn is_solved(&self, session: &Session) -> bool {
        session.puzzle().goal().is_met(&self.line().levels())
    }

    pub fn scopes(&self, session: &Session) -> &'static [Scope] {
        match self.receiver {
            Some(_) => &[Scope::Pouring, Scope::Play],
            None if self.is_solved(session) => &[Scope::Solved, Scope::Play],
            None => &[Scope::Play],
        }
    }

    /// Whether the footer should mention an action.
    pub fn offers(&self, action: Action, session: &Session) -> bool {
        let (rules, solved) = (session.puzzle().rules(), self.is_solved(session));
        match action {
            Action::Fill => rules.tap && !solved && self.receiver.is_none(),
            Action::Drop => rules.drain && !solved && self.receiver.is_none(),
            Action::Horizontal(_)
            | Action::Pour
            | Action::Hint
            | Action::ShowRest
            | Action::Compare => !solved,
            Action::Undo | Action::Restart => self.history.can_undo(),
            Action::Redo => self.history.can_redo(),
            _ => true,
        }
    }

    /// Puts a saved game one redo away.
    pub fn offer(&mut self, line: Line) {
        self.say(
            Tone::Accent,
            format!(
                "You left this puzzle after {}. r brings that game back.",
                counted(line.moves(), "move")
            ),
        );
        self.history.offer(line);
    }

    pub fn take_over(&mut self, line: Line, session: &mut Session) {
        self.say(Tone::Plain, format!("Your turn, from move {}.", line.moves() + 1));
        self.history.replace(line);
        self.changed(session, 0);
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
            (Action::Restart, _) if self.line().moves() > 0 => {
                self.history.replace(Line::new(session.puzzle()));
                self.changed(session, 0);
                self.say(Tone::Plain, "Back at the start. u undoes the restart.".into());
            }
            (Action::Hint | Action::ShowRest, _) => self.help(action, session),
            (Action::Compare, _) => {
                self.comparing = !self.comparing;
                session.helped = true;
            }
            (Action::Page(by), _) if presenter => return self.click(by, session),
            (Action::Page(by), _) => self.scroll(by * 8, session),
            (Action::Vertical(by), _) => self.scroll(by * 4, session),
            _ => {}
        }
        Reply::Done
    }

    /// What to save, if the game has changed since this was last asked.
    pub fn take_change(&mut self, session: &Session) -> Option<Change> {
        if !self.is_solved(session) && self.was_helped != session.helped {
            self.was_helped = session.helped;
            self.needs_saving();
        }
        if !std::mem::take(&mut self.unsaved) {
            return None;
        }
        let (puzzle, moves) = (session.puzzle().clone(), self.line().moves());
        if self.is_solved(session) {
            let perfect =
                !self.was_helped && session.coach.plan().is_some_and(|plan| plan.len() == moves);
            return Some(Change::Solved(puzzle, Standing { moves, perfect }));
        }
        Some(
            match self.history.worth_keeping().filter(|line| !puzzle.goal().is_met(&line.levels()))
            {
                Some(line) => Change::Paused(Unfinished::new(&puzzle, line, session.helped)),
                None => Change::Abandoned(puzzle),
            },
        )
    }

    /// Whether a shorter line than the player's is on show beside it.
    pub fn shows_a_better_line(&self, session: &Session) -> bool {
        self.is_solved(session)
            && session.coach.plan().is_some_and(|plan| plan.len() < self.line().moves())
    }

    /// Something that is saved with the game has changed: the optimum is known, or help was used.
    pub fn needs_saving(&mut self) {
        self.unsaved |= self.line().moves() > 0;
    }

    fn say(&mut self, tone: Tone, text: String) {
        self.news = News::Said((tone, text));
    }

    fn scroll(&mut self, by: i8, session: &Session) {
        self.scrolled_to =
            Some(self.focus(session).saturating_add_signed(by.into()).min(self.rows(session)));
    }
}
