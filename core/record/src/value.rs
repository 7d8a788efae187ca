//! The values of SGF's properties: text, points, moves and sizes.

use hoshi_rules::{Color, Move, Point, Size};

use crate::error::{Cause, excerpt};
use crate::warning::{Warning, Warnings};

/// What old files write for a pass, on boards too small to have that point.
const OLD_PASS: Point = Point::new(19, 19);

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

/// The name of a colour's moves, and its value in `PL`.
pub(crate) fn color_letter(color: Color) -> &'static str {
    match color {
        Color::Black => "B",
        Color::White => "W",
    }
}

pub(crate) fn point_value(point: Point) -> String {
    // No board reaches as far as `z`.
    let letter = |index: u8| char::from(b'a' + index.min(Size::MAX_SIDE));
    [point.x, point.y].into_iter().map(letter).collect()
}

pub(crate) fn move_value(played: Move) -> String {
    played.point().map(point_value).unwrap_or_default()
}

/// Two letters in either case. The point may be off the board.
fn parse_letters(raw: &str) -> Option<Point> {
    let mut indices = raw
        .bytes()
        .filter(|byte| !byte.is_ascii_whitespace() && *byte != b'\\')
        .map(|letter| letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase() - b'a'));
    let point = Point::new(indices.next()??, indices.next()??);
    indices.next().is_none().then_some(point)
}

pub(crate) fn parse_point(raw: &str, size: Size) -> Option<Point> {
    parse_letters(raw).filter(|&point| size.contains(point))
}

/// The top left and bottom right corners of `aa:bb`, or of a single point.
pub(crate) fn parse_rectangle(raw: &str, size: Size) -> Option<(Point, Point)> {
    let (a, b) = raw.split_once(':').unwrap_or((raw, raw));
    let (a, b) = (parse_point(a, size)?, parse_point(b, size)?);
    Some((Point::new(a.x.min(b.x), a.y.min(b.y)), Point::new(a.x.max(b.x), a.y.max(b.y))))
}

pub(crate) fn parse_move(raw: &str, size: Size) -> Option<Move> {
    match parse_letters(raw) {
        Some(point) if size.contains(point) => Some(point.into()),
        Some(point) => (point == OLD_PASS).then_some(Move::Pass),
        None => ["", "pass"]
            .iter()
            .any(|pass| raw.trim().eq_ignore_ascii_case(pass))
            .then_some(Move::Pass),
    }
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
