//! The kinds of mistake that cost the player most.

use crate::api::Screen;
use crate::context::Context;
use crate::controller::Controller;
use crate::ui::Content;
use crate::ui::rows::{Menu, note};

pub struct HabitsScreen;

impl Controller for HabitsScreen {
    fn screen(&self) -> Screen {
        Screen::Habits
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let groups = vec![note(cx.texts(), "habits-none")];
        Menu { title: "title-habits", groups, footer: Vec::new() }.into()
    }
}
