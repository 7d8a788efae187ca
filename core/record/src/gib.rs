//! Tygem's GIB: a header of `\[KEY=value\]` lines, then a `STO` line for each stone.

use hoshi_rules::{Color, Move, Size};

use crate::error::{ReadError, excerpt};
use crate::import::{Import, lines, move_at};
use crate::tree::Tree;
use crate::warning::{Warning, Warnings};

pub(crate) fn starts_in(text: &str) -> bool {
    lines(text).any(|line| line == "\\HS" || line.starts_with("\\[GAME"))
}

pub(crate) fn parse(text: &str, warnings: &mut Warnings) -> Result<Tree, ReadError> {
    let mut import = Import::new(text);
    let size = read_header(text, &mut import, warnings)?;
    let mut body = lines(text).skip_while(|&line| line != "\\GS").peekable();
    body.peek().ok_or_else(|| import.missing("\\GS"))?;

    let setup = body.clone().find_map(|line| line.strip_prefix("INI"));
    let stones = setup.and_then(|line| line.split_whitespace().nth(2)?.parse().ok()).unwrap_or(0);
    let komi = number(text, "GONGJE", "G").unwrap_or(0.0) / 10.0;
    import.set_korean_terms(size, komi, stones, warnings);

    let mut to_move = if stones >= 2 { Color::White } else { Color::Black };
    for line in body {
        let mut words = line.split_whitespace();
        let read = match words.next() {
            Some("STO") => stone(words, size),
            Some("SKI") => Some((to_move, Move::Pass)),
            Some("\\GE") => return Ok(import.tree),
            _ => continue,
        };
        import.play(line, read)?;
        to_move = read.map_or(to_move, |(color, _)| color.opponent());
    }
    warnings.add(Warning::CutShort);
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
    for (color, key) in [(Color::Black, "GAMEBLACKNAME"), (Color::White, "GAMEWHITENAME")] {
        let player = field(text, key);
        let ranked = player.strip_suffix(')').and_then(|player| player.rsplit_once('('));
        let (name, rank) = ranked.unwrap_or((player, ""));
        import.set_player(color, name, rank);
    }
    import.set_date(field(text, "GAMEDATE"));
    for (name, key) in [("GN", "GAMENAME"), ("PC", "GAMEPLACE"), ("GC", "GAMECOMMENT")] {
        import.set(name, field(text, key));
    }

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
    import.set_size(main_item(text, "LINE").unwrap_or("19"))
}

fn field<'a>(text: &'a str, key: &str) -> &'a str {
    let value = |line: &'a str| {
        let (name, value) = line.strip_prefix("\\[")?.split_once('=')?;
        (name.trim() == key).then(|| value.trim_end_matches("\\]").trim())
    };
    lines(text).take_while(|&line| line != "\\GS").find_map(value).unwrap_or("")
}

fn main_item<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    let mut items = field(text, "GAMEINFOMAIN").split(',');
    items.find_map(|item| item.trim().strip_prefix(key)?.strip_prefix(':'))
}

/// A number that the header gives in up to three places, depending on the client's version.
fn number(text: &str, key: &str, tag: &str) -> Option<f64> {
    let parse = |text: &str| text.trim().parse::<i32>().ok().map(f64::from);
    let tagged =
        || field(text, "GAMETAG").split(',').find_map(|item| parse(item.strip_prefix(tag)?));
    let own_line = || parse(field(text, &format!("GAME{key}")));
    main_item(text, key).and_then(parse).or_else(tagged).or_else(own_line)
}
