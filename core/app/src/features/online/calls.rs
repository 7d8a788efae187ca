//! Calls that several online screens make.

use hoshi_protocol::calls::{AcceptInvite, GetRecord, Log, WatchGame};

use crate::api::{Control, OnlineAction, Prompt, RowGroup, Screen};
use crate::context::Context;
use crate::route::Route;
use crate::services::http::Response;
use crate::services::records::{self, StoredRecord};
use crate::ui::failure::Step;
use crate::ui::rows::note;

/// A button that calls the server. It rests while another call of its screen is on its way.
pub fn caller(message: &str, action: OnlineAction, cx: &Context) -> Control {
    cx.texts().online(message, action).enabled_if(!cx.is_calling())
}

pub fn submitter(message: &str, cx: &Context) -> Control {
    caller(message, OnlineAction::Submit, cx).primary()
}

pub fn notify(message: &str, cx: &mut Context) {
    cx.prompt = Some(Prompt::notice(cx.texts(), "title-online", cx.texts().get(message)));
}

pub fn connection_note(is_loading: bool, cx: &Context) -> Option<RowGroup> {
    let cut_off = cx.http.is_cut_off().then_some("online-reconnecting");
    cut_off.or(is_loading.then_some("online-connecting")).map(|message| note(cx.texts(), message))
}

/// Whether to keep watching. A hidden tab costs little, and its player is waiting to hear the
/// opponent's stone.
pub fn is_awake(cx: &Context) -> bool {
    cx.in_front || cx.account.is_own_site()
}

/// Of a watch that notices can stand in for. The server sends none to a player who is still watching.
pub fn is_awake_unless_notified(cx: &Context) -> bool {
    cx.in_front || (is_awake(cx) && !cx.account.has_notices)
}

/// Its reply is for [`show_game`].
pub fn load_game(game: i64, cx: &mut Context) {
    cx.call(WatchGame { game, after: 0, wait: false });
}

/// Back from a game is always the lobby.
pub fn show_game(log: Log, cx: &mut Context) {
    cx.go_to(Screen::Online);
    cx.open(Route::LiveGame(Box::new(log)));
}

/// Leads from an accepted invite to its game. Other responses pass.
pub fn enter_game(response: &Response, cx: &mut Context) -> Step {
    if let Some(started) = response.to::<AcceptInvite>() {
        load_game(started?.game, cx);
    } else if let Some(log) = response.to::<WatchGame>() {
        show_game(log?, cx);
    }
    Ok(())
}

#[derive(Clone, Copy)]
enum Use {
    Replay,
    /// Of other people's game, which they may yet withdraw, so it is not saved.
    Look,
    Review,
    Share,
}

/// The game whose record is being fetched, and what for.
#[derive(Default)]
pub struct RecordRequest(Option<(i64, Use)>);

impl RecordRequest {
    /// An action that needs no record is ignored.
    pub fn begin(&mut self, action: &OnlineAction, is_own: bool, cx: &mut Context) {
        let (game, purpose) = match *action {
            OnlineAction::Replay { id } => (id, if is_own { Use::Replay } else { Use::Look }),
            OnlineAction::Review { id } => (id, Use::Review),
            OnlineAction::Download { id } => (id, Use::Share),
            _ => return,
        };
        self.0 = Some((game, purpose));
        cx.call(GetRecord { game });
    }

    /// One's own game that is replayed or reviewed is kept with the saved games, as any opened record is.
    pub fn finish(&mut self, response: &Response, cx: &mut Context) -> Step {
        let Some(reply) = response.to::<GetRecord>() else { return Ok(()) };
        let file = reply?.sgf.into_bytes();
        let Some((game, purpose)) = self.0.take() else { return Ok(()) };
        let record = records::read(&file)?;
        if let Some(server) = cx.account.address()
            && record.info.result.is_empty()
        {
            // It may have moves that this device has not seen yet.
            cx.fair_play.note_running(&mut cx.store, server, game, &record.replay());
        }
        match purpose {
            Use::Replay => cx.open(Route::Import(file)),
            Use::Look => {
                cx.open(Route::UnsavedStudy { record: Box::new(record), is_recording: false })
            }
            Use::Review => {
                let id = StoredRecord::import(&mut cx.store, &file, cx.clock.now())?.id;
                cx.open(Route::Review { id, moves: None });
            }
            Use::Share => cx.effects.push(records::share(cx.texts(), &record)),
        }
        Ok(())
    }
}
