//! The progress file under two writers, damage, kills and a lack of locks.

use std::fs::{self, File};
use std::sync::mpsc::{Receiver, channel};
use std::thread;

use tempfile::{TempDir, tempdir};

use super::*;
use crate::progress::{Change, Saved, Standing};
use crate::testing::puzzle;

const VERSION_1: &str = include_str!("../../tests/fixtures/progress-v1.json");
const VERSION_2: &str = include_str!("../../tests/fixtures/progress-v2.json");
const VERSION_3: &str = include_str!("../../tests/fixtures/progress-v3.json");

fn store_holding(contents: &str) -> (TempDir, ProgressFile) {
    let folder = tempdir().unwrap();
    let store = ProgressFile { folder: Some(folder.path().into()) };
    fs::write(store.path().unwrap(), contents).unwrap();
    (folder, store)
}

fn solved(name: &str, moves: u64, perfect: bool) -> Change {
    Change::Solved(puzzle(name), Standing { moves, cost: None, perfect, helped: Some(false) })
}

fn saver_with_warnings(store: &ProgressFile) -> (Saver, Receiver<String>) {
    let (sender, warnings) = channel();
    let report = move |news| {
        if let SaverNews::Warning(warning) = news {
            _ = sender.send(warning);
        }
    };
    (Saver::start(store.clone(), Saved::default(), report), warnings)
}

fn is_solved(store: &ProgressFile, name: &str) -> bool {
    store.load().unwrap().standing(&puzzle(name)).is_some()
}

#[test]
fn every_version_opens_whole_even_with_a_byte_order_mark() {
    for contents in [VERSION_1, &format!("\u{feff}{VERSION_1}"), VERSION_2, VERSION_3] {
        let (_folder, store) = store_holding(contents);
        let saved = store.load().unwrap();
        assert_eq!(saved.theme.as_deref(), Some("high-contrast"));
        assert_eq!(
            saved.standing(&puzzle("3 5 2")),
            Some(Standing { moves: 2, cost: None, perfect: true, helped: Some(false) })
        );
        assert!(saved.is_helped(&puzzle("3 5 4")));
        let (_, steps) = saved.games(&puzzle("3 5 4"))[0].replay().unwrap();
        assert_eq!((steps.len(), &steps[1].after[..]), (2, &[3, 2][..]));
        store.commit(&[]).unwrap();
        assert_eq!(fs::read_to_string(store.path().unwrap()).unwrap(), VERSION_3);
    }
}

#[test]
fn litres_saved_in_version_2_become_costs() {
    let (_folder, store) =
        store_holding(include_str!("../../tests/fixtures/progress-v2-litres.json"));
    store.commit(&[]).unwrap();
    let (saved, thrifty) = (store.load().unwrap(), puzzle("3 5 4 --least drawn"));
    assert_eq!(
        saved.standing(&thrifty),
        Some(Standing { moves: 8, cost: Some(9), perfect: true, helped: Some(false) })
    );
    assert_eq!(saved.games(&thrifty)[0].skipped_cost, Some(3));
    assert!(!fs::read_to_string(store.path().unwrap()).unwrap().contains("litres"));
}

#[test]
fn a_worse_result_never_replaces_a_better_one_and_help_elsewhere_costs_the_star() {
    let (_folder, store) = store_holding(VERSION_1);
    store.commit(&[solved("3 5 2", 9, false), solved("3 5 4", 6, true)]).unwrap();
    let standings =
        ["3 5 2", "3 5 4"].map(|name| store.load().unwrap().standing(&puzzle(name)).unwrap());
    assert_eq!(standings.map(|best| (best.moves, best.perfect)), [(2, true), (6, false)]);
}

#[test]
fn two_writers_lose_nothing_with_locks_or_without() {
    for has_locks in [true, false] {
        let (folder, store) = store_holding(VERSION_1);
        if !has_locks {
            fs::create_dir(folder.path().join("progress.lock")).unwrap();
        }
        let names = |writer: u64| (1..=10).map(move |target| format!("{writer} 30 {target}"));
        thread::scope(|scope| {
            for writer in [7, 11] {
                let saver = Saver::start(store.clone(), Saved::default(), |_| {});
                scope.spawn(move || {
                    names(writer).for_each(|name| saver.save(solved(&name, 4, false)));
                    saver.finish().unwrap();
                });
            }
        });
        assert!(names(7).chain(names(11)).all(|name| is_solved(&store, &name)));
    }
}

#[test]
fn the_draft_of_a_killed_writer_is_taken_over() {
    for has_locks in [true, false] {
        let (folder, store) = store_holding(VERSION_1);
        if !has_locks {
            fs::create_dir(folder.path().join("progress.lock")).unwrap();
        }
        fs::write(folder.path().join("progress.draft"), "{\"vers").unwrap();
        store.commit(&[solved("4 9 6", 8, true)]).unwrap();
        assert!(is_solved(&store, "4 9 6"));
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }
}

#[test]
fn a_cut_off_damaged_or_newer_file_is_reported_and_left_intact() {
    let cut_off =
        (0..VERSION_2.trim_end().len()).map(|len| (VERSION_2[..len].to_owned(), "damaged"));
    let others = [
        (VERSION_1.replace("FILL(2)", "FILL(7)"), "damaged"),
        (VERSION_2.replace("\"undone\": 0", "\"undone\": 3"), "damaged"),
        (VERSION_2.replace("\"theme\"", "\"stars\": 1, \"theme\""), "damaged"),
        (r#"{"version": 4, "stars": []}"#.into(), "newer pots"),
    ];
    for (contents, cause) in cut_off.chain(others) {
        let (_folder, store) = store_holding(&contents);
        let error = store.commit(&[solved("3 5 4", 6, true)]).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
        assert_eq!(fs::read_to_string(store.path().unwrap()).unwrap(), contents);
    }
}

#[test]
fn saving_resumes_by_itself_once_a_damaged_file_is_moved_away() {
    let (folder, store) = store_holding("{");
    let (saver, reports) = saver_with_warnings(&store);
    saver.save(solved("3 5 4", 6, true));
    assert!(reports.recv().unwrap().starts_with("Not saving progress"));
    fs::rename(store.path().unwrap(), folder.path().join("damaged")).unwrap();
    assert_eq!(reports.recv().unwrap(), "Progress is being saved again.");
    assert!(is_solved(&store, "3 5 4") && saver.finish().is_ok());
}

#[test]
fn what_could_not_be_saved_is_tried_again_on_leaving_and_else_reported() {
    for lets_go in [true, false] {
        let (folder, store) = store_holding(VERSION_1);
        let lock = File::create(folder.path().join("progress.lock")).unwrap();
        lock.lock().unwrap();
        let (saver, reports) = saver_with_warnings(&store);
        saver.save(solved("4 9 6", 8, true));
        assert!(reports.recv().unwrap().contains("another program holds the lock"));
        if lets_go {
            drop(lock);
        }
        assert_eq!((saver.finish().is_ok(), is_solved(&store, "4 9 6")), (lets_go, lets_go));
    }
}
