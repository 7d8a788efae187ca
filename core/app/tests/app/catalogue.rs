//! The catalogue against the code that uses it.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::Entry;

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

fn here(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn message_ids(language: &Path) -> BTreeSet<String> {
    let mut ids = BTreeSet::new();
    for file in files(language) {
        let resource = fluent_syntax::parser::parse(fs::read_to_string(&file).unwrap())
            .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", file.display()));
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                assert!(ids.insert(message.id.name.clone()), "{} is there twice", message.id.name);
            }
        }
    }
    ids
}

/// Each string literal that is written like an id, and whose first word begins one.
fn mentioned_ids(families: &BTreeSet<&str>) -> BTreeSet<String> {
    let folders = ["src", "../../cli/src", "../../web/wasm/src"];
    let sources = folders.into_iter().flat_map(|path| files(&here(path)));
    let code: String = sources.map(|file| fs::read_to_string(file).unwrap()).collect();
    let is_id = |text: &&str| {
        text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
            && text
                .split_once('-')
                .is_some_and(|(first, rest)| families.contains(first) && !rest.is_empty())
    };
    code.split('"').filter(is_id).map(str::to_owned).collect()
}

#[test]
fn no_message_is_missing_or_unused() {
    let defined = message_ids(&here("locales/en"));
    let families = defined.iter().filter_map(|id| id.split('-').next()).collect();
    let mentioned = mentioned_ids(&families);
    let none = Vec::<&String>::new();
    assert_eq!(Vec::from_iter(mentioned.difference(&defined)), none, "missing");
    assert_eq!(Vec::from_iter(defined.difference(&mentioned)), none, "unused");
}
