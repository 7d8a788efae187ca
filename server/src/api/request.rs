//! One call's way to the database. Each way finds out first who is calling.

use std::net::IpAddr;
use std::sync::Arc;

use hoshi_protocol::calls::Player;
use hoshi_protocol::{MAX_WATCH, Reason};
use tokio::time::{Instant, timeout_at};

use crate::db::Tx;
use crate::hub::Topic;
use crate::limits::{Rate, SharedCount};
use crate::{Result, Server, players, secrets};

#[derive(Clone)]
pub struct Request {
    pub server: Arc<Server>,
    pub client: IpAddr,
    pub token: String,
    pub arrived: Instant,
}

impl Request {
    pub fn spend(&self, rate: Rate) -> Result<()> {
        self.server.limits.spend(rate, self.client)
    }

    /// It is committed at once, whatever becomes of the call.
    pub async fn spend_shared(&self, counts: Vec<SharedCount>) -> Result<()> {
        self.change_as_anyone(move |tx| counts.iter().try_for_each(|count| count.spend(tx))).await
    }

    /// As the database knows it.
    pub fn session(&self) -> String {
        secrets::digest(&self.token)
    }

    pub fn identify(&self, tx: &mut Tx<'_>) -> Result<Player> {
        players::by_token(tx, &self.token)?.ok_or(Reason::LoggedOut.because("log in first"))
    }

    /// Also counts them as present.
    pub fn caller(&self, tx: &mut Tx<'_>) -> Result<Player> {
        let player = self.identify(tx)?;
        self.server.recent_players.mark(player.id);
        Ok(player)
    }

    pub async fn look<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Tx<'_>, Player) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let request = self.clone();
        self.server.db.read(move |tx| request.caller(tx).and_then(|caller| work(tx, caller))).await
    }

    pub async fn change<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Tx<'_>, Player) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let request = self.clone();
        self.change_as_anyone(move |tx| request.caller(tx).and_then(|caller| work(tx, caller)))
            .await
    }

    pub async fn change_as_anyone<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Tx<'_>) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.server.db.write(|tx| tx.lock_lobby().and_then(|()| work(tx))).await
    }

    /// Looks again whenever the topic stirs, until there is news or the watch has lasted too long.
    pub async fn watch<T: Send + 'static>(
        &self,
        topic: Topic,
        work: impl Fn(&mut Tx<'_>, Player) -> Result<T> + Clone + Send + 'static,
        is_news: impl Fn(&T) -> bool,
    ) -> Result<T> {
        // Before the first look, so that nothing falls between the two.
        let mut stirs = self.server.hub.subscribe(topic);
        let end = self.arrived + MAX_WATCH;
        loop {
            let seen = self.look(work.clone()).await?;
            if is_news(&seen) || Instant::now() >= end || self.server.is_stopping() {
                return Ok(seen);
            }
            drop(seen);
            timeout_at(end, stirs.changed()).await.ok();
        }
    }
}
