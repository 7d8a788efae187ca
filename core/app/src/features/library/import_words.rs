//! What an import has done, and why a file did not go in.

use hoshi_library::{FileError, MAX_UNPACKED_BYTES, MAX_ZIP_FILES, Report, Skipped};

use crate::ui::failure::Failure;
use crate::ui::texts::Texts;
use crate::ui::words::sanitize;

const MAX_PATH_LENGTH: usize = 120;
const MAX_CAUSE_LENGTH: usize = 200;

/// A line for each kind of thing that has happened.
pub fn counts(report: &Report, texts: Texts) -> impl Iterator<Item = String> {
    let others = [
        ("library-updated", report.updated),
        ("library-doubles", report.doubles),
        ("library-sets", report.problem_sets),
        ("library-unrelated", report.unrelated),
    ];
    let counts = [("library-added", report.added)]
        .into_iter()
        .chain(others.into_iter().filter(|it| it.1 > 0));
    counts.map(move |(message, count)| texts.with(message, &[("count", count.into())]))
}

/// The file's name and the cause.
pub fn skipped(skipped: &Skipped, texts: Texts) -> String {
    // The end of a long path says more than its start.
    let excess = skipped.file.chars().count().saturating_sub(MAX_PATH_LENGTH);
    let file = sanitize(&String::from_iter(skipped.file.chars().skip(excess)), MAX_PATH_LENGTH);
    let game = skipped.game.map(|it| texts.with("library-game-number", &[("number", it.into())]));
    let place = texts.facts(Some(file).filter(|it| !it.is_empty()).into_iter().chain(game));
    texts.lines([place, cause(&skipped.cause, texts)].into_iter().filter(|it| !it.is_empty()))
}

/// For the only file that was opened.
pub fn failure(only: Skipped, texts: Texts) -> Failure {
    match only.cause {
        FileError::Record(error) if only.file.is_empty() => error.into(),
        _ => Failure::Library { title: "failure-record-title", text: skipped(&only, texts) },
    }
}

fn cause(error: &FileError, texts: Texts) -> String {
    let because = |cause: &str| vec![("cause", sanitize(cause, MAX_CAUSE_LENGTH).into())];
    let (message, arguments) = match error {
        FileError::Record(error) => ("library-unreadable", because(&texts.read_error(error))),
        FileError::Unavailable(cause) => ("library-unreadable", because(cause)),
        FileError::TooLarge { megabytes } => {
            ("library-too-large", vec![("size", (*megabytes).into())])
        }
        FileError::TooManyFiles | FileError::UnpacksTooLarge => (
            "library-zip-limit",
            vec![("most", MAX_ZIP_FILES.into()), ("size", (MAX_UNPACKED_BYTES >> 20).into())],
        ),
        FileError::DamagedZip(_) => ("library-zip-damaged", vec![]),
        FileError::CannotUnpack => ("library-zip-locked", vec![]),
        FileError::NestedZip => ("library-zip-nested", vec![]),
        FileError::NewerBackup => ("library-backup-newer", vec![]),
        FileError::DamagedBackup(cause) => ("library-backup-damaged", because(cause)),
        other => ("library-unreadable", because(&other.to_string())),
    };
    texts.with(message, &arguments)
}
