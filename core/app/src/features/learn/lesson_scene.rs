//! What a lesson shows.

use hoshi_rules::{Move, Scoring};

use super::course::{Ask, COURSE};
use super::lesson_step::LessonStep;
use crate::api::{CoachAction, Control, Event, Phase, RowGroup};
use crate::context::Context;
use crate::ui::board::{Needs, Scene};
use crate::ui::texts::Texts;

/// What the step says, or its comment once it has been tried.
pub fn text(texts: Texts, step: &LessonStep) -> String {
    let (parts, name) = (texts.parts(COURSE[step.chapter].message), step.exercise().name);
    let part = |name: &str| parts.iter().find(|part| part.0 == name).map(|part| part.1.clone());
    let comment = |is_right| part(&format!("{name}-{}", if is_right { "done" } else { "wrong" }));
    // After a right first move, the words about the first move no longer fit the board.
    let is_under_way = step.board.attempt.made() > if step.is_right().is_some() { 2 } else { 1 };
    let then = part(&format!("{name}-then")).filter(|_| is_under_way && !step.is_passed());
    then.or_else(|| step.is_right().and_then(comment)).or_else(|| part(name)).unwrap_or_default()
}

pub fn scene<'a>(step: &'a LessonStep, may_go_on: bool, cx: &Context) -> Scene<'a> {
    let (texts, chapter) = (cx.texts(), &COURSE[step.chapter]);
    let mut scene = step.board.scene(step.wants_move(), &step.marked, cx);
    scene.marks.count = step.count.as_ref();
    scene.marks.owners = step.count.as_ref().map(|count| &count.table(Scoring::Territory).owners);
    let is_game = step.exercise().ask == Ask::FirstCapture;
    let status = match (step.is_right(), step.board.hint) {
        (Some(true), _) if is_game => texts.get("learn-won"),
        (Some(false), _) if is_game => {
            let last = texts.last_turn(scene.game);
            texts.lines(last.into_iter().chain([texts.get("learn-lost")]))
        }
        (Some(true), _) => texts.get("learn-right"),
        (Some(false), _) => texts.get("learn-wrong"),
        (None, Some(hint)) => texts.hint(scene.game.size(), hint.into()),
        _ if step.question().is_some() => texts.get("learn-choose"),
        _ if step.wants_move() && !step.is_text() => texts.get("status-your-turn"),
        _ => String::new(),
    };
    let place = [
        ("lesson", texts.get(chapter.message).into()),
        ("step", (step.number + 1).into()),
        ("total", chapter.steps.len().into()),
    ];
    Scene {
        needs: Needs { prose: true, ..scene.needs },
        phase: if step.is_right() == Some(true) { Phase::Finished } else { Phase::Playing },
        title: if chapter.steps.len() > 1 {
            texts.with("learn-title", &place)
        } else {
            texts.get(chapter.message)
        },
        status,
        alert: step.is_right() == Some(false),
        controls: controls(texts, step, may_go_on),
        details: vec![RowGroup::paragraph(text(texts, step))],
        ..scene
    }
    .with_input_status(&cx.display)
}

fn controls(texts: Texts, step: &LessonStep, may_go_on: bool) -> Vec<Control> {
    let answer = |number: i32| {
        let action = CoachAction::Answer { number };
        Control::new(format!("answer-{number}"), number.to_string(), Event::Coach { action })
    };
    let first = match step.board.attempt.made() {
        0 => texts.coach("action-previous", CoachAction::Previous).enabled_if(step.number > 0),
        _ => texts
            .coach("action-again", CoachAction::StartOver)
            .primary_if(step.is_right() == Some(false)),
    };
    let next = texts.coach("action-next", CoachAction::Next).enabled_if(may_go_on);
    let next = next.primary_if(step.is_right() == Some(true) || step.is_text());
    let help = if step.allows(Move::Pass) {
        texts.control("action-pass", Event::Pass)
    } else {
        texts.coach("action-hint", CoachAction::Hint)
    };
    match (step.exercise().ask, step.question()) {
        (Ask::FirstGame, _) => {
            vec![texts.coach("action-start", CoachAction::Next).primary()]
        }
        (_, Some((options, _))) if !step.is_passed() => options.map(answer).into(),
        (Ask::Read, _) | (_, Some(_)) => vec![first, next],
        _ => vec![first, help.enabled_if(step.offers_help()), next],
    }
}
