//! Guessing each next move of a record.

use hoshi_rules::{Move, Point};

use super::document::Document;
use crate::api::HapticCue;
use crate::context::Context;
use crate::ui::texts::Texts;

/// After so many wrong guesses the move is shown.
const TRIES: usize = 3;
/// A guess so near is in the right area.
const NEAR: u8 = 2;

#[derive(Default)]
pub struct Guesser {
    /// The moves found at the first try, and all that were asked.
    right: usize,
    total: usize,
    /// For the move that is being asked.
    pub wrong: Vec<Point>,
    /// The id of a message about the last guess.
    verdict: Option<&'static str>,
}

/// The next stone of the line, with its number. Passes are not asked.
fn answer(document: &Document) -> Option<(usize, Point)> {
    let (cursor, size) = (document.cursor(), document.record().info.size);
    let own = cursor.has_moves_left().then(|| cursor.node());
    let moves =
        own.into_iter().chain(document.line().ahead(cursor)).filter_map(|node| node.played(size));
    let mut numbered = (cursor.move_number() + 1..).zip(moves);
    numbered.find_map(|(number, (_, played))| Some((number, played.point()?)))
}

impl Guesser {
    pub fn guess(&mut self, played: Move, document: &mut Document, cx: &mut Context) {
        let (Some(guessed), Some((_, point))) = (played.point(), answer(document)) else { return };
        if guessed == point {
            self.right += usize::from(self.wrong.is_empty());
            return self.reveal("guess-right", document, cx);
        }
        if !self.wrong.contains(&guessed) {
            self.wrong.push(guessed);
        }
        if self.wrong.len() == TRIES {
            return self.give_up(document, cx);
        }
        self.verdict = Some(if guessed.reach(point) <= NEAR { "guess-near" } else { "guess-far" });
        cx.effects.haptic(HapticCue::Refusal);
        cx.effects.announce_status();
    }

    pub fn give_up(&mut self, document: &mut Document, cx: &mut Context) {
        self.reveal("guess-shown", document, cx);
    }

    /// The position was changed by other means.
    pub fn forget_move(&mut self) {
        (self.wrong, self.verdict) = Default::default();
    }

    pub fn status(&self, document: &Document, texts: Texts) -> String {
        let color = [("color", texts.color(document.cursor().game().to_move()).into())];
        let next = match answer(document) {
            _ if !self.wrong.is_empty() => None,
            Some(_) => Some(texts.with("guess-ask", &color)),
            None => Some(texts.get("guess-over")),
        };
        let score = [("right", self.right.into()), ("total", self.total.into())];
        let news = texts.sentences(self.verdict.map(|it| texts.get(it)).into_iter().chain(next));
        texts.lines([news, texts.with("guess-score", &score)])
    }

    fn reveal(&mut self, verdict: &'static str, document: &mut Document, cx: &mut Context) {
        let Some((number, _)) = answer(document) else { return };
        document.walk(|cursor, line| line.seek(cursor, number));
        self.wrong.clear();
        (self.total, self.verdict) = (self.total + 1, Some(verdict));
        cx.effects.sound_move(document.cursor().game());
        cx.effects.announce_status();
    }
}
