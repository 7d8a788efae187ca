//! A Swift toolchain: the user's own, or else Debian's.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use super::debian;
use crate::process::{find, root, target_dir};
use crate::{packages, tools};

const VERSION: &str = "6.0.3";

pub enum Swift {
    OnPath,
    /// It needs a newer C library than the machine may have, so bubblewrap lays its `usr` over
    /// the machine's. Only that one process sees the mount, and it ends with the process.
    Unpacked {
        bubblewrap: PathBuf,
        usr: PathBuf,
    },
}

impl Swift {
    pub fn find_or_install() -> Result<Swift> {
        // OpenStack has a `swift` too.
        if find("swift").is_some() && find("swiftc").is_some() {
            return Ok(Swift::OnPath);
        }
        Swift::install().context("there is no Swift: put Swift 6 or later on PATH")
    }

    fn install() -> Result<Swift> {
        let folder = tools::cached(&format!("swift-{VERSION}"), |folder| {
            let swift = format!("swiftlang={VERSION}-*");
            debian::unpack(&[&swift, "libc6-dev", "libstdc++-14-dev", "dash"], folder)
        })?;
        let bubblewrap = packages::require("bwrap", "bubblewrap")?;
        Ok(Swift::Unpacked { bubblewrap, usr: folder.join("usr") })
    }

    /// `swift` or `swiftc`.
    pub fn command(&self, tool: &str) -> Command {
        let Swift::Unpacked { bubblewrap, usr } = self else { return Command::new(tool) };
        let mut command = Command::new(bubblewrap);
        command.args(["--die-with-parent", "--dev-bind", "/", "/", "--bind"]).arg(usr).arg("/usr");
        for hidden in [root(), &target_dir()].into_iter().filter(|path| path.starts_with("/usr")) {
            command.arg("--bind").args([hidden, hidden]);
        }
        command.args(["--setenv", "PATH", "/usr/libexec/swift/bin:/usr/bin", tool]);
        command
    }
}
