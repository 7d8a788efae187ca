//! Pandanet's UGF and UGI: a `[Header]` of `Key=value` lines, then a `[Data]` line for each stone.

use hoshi_rules::{Color, Move, Size};

use crate::error::{Cause, ReadError};
use crate::import::{Import, color_of, lines, move_at};
use crate::tree::Tree;
use crate::value::move_value;
use crate::warning::{Warning, Warnings};

pub(crate) fn starts_in(text: &str) -> bool {
    section(text, "[Header]").is_some()
}

pub(crate) fn parse(text: &str, warnings: &mut Warnings) -> Result<Tree, ReadError> {
    let mut import = Import::new(text);
    let size = read_header(text, &mut import, warnings)?;
    let rows_rise = field(text, "CoordinateType").eq_ignore_ascii_case("IGS");

    let mut data = Vec::from_iter(section(text, "[Data]").ok_or_else(|| import.missing("[Data]"))?);
    // Nothing closes the last section, so the words of a mail may follow its stones.
    let is_stone = |line: &str| {
        line.split(',')
            .nth(1)
            .is_some_and(|it| matches!(it.trim().as_bytes(), [_] | [_, b'0'..=b'9']))
    };
    while data.pop_if(|line| !is_stone(line)).is_some() {
        warnings.add(Warning::TextAfter);
    }
    let mut setup = [Vec::new(), Vec::new()];
    for line in data {
        let mut items = line.split(',').map(str::trim);
        let read = items.next().zip(items.next()).and_then(|(point, player)| {
            Some((color_of(player.bytes().next()?)?, parse_move(point, size, rows_rise)?))
        });
        match (read, items.next()) {
            (Some((color, stone)), Some("0")) => setup[color.index()].push(move_value(stone)),
            _ => import.play(line, read)?,
        }
    }
    for (name, stones) in ["AB", "AW"].into_iter().zip(setup) {
        import.tree.add_raw(Tree::ROOT, name, stones);
    }
    Ok(import.tree)
}

fn parse_move(point: &str, size: Size, rows_rise: bool) -> Option<Move> {
    let &[x, y] = point.as_bytes() else { return None };
    let index = |letter: u8| i32::from(letter.to_ascii_uppercase()) - i32::from(b'A');
    let row = if rows_rise { i32::from(size.height()) - 1 - index(y) } else { index(y) };
    Some(move_at(size, index(x), row))
}

fn read_header(
    text: &str,
    import: &mut Import,
    warnings: &mut Warnings,
) -> Result<Size, ReadError> {
    let item = |key, index| field(text, key).split(',').nth(index).unwrap_or("").trim();
    if !matches!(item("Crypt", 0), "" | "0") {
        return Err(Cause::Encrypted.at(text, field(text, "Crypt")));
    }
    for (color, key) in [(Color::Black, "PlayerB"), (Color::White, "PlayerW")] {
        import.set_player(color, item(key, 0), item(key, 1));
    }
    import.set_date(item("Date", 0));
    import.set("EV", item("Title", 1));
    for (name, key) in [("PC", "Place"), ("CP", "Copyright"), ("GC", "Comment"), ("RU", "Rule")] {
        import.set(name, field(text, key));
    }
    if field(text, "Rule").is_empty() {
        warnings.add(Warning::GuessedRules(hoshi_rules::Preset::Japanese));
        import.set("RU", "Japanese");
    }
    let (stones, komi) = field(text, "Hdcp").split_once(',').unwrap_or((field(text, "Hdcp"), ""));
    import.set("HA", stones);
    import.set("KM", komi);

    let result = field(text, "Winner").to_uppercase();
    let (winner, how) = result.split_once(',').unwrap_or((&result, ""));
    let how = match how.trim() {
        "C" => "R".to_owned(),
        how => {
            how.replace(',', ".").parse().map_or(how.to_owned(), |margin: f64| margin.to_string())
        }
    };
    match winner.trim() {
        winner @ ("B" | "W") => import.set("RE", &format!("{winner}+{how}")),
        "D" => import.set("RE", "0"),
        _ => {}
    }
    import.set_size(field(text, "Size"))
}

/// The lines under a heading, without blank ones and comments.
fn section<'a>(text: &'a str, heading: &str) -> Option<impl Iterator<Item = &'a str> + use<'a>> {
    let mut lines = lines(text).filter(|line| !line.is_empty() && !line.starts_with(['#', ';']));
    lines.find(|line| line.eq_ignore_ascii_case(heading))?;
    Some(lines.take_while(|line| !line.starts_with('[')))
}

fn field<'a>(text: &'a str, key: &str) -> &'a str {
    let mut fields =
        section(text, "[Header]").into_iter().flatten().filter_map(|line| line.split_once('='));
    fields.find(|field| field.0.trim().eq_ignore_ascii_case(key)).map_or("", |field| field.1.trim())
}
