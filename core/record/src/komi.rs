//! Komi as people and servers write it.

use hoshi_rules::Score;

use crate::writer::Writer;

/// From here on a komi is taken for hundredths, even in a file that does not show it is Fox's.
const MIN_HUNDREDTHS: f64 = 200.0;
/// What a sentence puts before the komi.
const NAMES: [&str; 5] = ["贴", "貼", "コミ", "덤", "komi"];
/// What marks a komi that White gives.
const REVERSE: [char; 3] = ['逆', '倒', '역'];
const FRACTIONS: [(&str, f64); 8] = [
    ("半", 0.5),
    ("반", 0.5),
    ("½", 0.5),
    ("1/2", 0.5),
    ("¼", 0.25),
    ("1/4", 0.25),
    ("¾", 0.75),
    ("3/4", 0.75),
];

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Komi {
    pub points: Score,
    /// Chinese counting gives komi in stones, and a stone is worth two points.
    pub was_in_stones: bool,
}

impl Komi {
    pub fn in_points(points: Score) -> Komi {
        Komi { points, was_in_stones: false }
    }
}

pub(crate) fn parse(text: &str, writer: Writer) -> Option<Komi> {
    let number = number(text)?;
    let size = number.abs();
    let (amount, was_in_stones) = match writer {
        Writer::Hoshi => (number, false),
        _ if text.contains('子') || [2.75, 3.25, 3.75].contains(&size) => (number, true),
        _ if size % 25.0 == 0.0 && (writer == Writer::Fox || size >= MIN_HUNDREDTHS) => {
            (number / 100.0, size % 50.0 != 0.0 || (200.0..=400.0).contains(&size))
        }
        _ => (number, false),
    };
    let points = Score::from_f64(if was_in_stones { amount * 2.0 } else { amount }).ok()?;
    Some(Komi { points, was_in_stones })
}

/// The words of a sentence that give a komi, such as `贴7目半` or `komi 6.5`.
pub(crate) fn mention(sentence: &str) -> Option<String> {
    let text: String = sentence.to_lowercase().chars().map(plain).collect();
    NAMES.iter().find_map(|name| {
        let at = text.find(name)?;
        let amount =
            text[at + name.len()..].trim_start_matches([' ', ':', '：', '=', '还', '還', '目']);
        let is_part = |c: char| c.is_ascii_digit() || "./又目子집半반½¼¾".contains(c);
        let end = text.len() - amount.trim_start_matches(is_part).len();
        let start = text[..at].strip_suffix(REVERSE).map_or(at, str::len);
        amount.starts_with(|c: char| c.is_ascii_digit()).then(|| text[start..end].to_owned())
    })
}

pub(crate) fn number(text: &str) -> Option<f64> {
    text.parse().ok().or_else(|| in_words(text))
}

/// Reads forms such as `6,5`, `６．５`, `6目半`, `6집반` and `3又3/4子`.
fn in_words(text: &str) -> Option<f64> {
    let text: String = text.chars().map(plain).collect();
    let fraction = FRACTIONS.iter().find_map(|&(mark, part)| Some((text.find(mark)?, part)));
    let (whole, part) = fraction.map_or((text.as_str(), 0.0), |(at, part)| (&text[..at], part));
    let size = match first_number(whole) {
        Some(number) => number + part,
        // Any other word beside the fraction could be a number that is spelt out.
        None if fraction.is_some() && !whole.contains(char::is_alphabetic) => part,
        None => return None,
    };
    let mut before_digits = whole.chars().take_while(|c| !c.is_ascii_digit());
    Some(if before_digits.any(|c| c == '-' || REVERSE.contains(&c)) { -size } else { size })
}

/// The first unsigned decimal number in `text`.
pub(crate) fn first_number(text: &str) -> Option<f64> {
    let mut runs = text.split(|c: char| !c.is_ascii_digit() && c != '.');
    runs.find(|run| run.contains(|c: char| c.is_ascii_digit()))?.trim_end_matches('.').parse().ok()
}

fn plain(c: char) -> char {
    match c {
        ',' | '，' | '．' => '.',
        '−' | '–' | '－' => '-',
        '０'..='９' => char::from(b'0' + (c as u32 - '０' as u32) as u8),
        _ => c,
    }
}
