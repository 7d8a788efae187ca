//! The saved games, and replaying one.

mod list;
mod replay;

pub use list::SavedGames;
pub use replay::Replay;

use crate::api::Event;
use crate::context::Context;
use crate::services::records::{self, StoredRecord};
use crate::ui::failure::Step;

pub fn share(id: i64, cx: &mut Context) -> Step {
    let stored = StoredRecord::load(&cx.store, id, &cx.display)?;
    cx.effects.push(records::share(cx.texts(), &stored.record));
    Ok(())
}

pub fn ask_delete(id: i64, cx: &mut Context) {
    let confirm = cx.texts().control("action-delete", Event::Delete { id });
    cx.ask("ask-delete-title", cx.texts().get("ask-delete"), confirm);
}

pub fn delete(id: i64, cx: &mut Context) -> Step {
    cx.withdraw_question();
    Ok(cx.store.delete(id)?)
}
