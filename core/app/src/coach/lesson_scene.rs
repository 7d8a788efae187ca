//! What a lesson shows.

use hoshi_rules::{Move, Scoring};

use super::course::{Ask, COURSE};
use super::lesson::Lesson;
use crate::board::{Scene, Table};
use crate::draw::Sign;
use crate::state::State;
use crate::{CoachAction, Control, Event, Phase, RowGroup};

impl State {
    pub(super) fn lesson_text(&self, lesson: &Lesson) -> String {
        let (parts, name) =
            (self.texts.parts(COURSE[lesson.chapter].message), lesson.exercise().name);
        let part = |name: &str| parts.iter().find(|part| part.0 == name).map(|part| part.1.clone());
        let comment =
            |is_right| part(&format!("{name}-{}", if is_right { "done" } else { "wrong" }));
        lesson.is_right().and_then(comment).or_else(|| part(name)).unwrap_or_default()
    }

    pub(super) fn lesson_scene<'a>(
        &self,
        mut scene: Scene<'a>,
        lesson: &'a Lesson,
        table: Table<'_>,
    ) -> Scene<'a> {
        let (texts, chapter) = (self.texts, &COURSE[lesson.chapter]);
        let (start, board) = (lesson.attempt.problem().start.board(), table.game.board());
        scene
            .marks
            .sign(lesson.marked.iter().copied().filter(|&at| board[at] == start[at]), Sign::Target);
        scene.marks.count = lesson.count.as_ref();
        scene.marks.owners =
            lesson.count.as_ref().map(|count| &count.table(Scoring::Territory).owners);
        let is_game = lesson.exercise().ask == Ask::FirstCapture;
        let status = match (lesson.is_right(), self.coach.hint) {
            (Some(true), _) if is_game => texts.get("learn-won"),
            (Some(false), _) if is_game => {
                let last = table.game.turns().last().map(|turn| texts.turn(board, turn));
                texts.lines(last.into_iter().chain([texts.get("learn-lost")]))
            }
            (Some(true), _) => texts.get("learn-right"),
            (Some(false), _) => texts.get("learn-wrong"),
            (None, Some(hint)) => texts.hint(board.size(), hint.into()),
            _ if lesson.question().is_some() => texts.get("learn-choose"),
            _ if lesson.is_text() => String::new(),
            _ if table.may_move => texts.get("status-your-turn"),
            _ => String::new(),
        };
        let place = [
            ("lesson", texts.get(chapter.message).into()),
            ("step", (lesson.step + 1).into()),
            ("total", chapter.steps.len().into()),
        ];
        Scene {
            phase: if lesson.is_right() == Some(true) { Phase::Finished } else { Phase::Playing },
            title: if chapter.steps.len() > 1 {
                texts.with("learn-title", &place)
            } else {
                texts.get(chapter.message)
            },
            status,
            alert: lesson.is_right() == Some(false),
            controls: self.lesson_controls(lesson),
            details: vec![RowGroup::paragraph(self.lesson_text(lesson))],
            ..scene
        }
    }

    fn lesson_controls(&self, lesson: &Lesson) -> Vec<Control> {
        let texts = self.texts;
        let answer = |number: i32| {
            let action = CoachAction::Answer { number };
            Control::new(format!("answer-{number}"), number.to_string(), Event::Coach { action })
        };
        let first = match lesson.attempt.made() {
            0 => texts.coach("action-previous", CoachAction::Previous).enabled_if(lesson.step > 0),
            _ => texts
                .coach("action-again", CoachAction::StartOver)
                .primary_if(lesson.is_right() == Some(false)),
        };
        let next = texts.coach("action-next", CoachAction::Next).enabled_if(self.may_go_on(lesson));
        let next = next.primary_if(lesson.is_right() == Some(true) || lesson.is_text());
        let help = if lesson.allows(Move::Pass) {
            texts.control("action-pass", Event::Pass)
        } else {
            texts.coach("action-hint", CoachAction::Hint)
        };
        match (lesson.exercise().ask, lesson.question()) {
            (Ask::FirstGame, _) => {
                vec![texts.coach("action-start", CoachAction::Next).primary_if(true)]
            }
            (_, Some((options, _))) if !lesson.is_passed() => options.map(answer).into(),
            (Ask::Read, _) | (_, Some(_)) => vec![first, next],
            _ => vec![first, help.enabled_if(lesson.wants_move()), next],
        }
    }
}
