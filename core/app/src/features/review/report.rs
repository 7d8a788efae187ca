//! The page that sums up a review, and chooses which mistakes are listed.

use hoshi_coach::{Mistake, ReviewedMove, Stage, Tally};
use hoshi_rules::Color;

use super::screen::{ReviewScreen, RunState};
use crate::api::{CoachAction, Control, Event, Row, RowGroup, Screen, TableLine};
use crate::context::Context;
use crate::ui::rows::{Menu, choice, note};
use crate::ui::texts::Texts;

/// The least losses that can be chosen, in points.
const LEAST_LOSSES: [i32; 3] = [2, 5, 10];

pub fn page(screen: &ReviewScreen, cx: &Context) -> Menu {
    let (texts, review) = (cx.texts(), &screen.game.review);
    let table = |id: &str, cell: fn(Tally) -> String| {
        let line = |stage: Stage| {
            let tallies = Color::BOTH.map(|color| review.tally(color, stage));
            let name = texts.get(match stage {
                Stage::Opening => "stage-opening",
                Stage::MiddleGame => "stage-middle-game",
                Stage::Endgame => "stage-endgame",
            });
            let cells = [name].into_iter().chain(tallies.map(cell)).collect();
            tallies.iter().any(|it| it.moves > 0).then_some(TableLine { cells, bold: false })
        };
        let colors = Color::BOTH.map(|color| texts.color(color));
        let header = [String::new()].into_iter().chain(colors).collect();
        Row::Table {
            id: id.to_owned(),
            header,
            lines: Stage::ALL.into_iter().filter_map(line).collect(),
        }
    };
    let highlight = |made: ReviewedMove| {
        let event = Event::Coach { action: CoachAction::ShowMove { number: made.number as i32 } };
        let label = texts.verdict(review.record().info.size, made);
        let control = Control::new(format!("good-move-{}", made.number), label, event);
        Row::entry(control, Some(texts.get("review-punished")))
    };
    let losses = table("losses", |tally| format!("{:.0}", tally.points_lost));
    let mut good = vec![table("good-moves", |it| format!("{} / {}", it.good_moves, it.moves))];
    good.extend(review.highlights().into_iter().map(highlight));

    let unfinished = (screen.state() != RunState::Done).then_some("review-unfinished");
    let caveats = screen.caveat(cx).into_iter().chain(unfinished);
    let mut groups = Vec::from_iter(caveats.map(|message| note(texts, message)));
    groups.push(RowGroup::headed(texts.get("review-losses"), vec![losses]));
    groups.push(RowGroup::plain(choices(screen, texts)));
    groups.extend(mistake_list(screen, texts));
    groups.push(RowGroup::headed(texts.get("review-good-moves"), good));
    Menu {
        title: "title-summary",
        groups,
        footer: vec![texts.opener("title-habits", Screen::Habits)],
    }
}

fn choices(screen: &ReviewScreen, texts: Texts) -> Vec<Row> {
    let of_side = |side: Option<Color>| Event::Coach {
        action: CoachAction::ListSide { side: side.map(Into::into) },
    };
    let sides = [None, Some(Color::Black), Some(Color::White)].map(|side| {
        let label = side.map_or_else(|| texts.get("review-both"), |color| texts.color(color));
        (side.map_or("both", Color::name), label, of_side(side))
    });
    let from = |points| Event::Coach { action: CoachAction::ListFrom { points } };
    let losses = LEAST_LOSSES.map(|points| (points, format!("≥ {points}"), from(points)));
    let losses = [(0, texts.get("review-worst"), from(0))].into_iter().chain(losses);
    vec![
        choice(texts, "review-side", &of_side(screen.game.review.side()), sides),
        choice(texts, "review-least", &from(screen.least_loss), losses),
    ]
}

pub fn mistake_list(screen: &ReviewScreen, texts: Texts) -> Option<RowGroup> {
    let (review, size) = (&screen.game.review, screen.position.size());
    let entry = |(place, mistake): (usize, &Mistake)| {
        let action = CoachAction::ShowMistake { number: mistake.made.number as i32 };
        let label = texts.loss(size, mistake.made);
        let control = Control::new(format!("mistake-{place}"), label, Event::Coach { action });
        Row::entry(control, Some(texts.reason(size, mistake.reason)))
    };
    let mut rows: Vec<Row> = (1..).zip(&screen.listed).map(entry).collect();
    if rows.is_empty() && screen.state() == RunState::Done {
        let message = if screen.least_loss > 0 { "review-none-listed" } else { "review-clean" };
        rows.push(Row::Paragraph { text: texts.get(message) });
    }
    let is_own = review.side().is_some() && review.side() == screen.game.own_side;
    let heading = texts.get(if is_own { "review-own-heading" } else { "review-heading" });
    (!rows.is_empty()).then(|| RowGroup::headed(heading, rows))
}
