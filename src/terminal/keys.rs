//! Key presses, freed of the differences between terminals and keyboard layouts.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::app::Key;

#[derive(Default)]
pub struct KeyReader {
    last: Option<Key>,
    /// A slow link split an escape sequence, and the rest of it is arriving as characters.
    in_sequence: bool,
}

impl KeyReader {
    /// The keys that an event stands for. Esc and a key in quick succession arrive as one, with Alt.
    pub fn read(&mut self, event: KeyEvent) -> impl Iterator<Item = Key> + use<> {
        let key = plain(event).filter(|key| !self.swallows(*key));
        let is_alt_alone = event.modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT;
        let escape = (is_alt_alone && matches!(key, Some(Key::Char(_)))).then_some(Key::Esc);
        escape.into_iter().chain(key)
    }

    /// Left alone, the `D` of a split left arrow would drop a pot.
    fn swallows(&mut self, key: Key) -> bool {
        let opens = self.last.replace(key) == Some(Key::Esc) && key == Key::Char('[');
        let swallowed = opens || self.in_sequence && matches!(key, Key::Char(_));
        self.in_sequence = opens || swallowed && matches!(key, Key::Char('0'..='9' | ';'));
        swallowed
    }
}

fn plain(event: KeyEvent) -> Option<Key> {
    // Windows reports AltGr, which some layouts need for plain characters, as Ctrl with Alt.
    let control = event.modifiers.contains(KeyModifiers::CONTROL)
        && !event.modifiers.contains(KeyModifiers::ALT);
    Some(match event.code {
        _ if event.kind == KeyEventKind::Release => return None,
        KeyCode::Char(letter) if control => match letter.to_ascii_lowercase() {
            'c' => Key::CtrlC,
            'h' => Key::Backspace,
            'j' => Key::Enter,
            'l' => Key::CtrlL,
            'z' => Key::CtrlZ,
            _ => return None,
        },
        KeyCode::Char(letter) => Key::Char(letter),
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Enter => Key::Enter,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Esc => Key::Esc,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Backspace | KeyCode::Delete => Key::Backspace,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn layouts_releases_and_split_sequences_give_the_keys_that_were_meant() {
        let press = |letter, modifiers| KeyEvent::new(KeyCode::Char(letter), modifiers);
        let events = [
            press('3', KeyModifiers::SHIFT),
            KeyEvent { kind: KeyEventKind::Release, ..press('3', KeyModifiers::SHIFT) },
            press('?', KeyModifiers::CONTROL | KeyModifiers::ALT),
            press('h', KeyModifiers::CONTROL),
            press('u', KeyModifiers::ALT),
            KeyCode::Esc.into(),
            press('[', KeyModifiers::NONE),
            press('D', KeyModifiers::SHIFT),
            press('f', KeyModifiers::NONE),
        ];
        let mut reader = KeyReader::default();
        let keys: Vec<_> = events.into_iter().flat_map(|event| reader.read(event)).collect();
        use Key::*;
        assert_eq!(keys, [Char('3'), Char('?'), Backspace, Esc, Char('u'), Esc, Char('f')]);
    }
}
