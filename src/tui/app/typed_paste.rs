//! A pasted command from a terminal that sends pastes as keys, as all Windows consoles do.

use std::time::Duration;

use super::{App, Page};
use crate::tui::keys::Key;

/// The keys of a paste come closer together than this.
const LULL: Duration = Duration::from_millis(50);

/// The keys so far, from the `p` of `pots` on. That key has no other use in Setup.
pub struct TypedPaste {
    text: String,
    pub time_left: Duration,
}

impl App {
    /// Says whether the key was part of a paste.
    pub(super) fn gather_paste(&mut self, key: Key) -> bool {
        let may_start = self.page == Page::Setup && self.overlay.is_none();
        let text = match (self.typed_paste.take(), key) {
            (None, Key::Char('p')) if may_start => "p".into(),
            (None, _) => return false,
            (Some(TypedPaste { mut text, .. }), Key::Char(letter)) => {
                text.push(letter);
                text
            }
            (Some(paste), key) => {
                self.finish_paste(paste);
                return key == Key::Enter;
            }
        };
        self.typed_paste = Some(TypedPaste { text, time_left: LULL });
        true
    }

    pub(super) fn await_paste(&mut self, elapsed: Duration) {
        if let Some(paste) = &mut self.typed_paste {
            paste.time_left = paste.time_left.saturating_sub(elapsed);
        }
        if let Some(paste) = self.typed_paste.take_if(|paste| paste.time_left.is_zero()) {
            self.finish_paste(paste);
        }
    }

    fn finish_paste(&mut self, paste: TypedPaste) {
        if paste.text.starts_with("pots ") {
            self.paste(&paste.text);
        }
    }
}
