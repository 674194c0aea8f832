//! Every attempt at one puzzle, in a row, and which of them is in play.
//!
//! Undo and redo run along the attempt in play and then on to its neighbours, so a restart can be
//! undone and a saved game is a redo away. No attempt is ever overwritten by another.

use super::Line;
use crate::progress::{Change, GameId, Unfinished};
use crate::puzzle::{Cost, Puzzle, Step};
use crate::random::Random;

/// What an undo took back, or a redo put back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rewound {
    Move(Step),
    Attempt,
}

#[derive(Debug)]
struct Attempt {
    line: Line,
    /// The moves taken back, the latest last.
    undone: Vec<Step>,
    /// The player has finished the puzzle, or restarted and played on, so this need not be kept.
    is_given_up: bool,
    saved_as: Option<GameId>,
    has_changed: bool,
}

#[derive(Debug)]
pub struct History {
    attempts: Vec<Attempt>,
    current: usize,
    /// The attempt in play is a restart of the one before it, and has had no move yet.
    has_just_restarted: bool,
    ids: Random,
}

impl Attempt {
    fn new(line: Line) -> Self {
        Self { line, undone: Vec::new(), is_given_up: false, saved_as: None, has_changed: true }
    }

    fn saved(game: &Unfinished) -> Option<Self> {
        let (from, mut steps) = game.replay()?;
        let mut undone = steps.split_off(steps.len() - game.undone);
        undone.reverse();
        let line = Line {
            skipped: Cost {
                amount: game.skipped_cost.unwrap_or(game.skipped.into()),
                moves: game.skipped,
            },
            from,
            steps,
        };
        Some(Self { undone, saved_as: Some(game.id), has_changed: false, ..Self::new(line) })
    }

    fn is_blank(&self) -> bool {
        self.line.moves() == 0 && self.undone.is_empty()
    }

    fn set_given_up(&mut self, is_given_up: bool) {
        self.has_changed |= self.is_given_up != is_given_up;
        self.is_given_up = is_given_up;
    }

    /// The attempt as it is saved, if it is worth saving.
    fn unfinished(&self, puzzle: &Puzzle, coached: bool, id: GameId) -> Option<Unfinished> {
        let furthest = self.undone.first().map_or(self.line.levels(), |step| step.after);
        if self.is_blank() || self.is_given_up || puzzle.goal().is_met(&furthest) {
            return None;
        }
        Some(Unfinished {
            id,
            puzzle: puzzle.to_string(),
            coached,
            skipped: self.line.skipped.moves,
            skipped_cost: puzzle.tariff().apart_from_moves(self.line.skipped.amount),
            from: self.line.from.to_vec(),
            moves: Unfinished::written(self.line.steps.iter().chain(self.undone.iter().rev())),
            // A game undone to its start is worth resuming only at its other end.
            undone: if self.line.moves() == 0 { 0 } else { self.undone.len() },
        })
    }
}

impl History {
    /// A fresh attempt, with the saved games waiting after it.
    pub fn new(puzzle: &Puzzle, games: &[&Unfinished], seed: u64) -> Self {
        let mut attempts = vec![Attempt::new(Line::new(puzzle))];
        attempts.extend(games.iter().copied().filter_map(Attempt::saved));
        Self { attempts, current: 0, has_just_restarted: false, ids: Random(seed) }
    }

    pub fn line(&self) -> &Line {
        &self.attempts[self.current].line
    }

    /// The attempt that the next redo would go to.
    pub fn waiting(&self) -> Option<&Line> {
        let next = self.attempts.get(self.current + 1)?;
        self.attempts[self.current].undone.is_empty().then_some(&next.line)
    }

    pub fn can_undo(&self) -> bool {
        !self.line().steps.is_empty() || self.current > 0
    }

    pub fn can_redo(&self) -> bool {
        !self.attempts[self.current].undone.is_empty() || self.waiting().is_some()
    }

    /// The attempt in play, about to be changed.
    fn edit(&mut self) -> &mut Attempt {
        let attempt = &mut self.attempts[self.current];
        attempt.is_given_up = false;
        attempt.has_changed = true;
        attempt
    }

    pub fn push(&mut self, step: Step) {
        if std::mem::take(&mut self.has_just_restarted) {
            self.attempts[self.current - 1].set_given_up(true);
        }
        let attempt = self.edit();
        attempt.undone.clear();
        attempt.line.steps.push(step);
        // A restart that was undone is not worth a redo.
        if self.attempts.get(self.current + 1).is_some_and(Attempt::is_blank) {
            self.attempts.remove(self.current + 1);
        }
    }

    /// Starts another attempt, and keeps the present one.
    pub fn begin(&mut self, line: Line) {
        self.has_just_restarted = false;
        if self.attempts[self.current].is_blank() {
            self.edit().line = line;
        } else if line != *self.line() {
            self.current += 1;
            self.attempts.insert(self.current, Attempt::new(line));
        }
    }

    /// Starts again. The present attempt is given up only once the new one has a move.
    pub fn restart(&mut self, puzzle: &Puzzle) {
        if self.line().moves() > 0 {
            self.begin(Line::new(puzzle));
            self.has_just_restarted = true;
        }
    }

    /// The puzzle is solved, so no attempt at it is left to finish.
    pub fn finish(&mut self) {
        self.attempts.iter_mut().for_each(|attempt| attempt.set_given_up(true));
    }

    pub fn undo(&mut self) -> Option<Rewound> {
        if self.line().steps.is_empty() {
            return self.switch_to(self.current.checked_sub(1)?);
        }
        let attempt = self.edit();
        let step = attempt.line.steps.pop()?;
        attempt.undone.push(step);
        Some(Rewound::Move(step))
    }

    pub fn redo(&mut self) -> Option<Rewound> {
        if self.attempts[self.current].undone.is_empty() {
            return self.switch_to(self.current + 1);
        }
        let attempt = self.edit();
        let step = attempt.undone.pop()?;
        attempt.line.steps.push(step);
        Some(Rewound::Move(step))
    }

    fn switch_to(&mut self, index: usize) -> Option<Rewound> {
        self.attempts.get_mut(index)?.set_given_up(false);
        self.current = index;
        self.has_just_restarted = false;
        Some(Rewound::Attempt)
    }

    /// What to save of the attempts that have changed since this was last asked.
    pub fn take_changes(&mut self, puzzle: &Puzzle, coached: bool) -> Vec<Change> {
        let mut changes = Vec::new();
        for attempt in self.attempts.iter_mut().filter(|attempt| attempt.has_changed) {
            let (old, new) =
                (attempt.saved_as, attempt.unfinished(puzzle, coached, self.ids.next() as GameId));
            attempt.saved_as = new.as_ref().map(|game| game.id);
            attempt.has_changed = false;
            if old.is_some() || new.is_some() {
                changes.push(Change::Game { old, new });
            }
        }
        changes
    }
}
