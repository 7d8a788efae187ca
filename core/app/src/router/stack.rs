//! The open screens. Each is run with the context set to it, so its requests are its own.

use crate::api::Screen;
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::route::Place;
use crate::services::owner::Owner;
use crate::services::scheduler::Work;
use crate::ui::failure::{Failure, Step};

struct Entry {
    owner: Owner,
    controller: Box<dyn Controller>,
}

/// Home is first and never closes, and no kind of screen is open twice.
pub struct Stack {
    entries: Vec<Entry>,
    last_owner: Owner,
}

impl Stack {
    pub fn new(home: Box<dyn Controller>) -> Stack {
        let owner = Owner::default().next();
        Stack { entries: vec![Entry { owner, controller: home }], last_owner: owner }
    }

    /// Drops every screen without running it again.
    pub fn reset(&mut self, home: Box<dyn Controller>) {
        self.last_owner = self.last_owner.next();
        self.entries = vec![Entry { owner: self.last_owner, controller: home }];
    }

    pub fn depth(&self) -> usize {
        self.entries.len()
    }

    pub fn top_owner(&self) -> Owner {
        self.entries[self.depth() - 1].owner
    }

    pub fn top(&mut self, cx: &mut Context) -> &mut dyn Controller {
        self.enter(self.depth() - 1, cx)
    }

    /// Those between home and what is showing. A screen may be beneath a page of its own.
    pub fn beneath(&self) -> Vec<Screen> {
        let is_covered = self.entries[self.depth() - 1].controller.page().is_some();
        let covered = self.entries.iter().take(self.depth() - usize::from(!is_covered));
        covered.skip(1).map(|entry| entry.controller.screen()).collect()
    }

    /// How many screens are open up to this one.
    pub fn depth_of(&self, screen: Screen) -> Option<usize> {
        Some(self.entries.iter().position(|entry| entry.controller.screen() == screen)? + 1)
    }

    /// A message for a screen that has closed is dropped.
    pub fn deliver(&mut self, owner: Owner, message: Message, cx: &mut Context) -> Step {
        self.index_of(owner).map_or(Ok(()), |index| self.enter(index, cx).update(message, cx))
    }

    /// Opens the screen that `build` makes, above no more than `beneath` others. If it makes none,
    /// nothing changes.
    pub fn push(
        &mut self,
        beneath: usize,
        cx: &mut Context,
        build: impl FnOnce(&mut Context) -> Result<Option<Box<dyn Controller>>, Failure>,
    ) -> Step {
        self.last_owner = self.last_owner.next();
        let owner = self.last_owner;
        cx.enter(owner, Vec::new());
        if let Some(controller) = build(cx)?.filter(|new| new.can_stay(cx)) {
            let same_kind = self.depth_of(controller.screen());
            self.truncate(same_kind.map_or(beneath, |depth| beneath.min(depth - 1)), cx);
            self.entries.push(Entry { owner, controller });
        }
        Ok(())
    }

    pub fn truncate(&mut self, depth: usize, cx: &mut Context) {
        while self.depth() > depth.max(1) {
            self.close(self.top_owner(), cx);
        }
    }

    pub fn close(&mut self, owner: Owner, cx: &mut Context) {
        if let Some(index) = self.index_of(owner).filter(|&index| index > 0) {
            // It is past telling the user of a failure.
            self.enter(index, cx).update(Message::Closing, cx).ok();
            self.entries.remove(index);
            cx.http.stop_watch(owner);
            cx.http.let_go(owner);
        }
    }

    pub fn close_empty(&mut self, cx: &mut Context) {
        for index in (1..self.depth()).rev() {
            if !self.enter(index, cx).can_stay(cx) {
                self.close(self.entries[index].owner, cx);
            }
        }
    }

    pub fn sync(&mut self, cx: &mut Context) {
        for index in 0..self.depth() {
            self.enter(index, cx).sync(cx);
        }
    }

    /// The job of the screen that is showing, or else of one that works on beneath it.
    pub fn job(&self, cx: &Context) -> Option<(Owner, Work<'_>)> {
        let (top, beneath) = self.entries.split_last()?;
        let screen = top.controller.screen();
        let beneath = beneath.iter().rev().filter(|entry| entry.controller.works_beneath(screen));
        [top].into_iter().chain(beneath).find_map(|it| Some((it.owner, it.controller.job(cx)?)))
    }

    pub fn place(&self) -> Place {
        let mut entries = self.entries.iter().rev();
        entries.find_map(|entry| entry.controller.route()?.place()).unwrap_or_else(Place::menus)
    }

    fn index_of(&self, owner: Owner) -> Option<usize> {
        self.entries.iter().position(|entry| entry.owner == owner)
    }

    fn enter(&mut self, index: usize, cx: &mut Context) -> &mut dyn Controller {
        let above = self.entries[index + 1..].iter().map(|entry| entry.controller.screen());
        cx.enter(self.entries[index].owner, above.collect());
        &mut *self.entries[index].controller
    }
}
