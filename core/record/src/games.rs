//! Tells a file's format, and reads its games one at a time.

use std::borrow::Cow;

use crate::charset::{self, Decoded};
use crate::error::{Cause, ReadError};
use crate::limits::{MAX_BYTES, MAX_GAMES};
use crate::record::Record;
use crate::sgf::{self, Collection};
use crate::tree::Tree;
use crate::warning::{Warning, Warnings};
use crate::{gib, ngf, ugf};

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

/// A game's tree, its warnings, and its text if the file has other games.
type Parsed<'a> = (Tree, Warnings, Option<&'a str>);
type ParseLines = fn(&str, &mut Warnings) -> Result<Tree, ReadError>;

/// One game of a file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Game {
    pub record: Record,
    /// A file of this game alone, with no repairs: the whole file if it holds no other, or else
    /// the game's own text in UTF-8.
    pub original: Vec<u8>,
}

/// The games of a file. See [`games`].
pub struct Games<'a> {
    bytes: &'a [u8],
    text: Cow<'a, str>,
    /// Those that hold for every game.
    warnings: Warnings,
    format: Format,
    /// How many games have been given or skipped.
    passed: usize,
}

enum Format {
    Sgf(Collection),
    /// A format of one game, until that is read.
    Lines(Option<ParseLines>),
}

/// Reads a file game by game, holding only its text and one game's tree. There is at least one
/// item. A damaged game is an error among the others, and so is the first beyond [`MAX_GAMES`].
///
/// ```
/// let file = b"(;SZ[9];B[ee]) (;SZ[99]) (;SZ[13])";
/// let games = Vec::from_iter(hoshi_record::games(file)?);
/// assert_eq!(games[0].as_ref().unwrap().record.move_count(), 1);
/// assert!(games[1].is_err());
/// assert_eq!(games[2].as_ref().unwrap().original, b"(;SZ[13])");
/// # Ok::<(), hoshi_record::ReadError>(())
/// ```
pub fn games(bytes: &[u8]) -> Result<Games<'_>, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(Cause::TooLarge.into());
    }
    if let Some(other) = OTHER_FORMATS.iter().find(|format| bytes.starts_with(format.0)) {
        return Err(Cause::OtherFormat(other.1).into());
    }
    let (first, others) = charset::decode(bytes);
    // In the formats other than SGF a value ends with its line, so no charset swallows one.
    let (Decoded { text, warnings, .. }, format) = match line_format(&first.text) {
        Some(parse) => (first, Format::Lines(Some(parse))),
        None => {
            let best = fullest(first, others);
            let games = Collection::find(&best.text).ok_or_else(|| not_a_record(&best.text))?;
            (best, Format::Sgf(games))
        }
    };
    Ok(Games { bytes, text, warnings, format, passed: 0 })
}

impl Games<'_> {
    /// The first game, with a warning if there are more. Damage in those does not matter.
    pub(crate) fn first(mut self) -> Result<Record, ReadError> {
        let (tree, mut warnings, _) = self.parse_next().ok_or(Cause::Empty)??;
        while self.parse_next().is_some() {}
        if self.passed > 1 {
            warnings.add(Warning::Collection(self.passed));
        }
        Record::from_tree(tree, warnings)
    }

    fn parse_next(&mut self) -> Option<Result<Parsed<'_>, ReadError>> {
        let mut warnings = self.warnings.clone();
        let parsed = match &mut self.format {
            Format::Lines(parse) => parse.take()?(&self.text, &mut warnings).map(|it| (it, None)),
            Format::Sgf(games) => games
                .next(&self.text, &mut warnings)?
                .map(|(tree, text)| (tree, (self.passed > 0 || games.has_more()).then_some(text))),
        };
        self.passed += 1;
        Some(parsed.map(|(tree, text)| (tree, warnings, text)))
    }
}

impl Iterator for Games<'_> {
    type Item = Result<Game, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.passed >= MAX_GAMES {
            self.parse_next()?.ok();
            self.format = Format::Lines(None);
            return Some(Err(Cause::TooManyGames.into()));
        }
        let bytes = self.bytes;
        Some(self.parse_next()?.and_then(|(tree, warnings, text)| {
            let original = text.map_or_else(|| bytes.to_vec(), charset::encode);
            Ok(Game { record: Record::from_tree(tree, warnings)?, original })
        }))
    }

    /// The games that are skipped are not replayed.
    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        for _ in 0..skipped.min(MAX_GAMES.saturating_sub(self.passed)) {
            self.parse_next()?.ok();
        }
        self.next()
    }
}

fn line_format(text: &str) -> Option<ParseLines> {
    // A comment in one format may quote another, so the format that starts first wins.
    let before = &text[..text.len() - sgf::find_game(text).map_or(0, str::len)];
    if gib::starts_in(before) {
        Some(gib::parse)
    } else if ugf::starts_in(before) {
        Some(ugf::parse)
    } else {
        ngf::starts_in(before).then_some(ngf::parse)
    }
}

/// A wrong charset can swallow a `]`, and with it a move. So another replaces the first if more of
/// the file parses in it.
fn fullest<'a>(first: Decoded<'a>, others: impl Iterator<Item = Decoded<'a>>) -> Decoded<'a> {
    let (mut best, mut most) = (first, None);
    for other in others {
        let to_beat = *most.get_or_insert_with(|| amount(&best.text));
        let found = amount(&other.text);
        if found > to_beat || found == to_beat && other.wins_tie {
            (best, most) = (other, Some(found));
        }
    }
    best
}

/// How many nodes and values parse as SGF.
fn amount(text: &str) -> (usize, usize) {
    let mut games = Collection::find(text);
    let parsed = std::iter::from_fn(|| games.as_mut()?.next(text, &mut Warnings::default()));
    parsed.take(MAX_GAMES).flatten().fold((0, 0), |(nodes, values), (tree, _)| {
        (nodes + tree.node_count(), values + tree.value_count())
    })
}

fn not_a_record(text: &str) -> ReadError {
    match text.trim_start_matches(sgf::is_blank) {
        "" if !text.contains('\0') => Cause::Empty.into(),
        "" => Cause::NotARecord.at(text, text),
        start => Cause::NotARecord.at(text, start),
    }
}
