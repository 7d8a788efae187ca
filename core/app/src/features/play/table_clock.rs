//! The clock for a real board. Like a game, it is saved as it runs and reopens paused.

use hoshi_game::{Outcome, Timing};
use hoshi_rules::Color;
use hoshi_store::{Store, StoreError};

use super::timekeeper::{Timekeeper, reading, ring_alarm};
use crate::api::{Control, ControlIcon, Event, HapticCue, PlayAction, Screen, SoundCue};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::route::Route;
use crate::ui::Content;
use crate::ui::clock_face::{ClockFace, Half};
use crate::ui::failure::Step;
use crate::ui::time::{self, Dial};

const TIMING: &str = "clock.timing";
const TURNS: &str = "clock.turns";

pub struct TableGame {
    pub timing: Timing,
    /// `None` until it is started.
    first: Option<Color>,
    /// The milliseconds of each turn, the one that has not ended last.
    turns: Vec<i64>,
}

impl TableGame {
    pub fn new(timing: Timing) -> TableGame {
        TableGame { timing, first: None, turns: Vec::new() }
    }

    pub fn load(store: &Store) -> Result<Option<TableGame>, StoreError> {
        let stored = store.settings()?;
        let timing = stored.get(TIMING).and_then(|text| text.parse().ok());
        let mut words = stored.get(TURNS).map_or("", String::as_str).split(' ');
        let first = words.next();
        let first = Color::BOTH.into_iter().find(|color| first == Some(color.name()));
        let turns = words.map_while(|word| word.parse::<u32>().ok()).map(i64::from).collect();
        Ok(timing.filter(|&it| it != Timing::None).map(|timing| TableGame { timing, first, turns }))
    }

    pub fn save(&self, store: &mut Store) -> Result<(), StoreError> {
        let first = self.first.map(|color| color.name().to_owned());
        let words = Vec::from_iter(first.into_iter().chain(self.turns.iter().map(i64::to_string)));
        store.save_settings(&[(TIMING, self.timing.to_string()), (TURNS, words.join(" "))])
    }

    /// It has been started, and nobody has lost.
    pub fn is_running(&self, cx: &Context) -> bool {
        self.first.is_some() && self.timekeeper().flagged(cx).is_none()
    }

    fn moves(&self) -> usize {
        self.turns.len().saturating_sub(1)
    }

    fn color_of(&self, turn: usize) -> Option<Color> {
        self.first.map(|first| if turn.is_multiple_of(2) { first } else { first.opponent() })
    }

    fn to_move(&self) -> Option<Color> {
        self.color_of(self.moves())
    }

    fn timekeeper(&self) -> Timekeeper {
        let ended = (0..self.moves()).filter_map(|at| Some((self.color_of(at)?, self.turns[at])));
        Timekeeper::new(self.timing, ended, self.to_move(), self.turns.last().copied().unwrap_or(0))
    }
}

pub struct TableClock {
    game: TableGame,
    clock: Timekeeper,
}

impl TableClock {
    pub fn open(cx: &Context) -> Result<Option<TableClock>, StoreError> {
        Ok(TableGame::load(&cx.store)?.map(|game| TableClock { clock: game.timekeeper(), game }))
    }

    /// People at a real board are better served by a clock that runs on than by a full disk's prompt.
    fn save(&mut self, cx: &mut Context) {
        if let Some(turn) = self.game.turns.last_mut() {
            *turn = self.clock.spent(cx);
        }
        self.game.save(&mut cx.store).ok();
    }

    fn pause(&mut self, cx: &mut Context) {
        if self.clock.is_running() {
            self.clock.pause(cx);
            self.save(cx);
        }
    }

    fn may_press(&self, color: Color) -> bool {
        self.game.to_move().is_none_or(|to_move| to_move == color && self.clock.is_running())
    }

    /// The first press starts the other player's time, as on any clock.
    fn press(&mut self, color: Color, cx: &mut Context) {
        if let Some(turn) = self.game.turns.last_mut() {
            *turn = self.clock.spent(cx);
        }
        self.game.first.get_or_insert(color.opponent());
        self.game.turns.push(0);
        self.clock = self.game.timekeeper();
        self.clock.unpause(cx);
        self.save(cx);
        cx.effects.sound(SoundCue::Stone);
        cx.effects.haptic(HapticCue::Stone);
    }

    fn is_paused(&self, cx: &Context) -> bool {
        self.game.first.is_some() && self.clock.is_paused() && self.clock.flagged(cx).is_none()
    }

    fn half(&self, color: Color, dial: Dial, cx: &Context) -> Half {
        let texts = cx.texts();
        let note = match self.clock.flagged(cx) {
            Some(loser) if loser == color => texts.get("board-clock-lost"),
            Some(_) => texts.get("board-clock-won"),
            None if self.is_paused(cx) => texts.get("board-clock-paused"),
            None if self.game.first.is_none() => texts.get("board-clock-start"),
            None if self.may_press(color) => texts.get("board-clock-press"),
            None => texts.move_count(self.game.moves()),
        };
        let press = Event::Play { action: PlayAction::PressClock { side: color.into() } };
        let control = Control::new(color.name(), texts.color(color), press);
        Half { dial, note, control: control.enabled_if(self.may_press(color)) }
    }
}

impl Controller for TableClock {
    fn screen(&self) -> Screen {
        Screen::Clock
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        let texts = cx.texts();
        if self.clock.is_running() && self.clock.flagged(cx).is_some() {
            self.pause(cx);
            ring_alarm(cx);
            cx.effects.announce(texts.get("board-clock-lost"));
        }
        match message {
            Message::Event(Event::Tick) if self.clock.is_running() => {
                self.clock.count_down(cx);
                self.save(cx);
            }
            Message::Event(Event::Play { action }) => match action {
                PlayAction::PressClock { side } if self.may_press(side.into()) => {
                    self.press(side.into(), cx)
                }
                PlayAction::Pause => self.pause(cx),
                PlayAction::Unpause if self.is_paused(cx) => self.clock.unpause(cx),
                PlayAction::AskResetClock => {
                    self.pause(cx);
                    let confirm = texts.play("action-reset", PlayAction::ResetClock);
                    cx.ask("ask-reset-clock-title", time::timing(texts, self.game.timing), confirm);
                }
                PlayAction::ResetClock => {
                    cx.withdraw_question();
                    self.game = TableGame::new(self.game.timing);
                    self.clock = self.game.timekeeper();
                    self.save(cx);
                }
                _ => {}
            },
            Message::Closing => self.pause(cx),
            _ => {}
        }
        Ok(())
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let (texts, loser) = (cx.texts(), self.clock.flagged(cx));
        let empty = Dial { millis: 0, overtime: None, is_urgent: false };
        let dials = Color::BOTH.map(|color| self.clock.dial(color, cx).unwrap_or(empty));
        let pause = match self.is_paused(cx) {
            true => texts.play("action-unpause", PlayAction::Unpause).with_icon(ControlIcon::Play),
            false => (texts.play("action-pause", PlayAction::Pause).with_icon(ControlIcon::Pause))
                .enabled_if(self.clock.is_running()),
        };
        let reset =
            texts.play("action-reset", PlayAction::AskResetClock).with_icon(ControlIcon::Reset);
        Content::Clock(Box::new(ClockFace {
            halves: Color::BOTH.map(|color| self.half(color, dials[color.index()], cx)),
            to_move: self.game.to_move(),
            reading: reading(dials, self.is_paused(cx)),
            moves: self.game.moves(),
            result: loser.map(|it| Outcome::Time { winner: it.opponent() }.to_string()),
            icons: vec![texts.back(), pause, reset.enabled_if(self.game.first.is_some())],
        }))
    }

    fn sync(&mut self, cx: &mut Context) {
        if !(cx.in_front && cx.is_showing()) {
            self.pause(cx);
        }
        self.clock.wake(cx);
    }

    fn keeps_awake(&self, _: &Context) -> bool {
        self.clock.is_running()
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Clock)
    }
}
