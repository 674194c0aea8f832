//! Playing by hand. A [`Game`] owns the history, the coach, what counts as help, and the score.
//!
//! It makes these promises, whatever the screens do:
//!
//! - A saved game is replaced only by playing it on, by restarting it and making a move, or by
//!   solving its puzzle.
//! - Help stays with the puzzle until it is solved, and a solve with help earns no star.
//! - The coach does not come on by itself over a game that began without it.
//! - What is hidden stays hidden, by every route, until the player finishes or asks for that very
//!   thing. Help alone does not show it: only [`Game::reveal`] does.
//! - Every puzzle can be finished, an impossible one by saying that it is.

mod coach;
mod history;
mod line;
#[cfg(test)]
mod tests;

pub use coach::{Coach, Loss};
pub use history::Rewound;
pub use line::Line;

use crate::progress::{Change, Saved, Standing};
use crate::puzzle::{Cost, Forbidden, Levels, Move, Puzzle, Step};
use crate::solve::{Optimum, Outcome};
use history::History;

pub struct Game {
    history: History,
    coach: Coach,
    /// Whether the coach speaks up. It works out the answers either way.
    is_coached: bool,
    is_helped: bool,
    /// Whether saved progress knows of the help. A solve wipes it there.
    help_is_saved: bool,
    /// Whether the optimum, and whether there is one, are kept from the player for now.
    is_veiled: bool,
    /// Set while the line in play meets the goal.
    score: Option<Score>,
    /// The cheapest solve without help, while the optimum is not yet known.
    awaits_star: Option<u128>,
    /// How many of the line's steps the coach has been through.
    reviewed: usize,
    changes: Vec<Change>,
}

/// What a player would like to be told. A game that was left hidden stays so, whatever this says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Company {
    /// Neither the optimum nor whether there is one.
    Veil,
    Optimum,
    Coach,
}

/// How a puzzle was solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub cost: Cost,
    pub was_helped: bool,
}

/// What comes of a claim that the puzzle is impossible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    Right,
    Wrong,
    NotKnown,
}

/// Why a move was not made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    AlreadySolved,
    Forbidden(Forbidden),
    ChangesNothing(Box<Step>),
}

impl Game {
    /// A fresh attempt, with the puzzle's saved games a redo away. `seed` gives them their ids.
    pub fn open(puzzle: Puzzle, saved: &Saved, company: Company, seed: u64) -> Self {
        let games = saved.games(&puzzle);
        let is_helped = saved.is_helped(&puzzle);
        let starts_solved = puzzle.goal().is_met(puzzle.start());
        let is_veiled = !starts_solved && (company == Company::Veil || saved.is_hidden(&puzzle));
        Self {
            history: History::new(&puzzle, &games, seed),
            coach: Coach::new(puzzle),
            is_coached: company == Company::Coach
                && !is_veiled
                && games.iter().all(|game| game.coached),
            is_helped,
            help_is_saved: is_helped,
            score: starts_solved.then_some(Score { cost: Cost::default(), was_helped: false }),
            is_veiled,
            awaits_star: None,
            reviewed: 0,
            changes: Vec::new(),
        }
    }

    pub fn is_veiled(&self) -> bool {
        self.is_veiled
    }

    pub fn is_helped(&self) -> bool {
        self.is_helped
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.coach.puzzle()
    }

    pub fn coach(&self) -> &Coach {
        &self.coach
    }

    pub fn line(&self) -> &Line {
        self.history.line()
    }

    pub fn levels(&self) -> Levels {
        self.line().levels()
    }

    /// What the line in play has come to.
    pub fn spent(&self) -> Cost {
        let moves = self.line().moves();
        Cost { amount: self.line().spent_by(moves, self.puzzle().tariff()), moves }
    }

    /// The game that a redo would bring back.
    pub fn waiting(&self) -> Option<&Line> {
        self.history.waiting().filter(|line| line.moves() > 0)
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn score(&self) -> Option<Score> {
        self.score
    }

    pub fn is_solved(&self) -> bool {
        self.score.is_some()
    }

    /// Whether the puzzle stands solved in the optimum, without help.
    pub fn has_star(&self) -> bool {
        self.score.is_some_and(|score| !score.was_helped && self.is_best(score.cost.amount))
    }

    /// Whether nothing could beat finishing for this amount.
    pub fn is_best(&self, amount: u128) -> bool {
        self.is_disproved() || Some(amount) == self.coach.optimum().best()
    }

    pub fn is_coached(&self) -> bool {
        self.is_coached
    }

    pub fn set_coached(&mut self, is_coached: bool) {
        self.is_coached = is_coached;
        if is_coached && self.is_veiled {
            self.reveal();
        }
        self.note_coaching();
    }

    /// The player has asked for the optimum or the proof, or for something that shows it.
    pub fn reveal(&mut self) {
        if std::mem::take(&mut self.is_veiled) {
            self.changes.push(Change::Revealed(self.puzzle().clone()));
        }
        self.note_help();
    }

    /// Another copy of the app has shown the way, perhaps before this game was won.
    pub fn note_help_elsewhere(&mut self) {
        (self.is_helped, self.awaits_star) = (true, None);
        self.score = self.score.map(|score| Score { was_helped: true, ..score });
    }

    /// Counts anything that has shown the way.
    pub fn note_help(&mut self) {
        self.is_helped = true;
        if !std::mem::replace(&mut self.help_is_saved, true) {
            self.changes.push(Change::Helped(self.puzzle().clone()));
        }
    }

    /// The coach has something to say only once there is a move to judge.
    fn note_coaching(&mut self) {
        if self.is_coached && self.line().moves() > 0 && !self.is_solved() {
            self.note_help();
        }
    }

    /// What can be done from the present levels, once that is known.
    pub fn outlook(&self) -> Option<Outcome> {
        self.coach.outcome_from(&self.levels())
    }

    /// The next move of a best plan from here, if there is one and it is known. Showing it is help.
    pub fn best_move(&self) -> Option<Move> {
        Some(self.outlook()?.plan()?.step(0)?.action)
    }

    pub fn play(&mut self, action: Move) -> Result<Step, Refusal> {
        if self.is_solved() {
            return Err(Refusal::AlreadySolved);
        }
        let step = self.puzzle().step(self.levels(), action).map_err(Refusal::Forbidden)?;
        if step.before == step.after {
            return Err(Refusal::ChangesNothing(step.into()));
        }
        self.history.push(step);
        self.coach.follow(&step);
        self.settle();
        Ok(step)
    }

    pub fn undo(&mut self) -> Option<Rewound> {
        self.history.undo().inspect(|rewound| self.settle_after(rewound))
    }

    pub fn redo(&mut self) -> Option<Rewound> {
        self.history.redo().inspect(|rewound| self.settle_after(rewound))
    }

    pub fn restart(&mut self) {
        self.history.restart(self.coach.puzzle());
        self.settle();
    }

    /// Whether the player is being told that the puzzle is impossible, which is all of its answer.
    pub fn shows_impossible(&self) -> bool {
        !self.is_veiled && !self.is_solved() && self.coach.optimum() == Optimum::Impossible
    }

    pub fn can_claim_impossible(&self) -> bool {
        self.is_veiled || self.shows_impossible()
    }

    /// The player claims that the puzzle is impossible. A wrong claim has told them something, and
    /// costs the star.
    pub fn claim_impossible(&mut self) -> Ruling {
        match self.coach.optimum() {
            Optimum::Searching | Optimum::GaveUp => Ruling::NotKnown,
            Optimum::Impossible => {
                self.finish(Cost::default());
                Ruling::Right
            }
            Optimum::Best(_) => {
                self.note_help();
                Ruling::Wrong
            }
        }
    }

    /// Whether it stands solved by a right claim that it is impossible.
    pub fn is_disproved(&self) -> bool {
        self.is_solved() && self.coach.optimum() == Optimum::Impossible
    }

    /// Plays on from moves that the solver or a search made.
    pub fn take_over(&mut self, line: Line) {
        if line.moves() > 0 {
            self.note_help();
        }
        self.coach.rejoin(line.skipped.moves);
        self.coach.rejoin(line.moves());
        self.history.begin(line);
        self.settle_after(&Rewound::Attempt);
    }

    fn settle_after(&mut self, rewound: &Rewound) {
        if *rewound == Rewound::Attempt {
            self.reviewed = 0;
        }
        self.settle();
    }

    /// Follows up any change to the line. A result is recorded at once, since the next key may undo it.
    fn settle(&mut self) {
        self.reviewed = self.reviewed.min(self.line().steps.len());
        self.score = None;
        self.note_coaching();
        if self.puzzle().goal().is_met(&self.levels()) {
            self.finish(self.spent());
        }
    }

    fn finish(&mut self, cost: Cost) {
        self.is_veiled = false;
        self.score = Some(Score { cost, was_helped: self.is_helped });
        if !self.is_helped {
            self.awaits_star =
                Some(self.awaits_star.map_or(cost.amount, |best| best.min(cost.amount)));
        }
        self.history.finish();
        self.save_attempts();
        let amount = self.puzzle().tariff().apart_from_moves(cost.amount);
        let (perfect, helped) = (self.has_star(), Some(self.is_helped));
        let standing = Standing { moves: cost.moves, cost: amount, perfect, helped };
        self.changes.push(Change::Solved(self.puzzle().clone(), standing));
        self.help_is_saved = false;
    }

    /// The position that the coach most needs solved: the start, the present, then those between.
    pub fn question(&mut self) -> Option<Levels> {
        if self.puzzle().family().has_formula() {
            return None;
        }
        let pressing = [*self.puzzle().start(), self.levels()];
        if let Some(unknown) =
            pressing.into_iter().find(|levels| self.coach.outcome_from(levels).is_none())
        {
            return Some(unknown);
        }
        // With no optimum to compare them with, earlier moves have no loss to find.
        self.coach.plan()?;
        while let Some(step) = self.history.line().steps.get(self.reviewed) {
            if !self.coach.can_judge(step) {
                return Some(step.after);
            }
            self.reviewed += 1;
        }
        None
    }

    /// Takes the outcome from a position.
    pub fn learn(&mut self, levels: Levels, outcome: Outcome) {
        let is_start = levels == *self.puzzle().start();
        self.coach.learn(levels, outcome, &self.history.line().levels());
        if is_start && self.awaits_star.is_some() && self.awaits_star == self.coach.optimum().best()
        {
            self.changes.push(Change::Starred(self.puzzle().clone()));
        }
    }

    fn save_attempts(&mut self) {
        let changes = self.history.take_changes(self.coach.puzzle(), self.is_coached);
        let keeps_a_game =
            changes.iter().any(|change| matches!(change, Change::Game { new: Some(_), .. }));
        if keeps_a_game && self.is_helped {
            self.note_help();
        }
        if keeps_a_game && self.is_veiled {
            self.changes.push(Change::Hidden(self.puzzle().clone()));
        }
        self.changes.extend(changes);
    }

    /// What has to be saved since this was last asked.
    pub fn take_changes(&mut self) -> Vec<Change> {
        self.save_attempts();
        std::mem::take(&mut self.changes)
    }
}
