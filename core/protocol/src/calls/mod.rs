//! Each call is a POST of JSON to its route, with `Authorization: Bearer TOKEN`. The answer is its
//! reply, or a [`Fault`](crate::Fault). Calls have no `Debug`, so that no password gets into a log.

mod notices;
mod replies;

pub use notices::*;
pub use replies::*;
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Action, Seat, Terms};

pub trait Call: Serialize + DeserializeOwned + JsonSchema + Send + 'static {
    const ROUTE: &str;
    type Reply: Serialize + DeserializeOwned + JsonSchema + Send + 'static;
}

macro_rules! routes {
    ($($route:literal: $call:ident -> $reply:ident,)*) => {
        $(impl Call for $call {
            const ROUTE: &str = concat!("/api/v1/", $route);
            type Reply = $reply;
        })*
    };
}

routes! {
    "guests/new": BeGuest -> Admission,
    "accounts/new": Register -> Admission,
    "sessions/new": LogIn -> Admission,
    "sessions/end": LogOut -> Done,
    "resets/new": AskReset -> Done,
    "resets/finish": FinishReset -> Admission,
    "accounts/change": ChangeAccount -> Done,
    "accounts/export": ExportAccount -> Export,
    "accounts/delete": DeleteAccount -> Done,
    "lobby/watch": WatchLobby -> Lobby,
    "invites/new": CreateInvite -> Invite,
    "invites/cancel": CancelInvite -> Done,
    "invites/accept": AcceptInvite -> Started,
    "matches/seek": Seek -> Done,
    "matches/find": FindMatch -> Done,
    "challenges/new": CreateChallenge -> Invite,
    "challenges/watch": WatchChallenges -> Challenges,
    "ratings/start": StartRating -> Done,
    "notices/start": StartNotices -> Done,
    "notices/stop": StopNotices -> Done,
    "notices/list": ListNotices -> Notices,
    "games/watch": WatchGame -> Log,
    "games/act": Act -> Log,
    "games/played": ListPlayed -> Games,
    "games/publish": Publish -> Done,
    "games/record": GetRecord -> Record,
    "archive/search": SearchArchive -> Games,
    "blocks/new": Block -> Done,
    "blocks/remove": Unblock -> Done,
    "reports/new": Report -> Done,
    "server/about": AboutServer -> About,
}

/// Begins a sitting as a guest. It needs no token.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct BeGuest {}

/// Makes an account. With a guest's token, the guest becomes it and keeps their game.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Register {
    pub name: String,
    pub password: String,
    #[serde(default)]
    pub email: Option<String>,
}

/// Logs in. It needs no token.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct LogIn {
    pub name: String,
    pub password: String,
}

/// Ends this session. A guest leaves for good, and loses any active game.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct LogOut {}

/// Mails a link, if the account of this name or mail address has one. It needs no token.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct AskReset {
    pub name: String,
}

/// Sets a new password, ends every session and begins one. It needs no token.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct FinishReset {
    pub secret: String,
    pub password: String,
}

/// Changes what is given. A new password ends the other sessions, and an empty email removes it.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct ChangeAccount {
    pub password: String,
    #[serde(default)]
    pub new_password: Option<String>,
    #[serde(default)]
    pub email: Option<String>,
}

/// Who runs the server. It needs no token.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct AboutServer {}

/// All that the server keeps about the caller.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct ExportAccount {}

/// Deletes the account, and loses its active games.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct DeleteAccount {
    pub password: String,
}

/// The caller's invites and active games. It waits while their version is the one given.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct WatchLobby {
    #[serde(default)]
    pub version: Option<String>,
}

/// Makes an invite. With no seat, lots are drawn.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct CreateInvite {
    pub terms: Terms,
    #[serde(default)]
    pub seat: Option<Seat>,
}

/// Withdraws one of the caller's open invites.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct CancelInvite {
    pub code: String,
}

/// Starts the game. Asking again gives the same one.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct AcceptInvite {
    pub code: String,
}

/// Waits for a quick match on 9, 13 or 19 lines, which then shows in the lobby. With no size, stops
/// waiting.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Seek {
    #[serde(default)]
    pub size: Option<u8>,
}

/// As `Seek`, for an account: it pairs by rating, and is rated if the opponent asked in this way too.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct FindMatch {
    pub size: u8,
    /// The ranks may set a handicap, if the opponent agrees.
    pub handicap: bool,
}

/// As `CreateInvite`. A rated game needs two accounts, 9, 13 or 19 lines, and the usual komi.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct CreateChallenge {
    pub terms: Terms,
    #[serde(default)]
    pub seat: Option<Seat>,
    pub rated: bool,
    /// Anyone can find it among the open challenges.
    pub listed: bool,
}

/// Other players' open challenges. It waits while their version is the one given.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct WatchChallenges {
    #[serde(default)]
    pub version: Option<String>,
}

/// Sets the rank that the caller's first rated game starts from: 0 is 1 dan, and -1 is 1 kyu.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct StartRating {
    pub rank: i32,
}

/// The entries after so many. With `wait`, it waits while there are none.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct WatchGame {
    pub game: i64,
    pub after: u32,
    pub wait: bool,
}

/// Takes an action, and gives the entries after `seen`. A second call with the same `key` does no
/// more.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Act {
    pub game: i64,
    pub key: String,
    pub seen: u32,
    pub seat: Seat,
    pub action: Action,
}

/// The caller's finished games, newest first, from before a game's id.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct ListPlayed {
    #[serde(default)]
    pub before: Option<i64>,
}

/// Shows a finished game in the archive under the caller's name, or stops doing so.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Publish {
    pub game: i64,
    pub on: bool,
}

/// A game as SGF: the caller's own, or a published one, which needs no token.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct GetRecord {
    pub game: i64,
}

/// Published games in which a player's name holds the text. It needs no token.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct SearchArchive {
    #[serde(default)]
    pub text: String,
    #[serde(default)]
    pub before: Option<i64>,
}

/// Keeps this game's opponent from playing the caller again.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Block {
    pub game: i64,
}

/// Lifts a block.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Unblock {
    pub player: i64,
}

/// Tells the operator of one of the caller's games, or a published one.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Report {
    pub game: i64,
    pub reason: String,
}
