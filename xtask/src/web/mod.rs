//! The web app: its build, its tests and its benchmarks.

mod node;
mod wasm;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Result, ensure};

use crate::process::{Run, all, cargo, find, root, target_dir};
use crate::{licences, network, packages, programs};
pub use node::Node;
pub use wasm::build_ahead;

/// Names test files, such as `input,records`, to run in place of all.
const FILTER: &str = "HOSHI_WEB_TESTS";
const HEADLESS_SHELL: &str = "chromium-headless-shell";
/// Android's, so that words take the room that they would on a phone.
const FONTS: [(&str, &str); 2] = [
    ("truetype/roboto", "fonts-roboto-unhinted"),
    ("opentype/noto/NotoSansCJK-Regular.ttc", "fonts-noto-cjk"),
];

pub fn dist() -> Result<()> {
    let dist = target_dir().join("dist");
    let site = dist.join("web");
    build(&site)?;
    let mut build = cargo("build");
    build.args(["--release", "--package", "hoshi"]).env("HOSHI_SITE", &site).run()?;
    // A copy of it may be running.
    fs::remove_file(dist.join("hoshi")).ok();
    fs::copy(target_dir().join("release/hoshi"), dist.join("hoshi"))?;
    licences::write(&licences::PROGRAM, &dist)?;
    println!("{}\n{}", dist.join("hoshi").display(), site.display());
    Ok(())
}

/// Builds the site into `folder`. Returns a `hoshi` that can serve it.
pub fn build(folder: &Path) -> Result<PathBuf> {
    let (hoshi, node) = (programs::build("hoshi")?, Node::find()?);
    cargo("build").args(["--package", "hoshi-web-bindgen"]).run()?;
    assemble(&node, network::install(&hoshi, network::Wanted::Both), folder)?;
    Ok(hoshi)
}

/// Returns `hoshi` and the site.
fn build_for_tests(node: &Node) -> Result<(PathBuf, PathBuf)> {
    // The other parts have built this already.
    cargo("build").arg("--workspace").run()?;
    let (hoshi, site) = (target_dir().join("debug/hoshi"), target_dir().join("web/tested"));
    assemble(
        node,
        network::shared_data().and_then(|_| network::install(&hoshi, network::Wanted::Both)),
        &site,
    )?;
    Ok((hoshi, site))
}

pub fn test_other_browsers() -> Result<()> {
    let node = Node::find()?;
    let (hoshi, site) = build_for_tests(&node)?;
    let firefox = packages::require("firefox-esr", "firefox-esr")?;
    packages::require("WebKitWebDriver", "webkit2gtk-driver")?;
    packages::require("xauth", "xauth")?;
    let display = packages::require("xvfb-run", "xvfb")?;
    let run = |mut command: Command, file| {
        command
            .env("HOSHI_PROGRAM", &hoshi)
            .env("HOSHI_TESTED_SITE", &site)
            .env("HOSHI_FIREFOX", &firefox);
        command.args(["--test", "--test-reporter=spec", file]).run()
    };
    let mut on_display = node.command(&display.to_string_lossy());
    on_display.args(["--auto-servernum", "node"]);
    all([run(node.command("node"), "test/scenarios.test.js"), run(on_display, "test/webkit.js")])
}

pub fn test() -> Result<()> {
    let node = Node::find()?;
    let (hoshi, site) = build_for_tests(&node)?;
    packages::require("openssl", "openssl")?;
    let mut browse = with_browser(&node, &hoshi, &site)?;
    all([
        wasm::lint(),
        node.command("npm").args(["run", "--silent", "check"]).run(),
        browse
            .args(["--test", "--test-concurrency=2", "--test-reporter=spec"])
            .args(test_files()?)
            .run(),
    ])
}

pub fn bench() -> Result<()> {
    let site = target_dir().join("web/site");
    let hoshi = build(&site)?;
    with_browser(&Node::find()?, &hoshi, &site)?.arg("test/bench.js").run()
}

fn assemble(node: &Node, network: Option<PathBuf>, folder: &Path) -> Result<()> {
    wasm::build(&target_dir().join("debug/hoshi-web-bindgen"))?;
    node.install_packages()?;
    licences::write(&licences::WEB, &root().join("web/generated"))?;
    node.command("node").arg("build.js").arg(folder).args(network).run()
}

fn with_browser(node: &Node, hoshi: &Path, site: &Path) -> Result<Command> {
    let own = env::var_os("HOSHI_CHROMIUM").map(PathBuf::from).or_else(|| find("google-chrome"));
    let is_debians = own.is_none() && find("apt-get").is_some();
    let shell = is_debians.then(|| packages::require(HEADLESS_SHELL, HEADLESS_SHELL).ok());
    let chromium = own.map_or_else(|| packages::require("chromium", "chromium"), Ok)?;
    for (file, package) in FONTS {
        if find("apt-get").is_some() && !Path::new("/usr/share/fonts").join(file).exists() {
            packages::install(&[package])?;
        }
    }
    let mut command = node.command("node");
    command
        .env("HOSHI_CHROMIUM", chromium)
        .env("HOSHI_PROGRAM", hoshi)
        .env("HOSHI_TESTED_SITE", site);
    command.envs(shell.flatten().map(|shell| ("HOSHI_HEADLESS_SHELL", shell)));
    command.env("HOSHI_SCREENSHOTS", target_dir().join("web/screenshots"));
    Ok(command)
}

fn test_files() -> Result<Vec<PathBuf>> {
    let folder = root().join("web/test");
    let files = folder.read_dir()?.flatten().map(|entry| entry.path());
    let filter = env::var(FILTER).ok();
    let is_wanted = |file: &PathBuf| {
        let name = file.file_name().and_then(|name| name.to_str()?.strip_suffix(".test.js"));
        name.is_some_and(|name| {
            filter.as_ref().is_none_or(|all| all.split(',').any(|it| it == name))
        })
    };
    let wanted: Vec<PathBuf> = files.filter(is_wanted).collect();
    ensure!(!wanted.is_empty(), "{FILTER} names no file of web/test");
    Ok(wanted)
}
