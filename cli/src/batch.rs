//! Runs a command over several records: one report each, in order, whatever happens to the others.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use hoshi_record::Record;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use serde_json::json;

use crate::input::Input;
use crate::text::{printable, printable_json};

#[derive(clap::Args)]
pub struct Files {
    /// Records in SGF, GIB, NGF or UGF; `-` is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one line of JSON for each file
    #[arg(long)]
    json: bool,
}

/// One game of each file.
#[derive(clap::Args)]
pub struct Batch {
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    input: Input,
}

/// What a command has to say about one record.
pub trait Report {
    fn json(&self) -> impl Serialize;
    /// The same for people, a line at a time.
    fn text(&self) -> Vec<String>;
}

#[derive(Serialize)]
struct Labelled<'a, T> {
    file: &'a str,
    #[serde(flatten)]
    fields: T,
}

impl Batch {
    pub fn is_single(&self) -> bool {
        self.files.files.len() == 1
    }

    pub fn run<R: Report>(&self, mut report: impl FnMut(Record) -> Result<R>) -> Result<ExitCode> {
        self.files.run(|path| report(self.input.open(path)?))
    }
}

impl Files {
    pub fn run<R: Report>(&self, mut report: impl FnMut(&Path) -> Result<R>) -> Result<ExitCode> {
        let progress = self.progress_bar()?;
        let mut status = ExitCode::SUCCESS;
        for (index, path) in self.files.iter().enumerate() {
            let file = path.to_string_lossy();
            let outcome = report(path);
            if outcome.is_err() {
                status = ExitCode::FAILURE;
            }
            progress.suspend(|| self.print(&file, index, outcome))?;
            progress.inc(1);
        }
        progress.finish_and_clear();
        Ok(status)
    }

    /// The bar draws on standard error, and only if that is a terminal.
    fn progress_bar(&self) -> Result<ProgressBar> {
        if self.files.len() == 1 {
            return Ok(ProgressBar::hidden());
        }
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} files, {eta} left")?;
        Ok(ProgressBar::new(self.files.len() as u64).with_style(style))
    }

    fn print(&self, file: &str, index: usize, outcome: Result<impl Report>) -> Result<()> {
        let mut out = io::stdout().lock();
        match outcome {
            Ok(report) if self.json => writeln!(out, "{}", json_line(file, report.json())?)?,
            Ok(report) => {
                let gap = (index > 0).then(String::new);
                for line in gap.into_iter().chain([file.to_owned()]).chain(report.text()) {
                    writeln!(out, "{}", printable(line.trim_end()))?;
                }
            }
            Err(error) => {
                let error = format!("{error:#}");
                writeln!(io::stderr(), "hoshi: {}", printable(&format!("{file}: {error}")))?;
                if self.json {
                    writeln!(out, "{}", json_line(file, json!({ "error": error }))?)?;
                }
            }
        }
        Ok(())
    }
}

fn json_line(file: &str, fields: impl Serialize) -> Result<String> {
    Ok(printable_json(&serde_json::to_string(&Labelled { file, fields })?))
}
