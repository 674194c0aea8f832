//! A move being seen to happen, and the cheer after a winning one. The move has already been made.

use std::time::Duration;

use crate::puzzle::{Levels, Move, Step};

/// The time between frames of an animation: 33 a second.
pub const FRAME: Duration = Duration::from_millis(30);

const FILLING: Duration = Duration::from_millis(600);
const POURING: Duration = Duration::from_millis(900);
const UNDOING: Duration = Duration::from_millis(220);
const CHEERING: Duration = Duration::from_millis(1200);

#[derive(Clone, Copy, Debug)]
pub struct Motion {
    pub from: Levels,
    /// The move to act out. An undo only eases the levels.
    pub action: Option<Move>,
    elapsed: Duration,
    length: Duration,
    cheer: Duration,
}

/// From 0 to 1 as `time` goes from `start` to `end`, slowly at both.
pub fn eased(time: f32, start: f32, end: f32) -> f32 {
    let share = ((time - start) / (end - start)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

impl Motion {
    fn new(from: Levels, action: Option<Move>, length: Duration) -> Self {
        Self { from, action, elapsed: Duration::ZERO, length, cheer: Duration::ZERO }
    }

    pub fn forwards(step: &Step) -> Self {
        let length = if matches!(step.action, Move::Fill(_)) { FILLING } else { POURING };
        Self::new(step.before, Some(step.action), length)
    }

    pub fn backwards(step: &Step) -> Self {
        Self::new(step.after, None, UNDOING)
    }

    /// A cheer with no move before it.
    pub fn still(levels: Levels) -> Self {
        Self::new(levels, None, Duration::ZERO)
    }

    pub fn then_cheer(self) -> Self {
        Self { cheer: CHEERING, ..self }
    }

    /// Shortened if need be, to end before the next move starts.
    pub fn within(self, interval: Duration) -> Self {
        Self { length: self.length.min(interval * 9 / 10), ..self }
    }

    /// The motion a little later, unless it has ended by then.
    pub fn after(self, elapsed: Duration) -> Option<Self> {
        let elapsed = self.elapsed.saturating_add(elapsed);
        (elapsed < self.length + self.cheer).then_some(Self { elapsed, ..self })
    }

    /// How much of the move has been shown, from 0 to 1, while it is being shown.
    pub fn moving(&self) -> Option<f32> {
        (self.elapsed < self.length).then(|| self.elapsed.div_duration_f32(self.length))
    }

    /// The same for the cheer.
    pub fn cheering(&self) -> Option<f32> {
        let elapsed = self.elapsed.checked_sub(self.length).filter(|_| !self.cheer.is_zero())?;
        Some(elapsed.div_duration_f32(self.cheer))
    }

    pub fn seconds(&self) -> f32 {
        self.elapsed.as_secs_f32()
    }
}
