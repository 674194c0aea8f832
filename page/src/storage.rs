//! Progress in the browser's storage, which other tabs share. It is never overwritten unread.

use pots::app::App;
use pots::host::{Outbox, Saved, format};
use wasm_bindgen::prelude::*;

const KEY: &str = "pots progress";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = localStorage, js_name = getItem, catch)]
    fn get_item(key: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_namespace = localStorage, js_name = setItem, catch)]
    fn set_item(key: &str, value: &JsValue) -> Result<(), JsValue>;
    #[wasm_bindgen(js_namespace = localStorage, js_name = removeItem, catch)]
    fn remove_item(key: &str) -> Result<(), JsValue>;
}

pub struct Storage {
    outbox: Outbox,
    /// What this tab last stored. While that is still there, it need not be read and replayed.
    written: JsValue,
    /// Why saving fails, while it does.
    failure: Option<String>,
}

fn refused(_: JsValue) -> String {
    "this browser refuses to store it".into()
}

/// Where storage is refused, there is nothing to forget.
pub fn forget() {
    _ = remove_item(KEY);
}

impl Storage {
    pub fn open() -> Self {
        let mut storage = Self {
            outbox: Outbox::new(Saved::default()),
            written: JsValue::UNDEFINED,
            failure: None,
        };
        match storage.load() {
            Ok(saved) => storage.outbox = Outbox::new(saved),
            Err(why) => storage.failure = Some(why),
        }
        storage
    }

    fn load(&self) -> Result<Saved, String> {
        let stored = get_item(KEY).map_err(refused)?;
        if stored == self.written {
            return Ok(self.outbox.known().clone());
        }
        match stored.as_string() {
            None => Ok(Saved::default()),
            Some(text) => format::read(text.as_bytes())
                .map_err(|error| format!("what is stored is left as it is, because {error}")),
        }
    }

    pub fn trouble(&self) -> Option<String> {
        let failure = self.failure.as_ref()?;
        Some(format!("Not saving progress: {failure}. Press q to save it as a file."))
    }

    /// What is stored, with whatever could not be.
    pub fn everything(&self) -> Saved {
        self.load().as_ref().unwrap_or(self.outbox.known()).with(self.outbox.unsaved())
    }

    pub fn save(&mut self, app: &mut App) {
        let changes = app.take_changes();
        if changes.is_empty() {
            return;
        }
        changes.into_iter().for_each(|change| self.outbox.push(change));
        let committed = self.load().and_then(|before| {
            let after = before.with(self.outbox.unsaved());
            let text = JsValue::from(format::write(&after));
            set_item(KEY, &text).map_err(refused)?;
            self.written = text;
            Ok(self.outbox.delivered(&before, after))
        });
        let was_failing =
            std::mem::replace(&mut self.failure, committed.as_ref().err().cloned()).is_some();
        committed.into_iter().flatten().for_each(|help| app.hear_of(help));
        if let Some(trouble) = self.trouble().filter(|_| !was_failing) {
            app.warn(trouble);
        }
    }
}
