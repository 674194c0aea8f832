//! The command examples in the docs, run as written.

#![cfg(unix)]

use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

const PAGES: [&str; 4] = [
    include_str!("../README.md"),
    include_str!("../docs/commands.md"),
    include_str!("../docs/classroom.md"),
    include_str!("../docs/marking.md"),
];

fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    page.split(&format!("```{language}\n"))
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap())
        .collect()
}

#[test]
fn each_console_example_prints_what_it_shows() {
    let folder = tempfile::tempdir().unwrap();
    let bin = Path::new(env!("CARGO_BIN_EXE_pots")).parent().unwrap();
    // Stand-ins for the files that the examples speak of.
    std::fs::create_dir(folder.path().join("submissions")).unwrap();
    for (name, line) in
        [("submissions/ann", "pots"), ("submissions/bob", "pots | sed s/impossible/-1/")]
    {
        let program = folder.path().join(name);
        std::fs::write(&program, format!("#!/bin/sh\n{line}\n")).unwrap();
        std::fs::set_permissions(&program, PermissionsExt::from_mode(0o755)).unwrap();
    }
    std::fs::write(folder.path().join("class.toml"), blocks(PAGES[1], "toml")[0]).unwrap();

    let examples: Vec<_> = PAGES
        .iter()
        .flat_map(|page| blocks(page, "console"))
        .flat_map(|block| block.split("$ ").skip(1))
        .collect();
    assert!(examples.len() > 12);
    for example in examples {
        let (line, shown) = example.split_once('\n').unwrap();
        let mut shell = Command::new("sh");
        shell
            .args(["-c", &format!("exec 2>&1; {line}")])
            .current_dir(&folder)
            .env("POTS_HOME", folder.path());
        let printed =
            shell.env("PATH", format!("{}:/usr/bin:/bin", bin.display())).output().unwrap().stdout;
        assert_eq!(String::from_utf8(printed).unwrap(), shown, "{line}");
    }
}
