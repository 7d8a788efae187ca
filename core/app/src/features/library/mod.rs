//! The saved games.

mod backup;
mod find;
mod import;
mod import_words;
mod line;
mod list;
mod listing;
mod manage;
mod sharing;
mod tags;

pub use backup::BackupScreen;
pub use find::FindGames;
pub use import::ImportScreen;
pub use list::SavedGames;
pub use manage::ManageGames;
pub use tags::Tags;

use hoshi_record::Cause;

use crate::api::{Control, Event, LibraryAction, NamedFile};
use crate::context::Context;
use crate::services::network_file::MAX_FILE_BYTES;
use crate::services::records::{self, StoredRecord};
use crate::ui::failure::{Failure, Step};
use crate::ui::texts::Texts;

const MAX_FILE_MEGABYTES: usize = MAX_FILE_BYTES / 1_000_000;
const REMOVED_IN_A_SLICE: u32 = 500;

fn button(texts: Texts, message: &str, action: LibraryAction) -> Control {
    texts.control(message, Event::Library { action })
}

/// Ends the chance to undo a deletion. Returns whether more games are left to remove. If it fails,
/// they stay hidden until the next time.
fn remove_deleted(cx: &mut Context) -> bool {
    cx.store.remove_hidden(REMOVED_IN_A_SLICE) == Ok(true)
}

/// The clipboard's text as a file, if it is one of a game.
pub fn pasted(text: &str, cx: &Context) -> Result<NamedFile, Failure> {
    let message = match hoshi_record::games(text.as_bytes()).map_err(|error| error.cause) {
        Err(Cause::Empty) => "library-paste-empty",
        Err(Cause::NotARecord) => "library-paste-other",
        _ => return Ok(NamedFile::unnamed(text.as_bytes().to_vec())),
    };
    Err(Failure::Library { title: "library-paste-title", text: cx.texts().get(message) })
}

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
