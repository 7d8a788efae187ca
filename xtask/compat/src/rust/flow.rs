//! Which types callers build, and which they are only handed. Types are given as source text.

use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub struct Flow {
    taken: BTreeSet<String>,
    given: BTreeSet<String>,
    /// The types in each type's public fields.
    held: BTreeMap<String, BTreeSet<String>>,
}

impl Flow {
    /// A caller passes this to the library.
    pub fn takes(&mut self, text: &str) {
        // A closure is handed its arguments.
        let closure = text.split_once("ops::Fn").and_then(|(head, rest)| {
            let (arguments, tail) = rest.split_once(')')?;
            Some((format!("{head} {tail}"), arguments))
        });
        let (taken, given) = closure.unwrap_or((text.to_owned(), ""));
        self.taken.extend(paths(&taken));
        self.gives(given);
    }

    /// The library passes this to a caller.
    pub fn gives(&mut self, text: &str) {
        self.given.extend(paths(text));
    }

    pub fn holds(&mut self, owner: &str, field: &str) {
        self.held.entry(owner.to_owned()).or_default().extend(paths(field));
    }

    /// What the library takes, what it never gives, and all that those hold.
    pub fn built_by_callers(&self) -> BTreeSet<String> {
        let given = self.with_all_held(self.given.iter());
        let never_given = self.held.keys().filter(|owner| !given.contains(*owner));
        self.with_all_held(self.taken.iter().chain(never_given))
    }

    fn with_all_held<'a>(&'a self, types: impl Iterator<Item = &'a String>) -> BTreeSet<String> {
        let (mut pending, mut found) = (Vec::from_iter(types), BTreeSet::new());
        while let Some(next) = pending.pop() {
            if found.insert(next.clone()) {
                pending.extend(self.held.get(next).into_iter().flatten());
            }
        }
        found
    }
}

fn paths(text: &str) -> impl Iterator<Item = String> {
    text.split(|it: char| !it.is_alphanumeric() && !"_:".contains(it)).map(String::from)
}
