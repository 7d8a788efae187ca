//! Moves that were not played, with the engine's word on each.

use hoshi_coach::swing;
use hoshi_engine::Analysis;
use hoshi_rules::{Color, Game, Move};

use crate::board::Scene;
use crate::computer::Work;
use crate::draw::Sign;
use crate::failure::Step;
use crate::state::State;
use crate::{CoachAction, Event, Screen};

/// A move that loses less than this is as good as the best.
const TOLERANCE: f32 = 1.0;

pub struct Variation {
    pub game: Game,
    /// Of the start, and of the position after each move.
    analyses: Vec<Option<Analysis>>,
    changes: u64,
    shows_hint: bool,
    pub is_stalled: bool,
}

impl Variation {
    fn made(&self) -> usize {
        self.analyses.len() - 1
    }

    fn play(&mut self, played: Move) {
        self.game.play_unchecked(self.game.to_move(), played);
        self.analyses.push(None);
        self.changed();
    }

    fn changed(&mut self) {
        (self.changes, self.shows_hint, self.is_stalled) = (self.changes + 1, false, false);
    }

    fn analysis(&self) -> Option<&Analysis> {
        self.analyses.last()?.as_ref()
    }

    /// How many moves back the position lies that is needed next: this one, then the one before.
    fn wanted(&self) -> Option<usize> {
        self.analyses.iter().rev().take(2).position(Option::is_none)
    }

    pub fn take(&mut self, analysis: Analysis) {
        if let Some(index) = self.wanted().map(|moves_back| self.made() - moves_back) {
            self.analyses[index] = Some(analysis);
        }
    }

    /// What the last move lost; `None` inside if it was the best.
    fn last_loss(&self) -> Option<Option<f32>> {
        let [.., Some(before), Some(after)] = &self.analyses[..] else { return None };
        let turn = self.game.turns().last()?;
        Some((turn.played != before.best()).then(|| swing(turn.color, before, after)))
    }
}

impl State {
    /// Branches off at a position of the reviewed game.
    fn branch(&mut self, position: usize, moves: &[Move]) -> Step {
        let Some(study) = &self.coach.study else { return Ok(()) };
        let known = study.review.finding(position).filter(|found| found.is_close_look());
        let known = known.map(|found| found.analysis.clone());
        let (game, analyses) = (study.review.game(position), vec![known]);
        let mut variation =
            Variation { game, analyses, changes: 0, shows_hint: false, is_stalled: false };
        moves.iter().for_each(|&played| variation.play(played));
        self.coach.variation = Some(variation);
        self.open(Screen::Variation)
    }

    pub(super) fn explore(&mut self, played: Move) -> Step {
        let Some(study) = &self.coach.study else { return Ok(()) };
        match (&mut self.coach.variation, &study.mistake) {
            (Some(variation), _) => variation.play(played),
            (None, Some(shown)) => self.branch(shown.mistake.made.number - 1, &[played])?,
            (None, None) => self.branch(study.moves, &[played])?,
        }
        self.coach.position_changed();
        self.tell_of_last_move();
        Ok(())
    }

    pub(super) fn explore_mistake(&mut self, with_line: bool) -> Step {
        let shown = self.coach.study.as_ref().and_then(|study| study.mistake.as_ref());
        let Some(mistake) = shown.map(|shown| shown.mistake.clone()) else { return Ok(()) };
        self.branch(mistake.made.number - 1, if with_line { &mistake.line } else { &[] })
    }

    pub fn undo_in_variation(&mut self) {
        if let Some(variation) = self.coach.variation.as_mut().filter(|it| it.made() > 0) {
            variation.game.undo();
            variation.analyses.pop();
            variation.changed();
            self.coach.position_changed();
            self.announce_status();
        }
    }

    pub(super) fn hint_in_variation(&mut self) {
        self.coach
            .variation
            .iter_mut()
            .for_each(|it| (it.shows_hint, it.is_stalled) = (true, false));
        self.coach.position_changed();
        self.announce_status();
    }

    pub(super) fn variation_work(&self) -> Option<Work> {
        let variation = self.coach.variation.as_ref().filter(|variation| !variation.is_stalled)?;
        Some(Work::Variation { changes: variation.changes, moves_back: variation.wanted()? })
    }

    pub(super) fn variation_scene<'a>(
        &self,
        mut scene: Scene<'a>,
        variation: &Variation,
    ) -> Scene<'a> {
        let (texts, game, made) = (self.texts, &variation.game, variation.made());
        for (number, turn) in (1..).zip(&game.turns()[game.turns().len() - made..]) {
            scene.marks.signs.retain(|&(point, _)| Some(point) != turn.played.point());
            scene.marks.sign(
                turn.played.point().filter(|&at| game.board()[at].is_some()),
                Sign::Number(number),
            );
        }
        let hint = variation.analysis().filter(|_| variation.shows_hint).map(Analysis::best);
        scene.marks.sign(hint.and_then(Move::point), Sign::Hint);
        let verdict = match (hint, variation.last_loss()) {
            (Some(hint), _) => Some(texts.hint(game.size(), hint)),
            _ if made == 0 => Some(
                texts.with("variation-start", &[("color", texts.color(game.to_move()).into())]),
            ),
            (_, Some(None)) => Some(texts.get("variation-best")),
            (_, Some(Some(loss))) if loss < TOLERANCE => Some(texts.get("variation-good")),
            (_, Some(Some(loss))) => {
                Some(texts.with("variation-loss", &[("points", loss.round().into())]))
            }
            (_, None) => Some(texts.get("variation-both")),
        };
        let lead = variation.analysis().map(|analysis| texts.rough_lead(analysis.black_lead));
        let waiting = (!variation.is_stalled).then(|| texts.get("advice-looking"));
        let both = (made == 0).then(|| texts.get("variation-both"));
        let study = self.coach.study.as_ref();
        Scene {
            title: texts.get("title-variation"),
            moves: made,
            near: study.and_then(|study| study.review.side()).unwrap_or(Color::Black),
            status: texts.lines(verdict.into_iter().chain(both.or(lead).or(waiting))),
            controls: vec![
                texts.control("action-undo", Event::Undo).enabled_if(made > 0),
                texts.control("action-pass", Event::Pass),
                texts.coach("action-hint", CoachAction::Hint),
            ],
            ..scene
        }
    }
}
