//! Screens with a board. Frames and shapes are in window coordinates.

use super::*;

#[cfg_attr(bindings, uniffi::remote(Record))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify))]
#[derive(Clone, Debug, PartialEq)]
pub struct BoardScreen {
    /// The same position as plain facts, for terminals and tests.
    pub position: Position,
    /// Draw `shapes` clipped to this frame, and send its touches as `Event::Pointer`. It is empty on
    /// the clock for a real board, which shows none.
    pub frame: Frame,
    pub shapes: Vec<Shape>,
    /// Where the top left intersection is, and how far apart the lines are.
    pub origin: Spot,
    pub spacing: f32,
    /// The board as a whole, for a screen reader.
    pub description: String,
    /// Every point in reading order with `Environment::screen_reader` or `Event::ListPoints`.
    pub points: Vec<SpokenPoint>,
    /// Where the view's title goes, centred on one line. It may have no width.
    pub title_frame: Frame,
    /// Black, then White.
    pub players: Vec<PlayerPanel>,
    pub status: StatusLine,
    /// Icons at the top: back, any tools, and settings.
    pub toolbar: Vec<PlacedControl>,
    /// Buttons. One that has an icon shows that in place of its label.
    pub controls: Vec<PlacedControl>,
    /// The size of the text of the title, the status and the controls.
    pub text_size: f32,
    pub scrubber: Option<Scrubber>,
    pub details: Option<Details>,
    pub graph: Option<Graph>,
    #[cfg_attr(bindings, uniffi(default = []))]
    pub strips: Vec<Strip>,
}

/// Controls that the core draws itself, such as the tools of the study board and its tree.
#[cfg_attr(bindings, uniffi::remote(Record))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify))]
#[derive(Clone, Debug, PartialEq)]
pub struct Strip {
    pub id: String,
    /// Draw `shapes` clipped to it.
    pub frame: Frame,
    pub shapes: Vec<Shape>,
    /// The strip as a whole, for a screen reader.
    pub description: String,
    /// Buttons over the shapes, which show nothing of their own but a press or the focus.
    pub controls: Vec<PlacedControl>,
}

#[cfg_attr(bindings, uniffi::remote(Record))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify))]
#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    pub phase: Phase,
    /// `X` black, `O` white and `.` empty, top row first.
    pub stones: Vec<String>,
    pub to_move: Side,
    pub moves: i32,
    /// The computer is at work: on a move, the dead stones, a hint or a review.
    pub thinking: bool,
    pub last_move: Option<Vertex>,
    pub ko: Option<Vertex>,
    pub ghost: Option<Vertex>,
    pub hover: Option<Vertex>,
    pub cursor: Option<Vertex>,
    pub refusal: Option<Refusal>,
    pub dead: Vec<Vertex>,
    pub seki: Vec<Vertex>,
    pub open_borders: Vec<Vertex>,
    /// `B`, `W` or `.` for each point of the deciding table; no rows unless a count is shown.
    pub owners: Vec<String>,
    /// As SGF writes it, once the game is finished.
    pub result: Option<String>,
    /// What the coach has marked.
    pub signs: Vec<PointSign>,
    #[cfg_attr(bindings, uniffi(default = None))]
    pub clock: Option<ClockReading>,
}

/// The seconds that each clock shows: of the main time, and then of the period.
#[cfg_attr(bindings, uniffi::remote(Record))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify))]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClockReading {
    pub black: f64,
    pub white: f64,
    pub paused: bool,
}

#[cfg_attr(bindings, uniffi::remote(Enum))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Playing,
    Scoring,
    Finished,
    Replay,
}

#[cfg_attr(bindings, uniffi::remote(Enum))]
#[cfg_attr(target_family = "wasm", derive(Deserialize, Serialize, Tsify))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Black,
    White,
}

#[cfg_attr(bindings, uniffi::remote(Enum))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Occupied,
    Suicide,
    Ko,
    Superko,
    NotYourTurn,
}

/// Activating it sends `Event::Click`.
#[cfg_attr(bindings, uniffi::remote(Record))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify))]
#[derive(Clone, Debug, PartialEq)]
pub struct SpokenPoint {
    pub point: Vertex,
    pub frame: Frame,
    pub label: String,
    /// Such as `E5`: what a person says to choose it.
    #[cfg_attr(bindings, uniffi(default = ""))]
    pub name: String,
}

#[cfg_attr(bindings, uniffi::remote(Record))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify))]
#[derive(Clone, Debug, PartialEq)]
pub struct PlayerPanel {
    pub side: Side,
    pub name: String,
    /// The stones that this player took, as a number and in words.
    pub captures: i32,
    pub detail: String,
    pub to_move: bool,
    pub description: String,
    /// With no room for the panel, the frame is empty and there are no shapes.
    pub frame: Frame,
    /// The whole panel, its text included.
    pub shapes: Vec<Shape>,
    /// Draw the shapes turned half round the frame's centre, for the player opposite.
    pub upside_down: bool,
    /// With one, the whole panel is a button, which acts as the finger goes down.
    #[cfg_attr(bindings, uniffi(default = None))]
    pub control: Option<Control>,
    /// What its clock shows.
    #[cfg_attr(bindings, uniffi(default = None))]
    pub clock: Option<String>,
}

/// Centred, on up to two lines.
#[cfg_attr(bindings, uniffi::remote(Record))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify))]
#[derive(Clone, Debug, PartialEq)]
pub struct StatusLine {
    pub frame: Frame,
    pub text: String,
    /// A refusal or a warning.
    pub alert: bool,
}

#[cfg_attr(bindings, uniffi::remote(Record))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify))]
#[derive(Clone, Debug, PartialEq)]
pub struct PlacedControl {
    pub frame: Frame,
    pub control: Control,
}

/// A slider from 0 to `max` that sends `Event::Seek`.
#[cfg_attr(bindings, uniffi::remote(Record))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify))]
#[derive(Clone, Debug, PartialEq)]
pub struct Scrubber {
    pub frame: Frame,
    pub label: String,
    pub value: i32,
    pub max: i32,
}

/// Rows that scroll within a frame: the tables of the count, or a record's comments.
#[cfg_attr(bindings, uniffi::remote(Record))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify))]
#[derive(Clone, Debug, PartialEq)]
pub struct Details {
    pub frame: Frame,
    pub groups: Vec<RowGroup>,
    /// It changes when the rows are about something else. Scroll back to the top then.
    #[cfg_attr(bindings, uniffi(default = ""))]
    pub page: String,
}

/// The lead after each move of a game. Draw `shapes` within the frame.
#[cfg_attr(bindings, uniffi::remote(Record))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify))]
#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    pub frame: Frame,
    pub shapes: Vec<Shape>,
    pub description: String,
}

#[cfg_attr(bindings, uniffi::remote(Record))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify))]
#[derive(Clone, Debug, PartialEq)]
pub struct PointSign {
    pub point: Vertex,
    /// One character that can stand for the mark.
    pub symbol: String,
}
