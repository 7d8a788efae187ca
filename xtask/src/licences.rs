//! The licences of all that an app packs, for its About page. A licence that is not on the list of
//! allowed ones fails the build.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::process::{Run, cargo, root, write_if_changed};

/// None of these asks more than a notice, or for MPL a pointer to the unchanged source.
const ALLOWED: [&str; 13] = [
    "0BSD",
    "MIT",
    "Apache-2.0",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "ISC",
    "Zlib",
    "Unicode-3.0",
    "MPL-2.0",
    "CC0-1.0",
    "BSL-1.0",
    "MIT-0",
    "Bitstream-Vera",
];
const MIT_GRANT: &str = "Permission is hereby granted";
const EVERYWHERE: &str = "The Rust standard library, by the Rust Project Developers: MIT\n\
    SQLite: in the public domain";

pub struct Product {
    package: &'static str,
    /// With none, this machine's.
    target: Option<&'static str>,
    /// What it packs besides crates, a line each.
    others: &'static str,
    npm: &'static [&'static str],
}

pub const ANDROID: Product = Product {
    package: "hoshi-ffi",
    target: Some("aarch64-linux-android"),
    others: "The Kotlin standard library, by JetBrains s.r.o. and its contributors: Apache-2.0\n\
        JNA, by Timothy Wall and its contributors: Apache-2.0\n\
        libffi, by Anthony Green, Red Hat, Inc. and others: MIT\n\
        LLVM's libunwind: Apache-2.0 WITH LLVM-exception",
    npm: &[],
};
pub const IOS: Product = Product { target: Some("aarch64-apple-ios"), others: "", ..ANDROID };
pub const WEB: Product = Product {
    package: "hoshi-web",
    target: Some("wasm32-unknown-unknown"),
    others: "",
    npm: &["preact"],
};
pub const PROGRAM: Product = Product { package: "hoshi", target: None, others: "", npm: &[] };

struct Package {
    /// With its version.
    name: String,
    licence: String,
    source: String,
    folder: PathBuf,
}

/// Each part that is joined by AND must have a choice that is allowed.
fn is_allowed(expression: &str) -> bool {
    let choices = |part: &str| part.split([' ', '(', ')', '/']).any(|it| ALLOWED.contains(&it));
    expression.split(" AND ").all(choices)
}

fn crates(product: &Product) -> Result<Vec<Package>> {
    let target = product.target.unwrap_or("host-tuple");
    let mut tree = cargo("tree");
    tree.args([
        "--package",
        product.package,
        "--target",
        target,
        "--edges",
        "normal,no-proc-macro",
    ]);
    let tree = tree.args(["--quiet", "--prefix", "none"]).read()?;
    let used = BTreeSet::from_iter(
        tree.lines().map(|line| line.trim_end_matches(" (*)").replace(" v", " ")),
    );
    let mut metadata = cargo("metadata");
    let metadata =
        metadata.args(["--quiet", "--format-version", "1", "--filter-platform", target]).read()?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let all = metadata["packages"].as_array().context("cargo lists no packages")?.iter();
    let all =
        all.map(|it| package(it, Path::new(it["manifest_path"].as_str().unwrap_or_default())));
    // The project's own are listed with their paths, and so are left out.
    Ok(all.filter(|it| used.contains(&it.name)).collect())
}

/// Cargo and npm name these facts alike.
fn package(facts: &Value, manifest: &Path) -> Package {
    let [name, version, licence, source] = ["name", "version", "license", "repository"]
        .map(|key| facts[key].as_str().unwrap_or_default().to_owned());
    Package {
        name: format!("{name} {version}"),
        licence,
        source,
        folder: manifest.with_file_name(""),
    }
}

/// Where MIT is a choice, that is the one taken.
fn texts(package: &Package) -> Result<Vec<String>> {
    let is_notice = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        ["LICEN", "COPYING", "NOTICE"].iter().any(|start| name.starts_with(start))
    };
    let files = BTreeSet::from_iter(
        package.folder.read_dir()?.flatten().map(|it| it.path()).filter(is_notice),
    );
    let all = Vec::from_iter(files.iter().filter_map(|file| fs::read_to_string(file).ok()));
    let is_choice = package.licence.contains("MIT") && !package.licence.contains(" AND ");
    Ok(all
        .iter()
        .find(|text| is_choice && text.contains(MIT_GRANT))
        .map_or(all.clone(), |mit| vec![mit.clone()]))
}

/// The lines that name its holders, and the rest in unbroken paragraphs.
fn split(text: &str) -> (Vec<&str>, String) {
    let is_holder = |line: &&str| line.starts_with("Copyright") && !line.contains("yyyy");
    let (holders, rest): (Vec<_>, Vec<_>) = text.lines().map(str::trim).partition(is_holder);
    let paragraphs = rest.split(|line| line.is_empty()).map(|lines| lines.join(" "));
    let is_title = |text: &str| text.contains("MIT") && text.len() < 30;
    let kept = paragraphs.filter(|it| !it.is_empty() && !is_title(it));
    (
        holders,
        Vec::from_iter(kept.map(|it| it.trim_start_matches(['#', ' ']).to_owned())).join("\n\n"),
    )
}

fn list(product: &Product) -> Result<String> {
    let mut packages = crates(product)?;
    for name in product.npm {
        let manifest = root().join("web/node_modules").join(name).join("package.json");
        packages.push(package(&serde_json::from_slice(&fs::read(&manifest)?)?, &manifest));
    }
    let mut others =
        Vec::from_iter(EVERYWHERE.lines().chain(product.others.lines()).map(String::from));
    // By the words of the licence: its text, and who is under it.
    let mut groups = BTreeMap::<String, (String, Vec<String>)>::new();
    for package @ Package { name, licence, source, .. } in &packages {
        ensure!(is_allowed(licence), "{name} has a licence that is not allowed: {licence:?}");
        let texts = texts(package)?;
        if texts.is_empty() || licence.contains("MPL") {
            others.push(format!("{name}: {licence}, {source}"));
        }
        for (holders, body) in texts.iter().map(|text| split(text)) {
            let words = body.chars().filter(|it| it.is_alphanumeric()).collect();
            let line = [&[name.as_str()][..], &holders].concat().join(". ");
            groups.entry(words).or_insert((body, Vec::new())).1.push(line);
        }
    }
    let apache =
        packages.iter().find_map(|it| fs::read_to_string(it.folder.join("LICENSE-APACHE")).ok());
    let own = fs::read_to_string(root().join("LICENSE"))?;
    let (holders, own) = split(&own);
    let mut text = format!("# Hoshi\n\n{}\n\n{own}\n", holders.join("\n"));
    for (body, mut lines) in groups.into_values() {
        lines.sort();
        let first = lines[0].split(' ').next().unwrap_or_default();
        let more = if lines.len() > 1 { ", …" } else { "" };
        text += &format!("\n# {first}{more}\n\n{}\n\n{body}\n", lines.join("\n"));
    }
    let apache = split(&apache.context("no crate has the text of Apache-2.0")?).1;
    Ok(format!("{text}\n# Rust, SQLite, …\n\n{}\n\n# Apache-2.0\n\n{apache}\n", others.join("\n")))
}

/// Writes `licences.txt`, unless it is up to date.
pub fn write(product: &Product, folder: &Path) -> Result<()> {
    write_if_changed(&folder.join("licences.txt"), list(product)?.as_bytes())
}

/// The apps' are checked as they are built.
pub fn check_program() -> Result<()> {
    list(&PROGRAM).map(drop)
}

#[test]
fn every_part_of_an_expression_needs_an_allowed_choice() {
    for (expression, expected) in [
        ("GPL-3.0 OR MIT", true),
        ("MIT/Apache-2.0", true),
        ("(MIT OR Apache-2.0) AND Unicode-3.0", true),
        ("MIT AND GPL-3.0", false),
        ("", false),
    ] {
        assert_eq!(is_allowed(expression), expected, "{expression}");
    }
}
