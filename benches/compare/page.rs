//! The page in headless Chromium, by way of `page/tests/timing.mjs`.

use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Once;

use crate::keys::Screen;
use crate::report::Spread;

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/page");

fn run(program: &str, args: &[&str]) -> String {
    let output = Command::new(program)
        .args(args)
        .current_dir(PAGE)
        .stderr(Stdio::inherit())
        .output()
        .unwrap();
    assert!(output.status.success(), "{program} {args:?} failed");
    String::from_utf8(output.stdout).unwrap()
}

/// Builds the page if need be, and takes one of the script's measures of it.
fn times(folder: &Path, args: &[&str]) -> Vec<f64> {
    static BUILD: Once = Once::new();
    let file = folder.join("pots.html").into_os_string().into_string().unwrap();
    BUILD.call_once(|| {
        run("npm", &["ci", "--ignore-scripts", "--silent"]);
        run("cargo", &["--quiet", "page", "--output", &file]);
    });
    serde_json::from_str(&run("node", &[&["tests/timing.mjs", &file], args].concat())).unwrap()
}

pub fn first_picture(folder: &Path) -> String {
    let Spread { median, .. } = Spread::of(times(folder, &["open"]));
    let megabytes = folder.join("pots.html").metadata().unwrap().len() as f64 / 1e6;
    format!("{median:.0} ms, from a file of {megabytes:.1} MB")
}

/// From following a link in a page that is open.
pub fn time_to_optimum(puzzle: &str, folder: &Path) -> f64 {
    times(folder, &["solve", &format!("{puzzle} --max-states 3000000")])[0]
}

pub fn key_times(screen: &Screen, folder: &Path) -> Spread {
    let keys = screen.presses().collect::<Vec<_>>().join(" ");
    Spread::of(times(folder, &["keys", &screen.args, &screen.lead_in, &keys]))
}
