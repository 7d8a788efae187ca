//! Which server is in use, who the user is there, and links that lead to one.

use super::Online;
use super::link::{self, Purpose};
use crate::failure::{Failure, Step};
use crate::screens::Menu;
use crate::state::State;
use crate::{
    ControlStyle, Effect, Event, NameField, OnlineAction, Prompt, Row, RowGroup, Screen, TextKind,
};

const CHOSEN: &str = "online.server";

pub struct Server {
    address: Option<String>,
    is_own_site: bool,
}

pub struct Identity {
    pub token: String,
    /// Empty for a guest.
    pub name: String,
}

/// Each server has its own, so that no token is ever sent to another.
fn identity_key(address: &str) -> String {
    format!("online.session {address}")
}

impl Online {
    pub(super) fn address(&self) -> Option<&str> {
        self.server.as_ref()?.address.as_deref()
    }

    pub(super) fn is_own_site(&self) -> bool {
        self.server.as_ref().is_some_and(|server| server.is_own_site)
    }

    pub(super) fn has_account(&self) -> bool {
        self.identity.as_ref().is_some_and(|identity| !identity.name.is_empty())
    }
}

impl State {
    pub fn supply_server(&mut self, address: &str, is_own_site: bool) -> Step {
        let chosen = self.store.settings()?.get(CHOSEN).and_then(|text| link::server_of(text));
        let address = if is_own_site {
            Some(address.to_owned())
        } else {
            chosen.or(link::server_of(address))
        };
        self.turn_to(Server { address, is_own_site })
    }

    fn turn_to(&mut self, server: Server) -> Step {
        let stored = self.store.settings()?;
        let session =
            server.address.as_ref().and_then(|at| stored.get(&identity_key(at))?.split_once(' '));
        let identity = session
            .map(|(token, name)| Identity { token: token.to_owned(), name: name.to_owned() });
        self.online.server = Some(server);
        self.start_over(identity);
        Ok(())
    }

    /// Drops all that was known of whoever was here before.
    fn start_over(&mut self, identity: Option<Identity>) {
        self.hang_up();
        if self.remote().is_some() {
            self.screens.retain(|&screen| screen != Screen::Game);
        }
        let online = &mut self.online;
        (online.lobby, online.invitation, online.listed, online.subject) = Default::default();
        (online.identity, online.newest_game, online.is_seeking) = (identity, 0, false);
        self.drop_empty_screens();
    }

    pub(super) fn set_identity(&mut self, identity: Option<Identity>) -> Step {
        let Some(key) = self.online.address().map(identity_key) else { return Ok(()) };
        let text = identity.as_ref().map(|it| format!("{} {}", it.token, it.name));
        self.start_over(identity);
        Ok(self.store.save_settings(&[(&key, text.unwrap_or_default())])?)
    }

    /// If it is given a link, it follows that too.
    pub(super) fn use_server(&mut self, text: &str) -> Step {
        let address = link::server_of(text).filter(|_| !self.online.is_own_site());
        let address = address.ok_or(Failure::Online("refused-bad-server"))?;
        self.store.save_settings(&[(CHOSEN, address.clone())])?;
        (self.online.invited, self.online.accepting, self.online.reset_secret) = (None, None, None);
        self.turn_to(Server { address: Some(address), is_own_site: false })?;
        if link::purpose_of(text).is_some() { self.follow_link(text) } else { self.open_lobby() }
    }

    pub(super) fn submit_server(&mut self) -> Step {
        self.use_server(&self.online.form.text(NameField::Server))
    }

    pub(super) fn open_lobby(&mut self) -> Step {
        self.screens.clear();
        self.open(Screen::Online)
    }

    /// The user is asked before a link leads them to another server.
    pub fn follow_link(&mut self, url: &str) -> Step {
        let purpose = link::purpose_of(url).ok_or(Failure::Online("refused-bad-link"))?;
        let is_here = self.online.address().is_some_and(|own| {
            url.trim().starts_with(&format!("{own}/"))
                || link::server_of(url).as_deref() == Some(own)
        });
        if !is_here {
            return self.ask_to_switch(url);
        }
        self.open_lobby()?;
        match purpose {
            Purpose::Join(code) => self.accept_invite(code),
            Purpose::Reset(secret) => {
                self.online.reset_secret = Some(secret);
                self.open(Screen::NewPassword)?;
            }
        }
        Ok(())
    }

    fn ask_to_switch(&mut self, url: &str) -> Step {
        if self.online.is_own_site() {
            return Err(Failure::Online("refused-other-site"));
        }
        let (texts, server) =
            (self.texts, link::server_of(url).ok_or(Failure::Online("refused-bad-link"))?);
        let text = texts.with("ask-server", &[("host", link::host(&server).into())]);
        let confirm =
            texts.online("action-use-server", OnlineAction::UseServer { address: url.to_owned() });
        let mut prompt = Prompt::asking(texts, texts.get("ask-server-title"), text, confirm);
        prompt.controls[1].style = ControlStyle::Primary;
        self.prompt = Some(prompt);
        Ok(())
    }

    pub(super) fn open_in_app(&mut self) {
        if let Some((server, code)) = self.online.address().zip(self.online.invited.as_ref()) {
            self.effects.push(Effect::OpenLink { url: link::for_app(&link::invite(server, code)) });
        }
    }

    pub(super) fn server_row(&self) -> Option<Row> {
        let control = self.texts.control("title-server", Event::Open { screen: Screen::Server });
        let host = self.online.address().map(|address| link::host(address).to_owned());
        (self.online.is_offered() && !self.online.is_own_site()).then(|| Row::entry(control, host))
    }

    pub fn online_settings(&self) -> Option<RowGroup> {
        let row = match self.remote() {
            Some(remote) => Row::entry(
                self.texts
                    .online("action-this-game", OnlineAction::ShowGame { id: remote.summary.id }),
                None,
            ),
            None => self.server_row()?,
        };
        Some(RowGroup::plain(vec![row]))
    }

    pub(super) fn server_menu(&self) -> Menu {
        let address = self.field(NameField::Server, "field-address", TextKind::Verbatim);
        let groups = vec![RowGroup::plain(vec![address]), self.texts.note("online-server-note")];
        Menu { title: "title-server", groups, footer: vec![self.submitter("action-use-server")] }
    }
}
