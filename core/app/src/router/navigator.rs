//! Moves between screens, and remembers where the user was.

use std::collections::BTreeMap;

use super::screens;
use super::stack::Stack;
use crate::api::Screen;
use crate::context::Context;
use crate::controller::Message;
use crate::route::{Place, Route};
use crate::services::owner::Owner;
use crate::ui::failure::Step;

const PLACE: &str = "place";

pub struct Navigator {
    pub stack: Stack,
    /// The screen that was last told that it is in sight.
    shown: Owner,
    saved_place: Place,
    place_at_launch: String,
}

impl Navigator {
    pub fn new() -> Navigator {
        Navigator {
            stack: Stack::new(screens::home()),
            shown: Owner::default(),
            saved_place: Place::menus(),
            place_at_launch: String::new(),
        }
    }

    pub fn load(&mut self, stored: &BTreeMap<String, String>) {
        self.place_at_launch = stored.get(PLACE).cloned().unwrap_or_default();
    }

    /// Drops every screen without running it again.
    pub fn reset(&mut self) {
        self.stack.reset(screens::home());
    }

    /// To the screen that is showing.
    pub fn deliver(&mut self, message: Message, cx: &mut Context) -> Step {
        self.stack.top(cx).update(message, cx)
    }

    /// Above no more than `beneath` screens.
    pub fn open(&mut self, route: Route, beneath: usize, cx: &mut Context) -> Step {
        self.interrupt_gesture(cx);
        self.stack.push(beneath, cx, |cx| screens::build(route, cx))
    }

    /// Goes back to a screen if it is open, and otherwise on to it.
    pub fn go_to(&mut self, screen: Screen, cx: &mut Context) -> Step {
        let Some(depth) = self.stack.depth_of(screen) else {
            let route = self.stack.top(cx).route_to(screen).or_else(|| Route::to(screen));
            return route.map_or(Ok(()), |route| self.open(route, usize::MAX, cx));
        };
        self.stack.truncate(depth, cx);
        // It is refreshed even if it was showing already.
        self.shown = Owner::default();
        Ok(())
    }

    /// Closes the prompt, or else the page, or else the screen.
    pub fn back(&mut self, cx: &mut Context) {
        match cx.prompt.take() {
            Some(_) => {}
            None if self.stack.top(cx).page().is_some() => self.stack.top(cx).close_page(),
            None => self.stack.close(self.stack.top_owner(), cx),
        }
    }

    /// Only the first time, and only if the user has not gone anywhere yet.
    pub fn restore(&mut self, cx: &mut Context) {
        let place = std::mem::take(&mut self.place_at_launch);
        if self.stack.depth() == 1 {
            Route::from_place(&place).into_iter().flatten().for_each(|route| cx.open(route));
        }
    }

    pub fn interrupt_gesture(&mut self, cx: &mut Context) {
        if let Some(input) = self.stack.top(cx).input() {
            input.interrupt();
        }
    }

    /// Whether another screen has come into sight since the last call.
    pub fn take_arrival(&mut self) -> bool {
        std::mem::replace(&mut self.shown, self.stack.top_owner()) != self.shown
    }

    /// A step through a replay is not worth a write to the disk.
    pub fn save_place_if_moved(&mut self, cx: &mut Context) {
        if self.stack.place().name != self.saved_place.name {
            self.save_place(cx);
        }
    }

    /// If this cannot be saved, the worst that follows is a start at the home screen.
    pub fn save_place(&mut self, cx: &mut Context) {
        self.saved_place = self.stack.place();
        cx.store.save_settings(&[(PLACE, self.saved_place.to_stored())]).ok();
    }
}
