//! The board for someone who cannot see it.

use hoshi_rules::{Board, Color, Grid, Point, Status, Turn};

use super::Geometry;
use crate::draw::{Marks, Sign};
use crate::{Frame, SpokenPoint, Texts};

pub fn points(texts: Texts, at: &Geometry, board: &Board, marks: &Marks<'_>) -> Vec<SpokenPoint> {
    let size = board.size();
    let mut facts = Grid::from_fn(size, |point| {
        let content = texts.get(match board[point] {
            Some(Color::Black) => "spoken-black",
            Some(Color::White) => "spoken-white",
            None => "spoken-empty",
        });
        vec![size.vertex(point), content]
    });
    let mut note = |points: &[Point], fact: String| {
        points.iter().for_each(|&point| facts[point].push(fact.clone()));
    };
    if let Some(count) = marks.count {
        count.shapes.iter().for_each(|shape| note(&shape.stones, texts.status(shape.status)));
    } else {
        for string in board.strings() {
            let liberties = board.liberties(string[0]).len();
            note(&string, texts.with("spoken-liberties", &[("count", liberties.into())]));
        }
    }
    note(marks.last_move.as_slice(), texts.get("spoken-last-move"));
    note(marks.ko.as_slice(), texts.get("spoken-ko"));
    note(marks.ghost.map(|(point, _)| point).as_slice(), texts.get("spoken-ghost"));
    note(marks.open_borders, texts.get("spoken-open-border"));
    for color in Color::BOTH {
        let fact = texts.with("spoken-owner", &[("color", texts.color(color).into())]);
        note(&marks.owned_by(color, board).collect::<Vec<_>>(), fact);
    }
    for &(point, sign) in &marks.signs {
        facts[point].extend(texts.sign(sign));
    }
    let spoken = |(point, facts): (Point, &Vec<String>)| SpokenPoint {
        point: point.into(),
        frame: Frame::around(at.spot(point), at.spacing, at.spacing),
        label: texts.listed(facts.iter().cloned()),
    };
    facts.iter().map(spoken).collect()
}

impl Texts {
    fn sign(self, sign: Sign) -> Option<String> {
        Some(match sign {
            Sign::Target => self.get("spoken-target"),
            Sign::Hint => self.get("spoken-hint"),
            Sign::Mistake(_) => self.get("spoken-mistake"),
            // The liberties are spoken anyway.
            Sign::Atari => return None,
            Sign::Number(number) => self.with("spoken-number", &[("number", number.into())]),
            Sign::Likely(color, _) => {
                self.with("spoken-likely", &[("color", self.color(color).into())])
            }
        })
    }

    pub(crate) fn status(self, status: Status) -> String {
        self.get(match status {
            Status::Alive => "shape-alive",
            Status::UnconditionallyAlive => "shape-unconditionally-alive",
            Status::Dead => "shape-dead",
            Status::Seki => "shape-seki",
        })
    }

    /// A move, with what it captured.
    pub(crate) fn turn(self, board: &Board, turn: &Turn) -> String {
        let color = ("color", self.color(turn.color).into());
        let Some(point) = turn.played.point() else {
            return self.with("status-passed", &[color]);
        };
        let point = ("point", board.size().vertex(point).into());
        let is_suicide = turn.removed.first().is_some_and(|&(_, owner)| owner == turn.color);
        let message = if is_suicide { "spoken-suicide" } else { "spoken-move" };
        self.with(message, &[color, point, ("count", turn.removed.len().into())])
    }
}
