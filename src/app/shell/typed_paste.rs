//! A pasted command from a terminal that sends pastes as keys, as all Windows consoles do.

use std::time::Duration;

/// The keys of a paste come closer together than this.
const LULL: Duration = Duration::from_millis(50);

/// The keys so far, from the `p` of `pots` on. That key has no other use in Setup.
#[derive(Default)]
pub struct TypedPaste {
    text: String,
    pub time_left: Duration,
}

impl TypedPaste {
    pub fn push(&mut self, letter: char) {
        self.text.push(letter);
        self.time_left = LULL;
    }

    pub fn command(&self) -> Option<&str> {
        Some(&self.text[..]).filter(|text| text.starts_with("pots "))
    }
}
