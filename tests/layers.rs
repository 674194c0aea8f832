//! Imports run one way, at every depth: in no folder do files and subfolders lead back to themselves.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use pathfinding::prelude::strongly_connected_components;
use syn::visit::{self, Visit};
use syn::{ItemMod, ItemUse, UseTree, Visibility};

/// The segments of a path. The crate's root has none.
type Name = Vec<String>;

/// What one file imports and mentions, outside its tests.
#[derive(Default)]
struct File {
    imports: BTreeMap<String, Name>,
    /// A re-export is no use of a thing, so it is not among these.
    mentions: Vec<Name>,
}

impl File {
    fn import(&mut self, prefix: &[String], tree: &UseTree, is_private: bool) {
        let extended = |segment: &syn::Ident| [prefix, &[segment.to_string()]].concat();
        let (name, alias) = match tree {
            UseTree::Path(path) => {
                return self.import(&extended(&path.ident), &path.tree, is_private);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|item| self.import(prefix, item, is_private));
            }
            UseTree::Glob(_) => return self.mentions.push(prefix.to_vec()),
            UseTree::Name(it) if it.ident == "self" => {
                (prefix.to_vec(), prefix[prefix.len() - 1].clone())
            }
            UseTree::Name(it) => (extended(&it.ident), it.ident.to_string()),
            UseTree::Rename(it) => (extended(&it.ident), it.rename.to_string()),
        };
        if is_private {
            self.mentions.push(name.clone());
        }
        self.imports.insert(alias, name);
    }
}

impl Visit<'_> for File {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.import(&[], &item.tree, matches!(item.vis, Visibility::Inherited));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.mentions.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    // The only inline modules are tests.
    fn visit_item_mod(&mut self, _: &ItemMod) {}

    fn visit_visibility(&mut self, _: &Visibility) {}
}

#[derive(Default)]
struct Source(BTreeMap<Name, File>);

impl Source {
    fn of_this_crate() -> Self {
        let mut source = Self::default();
        source.read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[]);
        source
    }

    fn read(&mut self, folder: &Path, parent: &[String]) {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            let stem = path.file_stem().unwrap().to_string_lossy().into_owned();
            let module = match stem.as_str() {
                "tests" | "testing" | "main" => continue,
                "mod" | "lib" => parent.to_vec(),
                _ => [parent, &[stem]].concat(),
            };
            if path.is_dir() {
                self.read(&path, &module);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                self.add(module, &fs::read_to_string(path).unwrap());
            }
        }
    }

    fn add(&mut self, module: Name, text: &str) {
        self.0.entry(module).or_default().visit_file(&syn::parse_file(text).unwrap());
    }

    /// The module that defines `name`, as it is written in `module`. Re-exports are followed.
    fn home(&self, module: &[String], name: &[String]) -> Name {
        let Some((first, rest)) = name.split_first() else { return module.to_vec() };
        let child = [module, &name[..1]].concat();
        match (first.as_str(), self.0[module].imports.get(first)) {
            ("crate", _) => self.home(&[], rest),
            ("super", _) => self.home(&module[..module.len() - 1], rest),
            _ if self.0.contains_key(&child) => self.home(&child, rest),
            (_, Some(import)) if import[0] != *first => self.home(module, &[import, rest].concat()),
            _ => module.to_vec(),
        }
    }

    /// Each import, as an arrow between two entries of the deepest folder that holds both files.
    fn arrows(&self) -> BTreeSet<(String, String)> {
        let mut arrows = BTreeSet::new();
        for (from, file) in &self.0 {
            for to in file.mentions.iter().map(|name| self.home(from, name)) {
                let depth = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
                let entry = |module: &[String]| module[..module.len().min(depth + 1)].join("/");
                if to != *from {
                    arrows.insert((entry(from), entry(&to)));
                }
            }
        }
        arrows
    }

    /// The arrows of each circle.
    fn circles(&self) -> Vec<Vec<String>> {
        let arrows = self.arrows();
        let entries: Vec<_> = arrows.iter().map(|(from, _)| from).collect();
        let groups = strongly_connected_components(&entries, |&entry| {
            arrows.iter().filter(move |(from, _)| from == entry).map(|(_, to)| to)
        });
        let within = |group: &Vec<&String>| {
            let inner = arrows.iter().filter(|(a, b)| group.contains(&a) && group.contains(&b));
            inner.map(|(from, to)| format!("{from} → {to}")).collect()
        };
        groups.iter().filter(|group| group.len() > 1).map(within).collect()
    }

    /// The top-level modules that name another crate.
    fn users_of(&self, library: &str) -> BTreeSet<&str> {
        let uses = |file: &File| file.mentions.iter().any(|name| name[0] == library);
        self.0.iter().filter(|(_, file)| uses(file)).map(|(module, _)| &*module[0]).collect()
    }
}

#[test]
fn imports_have_no_circle() {
    let circles = Source::of_this_crate().circles();
    assert!(circles.is_empty(), "{circles:#?}");
}

#[test]
fn a_circle_is_seen_deep_down_and_through_a_re_export() {
    let mut source = Source::default();
    for (module, text) in [
        ("", ""),
        ("a", ""),
        ("a b", "pub use c::C; pub use d::D;"),
        ("a b c", "use super::D;"),
        ("a b d", "fn f(_: crate::a::b::C) {}"),
    ] {
        source.add(module.split_whitespace().map(str::to_owned).collect(), text);
    }
    assert_eq!(source.circles(), [["a/b/c → a/b/d", "a/b/d → a/b/c"]]);
}

#[test]
fn imports_follow_the_order_in_the_architecture_page() {
    let page = include_str!("../docs/architecture.md");
    let table = page.lines().skip_while(|line| !line.starts_with("| module"));
    let rows: Vec<_> = table.map_while(|line| line.split('|').nth(1)).collect();
    let row = |module: &str| {
        let row = rows.iter().position(|row| row.contains(&format!("`{module}`")));
        row.unwrap_or_else(|| panic!("the table lacks {module}"))
    };
    for (from, to) in Source::of_this_crate().arrows() {
        if !from.contains('/') && !to.contains('/') {
            assert!(row(&from) < row(&to), "{from} imports {to}");
        }
    }
}

#[test]
fn each_host_library_stays_in_its_module() {
    let source = Source::of_this_crate();
    assert_eq!(source.users_of("clap"), ["cli"].into());
    assert_eq!(source.users_of("crossterm"), ["terminal"].into());
    assert_eq!(source.users_of("ratatui"), ["app", "terminal"].into());
}
