//! Saving in the background, so that no key waits for the disk.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::store::{ProgressFile, StoreError};
use crate::progress::{Change, HelpElsewhere, Saved};

/// How often a save that failed is tried again.
const RETRY: Duration = Duration::from_secs(1);

/// What saving has to tell the app.
#[derive(Debug)]
pub enum SaverNews {
    /// Saving has started to fail, or works again.
    Warning(String),
    Help(HelpElsewhere),
}

pub struct Saver {
    changes: Sender<Change>,
    thread: JoinHandle<Result<(), StoreError>>,
}

impl Saver {
    /// `known` is what the app has loaded.
    pub fn start(
        store: ProgressFile,
        known: Saved,
        report: impl Fn(SaverNews) + Send + 'static,
    ) -> Self {
        let (changes, receiver) = channel();
        Self {
            changes,
            thread: thread::spawn(move || keep_saving(&store, known, &receiver, report)),
        }
    }

    pub fn save(&self, change: Change) {
        _ = self.changes.send(change);
    }

    /// Makes a last try at whatever is not yet saved.
    pub fn finish(self) -> Result<(), StoreError> {
        drop(self.changes);
        self.thread.join().unwrap_or(Ok(()))
    }
}

fn keep_saving(
    store: &ProgressFile,
    mut known: Saved,
    changes: &Receiver<Change>,
    report: impl Fn(SaverNews),
) -> Result<(), StoreError> {
    let (mut unsaved, mut is_failing) = (Vec::new(), false);
    loop {
        let first = match changes.recv_timeout(if is_failing { RETRY } else { Duration::MAX }) {
            Err(RecvTimeoutError::Disconnected) if unsaved.is_empty() => return Ok(()),
            Err(RecvTimeoutError::Disconnected) => return store.commit(&unsaved).map(drop),
            received => received.ok(),
        };
        for change in first.into_iter().chain(changes.try_iter()) {
            enqueue(&mut unsaved, change);
        }
        let saved = store.commit(&unsaved);
        let warning = match (&saved, is_failing) {
            (Ok(_), true) => Some("Progress is being saved again.".into()),
            (Err(error), false) => Some(error.warning()),
            _ => None,
        };
        warning.into_iter().for_each(|warning| report(SaverNews::Warning(warning)));
        is_failing = saved.is_err();
        if let Ok([before, after]) = saved {
            unsaved.clear();
            known
                .help_elsewhere(&before, &after)
                .into_iter()
                .for_each(|help| report(SaverNews::Help(help)));
            known = after;
        }
    }
}

/// A game that moves on takes the place of its unsaved self, so that the queue stays short.
fn enqueue(unsaved: &mut Vec<Change>, mut change: Change) {
    if let Change::Game { old, .. } = &mut change {
        let is_replaced = |earlier: &Change| matches!(earlier, Change::Game { new: Some(game), .. } if Some(game.id) == *old);
        if let Some(at) = unsaved.iter().position(is_replaced)
            && let Change::Game { old: original, .. } = unsaved.remove(at)
        {
            *old = original;
        }
    }
    unsaved.push(change);
}
