//! What the controls of the study board send.

use super::*;

#[cfg_attr(bindings, uniffi::remote(Enum))]
#[cfg_attr(target_family = "wasm", derive(Deserialize, Serialize, Tsify), serde(tag = "type"))]
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum StudyAction {
    /// Answered by `Effect::ReadClipboard`.
    Paste,
    /// Whether the board that is being prepared is for a game on a real board.
    ChooseRecording {
        on: bool,
    },

    ShowTab {
        tab: StudyTab,
    },
    /// `StudyMenu`, `GameDetails` or `Comment`.
    ShowPage {
        screen: Screen,
    },

    /// One node along the line, which may hold a move, setup stones or only a comment.
    Step {
        forward: bool,
    },
    GoTo {
        node: i64,
    },
    Autoplay {
        on: bool,
    },
    Guess {
        on: bool,
    },

    ChooseTool {
        tool: StudyTool,
    },
    Undo,
    Redo,
    SwitchTurn,
    /// Makes this variation the main line.
    Promote,
    /// Deletes this node and all that follows it.
    DeleteBranch,
    /// Takes out the last move, and keeps those that follow.
    RemoveMove,

    Ask {
        question: StudyQuestion,
    },
    /// Shows or hides what would follow a candidate. With no point, that is a pass.
    ShowLine {
        point: Option<Vertex>,
    },
    /// Adds that line to the record.
    KeepLine,
    ThinkLonger,

    /// Opens the new-game screen, for a game from this position.
    PlayOn {
        lineup: Lineup,
    },
    ShareRecord,
    ShareDiagram,
    Copy,
    /// Shows the record as it was before any edit.
    OpenOriginal,
}

#[cfg_attr(bindings, uniffi::remote(Enum))]
#[cfg_attr(target_family = "wasm", derive(Deserialize, Serialize, Tsify))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StudyTab {
    Read,
    Tree,
    Edit,
    Ask,
}

/// What a point of the board is tapped for.
#[cfg_attr(bindings, uniffi::remote(Enum))]
#[cfg_attr(target_family = "wasm", derive(Deserialize, Serialize, Tsify))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StudyTool {
    Play,
    AddBlack,
    AddWhite,
    Erase,
    Triangle,
    Square,
    Circle,
    Cross,
    Label,
    Arrow,
    /// Goes to the move that placed a stone.
    FindMove,
    ReplaceMove,
    InsertMove,
}

#[cfg_attr(bindings, uniffi::remote(Enum))]
#[cfg_attr(target_family = "wasm", derive(Deserialize, Serialize, Tsify))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StudyQuestion {
    Candidates,
    Ownership,
    Count,
    Life,
}
