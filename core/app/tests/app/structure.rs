//! The direction of imports, and the other rules of `docs/architecture.md`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use proc_macro2::{TokenStream, TokenTree};

use crate::catalogue::{files, here};

/// A module may import only from those after it.
const LAYERS: [&str; 12] = [
    "queued",
    "app",
    "router",
    "features",
    "backend",
    "controller",
    "context",
    "route",
    "options",
    "services",
    "ui",
    "api",
];
const MAX_FILES_EXTENDING_A_TYPE: usize = 3;

/// A module's path from the root of the crate, and its code.
type Module = (Vec<String>, String);

fn modules() -> Vec<Module> {
    let root = here("src");
    let module = |file: std::path::PathBuf| {
        let inside = file.strip_prefix(&root).unwrap().with_extension("");
        let parts = inside.iter().map(|part| part.to_str().unwrap().to_owned());
        (parts.filter(|part| part != "mod").collect(), fs::read_to_string(file).unwrap())
    };
    files(&root).into_iter().map(module).filter(|(path, _): &Module| path != &["lib"]).collect()
}

/// Names and signs in order, with no comments, literals or colons. Tests at the end are left out.
fn tokens(code: &str) -> Vec<String> {
    fn flatten(stream: TokenStream, all: &mut Vec<String>) {
        for token in stream {
            match token {
                TokenTree::Group(group) => {
                    all.push("{".to_owned());
                    flatten(group.stream(), all);
                    all.push("}".to_owned());
                }
                TokenTree::Literal(_) => {}
                TokenTree::Punct(sign) if sign.as_char() == ':' => {}
                other => all.push(other.to_string()),
            }
        }
    }
    let mut all = Vec::new();
    flatten(code.split("#[cfg(test)]\nmod").next().unwrap().parse().unwrap(), &mut all);
    all
}

/// The first two parts of each path that begins with `crate` or `super`, in a `use` or elsewhere.
fn imports((path, code): &Module) -> Vec<Vec<String>> {
    let (tokens, mut found) = (tokens(code), Vec::new());
    for (at, token) in tokens.iter().enumerate() {
        let ups = tokens[at..].iter().take_while(|token| *token == "super").count();
        let (start, rest) = match token.as_str() {
            "crate" => (&path[..0], &tokens[at + 1..]),
            "super" if at == 0 || tokens[at - 1] != "super" => {
                (&path[..path.len() - ups], &tokens[at + ups..])
            }
            _ => continue,
        };
        // As in `pub(crate)`.
        if rest[0] != "}" {
            found.push(start.iter().chain(rest).take(2).cloned().collect());
        }
    }
    found
}

fn wrong_imports(modules: &[Module]) -> Vec<String> {
    let rank = |path: &[String]| LAYERS.iter().position(|layer| *layer == path[0]);
    let is_allowed = |from: &[String], to: &[String]| match (rank(from), rank(to)) {
        _ if from[0] == "features" && to[0] == "features" => from.get(1) == to.get(1),
        (Some(own), Some(other)) => own <= other,
        // A name that the root exports would hide where it comes from.
        _ => false,
    };
    let wrong = |module: &Module| {
        let wrong = imports(module).into_iter().filter(|to| !is_allowed(&module.0, to));
        Vec::from_iter(wrong.map(|to| format!("{} -> {}", module.0.join("::"), to.join("::"))))
    };
    modules.iter().flat_map(wrong).collect()
}

#[test]
fn imports_point_down_and_no_feature_imports_another() {
    let modules = modules();
    assert!(modules.iter().flat_map(imports).count() > modules.len());
    assert_eq!(wrong_imports(&modules), [""; 0]);
}

#[test]
fn a_wrong_import_is_found_however_it_is_written() {
    for (path, code, is_wrong) in [
        ("features play game", "use crate::features::online::Join;", true),
        ("features play game", "use crate::features::{online, play};", true),
        ("features play game", "fn f() { super::super::online::log_out() }", true),
        ("features home", "use super::library;", true),
        ("ui rows", "fn f(cx: &crate::context::Context) {}", true),
        ("services http", "use crate::App;", true),
        ("services http", "use crate::{api::Event, router::Router};", true),
        ("features play game", "use super::advice; pub(crate) use crate::ui::rows;", false),
    ] {
        let module = (path.split(' ').map(str::to_owned).collect(), code.to_owned());
        assert_eq!(wrong_imports(&[module]).len(), usize::from(is_wrong), "{code}");
    }
}

#[test]
fn no_type_is_extended_from_more_than_a_few_files() {
    let mut extenders = BTreeMap::<String, BTreeSet<Vec<String>>>::new();
    for (path, code) in modules() {
        for line in code.lines().filter(|line| line.starts_with("impl")) {
            let subject = line.trim_end_matches([' ', '{', '}']).rsplit(' ').next().unwrap();
            let name = subject.split('<').next().unwrap().to_owned();
            extenders.entry(name).or_default().insert(path.clone());
        }
    }
    assert!(extenders["Texts"].len() > 1);
    extenders.retain(|_, files| files.len() > MAX_FILES_EXTENDING_A_TYPE);
    assert_eq!(extenders, BTreeMap::new());
}

#[test]
fn local_play_has_no_mention_of_online_play() {
    let mut play = modules();
    play.retain(|(path, _)| path.starts_with(&["features".to_owned(), "play".to_owned()]));
    assert!(!play.is_empty());
    for (path, code) in play {
        for word in ["online", "remote", "server", "protocol", "http", "account"] {
            assert!(!code.to_lowercase().contains(word), "{path:?} has {word:?}");
        }
    }
}
