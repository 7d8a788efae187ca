//! `hoshi serve`: the web app.

use std::io::{self, Write};
use std::net::{SocketAddr, TcpListener};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use hoshi_server::Site;

#[derive(clap::Args)]
pub struct Args {
    /// The address and port; port 0 takes any that is free
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080")]
    listen: SocketAddr,
    /// Serve the web app in this folder, not the one inside the program
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
    /// Open the address in a browser
    #[arg(long)]
    open: bool,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let site = match &args.web {
        Some(folder) => {
            Site::read(folder).with_context(|| format!("cannot serve {}", folder.display()))?
        }
        None => Site::built_in(),
    };
    let listener = TcpListener::bind(args.listen).with_context(|| {
        format!("cannot listen on {} (choose another with --listen)", args.listen)
    })?;
    let address = format!("http://{}/", listener.local_addr()?);
    writeln!(io::stdout(), "Hoshi is at {address}")?;
    if args.open {
        // With no browser, the address that was printed will do.
        open::that_detached(address).ok();
    }
    hoshi_server::serve(listener, site)?;
    Ok(ExitCode::SUCCESS)
}
