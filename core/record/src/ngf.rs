//! WBaduk's NGF: twelve header lines in a fixed order, then a `PM` line for each move.

use hoshi_rules::{Color, Move, Score, Size};

use crate::error::{ReadError, excerpt};
use crate::import::{Import, after, color_of, lines, move_at};
use crate::komi::first_number;
use crate::tree::Tree;
use crate::warning::{Warning, Warnings};

/// The lines that follow the title, in the usual order. Old files lack the last few.
struct Header<'a> {
    lines: Vec<&'a str>,
    /// How many lines of the file come before the moves.
    length: usize,
}

const SIZE: usize = 0;
const WHITE: usize = 1;
const BLACK: usize = 2;
const PLACE: usize = 3;
const HANDICAP: usize = 4;
const KOMI: usize = 6;
const DATE: usize = 7;
const RESULT: usize = 9;
const MOVE_COUNT: usize = 10;

/// Some files begin each line of the header with `GI`, and may have these lines after the title.
const PREFIXED_ORDER: [Option<usize>; 10] = [
    Some(WHITE),
    Some(BLACK),
    None,
    None,
    Some(DATE),
    Some(SIZE),
    Some(HANDICAP),
    None,
    Some(KOMI),
    Some(MOVE_COUNT),
];

impl<'a> Header<'a> {
    /// The format has no mark of its own, so it is known by which of its lines are numbers.
    fn find(text: &'a str) -> Option<Header<'a>> {
        let top: Vec<&str> = lines(text).take(60).take_while(|it| !is_first_move(it)).collect();
        let prefixed = Vec::from_iter(top.iter().filter_map(|it| Some(after(it, "GI")?.trim())));
        let closed_up = Vec::from_iter(top.iter().copied().filter(|line| !line.is_empty()));
        let tails =
            |lines: &[&'a str]| Vec::from_iter((0..lines.len()).map(|at| lines[at..].to_vec()));
        let reordered = tails(&prefixed).into_iter().map(|written| {
            let mut lines = vec![""; MOVE_COUNT + 1];
            for (index, line) in PREFIXED_ORDER.into_iter().zip(written) {
                index.into_iter().for_each(|index| lines[index] = line);
            }
            lines
        });
        let fits = |lines: &Vec<&str>| {
            lines.len() > DATE
                && lines[SIZE].parse().is_ok_and(|side: u8| side > 1)
                && !lines[WHITE].is_empty()
                && lines[HANDICAP].parse::<u8>().is_ok()
                && first_number(lines[KOMI]).is_some()
        };
        let in_order = [&top, &closed_up, &prefixed].into_iter().flat_map(|lines| tails(lines));
        in_order.chain(reordered).find(fits).map(|lines| Header { lines, length: top.len() })
    }

    fn line(&self, index: usize) -> &'a str {
        self.lines.get(index).copied().unwrap_or("")
    }
}

pub(crate) fn starts_in(text: &str) -> bool {
    Header::find(text).is_some()
}

pub(crate) fn parse(text: &str, warnings: &mut Warnings) -> Result<Tree, ReadError> {
    let mut import = Import::new(text);
    let header = Header::find(text).ok_or_else(|| import.missing("header"))?;
    let size = import.set_size(header.line(SIZE))?;
    for (color, line) in [(Color::Black, header.line(BLACK)), (Color::White, header.line(WHITE))] {
        let ranked = line.rsplit_once(char::is_whitespace);
        let ranked = ranked.filter(|(_, rank)| rank.starts_with(|c: char| c.is_ascii_digit()));
        let (name, rank) = ranked.unwrap_or((line, ""));
        import.set_player(color, name, &rank.to_lowercase().replace("dp", "p").replace('*', ""));
    }
    import.set("PC", header.line(PLACE));
    import.set_date(header.line(DATE));
    import.set("RE", &result(header.line(RESULT)));

    for line in lines(text).skip(header.length).filter(|line| is_move(line)) {
        import.play(line, parse_move(line, size))?;
    }
    let stones = header.line(HANDICAP).parse().unwrap_or(0);
    import.set_korean_terms(size, komi(header.line(KOMI), stones, warnings), stones, warnings);
    if header.line(MOVE_COUNT).parse().is_ok_and(|moves: usize| moves >= import.tree.node_count()) {
        warnings.add(Warning::CutShort);
    }
    Ok(import.tree)
}

/// In an even game the half point is left out.
fn komi(written: &str, stones: usize, warnings: &mut Warnings) -> f64 {
    let Ok(number) = written.replace(',', ".").parse::<f64>() else {
        warnings.add(Warning::UnreadableKomi(excerpt(written)));
        return 0.0;
    };
    match Score::from_f64(number + 0.5) {
        Ok(read) if stones == 0 && number.fract() == 0.0 => {
            warnings.add(Warning::Komi { written: number.to_string(), read });
            read.to_f64()
        }
        _ => number,
    }
}

/// A word that begins with `PM` in capitals, or one that ends as a move does: with its point in
/// reverse. Names and prose may begin with those letters too.
fn is_move(line: &str) -> bool {
    let is_mirrored = matches!(*line.as_bytes(), [_, _, _, _, _, x, y, v, u] if (x, y) == (u, v));
    let is_capitals = !line.contains(|c: char| c.is_lowercase() || c.is_whitespace());
    after(line, "PM").is_some() && (is_mirrored || is_capitals)
}

/// A title or a name may pass for a damaged move, but not for a whole one.
fn is_first_move(line: &str) -> bool {
    is_move(line) && parse_move(line, Size::NINETEEN).is_some()
}

/// `PM`, two letters that number the move, the colour, then the column and the row.
fn parse_move(line: &str, size: Size) -> Option<(Color, Move)> {
    let &[_, _, _, _, color, x, y, ..] = line.as_bytes() else { return None };
    let index = |letter: u8| i32::from(letter.to_ascii_uppercase()) - i32::from(b'B');
    line.is_ascii().then_some((color_of(color)?, move_at(size, index(x), index(y))))
}

/// A sentence such as `White wins by resign!`, in any of the server's languages, as SGF puts it.
fn result(sentence: &str) -> String {
    let lower = sentence.to_lowercase().replace(',', ".");
    let first = |words: &[&str]| words.iter().filter_map(|word| lower.find(word)).min();
    let named = match (first(&["black", "흑", "黑", "黒"]), first(&["white", "백", "白"])) {
        (Some(black), white) if white.is_none_or(|white| black < white) => Color::Black,
        (_, Some(_)) => Color::White,
        _ => return sentence.to_owned(),
    };
    let won = first(&["win", "won", "승", "胜", "勝"]).is_some();
    let winner = match won {
        true => named,
        false if first(&["lose", "lost", "resign", "패", "负", "負"]).is_some() => {
            named.opponent()
        }
        false => return sentence.to_owned(),
    };
    let how = if first(&["resign", "불계", "中盘", "中盤", "中押"]).is_some() {
        "R".to_owned()
    } else if first(&["time", "시간", "时", "時"]).is_some() {
        "T".to_owned()
    } else {
        // The number of moves may come first, so the margin is sought after the colour.
        let after = &lower[first(&["black", "white", "흑", "백", "黑", "黒", "白"]).unwrap_or(0)..];
        let half = first(&["半", "반"]).map(|_| 0.5);
        let margin = first_number(after).map(|whole| whole + half.unwrap_or(0.0)).or(half);
        margin.map(|margin| margin.to_string()).unwrap_or_default()
    };
    format!("{}+{how}", winner.letter())
}
