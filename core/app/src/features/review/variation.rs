//! Moves that were not played, with the engine's word on each.

use hoshi_coach::{CLOSE_VISITS, swing};
use hoshi_engine::Analysis;
use hoshi_record::{Cursor, Info, Record};
use hoshi_rules::{Color, Move};

use crate::api::{CoachAction, Event, Screen};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::route::{Branch, Route};
use crate::services::fair_play::HelpPermit;
use crate::services::jobs::Answer;
use crate::services::scheduler::Work;
use crate::ui::Content;
use crate::ui::board::{BoardInput, Intent, Mode, Needs, Scene};
use crate::ui::draw::Sign;
use crate::ui::failure::{Failure, Step};
use crate::ui::texts::Texts;

/// A move that loses less than this is as good as the best.
const TOLERANCE: f32 = 1.0;

pub struct VariationScreen {
    cursor: Cursor,
    /// Of the start, and of the position after each move.
    analyses: Vec<Option<Analysis>>,
    near: Color,
    permit: HelpPermit,
    changes: i64,
    shows_hint: bool,
    is_stalled: bool,
    input: BoardInput,
}

/// Opens a variation, and plays its first move as the user would there.
pub fn begin_with(played: Move, from: Branch, cx: &mut Context) {
    cx.open(Route::Variation { from: Box::new(from), moves: Vec::new() });
    cx.send(played.point().map_or(Event::Pass, |point| Event::Click { point: point.into() }));
}

impl VariationScreen {
    /// A line ends before any move that cannot be made.
    pub fn new(Branch { game, analysis, near, permit }: Branch, line: &[Move]) -> VariationScreen {
        let mut cursor = Cursor::new(Record::from_game(&game, Info::default()));
        cursor.seek(usize::MAX);
        let mut screen = VariationScreen {
            cursor,
            analyses: vec![analysis],
            near,
            permit,
            changes: 0,
            shows_hint: false,
            is_stalled: false,
            input: BoardInput::default(),
        };
        line.iter().try_for_each(|&played| screen.play(played)).ok();
        screen
    }

    fn made(&self) -> usize {
        self.analyses.len() - 1
    }

    fn play(&mut self, played: Move) -> Step {
        let color = self.cursor.game().to_move();
        self.cursor.play(color, played).map_err(|error| Failure::Bug(error.to_string()))?;
        self.analyses.push(None);
        self.changed();
        Ok(())
    }

    fn changed(&mut self) {
        (self.changes, self.shows_hint, self.is_stalled) = (self.changes + 1, false, false);
        self.input.clear();
    }

    fn analysis(&self) -> Option<&Analysis> {
        self.analyses.last()?.as_ref()
    }

    /// How many moves back the position lies that is needed next: this one, then the one before.
    fn wanted(&self) -> Option<usize> {
        self.analyses.iter().rev().take(2).position(Option::is_none)
    }

    /// What the last move lost, or how to begin.
    fn verdict(&self, texts: Texts) -> String {
        let game = self.cursor.game();
        match (&self.analyses[..], game.turns().last()) {
            ([_], _) => {
                texts.with("variation-start", &[("color", texts.color(game.to_move()).into())])
            }
            ([.., Some(before), Some(after)], Some(turn)) => match swing(turn.color, before, after)
            {
                _ if turn.played == before.best() => texts.get("variation-best"),
                loss if loss < TOLERANCE => texts.get("variation-good"),
                loss => texts.with("variation-loss", &[("points", loss.round().into())]),
            },
            _ => texts.get("variation-both"),
        }
    }
}

impl Controller for VariationScreen {
    fn screen(&self) -> Screen {
        Screen::Variation
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        match (message, self.wanted()) {
            (Message::Board(Intent::Play(played)), _) => {
                self.play(played)?;
                self.input.follow(self.cursor.game());
                cx.effects.tell_of_move(cx.texts(), self.cursor.game());
            }
            (Message::Event(Event::Undo), _) if self.made() > 0 => {
                self.cursor.back();
                self.analyses.pop();
                self.changed();
                cx.effects.announce_status();
            }
            (Message::Coach(CoachAction::Hint), _) => {
                (self.shows_hint, self.is_stalled) = (true, false);
                self.input.clear();
                cx.effects.announce_status();
            }
            (Message::Answer(Answer::Analysed(mut found)), Some(moves_back)) => {
                let index = self.made() - moves_back;
                self.analyses[index] = found.pop();
                cx.effects.announce_status();
            }
            (Message::JobFailed, _) => self.is_stalled = true,
            _ => {}
        }
        Ok(())
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let (texts, game, made) = (cx.texts(), self.cursor.game(), self.made());
        let mut scene = Scene::new(&cx.display, game, self.input, Mode::Move);
        for (number, turn) in (1..).zip(&game.turns()[game.turns().len() - made..]) {
            let point = turn.played.point();
            scene.marks.signs.retain(|&(marked, _)| Some(marked) != point);
            scene.marks.sign(point.filter(|&at| game.board()[at].is_some()), Sign::Number(number));
        }
        let hint = self.analysis().filter(|_| self.shows_hint).map(Analysis::best);
        scene.marks.sign(hint.and_then(Move::point), Sign::Hint);
        let first = hint.map_or_else(|| self.verdict(texts), |hint| texts.hint(game.size(), hint));
        let second = match self.analysis() {
            _ if made == 0 => Some(texts.get("variation-both")),
            Some(analysis) => Some(texts.rough_lead(analysis.black_lead)),
            None => (!self.is_stalled).then(|| texts.get("advice-looking")),
        };
        let scene = Scene {
            needs: Needs { players: true, ..Needs::default() },
            names_points: true,
            is_numbered: false,
            title: texts.get("title-variation"),
            moves: made,
            near: self.near,
            status: texts.lines([first].into_iter().chain(second)),
            controls: vec![
                texts.control("action-undo", Event::Undo).enabled_if(made > 0),
                texts.control("action-pass", Event::Pass),
                texts.coach("action-hint", CoachAction::Hint),
            ],
            ..scene
        };
        scene.with_input_status(&cx.display).into()
    }

    fn job(&self, _: &Context) -> Option<Work<'_>> {
        let moves_back = self.wanted().filter(|_| !self.is_stalled)?;
        Some(Work::analyse(self.permit, CLOSE_VISITS, self.changes, move || {
            let mut game = self.cursor.game().clone();
            (0..moves_back).for_each(|_| drop(game.undo()));
            vec![game]
        }))
    }

    fn input(&mut self) -> Option<&mut BoardInput> {
        Some(&mut self.input)
    }
}
