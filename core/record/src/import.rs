//! What the readers of the line-based formats share: they all build an SGF tree with one line.

use hoshi_rules::{Color, Move, Point, Preset, Size};

use crate::error::{Cause, ReadError, excerpt};
use crate::handicap;
use crate::sgf::is_blank;
use crate::tree::{NodeId, Tree};
use crate::value::parse_size;
use crate::warning::{Warning, Warnings};

pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().map(|line| line.trim_matches(is_blank))
}

/// What follows `prefix`, in any letter case.
pub(crate) fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

pub(crate) struct Import<'a> {
    text: &'a str,
    pub tree: Tree,
    last: NodeId,
}

impl<'a> Import<'a> {
    pub fn new(text: &'a str) -> Import<'a> {
        Import { text, tree: Tree::default(), last: Tree::ROOT }
    }

    /// Sets a property of the game, unless the value is empty.
    pub fn set(&mut self, name: &str, value: &str) {
        self.tree.set_in_root(name, value.trim());
    }

    pub fn set_size(&mut self, written: &str) -> Result<Size, ReadError> {
        self.set("SZ", written);
        parse_size(written).map_err(|cause| cause.at(self.text, written))
    }

    pub fn set_player(&mut self, color: Color, name: &str, rank: &str) {
        self.set(&format!("P{}", color.letter()), name);
        self.set(&format!("{}R", color.letter()), rank);
    }

    /// Takes the year, month and day from the start of a date in any punctuation.
    pub fn set_date(&mut self, written: &str) {
        let runs = written.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
        let parts = match runs.take(3).collect::<Vec<_>>()[..] {
            [packed, ..] if packed.len() >= 8 => [&packed[..4], &packed[4..6], &packed[6..8]],
            [year, month, day] if year.len() == 4 => [year, month, day],
            _ => return self.set("DT", written),
        };
        self.set("DT", &format!("{}-{:0>2}-{:0>2}", parts[0], parts[1], parts[2]));
    }

    /// Korean servers name no rules. They count territory, even in games that they relay from China.
    /// This comes after the moves, which show where the handicap stones are.
    pub fn set_korean_terms(
        &mut self,
        size: Size,
        komi: f64,
        stones: usize,
        warnings: &mut Warnings,
    ) {
        warnings.add(Warning::GuessedRules(Preset::Korean));
        self.set("RU", "Korean");
        self.set("KM", &komi.to_string());
        if stones > 0 {
            self.set("HA", &stones.to_string());
        }
        handicap::place(&mut self.tree, size, stones);
    }

    /// Adds the move that was read from `line`, or reports that none could be.
    pub fn play(&mut self, line: &str, read: Option<(Color, Move)>) -> Result<(), ReadError> {
        let (color, played) = read.ok_or_else(|| self.unreadable(line))?;
        if self.tree.is_full() {
            return Err(Cause::TooManyNodes.at(self.text, line));
        }
        self.last = self.tree.add_move_unchecked(self.last, color, played);
        Ok(())
    }

    pub fn unreadable(&self, line: &str) -> ReadError {
        Cause::UnreadableMove(excerpt(line)).at(self.text, line)
    }

    pub fn missing(&self, section: &'static str) -> ReadError {
        Cause::MissingSection(section).at(self.text, &self.text[self.text.len()..])
    }
}

/// These formats write a pass as a point off the board.
pub(crate) fn move_at(size: Size, x: i32, y: i32) -> Move {
    let point = u8::try_from(x).ok().zip(u8::try_from(y).ok()).map(|(x, y)| Point::new(x, y));
    point.filter(|&point| size.contains(point)).map_or(Move::Pass, Move::Play)
}

pub(crate) fn color_of(letter: u8) -> Option<Color> {
    Color::BOTH.into_iter().find(|color| color.letter() == char::from(letter.to_ascii_uppercase()))
}
