//! Trying moves from a position of a review, with the engine's word on each.

use hoshi_coach::{Plan, TOLERANCE, swing};
use hoshi_engine::Analysis;
use hoshi_rules::{Color, Game, Move};

use super::document::Document;
use crate::api::{CoachAction, Event};
use crate::services::fair_play::HelpPermit;
use crate::services::scheduler::Work;
use crate::ui::board::{Key, KeyRow, Scene};
use crate::ui::draw::{Glyph, Sign};
use crate::ui::texts::Texts;

pub struct Trial {
    pub permit: HelpPermit,
    plan: Plan,
    /// How many moves of the game lead to where it begins.
    start: usize,
    analyses: Vec<((u64, Color), Analysis)>,
    pub shows_hint: bool,
    pub is_stalled: bool,
}

fn key(game: &Game) -> (u64, Color) {
    (game.board().hash(), game.to_move())
}

impl Trial {
    pub fn new(game: &Game, analysis: Option<Analysis>, plan: Plan, permit: HelpPermit) -> Trial {
        let analyses = Vec::from_iter(analysis.map(|it| (key(game), it)));
        Trial {
            permit,
            plan,
            start: game.turns().len(),
            analyses,
            shows_hint: false,
            is_stalled: false,
        }
    }

    fn analysis(&self, game: &Game) -> Option<&Analysis> {
        self.analyses.iter().find(|it| it.0 == key(game)).map(|it| &it.1)
    }

    fn made(&self, document: &Document) -> usize {
        let cursor = document.cursor();
        cursor.move_number().saturating_sub(self.start).min(cursor.game().turns().len())
    }

    fn before(&self, document: &Document) -> Option<Game> {
        let mut game = (self.made(document) > 0).then(|| document.cursor().game().clone())?;
        game.undo().map(|_| game)
    }

    /// The position that is needed next: this one, then the one before.
    fn wanted(&self, document: &Document) -> Option<Game> {
        let positions = [Some(document.cursor().game().clone()), self.before(document)];
        positions.into_iter().flatten().find(|game| self.analysis(game).is_none())
    }

    pub fn job(&self, document: &Document) -> Option<Work<'static>> {
        let game = self.wanted(document).filter(|_| !self.is_stalled)?;
        let visits = self.plan.close_visits();
        let work = Work::analyse(self.permit, visits, document.version(), move || vec![game]);
        Some(work.with_large_if(self.plan.uses_large_network()))
    }

    pub fn take(&mut self, analysis: Option<Analysis>, document: &Document) {
        self.analyses.extend(self.wanted(document).as_ref().map(key).zip(analysis));
    }

    /// What the last move lost, or how to begin.
    fn verdict(&self, document: &Document, texts: Texts) -> String {
        let game = document.cursor().game();
        let Some((before, turn)) = self.before(document).zip(game.turns().last()) else {
            return texts.with("variation-start", &[("color", texts.color(game.to_move()).into())]);
        };
        let Some((before, after)) = self.analysis(&before).zip(self.analysis(game)) else {
            return texts.get("variation-both");
        };
        match swing(turn.color, before, after) {
            _ if turn.played == before.best() => texts.get("variation-best"),
            loss if loss < TOLERANCE => texts.get("variation-good"),
            loss => texts.with("variation-loss", &[("points", loss.round().into())]),
        }
    }

    /// Completes the scene of the Read tab, and returns its keys.
    pub fn show(&self, document: &Document, scene: &mut Scene<'_>, texts: Texts) -> KeyRow {
        let (game, made) = (scene.game, self.made(document));
        for (number, turn) in (1..).zip(&game.turns()[game.turns().len() - made..]) {
            let point = turn.played.point();
            scene.marks.signs.retain(|&(marked, _)| Some(marked) != point);
            scene.marks.sign(point.filter(|&at| game.board()[at].is_some()), Sign::Number(number));
        }
        let hint = self.analysis(game).filter(|_| self.shows_hint).map(Analysis::best);
        scene.marks.sign(hint.and_then(Move::point), Sign::Hint);
        let first = hint
            .map_or_else(|| self.verdict(document, texts), |hint| texts.hint(game.size(), hint));
        let second = match self.analysis(game) {
            _ if made == 0 => Some(texts.get("variation-both")),
            Some(analysis) => Some(texts.rough_lead(analysis.black_lead)),
            None => (!self.is_stalled).then(|| texts.get("advice-looking")),
        };
        scene.status = texts.lines([first].into_iter().chain(second));
        (scene.moves, scene.slider, scene.is_numbered) = (made, None, false);
        let keys = vec![
            Key::new(
                texts.control("action-undo", Event::Undo).enabled_if(document.can_undo()),
                Glyph::UNDO,
            ),
            Key::new(texts.control("action-pass", Event::Pass), Glyph::PASS),
            Key::new(texts.coach("action-hint", CoachAction::Hint), Glyph::ENGINE),
        ];
        KeyRow { id: "trial", description: texts.get("title-variation"), keys }
    }
}
