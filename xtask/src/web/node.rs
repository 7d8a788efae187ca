//! Node, and the packages that build and test the web app.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::process::{Run, find, root, search_path};
use crate::{packages, tools};

const MIN_VERSION: (u32, u32) = (20, 19);

/// The folder of a recent `node` and `npm`.
pub struct Node(PathBuf);

impl Node {
    pub fn find() -> Result<Node> {
        let own = || find("npm").and(find("node")).filter(|node| is_recent(node));
        if own().is_none() && find("micromamba").is_some() {
            return Ok(Node(tools::conda("node-22", &["nodejs=22"])?.join("bin")));
        }
        if find("npm").is_none() {
            packages::install(&["nodejs", "npm"])?;
        }
        let (major, minor) = MIN_VERSION;
        let folder = own().and_then(|node| Some(node.parent()?.to_owned()));
        ensure!(folder.is_some(), "please install Node {major}.{minor} or later, or micromamba");
        Ok(Node(folder.unwrap_or_default()))
    }

    pub fn program(&self) -> PathBuf {
        self.0.join("node")
    }

    pub fn command(&self, program: &str) -> Command {
        let web = root().join("web");
        let mut command = Command::new(program);
        let path = search_path(&[self.0.clone(), web.join("node_modules/.bin")]);
        command.current_dir(web).env("PATH", path);
        command
    }

    pub fn install_packages(&self) -> Result<()> {
        let (lock, installed) =
            (root().join("web/package-lock.json"), root().join("web/node_modules/.from"));
        if fs::read(&installed).ok() != Some(fs::read(&lock)?) {
            self.command("npm").args(["ci", "--loglevel", "error"]).read()?;
            fs::copy(lock, installed)?;
        }
        Ok(())
    }
}

fn is_recent(node: &Path) -> bool {
    let version = Command::new(node).arg("--version").read().unwrap_or_default();
    let mut numbers = version.trim_start_matches('v').split('.').flat_map(str::parse);
    numbers.next().zip(numbers.next()).is_some_and(|found| found >= MIN_VERSION)
}
