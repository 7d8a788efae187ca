//! Gathers games into one SGF collection, a slice at a time.

use hoshi_record::{MAX_BYTES, MAX_GAMES};
use hoshi_store::StoreError;

use super::button;
use crate::api::{Control, Effect, LibraryAction};
use crate::context::Context;
use crate::services::records::{SGF_TYPE, StoredRecord};
use crate::ui::failure::{Failure, Step};
use crate::ui::texts::Texts;

const GAMES_IN_A_SLICE: usize = 100;

#[derive(Default)]
pub struct Sharing {
    games: Vec<i64>,
    gathered: usize,
    text: String,
}

impl Sharing {
    pub fn start(&mut self, games: Vec<i64>, cx: &mut Context) -> Step {
        if let [only] = games[..] {
            return super::share(only, cx);
        }
        *self = Sharing { games, ..Sharing::default() };
        self.work(cx)
    }

    pub fn is_running(&self) -> bool {
        !self.games.is_empty()
    }

    /// A failure ends it.
    pub fn work(&mut self, cx: &mut Context) -> Step {
        let Sharing { games, gathered, mut text } = std::mem::take(self);
        for &id in games[gathered..].iter().take(GAMES_IN_A_SLICE) {
            match StoredRecord::load(&cx.store, id, &cx.display) {
                Err(Failure::Store(StoreError::Missing)) => {}
                stored => text += &stored?.record.to_sgf(),
            }
            // No more than Hoshi itself would open.
            if games.len() > MAX_GAMES || text.len() > MAX_BYTES {
                let limits = [("most", MAX_GAMES.into()), ("size", (MAX_BYTES >> 20).into())];
                let text = cx.texts().with("library-share-limit", &limits);
                return Err(Failure::Library { title: "library-share-limit-title", text });
            }
        }
        if gathered + GAMES_IN_A_SLICE < games.len() {
            *self = Sharing { games, gathered: gathered + GAMES_IN_A_SLICE, text };
        } else if !text.is_empty() {
            let file_name = "hoshi-games.sgf".to_owned();
            cx.effects.push(Effect::Share { file_name, media_type: SGF_TYPE.to_owned(), text });
        }
        Ok(())
    }

    /// Its label tells how far the work has come.
    pub fn stop_button(&self, texts: Texts) -> Control {
        let counts = [("done", self.gathered.into()), ("total", self.games.len().into())];
        let stop = button(texts, "action-stop", LibraryAction::Stop);
        let label = texts.facts([stop.label.clone(), texts.with("library-progress", &counts)]);
        Control { label, ..stop }
    }
}
