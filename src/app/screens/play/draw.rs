//! Drawing Play: the pots, the player's line and, when wanted, an optimal one beside it.

use super::{Hand, Play, win};
use crate::app::look::{Remark, Tone};
use crate::app::screens::stage::Stage;
use crate::app::session::{Context, Session};
use crate::app::widgets::{Badge, Canvas, LineOfPlay, MoveList, MoveRow, Scene};
use crate::game::{Game, Loss};
use crate::solve::{Outcome, Plan};
use crate::words;

impl Play {
    /// The number of the list's last row.
    pub(super) fn rows(&self, game: &Game) -> u64 {
        let solver = game.coach().plan().filter(|_| self.comparing);
        game.line().moves().max(solver.as_ref().map_or(0, Plan::len))
    }

    /// The row to keep in view: the last move, or once solved the first that went astray.
    pub(super) fn focus(&self, session: &Session) -> u64 {
        let game = &session.game;
        let astray = game.coach().first_astray(game.line()).filter(|_| session.is_scored());
        self.scrolled_to.or(astray.map(|index| index + 1)).unwrap_or(game.line().moves())
    }

    pub fn draw(&self, canvas: &mut Canvas, session: &Session, context: Context) {
        let (puzzle, line, coach) = (session.puzzle(), session.game.line(), session.game.coach());
        let (solved, is_scored) = (session.game.is_solved(), session.is_scored());
        let astray = (self.comparing || is_scored).then(|| coach.first_astray(line)).flatten();

        let own = |number: u64| {
            let Some(step) = line.step(number - 1) else {
                return (number <= line.skipped.moves).then(|| MoveRow {
                    tone: Tone::Muted,
                    name: "(solver)".into(),
                    levels: None,
                    note: None,
                });
            };
            let cost = (session.game.is_coached() || is_scored).then(|| coach.loss(step)).flatten();
            let note = cost.map(|cost| match cost {
                Loss::Extra(extra @ ..100) => (Tone::Bad, format!("+{extra}")),
                Loss::Extra(_) => (Tone::Bad, "+++".into()),
                Loss::DeadEnd => (Tone::Bad, "end".into()),
            });
            Some(MoveRow { note, ..MoveRow::of(step, Tone::Plain) })
        };
        // The optimal line keeps to the player's for as long as it can, so they part at the mistake.
        let fork = astray.and_then(|index| {
            Some((index, coach.outcome_from(&line.step(index)?.before)?.plan()?.clone()))
        });
        let fork = fork.or_else(|| Some((0, coach.plan()?)));
        let optimal = |number: u64| {
            let (shared, plan) = fork.as_ref()?;
            match (number - 1).checked_sub(*shared) {
                Some(index) => plan.step(index).map(|step| MoveRow::of(&step, Tone::Plain)),
                None => line.step(number - 1).map(|step| MoveRow::of(step, Tone::Muted)),
            }
        };
        let columns = [
            LineOfPlay {
                title: if self.comparing { "you" } else { "move" },
                has_notes: true,
                row: &own,
            },
            LineOfPlay { title: "solver", has_notes: false, row: &optimal },
        ];

        let stage = Stage {
            entry: session.entry(),
            presenter: context.presenter,
            scene: Scene {
                puzzle,
                levels: line.levels(),
                motion: session.motion.as_ref(),
                chosen: (!solved).then_some(self.chosen),
                is_pouring: self.hand != Hand::Empty,
                receiver: self.receiver(),
                badge: solved
                    .then(|| if win::shows_star(session) { Badge::Star } else { Badge::Tick }),
                tap_over: self.chosen,
                will_move: true,
                shows_costs: true,
                is_for_a_class: context.presenter,
            },
            proof: match coach.outcome() {
                Some(Outcome::Impossible(reason)) if solved => {
                    Some((words::proof(puzzle, &reason), &self.proof_scroll))
                }
                _ => None,
            },
            list: MoveList {
                puzzle,
                lines: &columns[..1 + usize::from(self.comparing)],
                moves: self.rows(&session.game),
                focus: self.focus(session),
                pointer: astray.map(|index| index + 1).filter(|_| solved),
            },
            score: [
                (
                    Tone::Strong,
                    format!("{} {}", words::cost_heading(puzzle), session.game.spent().amount),
                ),
                session.optimum(),
            ],
            marks: win::marks(session, context),
            status: self.status(session, context.presenter),
            aside: (!puzzle.tariff().counts_moves()).then(|| format!("Moves {}", line.moves())),
            list_comes_first: self.comparing,
        };
        stage.draw(canvas);
    }

    fn status(&self, session: &Session, presenter: bool) -> Remark {
        let moves = session.game.line().moves();
        match session.game.outlook() {
            _ if session.game.is_solved() => win::status(session),
            _ if session.game.is_veiled() => (Tone::Muted, "Coach off".into()),
            _ if matches!(session.game.coach().outcome(), Some(Outcome::Impossible(_))) => {
                (Tone::Muted, "You can still play".into())
            }
            Some(Outcome::Impossible(_)) => (Tone::Bad, "Dead end".into()),
            _ if !session.game.is_coached() => (Tone::Muted, "Coach off".into()),
            _ if moves == 0 => (Tone::Muted, "Coach on, so no ★".into()),
            Some(Outcome::Solved(rest)) => (
                if presenter { Tone::Plain } else { Tone::Muted },
                format!(
                    "{} more at best: {} in all",
                    rest.cost().amount,
                    (session.game.spent() + rest.cost()).amount
                ),
            ),
            Some(Outcome::GaveUp { .. }) => (Tone::Muted, "Best unknown".into()),
            None => (Tone::Muted, "Searching…".into()),
        }
    }
}
