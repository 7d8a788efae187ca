//! The catalogue against the code that uses it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use hoshi_app::Texts;

pub fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

pub fn here(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn variables(pattern: &Pattern<String>, found: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let (inline, variants) = match element {
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                (inline, &[][..])
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                (selector, &variants[..])
            }
            PatternElement::TextElement { .. } => continue,
        };
        if let InlineExpression::VariableReference { id } = inline {
            found.insert(format!("${}", id.name));
        }
        variants.iter().for_each(|variant| variables(&variant.value, found));
    }
}

/// Each message's variables, and then its attributes in order.
fn messages(language: &Path) -> BTreeMap<String, Vec<String>> {
    let mut messages = BTreeMap::new();
    for file in files(language) {
        let resource = fluent_syntax::parser::parse(fs::read_to_string(&file).unwrap())
            .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", file.display()));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let mut found = BTreeSet::new();
            variables(&message.value.unwrap(), &mut found);
            let parts =
                found.into_iter().chain(message.attributes.into_iter().map(|it| it.id.name));
            let earlier = messages.insert(message.id.name.clone(), parts.collect());
            assert!(earlier.is_none(), "{} is there twice", message.id.name);
        }
    }
    messages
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
    let defined: BTreeSet<String> = messages(&here("locales/en")).into_keys().collect();
    let families = defined.iter().filter_map(|id| id.split('-').next()).collect();
    let mentioned = mentioned_ids(&families);
    let none = Vec::<&String>::new();
    assert_eq!(Vec::from_iter(mentioned.difference(&defined)), none, "missing");
    assert_eq!(Vec::from_iter(defined.difference(&mentioned)), none, "unused");
}

#[test]
fn every_language_has_every_message_with_its_variables_and_parts() {
    let english = messages(&here("locales/en"));
    assert_eq!(here("locales").read_dir().unwrap().count(), Texts::all().count());
    for tag in Texts::all().map(Texts::tag) {
        let own = messages(&here("locales").join(tag));
        let ids = english.keys().chain(own.keys());
        let differing: BTreeSet<_> = ids.filter(|id| own.get(*id) != english.get(*id)).collect();
        assert_eq!(differing, BTreeSet::new(), "{tag}");
    }
}

#[test]
fn a_device_gets_the_nearest_language_with_its_own_decimal_mark() {
    let komi = |locale| Texts::for_locale(locale).with("player-komi", &[("komi", 6.5.into())]);
    for (locale, tag, number) in [
        ("de_CH.UTF-8", "de", "6,5"),
        ("zh-TW", "zh-Hans", "6.5"),
        ("JA", "ja", "6.5"),
        ("es-419", "es", "6,5"),
        ("fr_FR@euro", "fr", "6,5"),
        ("kok-IN", "en", "6.5"),
        ("", "en", "6.5"),
    ] {
        assert_eq!(Texts::for_locale(locale).tag(), tag);
        assert!(komi(locale).contains(number), "{}", komi(locale));
    }
}
