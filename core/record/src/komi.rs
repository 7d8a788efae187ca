//! Komi as people and servers write it.

use hoshi_rules::Score;

/// Komi in hundredths that turns up even in files which no longer name the server they came from.
const KNOWN_HUNDREDTHS: [f64; 7] = [275.0, 325.0, 375.0, 550.0, 650.0, 700.0, 750.0];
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

/// The program that wrote a record, as far as it bears on komi.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Writer {
    Hoshi,
    Fox,
    Other,
}

pub(crate) fn parse(text: &str, writer: Writer) -> Option<Score> {
    let number = text.parse().ok().or_else(|| in_words(text))?;
    // Chinese counting gives komi in stones, and a stone is worth two points.
    let points = match writer {
        Writer::Hoshi => number,
        _ if text.contains('子') || number == 3.75 || number == 2.75 => number * 2.0,
        _ if KNOWN_HUNDREDTHS.contains(&number)
            || writer == Writer::Fox && number % 25.0 == 0.0 =>
        {
            let in_stones = number % 50.0 != 0.0 || (200.0..=400.0).contains(&number);
            number / if in_stones { 50.0 } else { 100.0 }
        }
        _ => number,
    };
    Score::from_f64(points).ok()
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
    Some(if before_digits.any(|c| matches!(c, '-' | '逆' | '역')) { -size } else { size })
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
