//! Which server is in use, and who the user is there.

use std::collections::BTreeMap;

use hoshi_store::{Store, StoreError};

use super::address;
use crate::api::{Row, Screen};
use crate::ui::texts::Texts;

#[derive(Clone)]
pub struct Server {
    pub address: Option<String>,
    /// A web page can use no other.
    pub is_own_site: bool,
}

impl Server {
    /// The setting that holds the user's choice.
    pub const CHOSEN: &str = "online.server";

    /// That of a phone. The user's own choice comes before the build's.
    pub fn of_app(built_in: &str, stored: &BTreeMap<String, String>) -> Server {
        let chosen = stored.get(Server::CHOSEN).and_then(|text| address::server_of(text));
        Server { address: chosen.or(address::server_of(built_in)), is_own_site: false }
    }
}

#[derive(Clone, PartialEq, Eq)]
pub struct Identity {
    pub token: String,
    /// Empty for a guest.
    pub name: String,
}

#[derive(Default)]
pub struct Account {
    /// `None` in a shell that cannot go online.
    server: Option<Server>,
    identity: Option<Identity>,
    /// Of the account that was used last on this server, to log in again with.
    last_name: String,
    generation: u64,
    /// As the server said last.
    pub has_notices: bool,
}

/// Each server has its own, so that no token is ever sent to another.
fn identity_key(address: &str) -> String {
    format!("online.session {address}")
}

impl Account {
    pub fn can_go_online(&self) -> bool {
        self.server.is_some()
    }

    pub fn address(&self) -> Option<&str> {
        self.server.as_ref()?.address.as_deref()
    }

    pub fn is_own_site(&self) -> bool {
        self.server.as_ref().is_some_and(|server| server.is_own_site)
    }

    /// The line of a list that leads to the choice of a server, where there is one.
    pub fn server_row(&self, texts: Texts) -> Option<Row> {
        let host = self.address().map(|server| address::host(server).to_owned());
        let can_choose = self.can_go_online() && !self.is_own_site();
        can_choose.then(|| Row::entry(texts.opener("title-server", Screen::Server), host))
    }

    pub fn identity(&self) -> Option<&Identity> {
        self.identity.as_ref()
    }

    pub fn with_token(&self, token: &str) -> Account {
        let identity = Some(Identity { token: token.to_owned(), name: String::new() });
        Account { server: self.server.clone(), identity, ..Account::default() }
    }

    pub fn is_registered(&self) -> bool {
        self.identity.as_ref().is_some_and(|identity| !identity.name.is_empty())
    }

    pub fn last_name(&self) -> &str {
        &self.last_name
    }

    /// It changes with the server and with the identity.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    pub fn turn_to(&mut self, server: Server, stored: &BTreeMap<String, String>) {
        let session = server.address.as_ref().and_then(|address| {
            // A session may have been stored under an address with its default port written out.
            let port = if address.starts_with("https") { ":443" } else { ":80" };
            let key = identity_key(address);
            stored.get(&key).or_else(|| stored.get(&(key + port)))?.split_once(' ')
        });
        let identity = session
            .map(|(token, name)| Identity { token: token.to_owned(), name: name.to_owned() });
        let generation = self.generation + 1;
        *self = Account { server: Some(server), identity, generation, ..Account::default() };
    }

    /// It holds from now on, even if it cannot be saved.
    pub fn set_identity(
        &mut self,
        identity: Option<Identity>,
        store: &mut Store,
    ) -> Result<(), StoreError> {
        let Some(key) = self.address().map(identity_key) else { return Ok(()) };
        let text = identity.as_ref().map(|it| format!("{} {}", it.token, it.name));
        if let Some(earlier) = std::mem::replace(&mut self.identity, identity) {
            self.last_name = earlier.name;
        }
        self.generation += 1;
        self.has_notices = false;
        store.save_settings(&[(&key, text.unwrap_or_default())])
    }
}
