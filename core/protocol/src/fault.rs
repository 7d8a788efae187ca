use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Why a call was refused. It has changed nothing, unless the reason is `unavailable`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, thiserror::Error)]
#[error("{message}")]
pub struct Fault {
    pub reason: Reason,
    /// In English, for developers.
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    BadRequest,
    BadName,
    BadPassword,
    BadEmail,
    NameTaken,
    /// The token is missing, unknown or expired.
    LoggedOut,
    WrongPassword,
    Banned,
    ForeignOrigin,
    NeedsAccount,
    /// It does not exist, or is not the caller's to see.
    NotFound,
    InviteTaken,
    TooManyGames,
    /// The game has moved on since the caller saw it.
    Stale,
    /// The rules or the state of the game forbid it.
    Illegal,
    NoReset,
    BadResetLink,
    TooLarge,
    TooFast,
    /// It may or may not have been done. Ask again.
    Unavailable,
    /// The server does not send to that push service.
    NoPush,
    #[serde(other)]
    Other,
}

impl Reason {
    pub fn because(self, message: impl ToString) -> Fault {
        Fault { reason: self, message: message.to_string() }
    }

    pub fn unless(self, holds: bool, message: &str) -> Result<(), Fault> {
        if holds { Ok(()) } else { Err(self.because(message)) }
    }

    pub fn status(self) -> u16 {
        use Reason::*;
        match self {
            BadRequest | BadName | BadPassword | BadEmail | BadResetLink => 400,
            LoggedOut => 401,
            WrongPassword | Banned | ForeignOrigin | NeedsAccount => 403,
            NotFound => 404,
            NameTaken | InviteTaken | TooManyGames | Stale | Illegal | NoReset | NoPush => 409,
            TooLarge => 413,
            TooFast => 429,
            Unavailable | Other => 503,
        }
    }
}
