//! Play: solving by hand, with the optimum in view.

mod draw;
mod moves;
mod remarks;
mod win;

use std::time::Duration;

use super::{Reply, Shown};
use crate::app::controls::{Action, Scope};
use crate::app::look::{Remark, Tone};
use crate::app::session::{Session, Transport};
use crate::app::widgets::Scroll;
use crate::game::{Game, Line};
use crate::puzzle::{Move, Pot};
use crate::text::counted;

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

/// What is being done with the chosen pot.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Hand {
    Empty,
    /// It has been clicked, and a click on another pours it.
    Holding,
    /// The keys are choosing where to pour it.
    Over(Pot),
}

pub struct Play {
    chosen: Pot,
    hand: Hand,
    /// What is left of the pause after a win.
    pause: Duration,
    news: News,
    comparing: bool,
    /// The move that the list has been scrolled to, instead of following the play.
    scrolled_to: Option<u64>,
    proof_scroll: Scroll,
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
            hand: Hand::Empty,
            pause: Duration::ZERO,
            news: game.waiting().map_or(News::Nothing, offer),
            comparing: false,
            scrolled_to: None,
            proof_scroll: Scroll::default(),
            transport: Transport::STROLL,
        }
    }

    pub fn scopes(&self, game: &Game) -> &'static [Scope] {
        match self.hand {
            Hand::Over(_) => &[Scope::Pouring, Scope::Play],
            _ if game.is_solved() => &[Scope::Solved, Scope::Play],
            _ => &[Scope::Play],
        }
    }

    /// Whether the footer should mention an action.
    pub fn offers(&self, action: Action, session: &Session, presenter: bool) -> bool {
        let game = &session.game;
        let (puzzle, solved) = (game.puzzle(), game.is_solved());
        let can_make =
            |action| puzzle.rules().allow(action) && !solved && self.receiver().is_none();
        match action {
            Action::Fill => can_make(Move::Fill(self.chosen)),
            Action::Drop => can_make(Move::Drop(self.chosen)),
            Action::Horizontal(_) | Action::Pour | Action::Hint => !solved,
            // Beside the hint, the whole answer would be one slip away.
            Action::Compare => session.is_scored() && win::shorter(game).is_some(),
            Action::Disprove => game.can_claim_impossible(),
            Action::Undo | Action::Restart => game.can_undo(),
            Action::Page(_) => presenter && self.receiver().is_none(),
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

    /// What the book has to say of the puzzle, if that is on show.
    pub fn after<'a>(&self, session: &'a Session) -> Option<&'a str> {
        win::after(session, self.comparing)
    }

    fn receiver(&self) -> Option<Pot> {
        if let Hand::Over(pot) = self.hand { Some(pot) } else { None }
    }

    pub fn take_over(&mut self, line: Line, session: &mut Session) {
        let next = line.moves() + 1;
        session.game.take_over(line);
        self.moved(None, format!("Your turn, from move {next}."), session);
    }

    pub fn update(&mut self, action: Action, session: &mut Session, presenter: bool) -> Reply {
        let was_showing = self.transport.is_playing();
        self.transport.pause();
        let hand = std::mem::replace(&mut self.hand, Hand::Empty);
        let only_stops = was_showing && matches!(action, Action::Back | Action::ShowRest);
        if only_stops || self.while_pouring(action, hand, session) {
            return Reply::Done;
        }
        match action {
            Action::Back => return Reply::Leave,
            Action::Confirm if self.pause.is_zero() => return Reply::NextPuzzle,
            Action::Page(by) if presenter => return self.step_with_clicker(by, session),
            Action::Hint => self.give_hint(&session.game),
            Action::ShowRest => {
                self.news = News::BestMove;
                self.transport.play();
            }
            Action::Compare => self.comparing = !self.comparing,
            Action::Page(by) => self.scroll(by * 8, session),
            Action::Scroll(by) => self.scroll(by * 2, session),
            Action::Vertical(by) => self.scroll(by * 4, session),
            Action::Row(number) => self.scrolled_to = Some(number),
            _ => self.handle_pots(action, session),
        }
        Reply::Done
    }

    pub fn tick(&mut self, elapsed: Duration, session: &mut Session) {
        self.pause = self.pause.saturating_sub(elapsed);
        let is_known = |game: &Game| game.outlook().is_some();
        if self.transport.tick(elapsed) == 0 || !is_known(&session.game) {
            return;
        }
        if self.make_best(session) {
            session.motion = session.motion.map(|motion| motion.within(self.transport.interval()));
        } else {
            self.transport.pause();
        }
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

    fn scroll(&mut self, by: i8, session: &Session) {
        if session.game.is_disproved() {
            return self.proof_scroll.by(by.into());
        }
        self.scrolled_to = Some(
            self.focus(session).saturating_add_signed(by.into()).min(self.rows(&session.game)),
        );
    }
}
