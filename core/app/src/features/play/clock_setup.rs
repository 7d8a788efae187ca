//! Sets the clock for a real board.

use hoshi_game::Timing;
use hoshi_store::StoreError;

use super::clock_form::{ClockForm, USUAL};
use super::table_clock::TableGame;
use crate::api::{Event, GameChoice, RowGroup, Screen};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::route::Route;
use crate::ui::Content;
use crate::ui::failure::Step;
use crate::ui::rows::{Menu, note};

pub struct ClockSetup {
    form: ClockForm,
    is_in_use: bool,
}

impl ClockSetup {
    pub fn open(cx: &Context) -> Result<ClockSetup, StoreError> {
        let timing = TableGame::load(&cx.store)?.map_or(USUAL, |game| game.timing);
        Ok(ClockSetup { form: ClockForm::new(timing), is_in_use: false })
    }
}

impl Controller for ClockSetup {
    fn screen(&self) -> Screen {
        Screen::ClockSetup
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        match message {
            Message::Refresh => {
                self.is_in_use =
                    TableGame::load(&cx.store)?.is_some_and(|game| game.is_running(cx));
            }
            Message::Event(Event::Choose { choice: GameChoice::Clock { clock, is_custom } })
                if clock.timing() != Some(Timing::None) =>
            {
                self.form.choose(clock, is_custom);
            }
            Message::Event(Event::Start) => {
                TableGame::new(self.form.timing).save(&mut cx.store)?;
                cx.open(Route::Clock);
            }
            _ => {}
        }
        Ok(())
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let texts = cx.texts();
        let groups =
            vec![note(texts, "board-clock-note"), RowGroup::plain(self.form.rows(texts, false))];
        let set = texts.control("action-set-clock", Event::Start).primary_if(!self.is_in_use);
        let resume =
            self.is_in_use.then(|| texts.opener("action-continue", Screen::Clock).primary());
        Menu { title: "title-clock", groups, footer: [set].into_iter().chain(resume).collect() }
            .into()
    }
}
