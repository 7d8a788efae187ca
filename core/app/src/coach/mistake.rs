//! One mistake of a review: the position before it, the better move, and why.

use hoshi_coach::{MOST_PROBLEMS, Mistake, problem_sgf};
use hoshi_rules::Game;

use super::review::Study;
use crate::board::Scene;
use crate::draw::Sign;
use crate::failure::Step;
use crate::state::State;
use crate::{CoachAction, Phase, Row, RowGroup, Screen};

pub struct ShownMistake {
    /// As it was when it was opened. A review that is still running may yet drop it.
    pub mistake: Mistake,
    /// Before the move.
    pub game: Game,
    is_kept: bool,
}

impl Study {
    /// The mistake's place in the list, from 0.
    fn place(&self) -> Option<usize> {
        let number = self.mistake.as_ref()?.mistake.made.number;
        self.review.mistakes().iter().position(|listed| listed.made.number == number)
    }
}

impl State {
    pub(super) fn show_mistake(&mut self, number: usize) -> Step {
        let Some(study) = &mut self.coach.study else { return Ok(()) };
        let found = study.review.mistakes().iter().find(|listed| listed.made.number == number);
        let Some(mistake) = found.cloned() else { return Ok(()) };
        study.mistake =
            Some(ShownMistake { mistake, game: study.review.game(number - 1), is_kept: false });
        self.coach.seek(number);
        self.open(Screen::Mistake)?;
        self.announce_status();
        Ok(())
    }

    pub(super) fn next_mistake(&mut self) -> Step {
        let Some(study) = &self.coach.study else { return Ok(()) };
        match study.review.mistakes().get(study.place().map_or(0, |place| place + 1)) {
            Some(next) => self.show_mistake(next.made.number),
            None => self.open(Screen::Review),
        }
    }

    pub(super) fn keep_mistake(&mut self) -> Step {
        let shown = self.coach.study.as_mut().and_then(|study| study.mistake.as_mut());
        let Some(ShownMistake { mistake, game, is_kept }) = shown else { return Ok(()) };
        let why = self.texts.reason(game.size(), mistake.reason);
        let text = self
            .texts
            .lines([self.texts.get("drill-best"), self.texts.loss(game.size(), mistake.made)]);
        let sgf = problem_sgf(game, mistake.made.best, mistake.made.played, &text, &why);
        self.store.keep_problem(&sgf, MOST_PROBLEMS as u32)?;
        *is_kept = true;
        Ok(())
    }

    pub(super) fn mistake_scene<'a>(
        &self,
        mut scene: Scene<'a>,
        study: &Study,
    ) -> Option<Scene<'a>> {
        let (texts, ShownMistake { mistake, game, is_kept }) =
            (self.texts, study.mistake.as_ref()?);
        let (made, size) = (mistake.made, game.size());
        scene.marks.sign(made.played.point(), Sign::Mistake(made.color));
        scene.marks.sign(made.best.point(), Sign::Hint);
        let stones = mistake.stones.iter().copied().filter(|&at| game.board()[at].is_some());
        scene.marks.sign(stones, Sign::Target);
        let total = study.review.mistakes().len();
        let numbered = |place: usize| {
            texts.with(
                "review-mistake-title",
                &[("number", (place + 1).into()), ("total", total.into())],
            )
        };
        let keep = match is_kept {
            true => Row::Paragraph { text: texts.get("review-kept") },
            false => Row::Button { control: texts.coach("action-keep", CoachAction::KeepMistake) },
        };
        Some(Scene {
            phase: Phase::Replay,
            title: study
                .place()
                .map_or_else(|| texts.move_title(made.number, study.review.move_count()), numbered),
            moves: made.number - 1,
            names: study.names.clone(),
            status: texts.loss(size, made),
            controls: vec![
                texts.coach("action-try", CoachAction::TryAgain),
                texts.coach("action-line", CoachAction::ShowLine),
                texts.coach("action-next", CoachAction::Next).primary_if(true),
            ],
            details: vec![
                RowGroup::paragraph(texts.explanation(size, mistake)),
                RowGroup::plain(vec![keep]),
            ],
            ..scene
        })
    }
}
