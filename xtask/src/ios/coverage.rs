//! Checks that the Swift and Kotlin shells handle every kind of thing that the core can show.
//!
//! Both compilers refuse a `switch` or `when` that misses a case, but not one with a catch-all,
//! and not a shell that never looks. So for each of the core's enums, each shell must have a
//! branching that names every variant and has no catch-all.

use std::collections::BTreeSet;
use std::fs;

use anyhow::{Result, ensure};

use super::files_in;
use crate::process::root;

/// Enums that a shell need not tell apart. Any other, a new one included, it must.
const PASSED_THROUGH: [&str; 6] = [
    // Each screen is drawn from its `ScreenContent`, and each prompt from its controls.
    "Screen",
    "PromptKind",
    // Plain facts for terminals and tests, which the shapes and the status already show.
    "Phase",
    "Side",
    "Refusal",
    // The core turns it into a sound file.
    "SoundCue",
];

#[derive(Clone, Copy, Debug)]
enum Language {
    Swift,
    Kotlin,
}

/// Names of variants, as `spelling` gives them.
type Labels = BTreeSet<String>;
const CATCH_ALL: &str = "else";

struct Enum {
    name: String,
    variants: Labels,
}

pub fn check() -> Result<()> {
    let read = |folder: &str, extension, keep: &dyn Fn(&str) -> bool| -> Result<String> {
        let mut files = files_in(&root().join(folder), extension)?;
        files.retain(|file| file.strip_prefix(root()).is_ok_and(|f| keep(&f.to_string_lossy())));
        files.iter().map(|file| Ok(fs::read_to_string(file)?)).collect()
    };
    // Events go the other way.
    let api = read("core/app/src/api", "rs", &|file| !file.ends_with("/event.rs"))?;
    let enums = enums(&api);
    ensure!(enums.iter().any(|found| found.name == "Effect"), "the core's enums were not found");

    let all = |_: &str| true;
    let swift = read("ios/Hoshi", "swift", &all)? + &read("ios/HoshiKit/Sources", "swift", &all)?;
    let kotlin = read("android", "kt", &|file| file.contains("/src/main/"))?;
    let gaps = [gaps(&enums, &swift, Language::Swift), gaps(&enums, &kotlin, Language::Kotlin)];
    ensure!(gaps.iter().all(Vec::is_empty), gaps.concat().join("; "));
    Ok(())
}

fn gaps(enums: &[Enum], code: &str, language: Language) -> Vec<String> {
    let branchings = branchings(code, language);
    let gap = |Enum { name, variants }: &Enum| {
        // Most of its variants, and nothing else, mark a branching as being about this enum.
        let hides_some = |labels: &Labels| {
            let named = labels.intersection(variants).count();
            labels.contains(CATCH_ALL) && named + 1 == labels.len() && 2 * named > variants.len()
        };
        if branchings.iter().any(hides_some) {
            return Some(format!("the {language:?} shell has a catch-all for {name}"));
        }
        (!branchings.contains(variants))
            .then(|| format!("the {language:?} shell does not name every {name}"))
    };
    enums.iter().filter_map(gap).collect()
}

fn enums(rust: &str) -> Vec<Enum> {
    let tokens = tokens(rust);
    let starts = (2..tokens.len()).filter(|&at| tokens[at - 2] == "enum" && tokens[at] == "{");
    let found = starts.map(|at| {
        let words = block(&tokens[at..]).into_iter().filter(|token| is_word(token));
        Enum { name: tokens[at - 1].to_owned(), variants: words.map(spelling).collect() }
    });
    found.filter(|each| !PASSED_THROUGH.contains(&each.name.as_str())).collect()
}

/// The labels of each `switch` or `when`.
fn branchings(code: &str, language: Language) -> Vec<Labels> {
    let tokens = tokens(code);
    let (keyword, labels): (_, fn(&[&str]) -> Labels) = match language {
        Language::Swift => ("switch", swift_labels),
        Language::Kotlin => ("when", kotlin_labels),
    };
    let starts = (1..tokens.len()).filter(|&at| tokens[at] == keyword && tokens[at - 1] != ".");
    let braces = starts.filter_map(|at| (at..tokens.len()).find(|&at| tokens[at] == "{"));
    braces.map(|at| labels(&block(&tokens[at..]))).collect()
}

fn swift_labels(body: &[&str]) -> Labels {
    let mut labels = Labels::new();
    for (at, pair) in body.windows(2).enumerate() {
        match pair {
            ["default", ":"] | ["case", "_"] => labels.extend([CATCH_ALL.to_owned()]),
            ["case", _] if at == 0 || !["if", "guard"].contains(&body[at - 1]) => {
                let patterns = body[at + 1..].iter().take_while(|&&token| token != ":");
                let words = patterns.filter(|&&token| is_word(token) && token != "let");
                labels.extend(words.map(|word| spelling(word)));
            }
            _ => {}
        }
    }
    labels
}

fn kotlin_labels(body: &[&str]) -> Labels {
    let is_label = |tokens: &&[&str]| matches!(tokens, [_, "-", ">"] | [_, ",", _]);
    let labels = body.windows(3).filter(is_label).map(|tokens| tokens[0]);
    labels.filter(|label| is_word(label)).map(spelling).collect()
}

/// `PickFile`, `pickFile` and `PICK_FILE` are one name.
fn spelling(name: &str) -> String {
    name.replace('_', "").to_lowercase()
}

fn is_word(token: &str) -> bool {
    token.starts_with(char::is_alphabetic)
}

/// What lies directly within the braces that `tokens` opens, without anything nested.
fn block<'a>(tokens: &[&'a str]) -> Vec<&'a str> {
    let (mut depth, mut inside) = (0, Vec::new());
    for &token in tokens {
        match token {
            "{" | "(" | "[" => depth += 1,
            "}" | ")" | "]" if depth == 1 => break,
            "}" | ")" | "]" => depth -= 1,
            _ if depth == 1 => inside.push(token),
            _ => {}
        }
    }
    inside
}

/// Words and single signs, without comments and strings. It serves for all three languages.
fn tokens(mut code: &str) -> Vec<&str> {
    let is_letter = |letter: char| letter.is_alphanumeric() || letter == '_';
    let skipped = [("//", "\n"), ("/*", "*/"), ("\"", "\"")];
    let mut tokens = Vec::new();
    while let Some(first) = code.chars().next() {
        if let Some((open, close)) = skipped.iter().find(|(open, _)| code.starts_with(open)) {
            code = code[open.len()..].split_once(close).map_or("", |(_, rest)| rest);
            continue;
        }
        let word = code.find(|letter| !is_letter(letter)).unwrap_or(code.len());
        let (token, rest) = code.split_at(word.max(first.len_utf8()));
        tokens.extend((!first.is_whitespace()).then_some(token));
        code = rest;
    }
    tokens
}

#[cfg(test)]
mod tests {
    use super::*;

    const CORE: &str = "pub enum Effect { /// Once.\n Sound { cue: Cue }, PickFile }";
    const GROWN: &str = "pub enum Effect { Sound { cue: Cue }, PickFile, Flash }";
    const SWIFT: &str =
        "{ switch e { case .sound(let cue): play(cue) \n case .pickFile: pick() } }";
    const KOTLIN: &str = "{ when (e) { is Effect.Sound -> play(e) \n Effect.PickFile -> pick() } }";
    const SHELLS: [(&str, Language); 2] = [(SWIFT, Language::Swift), (KOTLIN, Language::Kotlin)];

    #[test]
    fn a_new_variant_or_a_new_enum_is_a_gap() {
        for (code, language) in SHELLS {
            assert_eq!(gaps(&enums(CORE), code, language), [""; 0]);
            let gap = format!("the {language:?} shell does not name every Effect");
            assert_eq!(gaps(&enums(GROWN), code, language), [gap]);
            assert_eq!(gaps(&enums("pub enum Glow { Dim, Bright }"), code, language).len(), 1);
        }
    }

    #[test]
    fn a_catch_all_is_a_gap_even_beside_a_full_branching() {
        for ((code, language), rest) in SHELLS.into_iter().zip(["default: break", "else -> {}"]) {
            let lax = code.replace("pick()", &format!("pick()\n{rest}"));
            let gap = format!("the {language:?} shell has a catch-all for Effect");
            assert_eq!(gaps(&enums(CORE), &format!("{code} {lax}"), language), [gap]);
        }
    }

    #[test]
    fn a_comment_handles_nothing() {
        for (code, language) in SHELLS {
            assert_eq!(gaps(&enums(CORE), &format!("/* {code} */"), language).len(), 1);
        }
    }
}
