//! Drawing Play: the pots, the player's line and, when wanted, an optimal one beside it.

use super::Play;
use crate::game::{Game, Loss};
use crate::solve::{Outcome, Plan};
use crate::tui::screens::stage::Stage;
use crate::tui::session::{Session, optimum};
use crate::tui::theme::Tone;
use crate::tui::widgets::{Canvas, Column, MoveList, Pots, Remark, Row};

impl Play {
    fn shows_solver(&self, game: &Game) -> bool {
        self.comparing || game.is_solved()
    }

    /// The number of the list's last row.
    pub(super) fn rows(&self, game: &Game) -> u64 {
        let solver = game.coach().plan().filter(|_| self.shows_solver(game));
        game.line().moves().max(solver.as_ref().map_or(0, Plan::len))
    }

    /// The row to keep in view: the last move, or once solved the first that went astray.
    pub(super) fn focus(&self, game: &Game) -> u64 {
        let astray = game.score().and_then(|_| game.coach().first_astray(game.line()));
        self.scrolled_to.or(astray.map(|index| index + 1)).unwrap_or(game.line().moves())
    }

    pub fn draw(&self, canvas: &mut Canvas, session: &Session) {
        let (puzzle, line, coach) = (session.puzzle(), session.game.line(), session.game.coach());
        let solved = session.game.is_solved();
        let astray = self.shows_solver(&session.game).then(|| coach.first_astray(line)).flatten();

        let own = |number: u64| {
            let Some(step) = line.step(number - 1) else {
                return (number <= line.skipped).then(|| Row {
                    tone: Tone::Muted,
                    name: "(solver)".into(),
                    levels: None,
                    note: None,
                });
            };
            let cost = (session.game.is_coached() || solved).then(|| coach.loss(step)).flatten();
            let note = cost.map(|cost| match cost {
                Loss::Extra(extra @ ..100) => (Tone::Bad, format!("+{extra}")),
                Loss::Extra(_) => (Tone::Bad, "+++".into()),
                Loss::DeadEnd => (Tone::Bad, "end".into()),
            });
            Some(Row { note, ..Row::of(step, Tone::Plain) })
        };
        // The optimal line keeps to the player's for as long as it can, so they part at the mistake.
        let fork = astray.and_then(|index| {
            Some((index, coach.outcome_from(&line.step(index)?.before)?.plan()?.clone()))
        });
        let fork = fork.or_else(|| Some((0, coach.plan()?)));
        let optimal = |number: u64| {
            let (shared, plan) = fork.as_ref()?;
            match (number - 1).checked_sub(*shared) {
                Some(index) => plan.step(index).map(|step| Row::of(&step, Tone::Plain)),
                None => line.step(number - 1).map(|step| Row::of(step, Tone::Muted)),
            }
        };
        let columns = [
            Column { title: "you", has_notes: true, row: &own },
            Column { title: "solver", has_notes: false, row: &optimal },
        ];

        let stage = Stage {
            session,
            pots: Pots {
                puzzle,
                levels: line.levels(),
                motion: session.motion.as_ref(),
                chosen: (!solved).then_some(self.chosen),
                receiver: self.receiver,
            },
            list: MoveList {
                puzzle,
                columns: &columns[..1 + usize::from(self.shows_solver(&session.game))],
                moves: self.rows(&session.game),
                focus: self.focus(&session.game),
                pointer: astray.map(|index| index + 1).filter(|_| solved),
            },
            score: [
                (Tone::Strong, format!("Moves {}", line.moves())),
                optimum(coach.outcome().as_ref()),
            ],
            status: self.status(session),
            list_comes_first: self.comparing,
        };
        stage.draw(canvas);
    }

    fn status(&self, session: &Session) -> Remark {
        let moves = session.game.line().moves();
        match session.game.coach().outcome_from(&session.game.line().levels()) {
            _ if session.game.is_solved() => (Tone::Good, "Solved".into()),
            _ if matches!(session.game.coach().outcome(), Some(Outcome::Impossible(_))) => {
                (Tone::Muted, "You can still play".into())
            }
            Some(Outcome::Impossible(_)) => (Tone::Bad, "Dead end".into()),
            _ if !session.game.is_coached() => (Tone::Muted, "Coach off".into()),
            _ if moves == 0 => (Tone::Muted, "Coach on".into()),
            Some(Outcome::Solved(rest)) => (
                Tone::Muted,
                format!("{} more at best: {} in all", rest.len(), moves.saturating_add(rest.len())),
            ),
            Some(Outcome::GaveUp { .. }) => (Tone::Muted, "Best unknown".into()),
            None => (Tone::Muted, "Searching…".into()),
        }
    }
}
