//! What the controls of the library send.

#[cfg(any(bindings, target_family = "wasm"))]
use super::*;

#[cfg_attr(bindings, uniffi::remote(Enum))]
#[cfg_attr(target_family = "wasm", derive(Deserialize, Serialize, Tsify), serde(tag = "type"))]
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum LibraryAction {
    /// Answered by `Effect::PickFiles`.
    AskForFiles,
    Sort {
        order: GameOrder,
    },
    /// Shows only the games with this tag.
    Filter {
        tag: Option<String>,
    },
    /// Begins or ends the selecting of games.
    Selecting {
        on: bool,
    },
    Select {
        id: i64,
        on: bool,
    },
    /// All that the search finds.
    SelectAll {
        on: bool,
    },
    /// The selected games, or those that were just imported, as one SGF collection.
    ShareGames,
    AskDeleteGames,
    DeleteGames,
    UndoDelete,
    /// Gives the selected games this tag, or takes it from them.
    SetTag {
        tag: String,
        on: bool,
    },
    /// Agrees to restore the backup that has been opened.
    RestoreBackup,
    /// Offers the backup's file again.
    SaveBackup,
    /// Goes on to the next file of a backup that is too large for one.
    NextPart,
    /// Ends an import, or the gathering of games to share.
    Stop,
}

#[cfg_attr(bindings, uniffi::remote(Enum))]
#[cfg_attr(target_family = "wasm", derive(Deserialize, Serialize, Tsify))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameOrder {
    Recent,
    Date,
    Player,
}
