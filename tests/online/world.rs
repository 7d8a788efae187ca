//! Real servers on a database of their own: one on SQLite, or two on PostgreSQL.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Output, Stdio};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{env, thread};

use hoshi_protocol::calls::{BeGuest, Register};
use hoshi_server::Address;
use serde_json::Value;
use tempfile::TempDir;

use crate::client::Client;
use crate::mail::MailSink;

pub const PASSWORD: &str = "three stones";
pub const SITE: &str = "https://go.example";

pub struct World {
    pub folder: TempDir,
    pub db: String,
    pub mail: MailSink,
    pub addresses: Vec<String>,
    processes: Mutex<Vec<Child>>,
    clients: AtomicU32,
}

fn hoshi() -> Command {
    Command::new(env!("CARGO_BIN_EXE_hoshi"))
}

impl World {
    pub fn on_sqlite() -> World {
        let folder = tempfile::tempdir().unwrap();
        World::new(folder.path().join("server.db").display().to_string(), folder, 1)
    }

    pub fn on_postgres() -> World {
        World::new(new_postgres_database(), tempfile::tempdir().unwrap(), 2)
    }

    pub fn new(db: String, folder: TempDir, count: usize) -> World {
        let (addresses, processes, clients) = Default::default();
        let mut world =
            World { folder, db, mail: MailSink::start(), addresses, processes, clients };
        for _ in 0..count {
            let address = world.start(&world.usual_flags("127.0.0.1:0"));
            world.addresses.push(address);
        }
        world
    }

    pub fn usual_flags<'a>(&self, listen: &'a str) -> Vec<&'a str> {
        let mail = ["--public-url", SITE, "--mail-from", "hoshi@go.example"];
        [&["--listen", listen, "--trusted-proxy", "127.0.0.1"][..], &mail].concat()
    }

    /// One more process. Returns its address.
    pub fn start(&self, flags: &[&str]) -> String {
        self.start_with(flags, &[])
    }

    pub fn start_with(&self, flags: &[&str], variables: &[(&str, &str)]) -> String {
        let log =
            File::options().create(true).append(true).open(self.folder.path().join("log")).unwrap();
        // A write past the limit of a file's size then fails as on a full disk, with no signal.
        let mut serve = Command::new("sh");
        serve.args(["-c", "trap '' XFSZ; exec \"$0\" \"$@\"", env!("CARGO_BIN_EXE_hoshi")]);
        serve.args(["serve", "--db", &self.db]).args(flags).env("HOSHI_SMTP", &self.mail.url);
        serve.envs(variables.iter().copied());
        let mut processes = self.processes.lock().unwrap();
        processes.push(serve.stdout(Stdio::piped()).stderr(log).spawn().unwrap());
        let line =
            BufReader::new(processes.last_mut().unwrap().stdout.take().unwrap()).lines().next();
        drop(processes);
        line.unwrap_or_else(|| panic!("{}", self.log()))
            .unwrap()
            .split('/')
            .nth(2)
            .unwrap()
            .to_owned()
    }

    /// Sends every process a signal, and says whether all ended well.
    pub fn stop(&self, signal: &str) -> bool {
        let mut processes = std::mem::take(&mut *self.processes.lock().unwrap());
        for process in &processes {
            Command::new("kill")
                .arg(format!("-{signal}"))
                .arg(process.id().to_string())
                .status()
                .unwrap();
        }
        processes.iter_mut().fold(true, |all, process| process.wait().unwrap().success() & all)
    }

    pub fn first_process(&self) -> u32 {
        self.processes.lock().unwrap()[0].id()
    }

    pub fn restart(&self) {
        self.stop("KILL");
        self.addresses.iter().for_each(|address| drop(self.start(&self.usual_flags(address))));
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    pub fn admin(&self, args: &[&str]) -> Output {
        hoshi().args(["admin", "--db", &self.db]).args(args).output().unwrap()
    }

    /// For what only time would do, and for looking at what is kept.
    pub fn sql(&self, sql: &str) -> Vec<Value> {
        Address::from(&*self.db).transact(|tx| tx.rows(sql)).unwrap()
    }

    pub fn number(&self, sql: &str) -> i64 {
        Address::from(&*self.db).transact(|tx| tx.count(sql)).unwrap()
    }

    /// Each comes from an address of its own, and they take the processes in turn.
    pub fn stranger(&self) -> Client {
        let number = self.clients.fetch_add(1, Relaxed);
        Client::new(&self.addresses[number as usize % self.addresses.len()], number)
    }

    pub fn guest(&self) -> Client {
        let stranger = self.stranger();
        stranger.admitted(stranger.call(BeGuest {}).unwrap())
    }

    pub fn account(&self, name: &str) -> Client {
        let (stranger, email) = (self.stranger(), Some(format!("{name}@mail.example")));
        stranger.admitted(
            stranger
                .call(Register { name: name.into(), password: PASSWORD.into(), email })
                .unwrap(),
        )
    }
}

impl Drop for World {
    fn drop(&mut self) {
        self.processes.clear_poison();
        self.stop("KILL");
        if thread::panicking() {
            eprintln!("{}", self.log());
        }
    }
}

pub fn new_postgres_database() -> String {
    let server = env::var("HOSHI_TEST_POSTGRES").expect("`./x test online` starts PostgreSQL");
    let name = format!("test{}", rand::random::<u64>());
    let created = Command::new("psql")
        .args([&format!("{server}/postgres"), "-qc", &format!("CREATE DATABASE {name}")])
        .status();
    assert!(created.unwrap().success());
    format!("{server}/{name}")
}

#[track_caller]
pub fn eventually(mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < Duration::from_secs(60), "it never came to hold");
        thread::sleep(Duration::from_millis(5));
    }
}
