//! `hoshi library`: the saved games, from a terminal or a script.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use hoshi_app::RECORD_READ_LIMIT;
use hoshi_library::{Backup, FileError, Import, Indexer, MAX_ZIP_BYTES, Source, plain_names};
use hoshi_store::{Entry, Order, Store};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use walkdir::WalkDir;

use crate::text::{printable, printable_json};

#[derive(clap::Args)]
pub struct Args {
    /// The folder of the saved games [default: `hoshi` in the user's data folder]
    #[arg(long, value_name = "DIR", global = true)]
    data: Option<PathBuf>,
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Add records, collections, ZIP files and folders; a game that is there already is skipped
    Import {
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
    },
    /// Print a line for each game
    List(ListArgs),
    /// Write everything but the login to one file
    Backup {
        file: PathBuf,
        /// Split it into files that a phone or a browser can open, if it is too large for them
        #[arg(long)]
        parts: bool,
    },
    /// Merge a backup into the library
    Restore {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
}

#[derive(clap::Args)]
struct ListArgs {
    /// Only games that have each of these words in their players, event, title or date
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    search: Option<String>,
    /// Only games with this tag
    #[arg(long)]
    tag: Option<String>,
    #[arg(long, value_enum, default_value_t = Sort::Recent)]
    sort: Sort,
    /// Print each line as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Sort {
    Recent,
    Date,
    Player,
}

#[derive(Default, Serialize)]
struct Line {
    id: i64,
    black: Option<String>,
    white: Option<String>,
    date: Option<String>,
    result: Option<String>,
    moves: usize,
    event: Option<String>,
    tags: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let data = crate::data_folder(args.data)?;
    let mut store = Store::open(&data).with_context(|| data.display().to_string())?;
    if let Some(path) = store.set_aside() {
        warn(&format!("the saved games were damaged, and are now in {}", path.display()));
    }
    let store = &mut store;
    match args.command {
        Command::Import { paths } => import(paths.iter().flat_map(|it| sources(it)), false, store),
        Command::Restore { files } => import(files.iter().map(|it| Source::file(it)), true, store),
        Command::List(args) => list(args, store),
        Command::Backup { file, parts } => backup(&file, parts, store),
    }
}

fn warn(text: &str) {
    eprintln!("hoshi: {}", printable(text));
}

fn now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |age| age.as_secs().cast_signed())
}

/// It draws on standard error, and only if that is a terminal.
fn progress_bar() -> Result<ProgressBar> {
    Ok(ProgressBar::new(0)
        .with_style(ProgressStyle::with_template("{wide_bar} {pos}/{len} {msg}")?))
}

/// A folder gives its files at any depth, less the hidden ones. A link to a folder is not followed.
fn sources(path: &Path) -> Vec<Source> {
    if !path.is_dir() {
        return vec![Source::file(path)];
    }
    let is_shown = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let source = |entry: walkdir::Result<walkdir::DirEntry>| match entry {
        Ok(entry) => entry.path().is_file().then(|| Source::found(entry.path())),
        Err(error) => {
            let name = error.path().unwrap_or(path).display().to_string();
            Some(Source::failed(&name, FileError::Unavailable(error.to_string())))
        }
    };
    WalkDir::new(path)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_shown)
        .filter_map(source)
        .collect()
}

fn import(
    files: impl Iterator<Item = Source>,
    only_backups: bool,
    store: &mut Store,
) -> Result<ExitCode> {
    let (mut import, bar) = (Import::new(files, now(), 0), progress_bar()?);
    import.takes_only_backups = only_backups;
    let outcome = loop {
        let has_more = import.step(store);
        let report = &mut import.report;
        for skipped in report.skipped.drain(..) {
            let game = skipped.game.map(|number| format!(", game {number}")).unwrap_or_default();
            bar.suspend(|| warn(&format!("{}{game}: {}", skipped.file, skipped.cause)));
        }
        bar.set_length(report.files as u64);
        bar.set_position(report.files_begun as u64);
        bar.set_message(format!("files, {} games", report.ids.len()));
        if has_more != Ok(true) {
            break has_more;
        }
    };
    bar.finish_and_clear();
    let report = &import.report;
    let (added, doubles, failed) = (report.added, report.doubles, report.failed);
    let updated =
        if report.backups > 0 { format!(", {} updated", report.updated) } else { String::new() };
    writeln!(io::stdout(), "{added} added{updated}, {doubles} there already, {failed} unreadable")?;
    outcome?;
    ensure!(report.ids.len() + report.backups + failed > 0, "no game was found");
    Ok(if failed > 0 { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

fn list(args: ListArgs, store: &mut Store) -> Result<ExitCode> {
    let mut indexer = Indexer::new(0);
    let mut index = || {
        let unindexed = |error: &_| warn(&format!("some games cannot be searched yet: {error}"));
        indexer.step(store).inspect_err(unindexed)
    };
    while index() == Ok(true) {}
    let mut query = hoshi_library::search(&args.search.unwrap_or_default());
    query.tag = args.tag;
    query.order = match args.sort {
        Sort::Recent => Order::Recent,
        Sort::Date => Order::Date,
        Sort::Player => Order::Player,
    };
    let mut out = BufWriter::new(io::stdout().lock());
    for id in store.find(&query, usize::MAX)? {
        let line = Line::of(id, store)?;
        match args.json {
            true => writeln!(out, "{}", printable_json(&serde_json::to_string(&line)?))?,
            false => writeln!(out, "{}", printable(&line.text()))?,
        }
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

impl Line {
    fn of(id: i64, store: &Store) -> Result<Line> {
        let (names, result, moves) = match store.entry(id)? {
            Entry::Imported { summary, .. } => (summary.names, summary.result, summary.moves),
            Entry::Played(saved) => (
                plain_names(&saved.setup.players),
                saved.outcome.map(|outcome| outcome.to_string()),
                saved.moves.len() - saved.placed(),
            ),
            Entry::Unreadable { cause, .. } => {
                return Ok(Line { id, error: Some(cause), ..Line::default() });
            }
        };
        let (card, given) =
            (store.card(id)?, |text: String| Some(text).filter(|it| !it.is_empty()));
        let ([black, white], date, event) = (names.map(given), given(card.date), given(card.event));
        Ok(Line {
            id,
            black,
            white,
            date,
            result,
            moves,
            event,
            tags: store.tags_of(id)?,
            error: None,
        })
    }

    fn text(&self) -> String {
        let [black, white, date, result] = [&self.black, &self.white, &self.date, &self.result]
            .map(|it| it.as_deref().unwrap_or("?"));
        let note = self.error.as_ref().or(self.event.as_ref()).map_or("", String::as_str);
        let (id, moves, plural) = (self.id, self.moves, if self.moves == 1 { "" } else { "s" });
        format!("{id:>6}  {date:<10}  {black} - {white}  {result}  {moves} move{plural}  {note}")
            .trim_end()
            .to_owned()
    }
}

fn backup(path: &Path, is_for_apps: bool, store: &mut Store) -> Result<ExitCode> {
    let max_bytes = if is_for_apps { RECORD_READ_LIMIT - 1 } else { MAX_ZIP_BYTES };
    let (mut backup, bar) =
        (Backup::new(max_bytes, now(), 0), progress_bar()?.with_message("games"));
    while !backup.is_done() {
        let file = backup.step(store)?;
        bar.set_length(backup.progress().1 as u64);
        bar.set_position(backup.progress().0 as u64);
        let Some(file) = file else { continue };
        let path = match backup.parts() {
            1 => path.to_owned(),
            number => path.with_extension(format!("part-{number}.zip")),
        };
        save(&path, &file).with_context(|| format!("cannot write {}", path.display()))?;
        bar.suspend(|| writeln!(io::stdout(), "{}", printable(&path.display().to_string())))?;
        if file.len() >= RECORD_READ_LIMIT {
            bar.suspend(|| {
                warn("this is too large for a phone or a browser; for those, use --parts")
            });
        }
    }
    bar.finish_and_clear();
    ensure!(backup.left_out() == 0, "games left out as unreadable: {}", backup.left_out());
    Ok(ExitCode::SUCCESS)
}

/// An earlier backup of that name stays whole until the new one is.
fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let partial = path.with_added_extension("partial");
    let written = File::create(&partial).and_then(|mut file| {
        file.write_all(bytes)?;
        file.sync_all()?;
        fs::rename(&partial, path)
    });
    written.inspect_err(|_| drop(fs::remove_file(&partial)))
}
