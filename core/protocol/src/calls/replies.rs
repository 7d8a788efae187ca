use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Entry, Phrase, Presence, Rating, Seat, Terms};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Done {}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Admission {
    pub token: String,
    pub player: Player,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Player {
    pub id: i64,
    /// Empty for a guest.
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Lobby {
    pub version: String,
    pub player: Player,
    /// Newest first. Those that were taken stay until they expire.
    pub invites: Vec<Invite>,
    /// The size for which the caller awaits a quick match.
    pub seeking: Option<u8>,
    /// Those that wait for the caller come first.
    pub games: Vec<Summary>,
    pub blocked: Vec<Player>,
    /// An account's.
    #[serde(default)]
    pub rating: Option<Rating>,
    /// This session has asked for them.
    #[serde(default)]
    pub has_notices: bool,
    /// For a browser to subscribe with, if this server sends Web Push.
    #[serde(default)]
    pub push_key: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Invite {
    pub code: String,
    pub terms: Terms,
    /// The creator's.
    pub seat: Option<Seat>,
    pub expires_at: i64,
    /// Once it is taken.
    pub game: Option<i64>,
    #[serde(default)]
    pub rated: bool,
    /// Among the open challenges.
    #[serde(default)]
    pub listed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Challenges {
    pub version: String,
    /// The newest 50. One with a live clock or none is listed only while its creator is there.
    pub challenges: Vec<Challenge>,
    /// The caller's own, which are not among those.
    pub own: Vec<Invite>,
}

/// `AcceptInvite` takes it up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Challenge {
    pub code: String,
    /// Empty for a guest.
    pub name: String,
    pub rating: Option<Rating>,
    pub terms: Terms,
    /// The creator's.
    pub seat: Option<Seat>,
    pub rated: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Started {
    pub game: i64,
}

/// Pairs are Black's, then White's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Summary {
    pub id: i64,
    /// Empty for a guest, for someone who has gone, and in the archive for whoever did not publish.
    pub names: [String; 2],
    pub yours: [bool; 2],
    pub your_turn: bool,
    pub terms: Terms,
    pub moves: u32,
    /// `X` black, `O` white and `.` empty, a line for each row from the top.
    pub board: String,
    pub result: Option<String>,
    pub began_at: i64,
    pub updated_at: i64,
    /// By the caller.
    pub published: bool,
    /// They have deleted their account, or ended their sitting as a guest.
    #[serde(default)]
    pub gone: [bool; 2],
    /// In a rated game, for its players: as they were when it began or, once it is over, ended.
    #[serde(default)]
    pub ratings: Option<[Rating; 2]>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Games {
    pub games: Vec<Summary>,
    pub has_more: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Log {
    pub game: Summary,
    /// How many entries come before these.
    pub after: u32,
    pub entries: Vec<Entry>,
    pub opponent: Presence,
    pub now: i64,
    /// In a whole log, the opponent's id if the caller has blocked them.
    #[serde(default)]
    pub blocked: Option<i64>,
    /// Each with the number, from 1, of its entry among these and those before.
    #[serde(default)]
    pub phrases: Vec<(u32, Phrase)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Record {
    pub sgf: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Export {
    pub lobby: Lobby,
    pub email: Option<String>,
    pub created_at: i64,
    pub seen_at: i64,
    /// When each session began.
    pub sessions: Vec<i64>,
    /// The game and the reason of each that the caller made.
    pub reports: Vec<(i64, String)>,
    /// The latest 5,000 games, each with its SGF.
    pub games: Vec<(Summary, String)>,
    /// Where notices are pushed.
    #[serde(default)]
    pub push_endpoints: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct About {
    /// How to reach the operator.
    pub contact: Option<String>,
}
