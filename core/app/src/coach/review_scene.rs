//! What the review screen shows: the game, the graph of the lead, and the costliest moves.

use hoshi_coach::{Mistake, Review};

use super::review::Study;
use crate::board::Scene;
use crate::draw::{Chart, Sign};
use crate::state::State;
use crate::{CoachAction, Control, Event, Phase, Row, RowGroup};

/// For a move that lost so many points, the board shows the better one.
const WORTH_SHOWING: f32 = 2.0;

impl State {
    pub(super) fn review_scene<'a>(&self, mut scene: Scene<'a>, study: &Study) -> Scene<'a> {
        let (texts, review, size) = (self.texts, &study.review, study.game.size());
        let made = review.reviewed(study.moves).filter(|made| made.points_lost >= WORTH_SHOWING);
        if let Some(made) = made {
            scene.marks.sign(made.played.point(), Sign::Mistake(made.color));
            scene
                .marks
                .sign(made.best.point().filter(|&at| study.game.board()[at].is_none()), Sign::Hint);
        }
        let percent = [("percent", ((100.0 * review.progress()) as u8).into())];
        let run = |message, on| texts.coach(message, CoachAction::RunReview { on });
        let (news, third) = match (review.next_batch(), review.mistakes().first()) {
            (Some(_), _) if study.is_stopped => (
                Some(texts.with("review-stopped", &percent)),
                run("action-go-on", true).primary_if(true),
            ),
            (Some(_), _) => {
                (Some(texts.with("review-progress", &percent)), run("action-stop", false))
            }
            (None, worst) => {
                let number = worst.map_or(0, |worst| worst.made.number as i32);
                let show = texts.coach("action-mistakes", CoachAction::ShowMistake { number });
                let last =
                    study.game.turns().last().map(|turn| texts.turn(study.game.board(), turn));
                (
                    made.map(|made| texts.loss(size, made)).or(last),
                    show.primary_if(true).enabled_if(number > 0),
                )
            }
        };
        let lead = review.black_lead(study.moves).map(|lead| texts.rough_lead(lead));
        Scene {
            phase: Phase::Replay,
            title: texts.move_title(study.moves, review.move_count()),
            moves: study.moves,
            names: study.names.clone(),
            status: texts.lines(news.into_iter().chain(lead)),
            controls: texts.steppers(study.moves, review.move_count(), third),
            tools: vec![texts.coach("action-share", CoachAction::ShareReview)],
            details: self.mistake_list(review),
            chart: Some(Chart {
                leads: (0..=review.move_count())
                    .map(|position| review.black_lead(position))
                    .collect(),
                shown: study.moves,
                mistakes: review.mistakes().iter().map(|mistake| mistake.made.number).collect(),
            }),
            ..scene
        }
    }

    fn mistake_list(&self, review: &Review) -> Vec<RowGroup> {
        let (texts, size) = (self.texts, review.record().info.size);
        let entry = |(place, mistake): (usize, &Mistake)| {
            let action = CoachAction::ShowMistake { number: mistake.made.number as i32 };
            let label = texts.loss(size, mistake.made);
            let control =
                Control::new(format!("mistake-{}", place + 1), label, Event::Coach { action });
            Row::entry(control, Some(texts.reason(size, mistake.reason)))
        };
        let mut rows: Vec<Row> = review.mistakes().iter().enumerate().map(entry).collect();
        if rows.is_empty() && review.next_batch().is_none() {
            rows.push(Row::Paragraph { text: texts.get("review-clean") });
        }
        let heading = texts.get(if review.side().is_some() {
            "review-own-heading"
        } else {
            "review-heading"
        });
        let list = (!rows.is_empty()).then(|| RowGroup::headed(heading, rows));
        list.into_iter().chain([RowGroup::paragraph(texts.get("review-explore"))]).collect()
    }
}
