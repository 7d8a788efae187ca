//! News for a player who is away.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Has notices kept for this session of an account. With an address, they are also pushed there.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct StartNotices {
    #[serde(default)]
    pub push: Option<PushAddress>,
}

/// A browser's subscription to Web Push. The keys are in base64url.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct PushAddress {
    pub endpoint: String,
    pub p256dh: String,
    pub auth: String,
    /// A language tag, which comes back in each push.
    pub language: String,
}

/// Ends this session's notices.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct StopNotices {}

/// What has happened after this time, and since the caller was last there. It is no sign of them.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct ListNotices {
    pub after: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Notices {
    /// Whether this session still asks for them.
    pub is_on: bool,
    /// The oldest first, and one at most for a game.
    pub notices: Vec<Notice>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Notice {
    pub kind: NoticeKind,
    pub game: i64,
    /// Empty for a guest.
    pub opponent: String,
    pub at: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum NoticeKind {
    /// An invite or a challenge has been accepted.
    Begun,
    Turn,
    Result,
    Rematch,
    #[serde(other)]
    Other,
}
