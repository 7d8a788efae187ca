//! Text for a terminal. What comes from a file must never act on the terminal.

use hoshi_rules::{Point, Score, Size};
use serde_json::Value;

/// Control characters, and the marks that reverse the direction of what follows.
fn is_active(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub fn printable(text: &str) -> String {
    text.replace(is_active, "\u{fffd}")
}

/// JSON escapes only some control characters; this escapes the rest.
pub fn printable_json(json: &str) -> String {
    json.chars().fold(String::with_capacity(json.len()), |mut safe, c| {
        match is_active(c) {
            true => safe.push_str(&format!("\\u{:04x}", u32::from(c))),
            false => safe.push(c),
        }
        safe
    })
}

/// The user's language, as the environment names it.
pub fn locale() -> String {
    let set = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
    ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set).unwrap_or_default()
}

/// A whole score has no decimals.
pub fn number(score: Score) -> Value {
    let points = score.to_f64();
    if points.fract() == 0.0 { (points as i64).into() } else { points.into() }
}

/// A labelled line of a report.
pub fn fact(label: &str, value: impl std::fmt::Display) -> String {
    format!("  {label:<10}{value}")
}

/// A board with its coordinates.
pub fn diagram(size: Size, symbol: impl Fn(Point) -> char) -> Vec<String> {
    let spaced = |cell: &dyn Fn(u8) -> char| -> String {
        (0..size.width()).flat_map(|x| [' ', cell(x)]).collect()
    };
    let rows = (0..size.height())
        .map(|y| format!("  {:>2}{}", size.height() - y, spaced(&|x| symbol(Point::new(x, y)))));
    [format!("    {}", spaced(&Size::column_letter))].into_iter().chain(rows).collect()
}
