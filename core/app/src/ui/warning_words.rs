//! What was repaired in a record, or why it cannot be read, in the user's language.

use hoshi_record::{Cause, MAX_BYTES, MAX_GAMES, ReadError, Warning};
use hoshi_rules::{Illegal, Size};

use super::texts::{Argument, Texts};
use super::words::sanitize;

const MAX_QUOTE_LENGTH: usize = 40;

/// A piece of the file.
fn quote(text: &str) -> (&'static str, Argument<'static>) {
    ("text", sanitize(text, MAX_QUOTE_LENGTH).into())
}

pub(super) fn warning(texts: Texts, warning: &Warning) -> String {
    let charset = |name: &'static str| ("charset", name.into());
    let count = |count: &usize| ("count", (*count).into());
    let number = |number: &usize| ("number", (*number).into());
    let rules = |preset| ("rules", texts.rules(preset).into());
    let (id, arguments) = match warning {
        Warning::GuessedCharset(used) => ("warning-charset-guessed", vec![charset(used)]),
        Warning::WrongCharset { named, used } => {
            ("warning-charset-wrong", vec![quote(named), charset(used)])
        }
        Warning::DamagedText(used) => ("warning-text-damaged", vec![charset(used)]),
        Warning::EscapedBytes => ("warning-escaped-bytes", vec![]),
        Warning::TextBefore => ("warning-text-before", vec![]),
        Warning::TextAfter => ("warning-text-after", vec![]),
        Warning::Collection(games) => ("warning-collection", vec![count(games)]),
        Warning::CutShort => ("warning-cut-short", vec![]),
        Warning::MissingSemicolon => ("warning-semicolon", vec![]),
        Warning::UnescapedBracket(name) => ("warning-bracket", vec![quote(name)]),
        Warning::PropertyName { written, read } => {
            ("warning-property", vec![quote(written), ("name", quote(read).1)])
        }
        Warning::Komi { written, read } => {
            ("warning-komi", vec![quote(written), ("komi", read.to_f64().into())])
        }
        Warning::UnreadableKomi(written) => ("warning-komi-unreadable", vec![quote(written)]),
        Warning::ExtraKomi(points) => ("warning-komi-extra", vec![quote(points)]),
        Warning::NoKomi => ("warning-komi-none", vec![]),
        Warning::UnknownRules { written, used } => {
            ("warning-rules-unknown", vec![quote(written), rules(*used)])
        }
        Warning::NearestRules { written, used } => {
            ("warning-rules-nearest", vec![quote(written), rules(*used)])
        }
        Warning::GuessedRules(used) => ("warning-rules-guessed", vec![rules(*used)]),
        Warning::HandicapPlaced(stones) => ("warning-handicap-placed", vec![count(stones)]),
        Warning::HandicapInferred(stones) => ("warning-handicap-inferred", vec![count(stones)]),
        Warning::HandicapIgnored(written) => ("warning-handicap-ignored", vec![quote(written)]),
        Warning::IllegalMove { number: at, color, vertex, why } => {
            let (color, why) = (texts.color(*color).into(), illegality(texts, *why).into());
            ("warning-illegal", vec![number(at), ("color", color), quote(vertex), ("why", why)])
        }
        Warning::MoveOffBoard { number: at, written } => {
            ("warning-move-off-board", vec![number(at), quote(written)])
        }
        Warning::StoneOffBoard(written) => ("warning-stone-off-board", vec![quote(written)]),
        Warning::CapitalCoordinates => ("warning-capitals", vec![]),
        Warning::More => ("warning-more", vec![]),
        other => return other.to_string(),
    };
    texts.with(id, &arguments)
}

pub(super) fn read_error(texts: Texts, error: &ReadError) -> String {
    let (id, arguments) = match &error.cause {
        Cause::Empty => ("unreadable-empty", vec![]),
        Cause::NotARecord => ("unreadable-no-record", vec![]),
        Cause::OtherFormat(kind) => {
            // The format's name, out of words such as "a ZIP archive".
            ("unreadable-format", vec![quote(kind.split(' ').nth(1).unwrap_or(kind))])
        }
        Cause::TooLarge => ("unreadable-too-large", vec![("most", (MAX_BYTES >> 20).into())]),
        Cause::TooManyGames => ("unreadable-too-many", vec![("most", MAX_GAMES.into())]),
        Cause::TooManyNodes | Cause::TooDeep | Cause::TooMuchSetup | Cause::CollectionTooLarge => {
            ("unreadable-too-long", vec![])
        }
        Cause::UnclosedValue(_) | Cause::MissingSection(_) => ("unreadable-cut-short", vec![]),
        Cause::NotGo(_) => ("unreadable-not-go", vec![]),
        Cause::UnreadableSize(written) => ("unreadable-size", vec![quote(written)]),
        Cause::Size(size) => {
            let sides = quote(&format!("{}×{}", size.width, size.height));
            ("unreadable-board", vec![sides, ("most", Size::MAX_SIDE.into())])
        }
        Cause::Unexpected(sign) => ("unreadable-unexpected", vec![quote(&sign.to_string())]),
        Cause::NoValue(name) => ("unreadable-no-value", vec![quote(name)]),
        Cause::UnreadableMove(line) => ("unreadable-move", vec![quote(line)]),
        Cause::Encrypted => ("unreadable-encrypted", vec![]),
        _ => return error.to_string(),
    };
    let cause = texts.with(id, &arguments);
    let Some(place) = error.place else { return cause };
    let (line, column) = (place.line.into(), place.column.into());
    texts.with("unreadable-at", &[("cause", cause.into()), ("line", line), ("column", column)])
}

fn illegality(texts: Texts, why: Illegal) -> String {
    texts.get(match why {
        Illegal::OffBoard => "warning-why-off-board",
        Illegal::Occupied => "warning-why-occupied",
        Illegal::Suicide => "warning-why-suicide",
        Illegal::Ko => "warning-why-ko",
        Illegal::Superko => "warning-why-superko",
    })
}
