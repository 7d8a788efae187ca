//! One mistake of a review: the position before it, the better move, and why.

use hoshi_engine::Snapshot;
use hoshi_rules::Move;

use super::keeper::Keeper;
use super::scene::mark_mistake;
use crate::api::{CoachAction, Event, Phase, Row, RowGroup, Screen};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::route::{Branch, ListedMistake, Route};
use crate::services::jobs::Answer;
use crate::services::scheduler::Work;
use crate::ui::Content;
use crate::ui::board::{BoardInput, Intent, Mode, Needs, Scene};
use crate::ui::failure::Step;

pub struct MistakeScreen {
    listed: ListedMistake,
    /// While it is being kept.
    keeper: Option<Keeper>,
    search: Option<Snapshot>,
    is_kept: bool,
    input: BoardInput,
}

/// Opens a variation, and plays its first move as the user would there.
pub fn begin_variation(played: Move, from: Branch, cx: &mut Context) {
    cx.open(Route::Variation { from: Box::new(from), moves: Vec::new() });
    cx.send(played.point().map_or(Event::Pass, |point| Event::Click { point: point.into() }));
}

impl MistakeScreen {
    pub fn new(listed: ListedMistake) -> MistakeScreen {
        MistakeScreen {
            listed,
            keeper: None,
            search: None,
            is_kept: false,
            input: BoardInput::default(),
        }
    }

    fn explore(&self, moves: Vec<Move>, cx: &mut Context) {
        cx.open(Route::Variation { from: Box::new(self.listed.before.clone()), moves });
    }

    fn begin_keeping(&mut self) {
        let ListedMistake { mistake, before, .. } = &self.listed;
        let (mistake, game, permit) = (mistake.clone(), before.game.clone(), before.permit);
        self.keeper = Some(Keeper { mistake, game, permit });
    }

    /// With what the search has found so far.
    fn finish_keeping(&mut self, cx: &mut Context) -> Step {
        let Some(keeper) = self.keeper.take() else { return Ok(()) };
        keeper.keep(self.search.as_ref(), cx)?;
        self.is_kept = true;
        Ok(())
    }
}

impl Controller for MistakeScreen {
    fn screen(&self) -> Screen {
        Screen::Mistake
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        match message {
            Message::Board(Intent::Play(played)) => {
                self.input = BoardInput::default();
                begin_variation(played, self.listed.before.clone(), cx);
            }
            Message::Coach(CoachAction::TryAgain) => self.explore(Vec::new(), cx),
            Message::Coach(CoachAction::ShowLine) => {
                self.explore(self.listed.mistake.line.clone(), cx)
            }
            Message::Coach(CoachAction::KeepMistake) => self.begin_keeping(),
            Message::Candidates(so_far) => self.search = Some(so_far.snapshot),
            Message::Answer(Answer::Explored(found)) => {
                self.search = Some(found.snapshot);
                self.finish_keeping(cx)?;
            }
            Message::JobFailed | Message::Closing => self.finish_keeping(cx)?,
            // The screen beneath has the list, which may have changed meanwhile.
            Message::Coach(action @ (CoachAction::Next | CoachAction::ShowMistake { .. })) => {
                cx.close();
                cx.send(Event::Coach { action });
            }
            _ => {}
        }
        Ok(())
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let (texts, ListedMistake { mistake, before, place, names }) = (cx.texts(), &self.listed);
        let (made, game) = (mistake.made, &before.game);
        let mut scene = Scene::new(&cx.display, game, self.input, Mode::Move);
        mark_mistake(&mut scene.marks, mistake, game);
        let keep = match self.is_kept {
            true => Row::Paragraph { text: texts.get("review-kept") },
            false if self.keeper.is_some() => Row::Paragraph { text: texts.get("review-keeping") },
            false => Row::Button { control: texts.coach("action-keep", CoachAction::KeepMistake) },
        };
        let place = [("number", place.0.into()), ("total", place.1.into())];
        let scene = Scene {
            needs: Needs { details: true, ..Needs::default() },
            names_points: true,
            phase: Phase::Replay,
            title: texts.with("review-mistake-title", &place),
            moves: made.number - 1,
            names: names.clone(),
            status: texts.loss(game.size(), made),
            controls: vec![
                texts.coach("action-try", CoachAction::TryAgain),
                texts.coach("action-line", CoachAction::ShowLine),
                texts.coach("action-next", CoachAction::Next).primary(),
            ],
            details: vec![
                RowGroup::paragraph(texts.explanation(game.size(), mistake)),
                RowGroup::plain(vec![keep]),
            ],
            ..scene
        };
        scene.with_input_status(&cx.display).into()
    }

    fn job(&self, _: &Context) -> Option<Work<'_>> {
        self.keeper.as_ref().map(Keeper::job)
    }

    fn input(&mut self) -> Option<&mut BoardInput> {
        Some(&mut self.input)
    }
}
