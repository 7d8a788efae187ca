//! A running GTP program.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail};

pub struct Program {
    command: String,
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    patience: Duration,
}

impl Program {
    pub fn start(command: &str, patience: Duration) -> Result<Program> {
        let words =
            shlex::split(command).with_context(|| format!("unclosed quote in {command:?}"))?;
        let (name, args) = words.split_first().context("a program's command line is empty")?;
        let mut child = Command::new(name)
            .args(args)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {name:?}"))?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        let (sender, lines) = sync_channel(64);
        std::thread::spawn(move || {
            BufReader::new(output)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        Ok(Program { command: command.to_owned(), child, input, lines, patience })
    }

    /// The program's answer, or its refusal. The outer error means that it is gone or stuck.
    pub fn try_ask(&mut self, question: &str) -> Result<Result<String, String>> {
        let gone = || anyhow!("{:?} quit before it answered {question:?}", self.command);
        writeln!(self.input, "{question}").map_err(|_| gone())?;
        let asked = Instant::now();
        let mut answer = String::new();
        loop {
            let line = match self.lines.recv_timeout(self.patience.saturating_sub(asked.elapsed()))
            {
                Ok(line) if asked.elapsed() <= self.patience => line,
                Err(RecvTimeoutError::Disconnected) => return Err(gone()),
                _ => bail!("{:?} did not answer {question:?} in time", self.command),
            };
            if answer.is_empty() && !line.starts_with(['=', '?']) {
                continue;
            }
            if line.trim().is_empty() {
                let text = answer[1..].trim().to_owned();
                return Ok(if answer.starts_with('=') { Ok(text) } else { Err(text) });
            }
            answer = answer + &line + "\n";
        }
    }

    pub fn ask(&mut self, question: &str) -> Result<String> {
        let answer = self.try_ask(question)?;
        answer.map_err(|reason| anyhow!("{:?} refused {question:?}: {reason}", self.command))
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.patience = Duration::from_secs(1);
        // Whatever it says to `quit`, it must not outlive its game.
        let _ = self.try_ask("quit");
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
