//! The user's games, invites and blocks, kept up to date for one screen.

use hoshi_protocol::calls::{Lobby, WatchLobby};

use crate::context::Context;
use crate::services::http::Response;
use crate::ui::failure::Failure;

#[derive(Default)]
pub struct LobbyWatch {
    pub lobby: Option<Lobby>,
    /// No news can have been missed, so the server may wait until it has more.
    is_current: bool,
}

impl LobbyWatch {
    pub fn sync(&mut self, is_wanted: bool, cx: &mut Context) {
        self.is_current &= is_wanted && !cx.http.is_cut_off();
        let known = self.lobby.as_ref().filter(|_| self.is_current);
        cx.watch(is_wanted.then(|| WatchLobby { version: known.map(|it| it.version.clone()) }));
    }

    /// The lobby, if this response has brought it. Failures pass, but for being logged out.
    pub fn take(&mut self, response: &Response) -> Result<Option<&Lobby>, Failure> {
        match response.to::<WatchLobby>() {
            Some(Ok(lobby)) => {
                self.is_current = true;
                Ok(Some(self.lobby.insert(lobby)))
            }
            Some(Err(failure @ Failure::LoggedOut { .. })) => Err(failure),
            _ => Ok(None),
        }
    }
}
