//! Debian 13's packages, unpacked into a folder. Nothing is installed, so it needs no root.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use super::files_in;
use crate::process::Run;

const RELEASE: &str = "trixie";
const KEYRING: &str = "/usr/share/keyrings/debian-archive-keyring.gpg";

/// Unpacks `packages` and all that they depend on, from the mirror that this machine's apt uses.
pub fn unpack(packages: &[&str], folder: &Path) -> Result<()> {
    let mut sources = Command::new("apt-get");
    sources.args(["indextargets", "--no-release-info", "--format", "$(REPO_URI)"]);
    let sources = sources.read()?;
    let mirror = mirror(&sources).context("apt has no Debian mirror here")?;

    let scratch = tempfile::tempdir_in(folder)?;
    let state = scratch.path();
    for part in ["lists/partial", "archives/partial", "sources.list.d"] {
        fs::create_dir_all(state.join(part))?;
    }
    // To an apt that believes nothing is installed, every dependency is wanted.
    fs::write(state.join("status"), "")?;
    let source = format!("deb [signed-by={KEYRING}] {mirror} {RELEASE} main\n");
    fs::write(state.join("sources.list"), source)?;
    fs::write(state.join("apt.conf"), settings(state))?;
    let apt = || {
        let mut apt = Command::new("apt-get");
        apt.arg("--config-file").arg(state.join("apt.conf")).args(["-qq", "--yes"]);
        apt
    };
    apt().arg("update").run()?;
    apt().args(["install", "--download-only", "--no-install-recommends"]).args(packages).run()?;
    for package in files_in(&state.join("archives"), "deb")? {
        Command::new("dpkg-deb").arg("--extract").arg(package).arg(folder).run()?;
    }
    Ok(())
}

fn mirror(sources: &str) -> Option<&str> {
    sources.lines().find(|source| source.trim_end_matches('/').ends_with("/debian"))
}

fn settings(state: &Path) -> String {
    let state = state.display();
    format!(
        r#"Dir::Etc::SourceList "{state}/sources.list";
Dir::Etc::SourceParts "{state}/sources.list.d";
Dir::State "{state}";
Dir::State::Status "{state}/status";
Dir::Cache "{state}";
Acquire::Languages "none";
APT::Sandbox::User "root";
#clear APT::Update;
#clear Acquire::IndexTargets::deb::DEP-11;
"#
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mirror_is_the_main_archive() {
        let sources = "file:/mirror/debian-security/\nfile:/mirror/debian/\nfile:/other/apt/";
        assert_eq!(mirror(sources), Some("file:/mirror/debian/"));
        assert_eq!(mirror("file:/mirror/ubuntu/"), None);
    }
}
