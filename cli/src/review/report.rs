//! A review as JSON and as text.

use std::time::Duration;

use hoshi_app::Texts;
use hoshi_coach::{Mistake, Review, ReviewedMove, Stage};
use hoshi_rules::Color;
use serde::Serialize;
use serde_json::json;

use super::plot::plot;
use crate::batch::Report;

pub struct Reviewed {
    pub review: Review,
    pub texts: Texts,
    /// Until every position had a lead.
    pub graph_time: Duration,
    pub time: Duration,
}

fn hundredths(value: f32) -> f64 {
    // Adding zero turns −0 into 0.
    (f64::from(value) * 100.0).round() / 100.0 + 0.0
}

impl Report for Reviewed {
    fn json(&self) -> impl Serialize {
        let (review, size) = (&self.review, self.review.record().info.size);
        let made = |made: ReviewedMove| {
            json!({
                "number": made.number,
                "color": made.color.name(),
                "point": size.move_name(made.played),
                "points_lost": hundredths(made.points_lost),
                "best": size.move_name(made.best),
                "black_lead": hundredths(made.black_lead),
            })
        };
        let explained = |mistake: &Mistake| {
            json!({
                "number": mistake.made.number,
                "reason": mistake.reason.name(),
                "point": mistake.reason.point().map(|at| size.vertex(at)),
                "stones": Vec::from_iter(mistake.stones.iter().map(|&at| size.vertex(at))),
                "text": self.texts.explanation(size, mistake),
                "line": Vec::from_iter(mistake.line.iter().map(|&played| size.move_name(played))),
            })
        };
        let stage = |stage: Stage| {
            let [black, white] = Color::BOTH.map(|color| {
                let tally = review.tally(color, stage);
                json!({
                    "moves": tally.moves,
                    "good_moves": tally.good_moves,
                    "points_lost": hundredths(tally.points_lost),
                })
            });
            json!({"stage": stage.name(), "black": black, "white": white})
        };
        json!({
            "moves": Vec::from_iter(review.reviewed_moves().map(made)),
            "mistakes": Vec::from_iter(review.mistakes().iter().map(|mistake| mistake.made.number)),
            "explanations": Vec::from_iter(review.mistakes().iter().map(explained)),
            "highlights": Vec::from_iter(review.highlights().iter().map(|made| made.number)),
            "stages": Stage::ALL.map(stage),
            "visits": review.visits(),
            "graph_seconds": hundredths(self.graph_time.as_secs_f32()),
            "seconds": hundredths(self.time.as_secs_f32()),
        })
    }

    fn text(&self) -> Vec<String> {
        let (review, texts, size) = (&self.review, self.texts, self.review.record().info.size);
        let leads: Vec<f32> =
            (0..=review.move_count()).filter_map(|at| review.black_lead(at)).collect();
        let numbers: Vec<usize> =
            review.mistakes().iter().map(|mistake| mistake.made.number).collect();
        let mut lines = plot(&leads, &numbers);
        for (place, mistake) in (1..).zip(review.mistakes()) {
            let line: Vec<String> =
                mistake.line.iter().map(|&played| size.move_name(played)).collect();
            lines.extend([
                String::new(),
                format!("  {place}. {}", texts.loss(size, mistake.made)),
                format!("     {}", texts.explanation(size, mistake)),
                format!("     {}: {}", texts.get("action-line"), line.join(" ")),
            ]);
        }
        lines.extend(numbers.is_empty().then(|| format!("  {}", texts.get("review-clean"))));
        lines
    }
}
