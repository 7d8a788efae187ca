//! A PostgreSQL server of our own, on loopback, for as long as a task needs it.

use std::net::TcpListener;
use std::os::unix::fs::chown;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::packages;
use crate::process::{Run, find};

/// PostgreSQL refuses to run as root.
const NOBODY: u32 = 65534;

pub struct Postgres {
    pub bin: PathBuf,
    /// With no database's name.
    pub url: String,
    folder: TempDir,
    user: Option<u32>,
}

fn installed() -> Option<PathBuf> {
    let versions = Path::new("/usr/lib/postgresql").read_dir().into_iter().flatten().flatten();
    let debian =
        versions.map(|version| version.path().join("bin/initdb")).filter(|it| it.exists()).max();
    Some(find("initdb").or(debian)?.canonicalize().ok()?.parent()?.to_owned())
}

impl Postgres {
    /// One that is not durable is much quicker at making databases.
    pub fn start(is_durable: bool) -> Result<Postgres> {
        if installed().is_none() {
            packages::install(&["postgresql"])?;
        }
        let (bin, folder) = (installed().context("there is no PostgreSQL")?, tempfile::tempdir()?);
        let user = packages::is_root()?.then_some(NOBODY);
        chown(&folder, user, user)?;
        let port = TcpListener::bind("127.0.0.1:0")?.local_addr()?.port();
        let server =
            Postgres { bin, url: format!("postgres://hoshi@127.0.0.1:{port}"), folder, user };
        server
            .command("initdb")
            .args([
                "--username=hoshi",
                "--auth=trust",
                "--encoding=UTF8",
                "--no-locale",
                "--no-sync",
            ])
            .read()?;
        server.make_certificate()?;
        let options = format!(
            "-p {port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c max_connections=400 -c fsync={is_durable} \
             -c ssl=on -c ssl_cert_file=../certificate.pem -c ssl_key_file=../key.pem"
        );
        server
            .command("pg_ctl")
            .args(["start", "--wait", "--silent", "--log=log", "-o", &options])
            .run()?;
        Ok(server)
    }

    /// It holds `certificate.pem` and `key.pem`, for 127.0.0.1.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    fn make_certificate(&self) -> Result<()> {
        let mut openssl = Command::new(packages::require("openssl", "openssl")?);
        let request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 \
            -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE \
            -keyout key.pem -out certificate.pem";
        openssl.current_dir(&self.folder).args(request.split(' ')).read()?;
        Ok(chown(self.folder().join("key.pem"), self.user, self.user)?)
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(self.bin.join(program));
        command.current_dir(&self.folder).env("PGDATA", self.folder.path().join("data"));
        if let Some(user) = self.user {
            command.uid(user).gid(user);
        }
        command
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.command("pg_ctl").args(["stop", "--silent", "--mode=immediate"]).status().ok();
    }
}
