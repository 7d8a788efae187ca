//! Tygem's GIB: a header of `\[KEY=value\]` lines, then a `STO` line for each stone.

use hoshi_rules::{Color, Move, Size};

use crate::error::{ReadError, excerpt};
use crate::import::{Import, after, lines, move_at};
use crate::tree::Tree;
use crate::warning::{Warning, Warnings};

const BODY: &str = "\\GS";

pub(crate) fn starts_in(text: &str) -> bool {
    lines(text).any(|line| line.eq_ignore_ascii_case("\\HS") || after(line, "\\[GAME").is_some())
}

pub(crate) fn parse(text: &str, warnings: &mut Warnings) -> Result<Tree, ReadError> {
    let mut import = Import::new(text);
    let size = read_header(text, &mut import, warnings)?;
    let mut body = lines(text).skip_while(|line| !line.eq_ignore_ascii_case(BODY));
    body.next().ok_or_else(|| import.missing(BODY))?;
    let is_end = |line: &str| line.eq_ignore_ascii_case("\\GE");
    if !body.clone().any(is_end) {
        warnings.add(Warning::CutShort);
    }
    let body = body.take_while(|line| !is_end(line));

    let setup = body.clone().find_map(|line| after(line, "INI"));
    let stones = setup.and_then(|line| line.split_whitespace().nth(2)?.parse().ok()).unwrap_or(0);
    let mut to_move = if stones >= 2 { Color::White } else { Color::Black };
    for line in body {
        let mut words = line.split_whitespace();
        let read = match words.next() {
            Some(word) if word.eq_ignore_ascii_case("STO") => stone(words, size),
            Some(word) if word.eq_ignore_ascii_case("SKI") => Some((to_move, Move::Pass)),
            _ => continue,
        };
        import.play(line, read)?;
        to_move = read.map_or(to_move, |(color, _)| color.opponent());
    }
    let komi = number(text, "GONGJE", "G").unwrap_or(0.0) / 10.0;
    import.set_korean_terms(size, komi, stones, warnings);
    Ok(import.tree)
}

/// The words after `STO`: a zero, the move's number, the colour, the column and the row.
fn stone<'a>(words: impl Iterator<Item = &'a str>, size: Size) -> Option<(Color, Move)> {
    let mut numbers = words.skip(2).map(|word| word.parse::<i32>().ok());
    let color = match numbers.next()?? {
        1 => Color::Black,
        2 => Color::White,
        _ => return None,
    };
    Some((color, move_at(size, numbers.next()??, numbers.next()??)))
}

fn read_header(
    text: &str,
    import: &mut Import,
    warnings: &mut Warnings,
) -> Result<Size, ReadError> {
    // Newer clients write only the lists, and older ones a line for each fact as well.
    for (color, key) in [(Color::Black, "GAMEBLACKNAME"), (Color::White, "GAMEWHITENAME")] {
        let player = field(text, key);
        let ranked = player.strip_suffix(')').and_then(|player| player.rsplit_once('('));
        let (name, rank) = ranked.unwrap_or((player, ""));
        let side = color.letter();
        let user = |key| item(text, &format!("{side}USERINFO"), &format!("{side}{key}"));
        let name = first_given([name, user("ID"), user("NICK")]);
        import.set_player(color, name, first_given([rank, &rank_of(user("LV"))]));
    }
    let fact = |line, key| first_given([field(text, line), item(text, "GAMEINFOSUB", key)]);
    // The list's date is in digits, and the line's may be in words.
    import.set_date(first_given([item(text, "GAMEINFOSUB", "GDATE"), field(text, "GAMEDATE")]));
    import.set("GN", fact("GAMENAME", "GNAME"));
    import.set("PC", fact("GAMEPLACE", "GPLC"));
    import.set("GC", fact("GAMECOMMENT", "GCMT"));

    let margin = number(text, "ZIPSU", "Z").unwrap_or(0.0) / 10.0;
    let result = match number(text, "GRLT", "W").map(|code| code as i32) {
        Some(0) if margin > 0.0 => format!("B+{margin}"),
        Some(1) if margin > 0.0 => format!("W+{margin}"),
        Some(3) => "B+R".into(),
        Some(4) => "W+R".into(),
        Some(7) => "B+T".into(),
        Some(8) => "W+T".into(),
        _ => String::new(),
    };
    import.set("RE", &result);
    if let Some(extra) = number(text, "DUM", "D").filter(|&extra| extra != 0.0) {
        warnings.add(Warning::ExtraKomi(excerpt(&extra.to_string())));
    }
    import.set_size(item(text, "GAMEINFOMAIN", "LINE"))
}

fn first_given<const N: usize>(texts: [&str; N]) -> &str {
    texts.into_iter().find(|text| !text.is_empty()).unwrap_or("")
}

/// Levels count up from 18 kyu, through the dans and on to the professionals.
fn rank_of(level: &str) -> String {
    match level.parse::<u8>() {
        Ok(level @ 0..=17) => format!("{}k", 18 - level),
        Ok(level @ 18..=26) => format!("{}d", level - 17),
        Ok(level @ 27..=35) => format!("{}p", level - 26),
        _ => String::new(),
    }
}

fn field<'a>(text: &'a str, key: &str) -> &'a str {
    let value = |line: &'a str| {
        let (name, value) = line.strip_prefix("\\[")?.split_once('=')?;
        name.trim().eq_ignore_ascii_case(key).then(|| value.trim_end_matches("\\]").trim())
    };
    lines(text).take_while(|line| !line.eq_ignore_ascii_case(BODY)).find_map(value).unwrap_or("")
}

/// A value in a field that is a list of `KEY:value`.
fn item<'a>(text: &'a str, list: &str, key: &str) -> &'a str {
    let mut items = field(text, list).split(',');
    items.find_map(|item| after(item.trim(), key)?.strip_prefix(':')).unwrap_or("").trim()
}

/// A number that the header gives in up to three places, depending on the client's version.
fn number(text: &str, key: &str, tag: &str) -> Option<f64> {
    let parse = |text: &str| text.trim().parse::<i32>().ok().map(f64::from);
    let tagged = || field(text, "GAMETAG").split(',').find_map(|item| parse(after(item, tag)?));
    let own_line = || parse(field(text, &format!("GAME{key}")));
    parse(item(text, "GAMEINFOMAIN", key)).or_else(tagged).or_else(own_line)
}
