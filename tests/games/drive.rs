//! A running `hoshi drive`.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};

use crate::support::hoshi;

pub const QUICK: &[&str] = &["--playouts", "30", "--threads", "1", "--seed", "1"];

pub struct Drive {
    child: Child,
    replies: BufReader<ChildStdout>,
}

impl Drive {
    pub fn start(data: &Path, flags: &[&str]) -> Drive {
        Drive::spawn(hoshi().arg("drive").arg("--data").arg(data).args(flags))
    }

    pub fn spawn(command: &mut Command) -> Drive {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Drive { replies: BufReader::new(child.stdout.take().unwrap()), child }
    }

    pub fn send(&mut self, line: &str) {
        self.child.stdin.as_ref().unwrap().write_all(format!("{line}\n").as_bytes()).unwrap();
    }

    /// Nothing once the program has ended.
    pub fn reply(&mut self) -> Option<Value> {
        let mut line = String::new();
        self.replies.read_line(&mut line).unwrap();
        (!line.is_empty()).then(|| serde_json::from_str(&line).unwrap())
    }

    pub fn ask(&mut self, event: impl Into<Value>) -> Value {
        self.send(&event.into().to_string());
        self.reply().expect("the program ended")
    }

    pub fn click(&mut self, points: &str) -> Value {
        points
            .split(' ')
            .map(|point| self.ask(json!({ "click": point })))
            .collect::<Vec<_>>()
            .pop()
            .unwrap()
    }

    /// As `kill -9` does.
    pub fn kill(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

impl Drop for Drive {
    fn drop(&mut self) {
        self.kill();
    }
}

pub fn new_game(size: usize, black: &str, white: &str) -> Value {
    json!({ "new": { "size": size, "black": black, "white": white } })
}

/// The win counts of a view after these wins.
pub fn wins(won: &[&str]) -> Value {
    let names = ["easy", "normal", "hard", "black", "white"];
    names.into_iter().map(|name| (name, won.iter().filter(|&&each| each == name).count())).collect()
}
