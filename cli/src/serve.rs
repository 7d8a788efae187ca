//! `hoshi serve`: the web app, and online play.

use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result};
use hoshi_server::{Address, Config, Mailer, Site};

#[derive(clap::Args)]
pub struct Args {
    /// The address and port; port 0 takes any that is free
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080")]
    listen: SocketAddr,
    #[command(flatten)]
    database: Database,
    /// Serve the web app in this folder, not the one inside the program
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
    /// Open the address in a browser
    #[arg(long)]
    open: bool,
    /// Where people reach the server, such as https://go.example
    #[arg(long, value_name = "URL", value_parser = origin)]
    public_url: Option<String>,
    /// Believe this proxy's X-Forwarded-For; may be repeated
    #[arg(long, value_name = "IP")]
    trusted_proxy: Vec<IpAddr>,
    /// Mail password resets from this address, through the smtps:// URL in HOSHI_SMTP
    #[arg(long, value_name = "ADDRESS", requires = "public_url")]
    mail_from: Option<String>,
    /// The most that are open at once [default: 25000]
    #[arg(long, value_name = "N")]
    max_connections: Option<usize>,
    /// Drop a client that sends or takes nothing for this long [default: 30]
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u64).range(1..=3600))]
    client_timeout: Option<u64>,
    /// How players can reach you, such as a mail address; the Privacy page shows it
    #[arg(long, value_name = "TEXT")]
    contact: Option<String>,
    /// Refuse new names that hold any word of this file
    #[arg(long, value_name = "FILE")]
    forbidden_words: Option<PathBuf>,
    /// Send browsers' notices to this push service, such as *.push.example; may be repeated
    #[arg(long, value_name = "HOST")]
    push_host: Vec<String>,
}

#[derive(clap::Args)]
pub struct Database {
    /// A SQLite file or postgres://… [default: HOSHI_DB, or hoshi/server.db in the user's data]
    #[arg(long, value_name = "PATH|URL", global = true)]
    db: Option<String>,
}

impl Database {
    pub fn address(self) -> Result<Address> {
        let named = self.db.or_else(|| env::var("HOSHI_DB").ok()).map(|text| text.as_str().into());
        let own = || Some(Address::Sqlite(dirs::data_dir()?.join("hoshi/server.db")));
        named.or_else(own).context("there is no home folder: use --db")
    }
}

fn origin(text: &str) -> Result<String, &'static str> {
    match text.trim_end_matches('/').split_once("://") {
        Some(("http" | "https", host)) if !host.is_empty() && !host.contains('/') => {
            Ok(text.to_owned())
        }
        _ => Err("give https:// and a host, with no path"),
    }
}

pub fn run(args: Args) -> Result<ExitCode> {
    let site = match &args.web {
        Some(folder) => {
            Site::read(folder).with_context(|| format!("cannot serve {}", folder.display()))?
        }
        None => Site::built_in(),
    };
    let mut config = Config::new(site, args.database.address()?);
    if let Some((from, site)) = args.mail_from.zip(args.public_url.as_ref()) {
        let smtp = env::var("HOSHI_SMTP").context("--mail-from needs HOSHI_SMTP")?;
        config.mailer = Some(Mailer::new(&smtp, &from, site)?);
    }
    (config.public_url, config.trusted_proxies) = (args.public_url, args.trusted_proxy);
    (config.contact, config.push_hosts) = (args.contact, args.push_host);
    if let Some(file) = &args.forbidden_words {
        let words =
            fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
        config.forbidden_words =
            words.trim_start_matches('\u{feff}').split_whitespace().map(String::from).collect();
    }
    config.most_connections = args.max_connections.unwrap_or(config.most_connections);
    config.patience = args.client_timeout.map_or(config.patience, Duration::from_secs);
    hoshi_server::serve(args.listen, config, |address| {
        let address = format!("http://{address}/");
        writeln!(io::stdout(), "Hoshi is at {address}").ok();
        if args.open {
            // With no browser, the address that was printed will do.
            open::that_detached(address).ok();
        }
    })?;
    Ok(ExitCode::SUCCESS)
}
