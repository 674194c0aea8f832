//! Playing by the clock: whether it runs, how fast, and how many steps have come due.

use std::time::Duration;

use crate::app::controls::Action;

/// The time from one step to the next, slowest first.
const INTERVALS_MS: [u64; 9] = [4000, 2000, 1000, 500, 250, 100, 40, 10, 2];

#[derive(Clone, Copy, Debug)]
pub struct Transport {
    /// The time since the last step, while playing.
    waited: Option<Duration>,
    speed: usize,
}

impl Transport {
    pub const STROLL: Self = Self { waited: None, speed: 2 };
    pub const BRISK: Self = Self { waited: None, speed: 3 };

    pub fn is_playing(&self) -> bool {
        self.waited.is_some()
    }

    /// Starts with a step due at once.
    pub fn play(&mut self) {
        self.waited = Some(self.interval());
    }

    pub fn pause(&mut self) {
        self.waited = None;
    }

    /// Obeys one of the keys that Watch and Search share. Returns where to go, if anywhere.
    pub fn steer(&mut self, action: Action, position: u64, last: u64) -> Option<u64> {
        let wanted = match action {
            Action::Horizontal(by) | Action::Page(by) => position.saturating_add_signed(by.into()),
            Action::First => 0,
            Action::Last => last,
            Action::Jump(number) => number,
            Action::PlayPause if self.is_playing() => position,
            Action::PlayPause if position == last => {
                self.waited = Some(Duration::ZERO);
                return Some(0);
            }
            Action::PlayPause => {
                self.play();
                return None;
            }
            Action::Speed(by) => {
                self.change_speed(by);
                return None;
            }
            _ => return None,
        };
        self.pause();
        Some(wanted.min(last))
    }

    fn change_speed(&mut self, by: i8) {
        self.speed = self.speed.saturating_add_signed(by.into()).min(INTERVALS_MS.len() - 1);
        self.waited = self.waited.map(|waited| waited.min(self.interval()));
    }

    pub fn interval(&self) -> Duration {
        Duration::from_millis(INTERVALS_MS[self.speed])
    }

    /// Lets time pass, and says how many steps came due. Time spent suspended is not made up.
    pub fn tick(&mut self, elapsed: Duration) -> u32 {
        let interval = self.interval();
        let Some(waited) = &mut self.waited else { return 0 };
        *waited += elapsed.min(interval.max(Duration::from_millis(100)));
        let due = (waited.as_millis() / interval.as_millis()) as u32;
        *waited -= interval * due;
        due
    }

    pub fn until_next_step(&self) -> Option<Duration> {
        self.waited.map(|waited| self.interval().saturating_sub(waited))
    }

    /// `Playing · 2 a second`.
    pub fn status(&self) -> String {
        let state = if self.is_playing() { "Playing" } else { "Paused" };
        match INTERVALS_MS[self.speed] {
            slow @ 1001.. => format!("{state} · every {} s", slow / 1000),
            quick => format!("{state} · {} a second", 1000 / quick),
        }
    }
}
