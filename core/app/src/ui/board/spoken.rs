//! The board for someone who cannot see it.

use hoshi_record::Mark;
use hoshi_rules::{Board, Color, Grid, Point, Size};

use crate::api::{Frame, SpokenPoint};
use crate::ui::draw::{Marks, Markup, Sign};
use crate::ui::geometry::Geometry;
use crate::ui::texts::Texts;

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
        facts[point].extend(spoken_sign(texts, sign));
    }
    for (point, fact) in spoken_markup(texts, size, &marks.markup) {
        facts[point].push(fact);
    }
    let spoken = |(point, facts): (Point, &Vec<String>)| SpokenPoint {
        point: point.into(),
        frame: Frame::around(at.spot(point), at.spacing, at.spacing),
        label: texts.listed(facts.iter().cloned()),
        name: facts[0].clone(),
    };
    facts.iter().map(spoken).collect()
}

fn spoken_sign(texts: Texts, sign: Sign) -> Option<String> {
    Some(match sign {
        Sign::Target => texts.get("spoken-target"),
        Sign::Hint => texts.get("spoken-hint"),
        Sign::Mistake(_) => texts.get("spoken-mistake"),
        // The liberties are spoken anyway.
        Sign::Atari => return None,
        Sign::Number(number) => texts.with("spoken-number", &[("number", number.into())]),
        Sign::Likely(color, _) => {
            texts.with("spoken-likely", &[("color", texts.color(color).into())])
        }
    })
}

fn spoken_markup(texts: Texts, size: Size, markup: &Markup) -> Vec<(Point, String)> {
    let marks = markup.marks.iter().map(|mark| {
        let [from, to] = mark.ends();
        let words = match mark {
            Mark::Circle(_) => texts.get("tool-circle"),
            Mark::Square(_) => texts.get("tool-square"),
            Mark::Triangle(_) => texts.get("tool-triangle"),
            Mark::Cross(_) => texts.get("tool-cross"),
            Mark::Label(_, text) => texts.with("spoken-label", &[("text", text.into())]),
            Mark::Arrow(..) | Mark::Line(..) => {
                texts.with("spoken-arrow", &[("point", size.vertex(to).into())])
            }
            _ => texts.get("spoken-target"),
        };
        (from, words)
    });
    let branches = markup.branches.iter().map(|&(point, _)| (point, texts.get("spoken-branch")));
    let candidates = markup.candidates.iter().map(|it| {
        let figures = [("win", (&it.win).into()), ("lead", (&it.lead).into())];
        (it.point, texts.with("spoken-candidate", &figures))
    });
    let line = markup.line.iter().map(|&(point, _, number)| {
        (point, texts.with("spoken-number", &[("number", number.into())]))
    });
    marks.chain(branches).chain(candidates).chain(line).collect()
}
