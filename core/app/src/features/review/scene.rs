//! What the review screen shows: the game, the graph of the lead, and the costliest moves.

use hoshi_coach::{Mistake, Review};

use crate::api::{CoachAction, Control, ControlIcon, Event, Phase, Row, RowGroup};
use crate::ui::board::{Needs, Scene};
use crate::ui::draw::{Chart, Sign};
use crate::ui::rows::move_steppers;
use crate::ui::texts::Texts;

/// For a move that lost so many points, the board shows the better one.
const WORTH_SHOWING: f32 = 2.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RunState {
    Running,
    Stopped,
    Done,
}

/// Completes the scene of one position of the game.
pub fn scene<'a>(
    mut scene: Scene<'a>,
    review: &Review,
    state: RunState,
    texts: Texts,
) -> Scene<'a> {
    let (game, moves, size) = (scene.game, scene.moves, scene.game.size());
    let made = review.reviewed(moves).filter(|made| made.points_lost >= WORTH_SHOWING);
    if let Some(made) = made {
        scene.marks.sign(made.played.point(), Sign::Mistake(made.color));
        scene.marks.sign(made.best.point().filter(|&at| game.board()[at].is_none()), Sign::Hint);
    }
    let percent = [("percent", ((100.0 * review.progress()) as u8).into())];
    let run = |message, on| texts.coach(message, CoachAction::RunReview { on });
    let (news, third) = match state {
        RunState::Stopped => {
            (Some(texts.with("review-stopped", &percent)), run("action-go-on", true).primary())
        }
        RunState::Running => {
            (Some(texts.with("review-progress", &percent)), run("action-stop", false))
        }
        RunState::Done => {
            let number = review.mistakes().first().map_or(0, |worst| worst.made.number as i32);
            let show = texts.coach("action-mistakes", CoachAction::ShowMistake { number });
            let last = texts.last_turn(game);
            (
                made.map(|made| texts.loss(size, made)).or(last),
                show.primary().enabled_if(number > 0),
            )
        }
    };
    let lead = review.black_lead(moves).map(|lead| texts.rough_lead(lead));
    Scene {
        needs: Needs { details: true, tools: 1, ..Needs::default() },
        names_points: true,
        phase: Phase::Replay,
        title: texts.move_title(moves, review.move_count()),
        slider: Some(review.move_count()),
        status: texts.lines(news.into_iter().chain(lead)),
        controls: move_steppers(texts, moves, review.move_count(), third),
        tools: vec![
            texts.coach("action-share", CoachAction::ShareReview).with_icon(ControlIcon::Share),
        ],
        details: mistake_list(review, state, texts),
        chart: Some(Chart {
            leads: (0..=review.move_count()).map(|position| review.black_lead(position)).collect(),
            shown: moves,
            mistakes: review.mistakes().iter().map(|mistake| mistake.made.number).collect(),
        }),
        ..scene
    }
}

fn mistake_list(review: &Review, state: RunState, texts: Texts) -> Vec<RowGroup> {
    let size = review.record().info.size;
    let entry = |(place, mistake): (usize, &Mistake)| {
        let action = CoachAction::ShowMistake { number: mistake.made.number as i32 };
        let label = texts.loss(size, mistake.made);
        let control =
            Control::new(format!("mistake-{}", place + 1), label, Event::Coach { action });
        Row::entry(control, Some(texts.reason(size, mistake.reason)))
    };
    let mut rows: Vec<Row> = review.mistakes().iter().enumerate().map(entry).collect();
    if rows.is_empty() && state == RunState::Done {
        rows.push(Row::Paragraph { text: texts.get("review-clean") });
    }
    let heading =
        texts.get(if review.side().is_some() { "review-own-heading" } else { "review-heading" });
    let list = (!rows.is_empty()).then(|| RowGroup::headed(heading, rows));
    list.into_iter().chain([RowGroup::paragraph(texts.get("review-explore"))]).collect()
}
