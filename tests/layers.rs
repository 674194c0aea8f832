//! Imports run one way: each module uses only those that `lib.rs` lists in a later group.

use std::fs;
use std::path::Path;

/// The product's source under a path, without its tests.
fn source(path: &Path) -> String {
    if path.file_stem().is_some_and(|name| name == "tests") {
        String::new()
    } else if path.is_dir() {
        fs::read_dir(path).unwrap().map(|entry| source(&entry.unwrap().path())).collect()
    } else {
        let text = fs::read_to_string(path.with_extension("rs")).unwrap();
        text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned()
    }
}

#[test]
fn imports_have_no_circle() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let lib = source(&src.join("lib")).replace('\r', "");
    let modules = |group: &'_ str| -> Vec<String> {
        let names = group.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';'));
        names.filter(|name| *name != "testing").map(str::to_owned).collect()
    };
    let groups: Vec<_> = lib.split("\n\n").map(modules).collect();
    assert!(groups.concat().len() > 10);
    for (layer, group) in groups.iter().enumerate() {
        for module in group {
            let text = source(&src.join(module));
            for above in groups[..=layer].concat().iter().filter(|other| *other != module) {
                assert!(!text.contains(&format!("crate::{above}")), "{module} imports {above}");
            }
        }
    }
}
