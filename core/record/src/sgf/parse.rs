use std::borrow::Cow;

use crate::error::{Cause, ReadError, excerpt};
use crate::limits::MAX_NODES;
use crate::tree::{NodeId, Tree};
use crate::value::parse_size;
use crate::warning::{Warning, Warnings};

/// Properties that hold points or numbers, where a `]` can only be the end.
const NEVER_TEXT: [&str; 9] = ["B", "W", "AB", "AW", "AE", "SZ", "KM", "HA", "GM"];

/// Names whose capitals alone would not give the property.
const WORDS: [(&str, &str); 6] = [
    ("size", "SZ"),
    ("komi", "KM"),
    ("handicap", "HA"),
    ("rules", "RU"),
    ("result", "RE"),
    ("date", "DT"),
];

/// White space, and the padding that editors and old systems leave in files.
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\0' | '\u{1a}' | '\u{200b}' | '\u{feff}')
}

fn skip_blanks(text: &str) -> &str {
    text.trim_start_matches(is_blank)
}

/// A property name at the start of `text`, and what follows it.
fn split_name(text: &str) -> (&str, &str) {
    let is_part = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    let starts = text.starts_with(|c: char| c.is_ascii_alphabetic());
    let (name, rest) =
        text.split_at(if starts { text.bytes().take_while(is_part).count() } else { 0 });
    (name, skip_blanks(rest))
}

/// Whether `text` could come after a whole value or a `;`.
fn continues_tree(text: &str) -> bool {
    let (name, rest) = split_name(skip_blanks(text));
    rest.starts_with('[')
        || name.is_empty() && (rest.is_empty() || rest.starts_with([';', '(', ')']))
}

fn starts_move(text: &str) -> bool {
    let (name, rest) = split_name(skip_blanks(text));
    matches!(name, "B" | "W") && rest.starts_with('[')
}

/// Whether `text`, which follows a `(`, is the inside of a game.
fn starts_game(text: &str) -> bool {
    let inside = skip_blanks(text);
    inside.strip_prefix(';').map(continues_tree).unwrap_or_else(|| {
        let (name, rest) = split_name(inside);
        let capitals = name.bytes().filter(u8::is_ascii_uppercase).count();
        capitals == 2 && rest.starts_with('[')
    })
}

/// The text from the `(` of the next game on. Brackets and smileys in prose are passed over.
pub(crate) fn find_game(text: &str) -> Option<&str> {
    text.match_indices('(').map(|(at, _)| &text[at..]).find(|game| starts_game(&game[1..]))
}

/// Parses the game at the start of `text`. Returns it, and the text after its `)` if it has one.
pub(super) fn parse_game<'a>(
    text: &'a str,
    warnings: &mut Warnings,
) -> Result<(Tree, Option<&'a str>), ReadError> {
    let mut parser =
        Parser { text, rest: text, tree: Tree::default(), warnings, values: Vec::new() };
    let rest = parser.run()?;
    Ok((parser.tree, rest))
}

struct Parser<'a, 'w> {
    text: &'a str,
    rest: &'a str,
    tree: Tree,
    warnings: &'w mut Warnings,
    /// The values of the property being read, kept to reuse the memory.
    values: Vec<&'a str>,
}

impl<'a> Parser<'a, '_> {
    fn run(&mut self) -> Result<Option<&'a str>, ReadError> {
        let mut node: Option<NodeId> = None;
        // Where each open variation branched off.
        let mut branches: Vec<Option<NodeId>> = Vec::new();
        let mut in_node = false;
        loop {
            self.rest = skip_blanks(self.rest);
            let Some(next) = self.rest.chars().next() else {
                self.warnings.add(Warning::CutShort);
                return Ok(None);
            };
            match next {
                '(' if branches.len() > MAX_NODES => return Err(self.fail(Cause::TooDeep)),
                '(' => branches.push(node),
                ')' => node = branches.pop().flatten().or(node),
                ';' => node = Some(self.add_node(node)?),
                'A'..='Z' | 'a'..='z' => {
                    let holder = match node {
                        Some(node) if in_node => node,
                        _ => {
                            self.warnings.add(Warning::MissingSemicolon);
                            self.add_node(node)?
                        }
                    };
                    (node, in_node) = (Some(holder), true);
                    self.property(holder)?;
                    continue;
                }
                _ => return Err(self.fail(Cause::Unexpected(next))),
            }
            in_node = next == ';';
            self.rest = &self.rest[1..];
            if branches.is_empty() {
                return Ok(Some(self.rest));
            }
        }
    }

    fn add_node(&mut self, parent: Option<NodeId>) -> Result<NodeId, ReadError> {
        if self.tree.is_full() {
            return Err(self.fail(Cause::TooManyNodes));
        }
        Ok(parent.map_or(Tree::ROOT, |parent| self.tree.add_child(parent)))
    }

    fn property(&mut self, node: NodeId) -> Result<(), ReadError> {
        let (text, start) = (self.text, self.rest);
        let (written, rest) = split_name(start);
        let name = self.standard_name(written);
        self.rest = rest;
        self.values.clear();
        while self.rest.starts_with('[') {
            let value = self.value(&name)?;
            self.values.push(value);
        }
        let check = match (name.as_ref(), self.values.first().map(|value| value.trim())) {
            (_, None) => Err(Cause::NoValue(excerpt(written))),
            ("SZ", Some(size)) => parse_size(size).map(drop),
            ("GM", Some(game)) if game.parse().is_ok_and(|number: u64| number != 1) => {
                Err(Cause::NotGo(excerpt(game)))
            }
            _ => Ok(()),
        };
        check.map_err(|cause| cause.at(text, start))?;
        self.tree.add_raw(node, &name, &self.values);
        Ok(())
    }

    /// Old files spell names out, as in `AddBlack`, and only the capitals count.
    fn standard_name(&mut self, written: &'a str) -> Cow<'a, str> {
        if !written.bytes().any(|byte| byte.is_ascii_lowercase()) {
            return written.into();
        }
        let capitals: String = written.chars().filter(char::is_ascii_uppercase).collect();
        let name = match WORDS.iter().find(|word| word.0.eq_ignore_ascii_case(written)) {
            Some(word) => word.1.to_owned(),
            None if capitals.is_empty() => written.to_ascii_uppercase(),
            None => capitals.clone(),
        };
        if name != capitals {
            self.warnings
                .add(Warning::PropertyName { written: excerpt(written), read: excerpt(&name) });
        }
        name.into()
    }

    fn value(&mut self, name: &str) -> Result<&'a str, ReadError> {
        let inside = &self.rest[1..];
        let mut end = closing_bracket(inside)
            // A game that is cut inside a move runs into the next game.
            .filter(|&end| !NEVER_TEXT.contains(&name) || !inside[..end].contains("(;"))
            .ok_or_else(|| self.fail(Cause::UnclosedValue(excerpt(name))))?;
        while !NEVER_TEXT.contains(&name) {
            let Some(more) = later_end(&inside[..end], &inside[end + 1..]) else { break };
            self.warnings.add(Warning::UnescapedBracket(excerpt(name)));
            end += 1 + more;
        }
        self.rest = skip_blanks(&inside[end + 1..]);
        Ok(&inside[..end])
    }

    fn fail(&self, cause: Cause) -> ReadError {
        cause.at(self.text, self.rest)
    }
}

/// Servers write chat such as `C[name [5k]: hello]` with no escape. If the `]` between `value` and
/// `after` is such text, this gives the next one in `after` that could end the value.
fn later_end(value: &str, after: &str) -> Option<usize> {
    if !continues_tree(after) {
        return closing_bracket(after)
            .filter(|&end| !after[..end].split(';').skip(1).any(starts_move));
    }
    // In `C[(name [5k]) hello]` the tree seems to go on, but a `]` is left over.
    let closes_pair = value.bytes().rfind(|byte| b"[]".contains(byte)) == Some(b'[');
    let past_signs = after.trim_start_matches(|c| is_blank(c) || matches!(c, ';' | '(' | ')'));
    if closes_pair || !continues_tree(past_signs) { spare_bracket(after) } else { None }
}

/// A `]` that closes no `[`, before the next move or game. A valid file has none.
fn spare_bracket(text: &str) -> Option<usize> {
    let (mut depth, mut bytes) = (0, text.bytes().enumerate());
    while let Some((at, byte)) = bytes.next() {
        let rest = || &text[at + 1..];
        match byte {
            b'\\' if !rest().starts_with('[') => drop(bytes.next()),
            // Giving up here keeps a file of many open brackets from being searched many times.
            b'[' if depth == 2 => return None,
            b'[' => depth += 1,
            b']' if depth > 0 => depth -= 1,
            b']' => {
                return (!skip_blanks(rest()).is_empty() && continues_tree(rest())).then_some(at);
            }
            b';' if starts_move(rest()) => return None,
            b'(' if starts_game(rest()) => return None,
            _ => {}
        }
    }
    None
}

pub(super) fn closing_bracket(text: &str) -> Option<usize> {
    let mut escaped = false;
    text.bytes().position(|byte| {
        let closes = byte == b']' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    })
}
