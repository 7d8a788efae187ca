//! A game is a log. Players ask for actions, and the referee writes down facts.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Seat;

/// Points are GTP vertices, or `pass`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Action {
    Play {
        point: String,
    },
    Resign,
    /// To take back one's last move, and any answer to it.
    AskUndo,
    AnswerUndo {
        agree: bool,
    },
    /// The dead stones, if nobody has marked any yet.
    Propose {
        dead: Vec<String>,
    },
    Toggle {
        point: String,
    },
    /// The marks as they were at `seen`.
    Accept,
    Resume,
    /// The win, when the opponent has gone.
    Claim,
    /// Asks for one, or agrees to one.
    Rematch,
    /// Withdraws the offer of one, or declines it.
    EndOffer,
    Say {
        phrase: Phrase,
    },
}

/// All that players can say to each other. Each reads it in their own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Phrase {
    Hello,
    HaveAGoodGame,
    NiceMove,
    OneMoment,
    Thanks,
    WellPlayed,
    /// One of a later version. It cannot be said.
    #[serde(other)]
    Other,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Fact {
    Played {
        point: String,
    },
    UndoAsked,
    /// After the end, the offer of a rematch is withdrawn or declined.
    UndoRefused,
    /// Only so many moves are left.
    TakenBack {
        keep: u32,
    },
    /// Clears both acceptances.
    Marked {
        dead: Vec<String>,
    },
    Accepted,
    Resumed,
    /// As in SGF: `B+1.5`, `W+R`, `B+T` (time), `W+F` (the opponent left), `0` or `Void`.
    Ended {
        result: String,
    },
    /// The server was down for this long, which counts against nobody. With 0, a player has said
    /// a phrase, which the log lists apart.
    Paused {
        millis: i64,
    },
    RematchAsked,
    Rematched {
        game: i64,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Entry {
    pub at: i64,
    pub by: Seat,
    pub fact: Fact,
}
