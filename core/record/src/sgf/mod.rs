//! The Smart Game Format.

mod parse;
mod write;

pub(crate) use parse::{find_game, is_blank, parse_game};
pub(crate) use write::write;

use hoshi_rules::{Move, Point, Size};

use crate::error::excerpt;
use crate::warning::Warnings;
use crate::{Cause, Warning};

pub(crate) fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}

pub(crate) fn unescape(raw: &str) -> String {
    let mut text = String::with_capacity(raw.len());
    let mut chars = raw.chars();
    while let Some(c) = chars.next() {
        // An escaped line break only wraps the file.
        text.extend(if c == '\\' { chars.next().filter(|&next| next != '\n') } else { Some(c) });
    }
    text
}

pub(crate) fn move_value(played: Move) -> String {
    let letters = played.point().into_iter().flat_map(|point| [point.x, point.y]);
    letters.map(|index| char::from(b'a' + index)).collect()
}

/// Two letters in either case. The point may be off the board.
pub(crate) fn parse_point(raw: &str) -> Option<Point> {
    let mut indices = raw
        .bytes()
        .filter(|byte| !byte.is_ascii_whitespace() && *byte != b'\\')
        .map(|letter| letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase() - b'a'));
    let point = Point::new(indices.next()??, indices.next()??);
    indices.next().is_none().then_some(point)
}

/// `19`, `19:13` or `19x13`. With no value, the format's default.
pub(crate) fn parse_size(text: &str) -> Result<Size, Cause> {
    let text = text.trim();
    if text.is_empty() {
        return Ok(Size::NINETEEN);
    }
    let (width, height) = text.split_once([':', 'x', 'X', '×', '*']).unwrap_or((text, text));
    let side = |side: &str| side.trim().parse().map_err(|_| Cause::UnreadableSize(excerpt(text)));
    Size::new(side(width)?, side(height)?).map_err(Cause::Size)
}

pub(crate) fn check_case(raw: &str, warnings: &mut Warnings) {
    if raw.bytes().any(|byte| byte.is_ascii_uppercase()) {
        warnings.add(Warning::CapitalCoordinates);
    }
}
