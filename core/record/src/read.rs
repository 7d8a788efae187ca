use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::error::{Cause, ReadError};
use crate::limits::{MAX_BYTES, MAX_GAMES, MAX_NODES};
use crate::record::Record;
use crate::tree::Tree;
use crate::warning::{Warning, Warnings};
use crate::{charset, gib, ngf, sgf, ugf};

/// Files that people mistake for records, by their first bytes.
const OTHER_FORMATS: [(&[u8], &str); 7] = [
    (b"PK\x03\x04", "a ZIP archive"),
    (b"\x1f\x8b", "a gzip archive"),
    (b"Rar!\x1a", "a RAR archive"),
    (b"7z\xbc\xaf", "a 7z archive"),
    (b"\x89PNG", "a PNG picture"),
    (b"\xff\xd8\xff", "a JPEG picture"),
    (b"%PDF-", "a PDF document"),
];

/// One game's tree, and the repairs that parsing it took.
type Parsed = (Tree, Warnings);

/// Reads the first game in a file's bytes.
pub fn read(bytes: &[u8]) -> Result<Record, ReadError> {
    read_games(bytes, false).map(|mut games| games.swap_remove(0))
}

/// Reads every game of a collection. There is at least one.
pub fn read_all(bytes: &[u8]) -> Result<Vec<Record>, ReadError> {
    read_games(bytes, true)
}

/// Reads the first game in a file.
pub fn read_file(path: impl AsRef<Path>) -> Result<Record, ReadError> {
    read(&load(File::open(path).map_err(Cause::Io)?)?)
}

/// The bytes of a file or a stream. It stops at the size limit, even if the stream never does.
pub fn load(source: impl Read) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(Cause::Io)?;
    if bytes.len() > MAX_BYTES { Err(Cause::TooLarge.into()) } else { Ok(bytes) }
}

fn read_games(bytes: &[u8], all: bool) -> Result<Vec<Record>, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(Cause::TooLarge.into());
    }
    if let Some(other) = OTHER_FORMATS.iter().find(|format| bytes.starts_with(format.0)) {
        return Err(Cause::OtherFormat(other.1).into());
    }
    let games = parse_in_best_charset(bytes, all)?;
    games.into_iter().map(|(tree, warnings)| Record::from_tree(tree, warnings)).collect()
}

/// A wrong charset can swallow a `]`, and with it a move. So another replaces the first if more of
/// the record parses in it.
fn parse_in_best_charset(bytes: &[u8], all: bool) -> Result<Vec<Parsed>, ReadError> {
    let amount = |games: &[Parsed]| {
        let sum = |count: fn(&Tree) -> usize| games.iter().map(|it| count(&it.0)).sum::<usize>();
        (sum(Tree::node_count), sum(Tree::value_count))
    };
    let (first, others) = charset::decode(bytes);
    let mut best = parse(&first.text, first.warnings, all);
    // In the formats other than SGF a value ends with its line, so none is swallowed.
    if best.is_ok() && sgf::find_game(&first.text).is_none() {
        return best;
    }
    for other in others {
        let parsed = parse(&other.text, other.warnings, all);
        if parsed.as_deref().ok().map(amount) > best.as_deref().ok().map(amount) {
            best = parsed;
        }
    }
    best
}

fn parse(text: &str, mut warnings: Warnings, all: bool) -> Result<Vec<Parsed>, ReadError> {
    let game = sgf::find_game(text);
    // A comment in one format may quote another, so the format that starts first wins.
    let before = &text[..text.len() - game.map_or(0, str::len)];
    let tree = if gib::starts_in(before) {
        gib::parse(text, &mut warnings)?
    } else if ugf::starts_in(before) {
        ugf::parse(text, &mut warnings)?
    } else if ngf::starts_in(before) {
        ngf::parse(text, &mut warnings)?
    } else {
        // A damaged start is parsed all the same, to say what is wrong with it.
        let damaged = || text.find("(;").map(|at| &text[at..]);
        let game = game.or_else(damaged).ok_or_else(|| not_a_record(text))?;
        return if all { all_sgf(text, game, &warnings) } else { first_sgf(text, game, warnings) };
    };
    Ok(vec![(tree, warnings)])
}

fn not_a_record(text: &str) -> ReadError {
    match text.trim_start_matches(sgf::is_blank) {
        "" if !text.contains('\0') => Cause::Empty.into(),
        "" => Cause::NotARecord.at(text, text),
        start => Cause::NotARecord.at(text, start),
    }
}

fn first_sgf(text: &str, game: &str, mut warnings: Warnings) -> Result<Vec<Parsed>, ReadError> {
    let (tree, mut rest) = next_sgf(text, text, game, &mut warnings)?;
    // Damage in a later game is no reason to refuse this one.
    let mut games = 1;
    while let Some(game) = sgf::find_game(rest) {
        games += 1;
        rest = sgf::parse_game(text, game, &mut Warnings::default()).map_or("", |parsed| parsed.1);
    }
    if games > 1 {
        warnings.add(Warning::Collection(games));
    }
    Ok(vec![(tree, warnings)])
}

fn all_sgf(text: &str, first: &str, of_file: &Warnings) -> Result<Vec<Parsed>, ReadError> {
    let mut games = Vec::new();
    let (mut rest, mut next, mut nodes) = (text, Some(first), 0);
    while let Some(game) = next {
        let mut warnings = of_file.clone();
        let (tree, after) = next_sgf(text, rest, game, &mut warnings)?;
        nodes += tree.node_count();
        if nodes > MAX_NODES {
            return Err(Cause::TooManyNodes.at(text, game));
        } else if games.len() == MAX_GAMES {
            return Err(Cause::TooManyGames.at(text, game));
        }
        games.push((tree, warnings));
        (rest, next) = (after, sgf::find_game(after));
    }
    Ok(games)
}

/// Parses `game`, which is the end of `unread`, and notes the text that is skipped around it.
fn next_sgf<'a>(
    text: &'a str,
    unread: &str,
    game: &'a str,
    warnings: &mut Warnings,
) -> Result<(Tree, &'a str), ReadError> {
    let has_words = |part: &str| !part.chars().all(sgf::is_blank);
    if has_words(&unread[..unread.len() - game.len()]) {
        warnings.add(Warning::TextBefore);
    }
    let (tree, rest) = sgf::parse_game(text, game, warnings)?;
    if has_words(rest) && sgf::find_game(rest).is_none() {
        warnings.add(Warning::TextAfter);
    }
    Ok((tree, rest))
}
