//! What the game screen shows.

use hoshi_engine::Level;
use hoshi_game::Player;
use hoshi_rules::{Color, Move};

use super::advice::Advice;
use super::timekeeper::reading;
use crate::api::{Control, Event, Phase, Refusal, RowGroup};
use crate::backend::{Action, Backend, Seat};
use crate::context::Context;
use crate::ui::board::{BoardInput, Figure, Mode, Needs, Scene};
use crate::ui::count;
use crate::ui::opponent::AUTO;
use crate::ui::words::lone_person;

/// Whether someone here is to move, and can.
pub fn may_move(backend: &dyn Backend, cx: &Context) -> bool {
    let now = backend.snapshot();
    now.phase() == Phase::Playing
        && now.seat(now.game.to_move()) == Seat::Here
        && backend.takes_moves(cx)
}

pub struct GameView<'a> {
    pub backend: &'a dyn Backend,
    pub input: BoardInput,
    pub advice: &'a Advice,
    pub is_stalled: bool,
}

impl<'a> GameView<'a> {
    pub fn scene(&self, cx: &Context) -> Scene<'a> {
        let (texts, now) = (cx.texts(), self.backend.snapshot());
        let (game, phase) = (&now.game, now.phase());
        let (mode, title) = match phase {
            Phase::Scoring => (Mode::Touch, texts.get("title-scoring")),
            Phase::Finished => (Mode::Touch, texts.get("title-finished")),
            _ => (
                if may_move(self.backend, cx) { Mode::Move } else { Mode::Wait },
                texts.with("title-move", &[("number", (game.turns().len() + 1).into())]),
            ),
        };
        let mut scene = Scene::counted(&cx.display, game, now.count.as_ref(), self.input, mode);
        let marks = &mut scene.marks;
        if phase == Phase::Finished {
            (marks.open_borders, marks.ko, marks.cursor) = (&[], None, None);
        }
        if let Some(point) = self.backend.pending_stone() {
            (marks.ghost, marks.hover) = (Some((point, game.to_move())), None);
        }
        let is_aiming = self.input.ghost.is_some() || self.input.refusal.is_some();
        let notice = self.backend.notice(is_aiming, cx);
        let is_alarmed = notice.as_ref().is_some_and(|notice| notice.alert);
        let offers_help = cx.fair_play.permit(self.backend.subject()).is_some();
        let (tools, terms) = (self.backend.tools(cx), self.backend.terms(cx));
        let terms = terms.filter(|_| phase == Phase::Finished).map(RowGroup::paragraph);
        let tables = now
            .count
            .iter()
            .flat_map(|it| count::details(texts, game, it, phase == Phase::Scoring));
        let dials = Color::BOTH.map(|color| self.backend.clock(color, cx));
        let total = |color| Some(now.count.as_ref()?.table(game.rules.scoring).tally(color).total);
        let figure = |color: Color| {
            total(color).map(Figure::Total).or(dials[color.index()].map(Figure::Clock))
        };
        let help_tools = if offers_help && phase == Phase::Playing { Advice::TOOLS } else { 0 };
        let scene = Scene {
            needs: self.needs(tools.len() + help_tools, terms.is_some(), cx),
            tools: tools.into_iter().flatten().collect(),
            phase,
            title,
            names: texts.players(&now.players),
            computers: now.seats.map(|seat| matches!(seat, Seat::Computer(_))),
            near: Color::BOTH
                .into_iter()
                .find(|&it| now.seat(it) == Seat::Here)
                .unwrap_or(Color::Black),
            status: notice.map_or_else(|| self.status(mode, cx), |notice| notice.text),
            alert: is_alarmed || self.is_stalled || !scene.marks.open_borders.is_empty(),
            result: now.outcome.map(|outcome| outcome.to_string()),
            controls: self.controls(mode, cx),
            details: terms.into_iter().chain(tables).collect(),
            figures: Color::BOTH.map(figure),
            clock_reading: dials[0]
                .zip(dials[1])
                .map(|both| reading(both.into(), self.backend.is_paused())),
            ..scene
        };
        if offers_help && phase == Phase::Playing { self.advice.add_to(scene, cx) } else { scene }
    }

    fn needs(&self, tools: usize, has_terms: bool, cx: &Context) -> Needs {
        let now = self.backend.snapshot();
        let details = now.phase() == Phase::Scoring || now.count.is_some() || has_terms;
        let are_both_here = now.seats == [Seat::Here; 2];
        Needs {
            players: true,
            face_to_face: !details && are_both_here && cx.display.settings.face_to_face,
            details,
            tools,
            ..Needs::default()
        }
    }

    fn controls(&self, mode: Mode, cx: &Context) -> Vec<Control> {
        let (texts, now) = (cx.texts(), self.backend.snapshot());
        let allows = |action: Action| self.backend.allows(&action, cx);
        let control =
            |message, event, is_allowed| texts.control(message, event).enabled_if(is_allowed);
        let usual = match now.phase() {
            Phase::Finished => Vec::new(),
            Phase::Scoring => vec![
                control("action-resume", Event::Resume, allows(Action::Resume)),
                control("action-accept", Event::Accept, allows(Action::Accept)).primary(),
            ],
            _ => vec![
                control("action-undo", Event::Undo, allows(Action::Undo)),
                control(
                    "action-pass",
                    Event::Pass,
                    mode == Mode::Move && allows(Action::Play(Move::Pass)),
                ),
                control(
                    "action-resign",
                    Event::AskResign,
                    now.actor().map(Action::Resign).is_some_and(allows),
                ),
            ],
        };
        let mut controls = self.backend.controls(usual, cx);
        if let Some(second) = controls.get_mut(1).filter(|_| self.is_stalled) {
            *second = texts.control("action-retry", Event::Retry).primary();
        }
        controls
    }

    fn status(&self, mode: Mode, cx: &Context) -> String {
        let (texts, now) = (cx.texts(), self.backend.snapshot());
        let is_computers_turn = matches!(now.seat(now.game.to_move()), Seat::Computer(_));
        match now.outcome {
            Some(outcome) => {
                let parting = match (now.seats, lone_person(&now.players), outcome.winner()) {
                    ([Seat::Computer(_), Seat::Computer(_)], ..) => None,
                    (_, Some(person), Some(winner)) if person == winner => Some("status-after-win"),
                    (_, Some(_), Some(_)) if !now.game.turns().is_empty() => {
                        Some("status-after-loss")
                    }
                    _ => Some("status-after-game"),
                };
                let is_auto =
                    |it: &Player| it.level.as_ref().is_some_and(|name| name.starts_with(AUTO));
                let rank = [("rank", texts.level(Level::Rank(cx.auto.rank())).into())];
                let parting = parting.map(|message| match now.players.iter().any(is_auto) {
                    true => texts.with("status-after-auto", &rank),
                    false => texts.get(message),
                });
                texts.lines([texts.outcome(&now.players, outcome)].into_iter().chain(parting))
            }
            _ if self.is_stalled => texts.get("status-stalled"),
            _ if now.phase() == Phase::Scoring => match &now.count {
                Some(count) => count::status(texts, &now.game, count, &now.players),
                None => texts.get("status-finding-dead"),
            },
            _ if self.input.refusal == Some(Refusal::NotYourTurn) && !is_computers_turn => {
                texts.get("refusal-opponents-turn")
            }
            _ => self.input.status(&cx.display, &now.game).unwrap_or_else(|| self.turn(mode, cx)),
        }
    }

    fn turn(&self, mode: Mode, cx: &Context) -> String {
        let (texts, now) = (cx.texts(), self.backend.snapshot());
        let (game, color) = (&now.game, now.game.to_move());
        let turn = match now.seat(color) {
            Seat::Computer(_) => texts.get("status-thinking"),
            _ if mode == Mode::Move && now.seat(color.opponent()) != Seat::Here => {
                texts.get("status-your-turn")
            }
            _ => {
                texts.with("status-to-play", &[("name", texts.player(&now.players, color).into())])
            }
        };
        if game.turns().last().is_none_or(|last| last.played != Move::Pass) {
            texts.lines([turn].into_iter().chain(self.backend.reminder(cx)))
        } else if game.passes() == 0 {
            texts.sentences([texts.get("status-resumed"), turn])
        } else {
            let news = texts.sentences(texts.last_turn(game).into_iter().chain([turn]));
            let hint = (mode == Mode::Move).then(|| texts.get("status-pass-to-end"));
            texts.lines([news].into_iter().chain(hint))
        }
    }
}
