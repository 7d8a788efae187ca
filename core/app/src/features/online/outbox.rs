//! What the server must hear even if the app closes first: a move, and that a session has ended.
//! Both are harmless to say twice. A disk that is full only takes this care away.

use hoshi_protocol::calls::{Act, LogOut};

use crate::context::Context;
use crate::services::http::Response;

const MOVE: &str = "online.move";
const ENDED_SESSION: &str = "online.ended";

fn key(kind: &str, cx: &Context) -> String {
    format!("{kind} {}", cx.account.address().unwrap_or_default())
}

fn keep(kind: &str, text: String, cx: &mut Context) {
    let key = key(kind, cx);
    cx.store.save_settings(&[(&key, text)]).ok();
}

pub fn keep_move(act: Option<&Act>, cx: &mut Context) {
    keep(MOVE, act.and_then(|act| serde_json::to_string(act).ok()).unwrap_or_default(), cx);
}

pub fn keep_ended_session(cx: &mut Context) {
    if let Some(token) = cx.account.identity().map(|identity| identity.token.clone()) {
        keep(ENDED_SESSION, token, cx);
    }
}

/// The answers are for [`take_response`].
pub fn send(cx: &mut Context) {
    let stored = cx.store.settings().unwrap_or_default();
    let [act, token] = [MOVE, ENDED_SESSION].map(|kind| stored.get(&key(kind, cx)));
    let act = act.and_then(|text| serde_json::from_str::<Act>(text).ok());
    if let Some(act) = act.filter(|_| cx.account.identity().is_some()) {
        cx.call_until_answered(act);
    }
    if let Some(token) = token.filter(|token| !token.is_empty()) {
        cx.call_with_token(LogOut {}, token);
    }
}

/// Returns whether it was an answer to [`send`].
pub fn take_response(response: &Response, cx: &mut Context) -> bool {
    if response.to::<Act>().is_some() {
        keep_move(None, cx);
    } else if let Some(done) = response.to::<LogOut>() {
        if done.is_ok() {
            keep(ENDED_SESSION, String::new(), cx);
        }
    } else {
        return false;
    }
    true
}
