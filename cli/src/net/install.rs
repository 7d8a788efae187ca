use std::fs::{self, File};
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::{env, process};

use anyhow::{Context, Result, ensure};
use hoshi_engine::Network;
use sha2::{Digest, Sha256};

use crate::network_path;

/// KataGo's repository, at the commit whose files have the sums below.
macro_rules! in_repository {
    ($path:literal) => {
        concat!(
            "https://raw.githubusercontent.com/lightvector/KataGo/",
            "6a1fc5de9fc253723ac475a0683bf0b9d9b7bd19/",
            $path
        )
    };
}

const MAX_FILE_BYTES: u64 = 40 << 20;

struct Download {
    name: &'static str,
    in_shared_data: &'static str,
    address: &'static str,
    sha256: &'static str,
}

const NETWORK: Download = Download {
    name: network_path::FILE_NAME,
    in_shared_data: "net/g170-b6c96-s175395328-d26788732.bin.gz",
    address: in_repository!("cpp/tests/models/g170-b6c96-s175395328-d26788732.bin.gz"),
    sha256: "f5d32604e3675c480c7c8f6aa579a1ea857135628a0afccc8fa56330fbacd38d",
};

const LARGE_NETWORK: Download = Download {
    name: network_path::LARGE_FILE_NAME,
    in_shared_data: "net/b10c384h6nbttflrs.bin.gz",
    address: "https://github.com/lightvector/KataGo/releases/download/v1.17.1/b10c384h6nbttflrs.bin.gz",
    sha256: "0ba27eced5180b3e3d0b898b280c541112989765e789d1eb6cd0d31b2b2c1229",
};
/// Of that network once it is packed.
const PACKED_CHECKSUM: u32 = 0x2aa8_f226;

const LICENCE: Download = Download {
    name: "LICENSE.txt",
    in_shared_data: "licenses/lightvector-KataGo.txt",
    address: in_repository!("LICENSE"),
    sha256: "c3d1ca99363b57de29e32a1eca6a7a8e42808fd319f762be05b6ecbb4354e621",
};

#[derive(clap::Args)]
pub struct Args {
    /// The folder to put the networks and their licence in [default: `hoshi/net` in the user's data]
    #[arg(long, value_name = "DIR")]
    to: Option<PathBuf>,
    /// Leave out the large network of Max, which is a download of 38 MB
    #[arg(long)]
    small: bool,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let folder =
        args.to.or_else(network_path::folder).context("there is no home folder: use --to")?;
    for file in [LICENCE, NETWORK] {
        let path = folder.join(file.name);
        if !read(&path).is_ok_and(|bytes| file.is(&bytes)) {
            write(&folder, &path, &file.fetch()?)?;
        }
    }
    if !args.small
        && let Err(error) = install_large(&folder)
    {
        eprintln!("hoshi: {error:#}; Max will use the default network");
    }
    writeln!(io::stdout(), "{}", folder.join(NETWORK.name).display())?;
    Ok(ExitCode::SUCCESS)
}

fn install_large(folder: &Path) -> Result<()> {
    let path = folder.join(LARGE_NETWORK.name);
    if read(&path).is_ok_and(|bytes| Network::checksum_of(&bytes) == PACKED_CHECKSUM) {
        return Ok(());
    }
    write(folder, &path, &Network::pack(&LARGE_NETWORK.fetch()?[..])?)
}

impl Download {
    fn is(&self, bytes: &[u8]) -> bool {
        Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect::<String>()
            == self.sha256
    }

    /// From the shared test data if that has it, and else from its public home.
    fn fetch(&self) -> Result<Vec<u8>> {
        let shared = env::var_os("HOSHI_SHARED").map_or_else(|| "../shared".into(), PathBuf::from);
        let local = shared.join("data").join(self.in_shared_data);
        let (source, bytes) = if local.exists() {
            (local.display().to_string(), read(&local).map_err(Into::into))
        } else {
            (self.address.to_owned(), download(self.address))
        };
        let bytes = bytes.with_context(|| format!("cannot get {source}"))?;
        ensure!(self.is(&bytes), "{source} is not the right file: its SHA-256 differs");
        Ok(bytes)
    }
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_FILE_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// curl knows the user's proxies and certificates.
fn download(address: &str) -> Result<Vec<u8>> {
    let progress = if io::stderr().is_terminal() { "--progress-bar" } else { "--silent" };
    let mut curl = Command::new("curl");
    curl.args(["--fail", "--location", "--show-error", progress, "--proto", "=https"]);
    curl.args(["--connect-timeout", "20", "--max-time", "600", "--max-filesize"]);
    curl.arg(MAX_FILE_BYTES.to_string()).arg(address).stderr(Stdio::inherit());
    let output = curl.output().context("please install curl")?;
    ensure!(output.status.success(), "the download failed");
    Ok(output.stdout)
}

/// By way of another name, so that no half of a file is ever found.
fn write(folder: &Path, path: &Path, bytes: &[u8]) -> Result<()> {
    let partial = folder.join(format!(".partial-{}", process::id()));
    fs::create_dir_all(folder)
        .and_then(|()| fs::write(&partial, bytes))
        .and_then(|()| fs::rename(&partial, path))
        .inspect_err(|_| drop(fs::remove_file(&partial)))
        .with_context(|| format!("cannot write {}", path.display()))
}
