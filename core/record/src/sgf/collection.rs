//! Where each game of a collection begins and ends, even a damaged one.

use super::parse::{closing_bracket, find_game, is_blank, parse_game};
use crate::error::{Place, ReadError};
use crate::tree::Tree;
use crate::warning::{Warning, Warnings};

/// A place between the games of a text. Each call takes that same text.
pub(crate) struct Collection {
    /// Where the last game ended.
    read: usize,
    /// Where the next game starts.
    next: Option<usize>,
    /// Once a game is damaged, parentheses are not trusted: no game reaches past the next root.
    next_root: Option<usize>,
    /// The start of the last damaged game, so that lines are counted only once.
    counted: (usize, Place),
}

impl Collection {
    pub fn find(text: &str) -> Option<Collection> {
        // A damaged start is parsed all the same, to say what is wrong with it.
        let start = start_after(text, 0).or_else(|| text.find("(;"))?;
        Some(Collection { read: 0, next: Some(start), next_root: None, counted: (0, Place::START) })
    }

    pub fn has_more(&self) -> bool {
        self.next.is_some()
    }

    /// The next game and its text.
    pub fn next<'a>(
        &mut self,
        text: &'a str,
        warnings: &mut Warnings,
    ) -> Option<Result<(Tree, &'a str), ReadError>> {
        let start = self.next?;
        let has_words = |part: &str| !part.chars().all(is_blank);
        if has_words(&text[self.read..start]) {
            warnings.add(Warning::TextBefore);
        }
        let (parsed, end) = self.parse(text, start, warnings);
        (self.read, self.next) = (end, adjoining(text, end).or_else(|| start_after(text, end)));
        if !self.has_more() && has_words(&text[end..]) {
            warnings.add(Warning::TextAfter);
        }
        Some(parsed.map(|tree| (tree, &text[start..end])).map_err(|mut error| {
            let (from, place) = self.counted;
            self.counted = (start, Place::after(&text[from..start]).counted_from(place));
            error.place = error.place.map(|place| place.counted_from(self.counted.1));
            error
        }))
    }

    /// The game at `start`, and where it ends.
    fn parse(
        &mut self,
        text: &str,
        start: usize,
        warnings: &mut Warnings,
    ) -> (Result<Tree, ReadError>, usize) {
        if self.next_root.is_some_and(|root| root <= start) {
            self.next_root = Some(root_after(text, start));
        }
        let limit = self.next_root.unwrap_or(text.len());
        let (game, mut found) = (&text[start..limit], warnings.clone());
        let parsed = parse_game(game, &mut found);
        let is_whole = parsed.as_ref().is_ok_and(|(_, rest)| rest.is_some());
        if !is_whole
            && self.next_root.is_none()
            && *self.next_root.insert(root_after(text, start)) < limit
        {
            return self.parse(text, start, warnings);
        }
        *warnings = found;
        match parsed {
            Ok((tree, rest)) => (Ok(tree), limit - rest.map_or(0, str::len)),
            Err(error) => (Err(error), start + balanced_length(game)),
        }
    }
}

/// A game that directly follows another is one even if its first property is damaged.
fn adjoining(text: &str, end: usize) -> Option<usize> {
    let rest = text[end..].trim_start_matches(is_blank);
    let has_name = rest.strip_prefix("(;")?.starts_with(|c: char| c.is_ascii_uppercase());
    has_name.then_some(text.len() - rest.len())
}

fn start_after(text: &str, from: usize) -> Option<usize> {
    find_game(&text[from..]).map(|game| text.len() - game.len())
}

/// The next `(` whose node has a property that only a root has, or the end of the text.
fn root_after(text: &str, start: usize) -> usize {
    let is_root = |&at: &usize| {
        let node = text[at + 1..].trim_start_matches(is_blank).strip_prefix(';').unwrap_or("");
        let node = node.split([';', '(']).next().unwrap_or("");
        let values = ["GM[", "FF[", "SZ["].map(|name| node.split_once(name)?.1.split_once(']'));
        values.into_iter().flatten().any(|(value, _)| value.parse::<u8>().is_ok())
    };
    let mut starts = text[start..].match_indices('(').skip(1).map(|(at, _)| start + at);
    starts.find(is_root).unwrap_or(text.len())
}

/// The length up to the `)` that closes the first `(`, or of the whole text.
fn balanced_length(game: &str) -> usize {
    let (mut at, mut depth) = (0, 0);
    while let Some(byte) = game.as_bytes().get(at) {
        at += 1;
        match byte {
            b'(' => depth += 1,
            b')' if depth == 1 => return at,
            b')' => depth -= 1,
            b'[' => at += closing_bracket(&game[at..]).unwrap_or(game.len()),
            _ => {}
        }
    }
    game.len()
}
