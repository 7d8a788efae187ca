//! Asking for notices, and fetching them.

use hoshi_protocol::calls::*;

use super::Request;
use crate::hub::Topic;
use crate::{Result, notices, players, push};

pub async fn start(request: Request, call: StartNotices) -> Result<Done> {
    if let Some(address) = &call.push {
        request.server.pusher.as_ref().ok_or_else(push::unknown_service)?.check(address)?;
    }
    let session = request.session();
    request
        .change(move |tx, caller| {
            players::need_account(&caller)?;
            tx.wake(Topic::Lobby(caller.id));
            notices::subscribe(tx, caller.id, &session, call.push).map(|()| Done {})
        })
        .await
}

pub async fn stop(request: Request, _: StopNotices) -> Result<Done> {
    let session = request.session();
    request
        .change(move |tx, caller| {
            tx.wake(Topic::Lobby(caller.id));
            notices::unsubscribe(tx, caller.id, &session).map(|()| Done {})
        })
        .await
}

/// Not through `Request::caller`, which would count the player as present.
pub async fn list(request: Request, call: ListNotices) -> Result<Notices> {
    let server = request.server.clone();
    let listed = server.db.read(move |tx| {
        let caller = request.identify(tx)?;
        let is_on = notices::is_subscribed(tx, &request.session())?;
        let notices = if is_on { notices::unseen(tx, caller.id, call.after)? } else { Vec::new() };
        Ok(Notices { is_on, notices })
    });
    listed.await
}
