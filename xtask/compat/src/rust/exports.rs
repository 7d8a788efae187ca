//! What the crates export, and under which paths.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};
use rustdoc_types::{Attribute, Crate, Id, Item, ItemEnum, Visibility};

#[derive(Debug, thiserror::Error)]
#[error("it names a private or hidden type")]
pub struct Unnameable;

pub struct Export<'a> {
    pub krate: &'a Crate,
    pub path: String,
    pub id: Id,
}

pub struct Exports<'a> {
    pub all: Vec<Export<'a>>,
    /// From where an item is defined to its first public path in its own crate.
    paths: BTreeMap<&'a [String], String>,
}

impl<'a> Exports<'a> {
    pub fn of(crates: &'a [Crate]) -> Result<Exports<'a>> {
        let mut exports = Exports { all: Vec::new(), paths: BTreeMap::new() };
        for krate in crates {
            exports.add(krate, krate.paths[&krate.root].path.join("::"), krate.root)?;
        }
        Ok(exports)
    }

    fn add(&mut self, krate: &'a Crate, path: String, id: Id) -> Result<()> {
        let inner = krate.index.get(&id).map(|item| &item.inner);
        if let Some(ItemEnum::Module(module)) = inner {
            for item in public(krate, &module.items) {
                match &item.inner {
                    ItemEnum::Use(import) => {
                        let id =
                            import.id.filter(|id| !import.is_glob || krate.index.contains_key(id));
                        let id = id.with_context(|| format!("cannot follow {}", import.source))?;
                        let name = if import.is_glob {
                            String::new()
                        } else {
                            format!("::{}", import.name)
                        };
                        self.add(krate, format!("{path}{name}"), id)?;
                    }
                    _ => self.add(krate, format!("{path}::{}", name(item)), item.id)?,
                }
            }
            return Ok(());
        }
        if let Some(summary) = krate.paths.get(&id).filter(|_| inner.is_some()) {
            self.paths.entry(&summary.path).or_insert_with(|| path.clone());
        }
        self.all.push(Export { krate, path, id });
        Ok(())
    }

    /// How a program names a type or a trait.
    pub fn path(&self, krate: &Crate, id: Id) -> Result<String> {
        let defined = &krate.paths.get(&id).ok_or(Unnameable)?.path;
        if let Some(path) = self.paths.get(&defined[..]) {
            return Ok(path.clone());
        }
        // rustdoc gives the private modules of other crates, and not their public paths.
        Ok(match &Vec::from_iter(defined.iter().map(String::as_str))[..] {
            [
                _,
                "option" | "result" | "vec" | "string" | "boxed" | "marker" | "clone" | "cmp"
                | "convert" | "default",
                name,
            ] if PRELUDE.split(' ').any(|known| known == *name) => name.to_string(),
            ["std" | "core" | "alloc", "sync", module @ ("atomic" | "mpsc"), .., name] => {
                format!("std::sync::{module}::{name}")
            }
            ["std" | "core" | "alloc", module, .., name] => format!("std::{module}::{name}"),
            ["serde_core", module, .., name] => format!("serde::{module}::{name}"),
            [own, ..] if own.starts_with("hoshi") => bail!(Unnameable),
            [other, .., name] => format!("{other}::{name}"),
            _ => bail!("{defined:?} is no type"),
        })
    }
}

const PRELUDE: &str = "Box Clone Copy Default Eq From Into Option Ord PartialEq PartialOrd Result Send String Sync Unpin Vec";

/// Leaves out what is private, hidden from the docs, or uniffi's own scaffolding.
pub fn public<'a>(krate: &'a Crate, ids: &[Id]) -> Vec<&'a Item> {
    let is_public = |item: &&Item| {
        matches!(item.visibility, Visibility::Public | Visibility::Default)
            && !item.attrs.contains(&Attribute::Other("#[doc(hidden)]".to_owned()))
            && !name(item).to_lowercase().starts_with("uniffi")
    };
    ids.iter().filter_map(|id| krate.index.get(id)).filter(is_public).collect()
}

pub fn name(item: &Item) -> &str {
    item.name.as_deref().unwrap_or_default()
}
