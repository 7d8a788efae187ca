//! Screens that are made of the platform's own widgets.

use super::*;

/// Groups that scroll, above a footer that does not.
#[cfg_attr(bindings, uniffi::remote(Record))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify))]
#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    /// Where the title, the groups and the footer go: clear of the insets, and not too wide to read.
    pub frame: Frame,
    pub groups: Vec<RowGroup>,
    /// Buttons side by side, within reach of a thumb.
    pub footer: Vec<Control>,
}

#[cfg_attr(bindings, uniffi::remote(Record))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify))]
#[derive(Clone, Debug, PartialEq)]
pub struct RowGroup {
    pub heading: Option<String>,
    pub rows: Vec<Row>,
}

/// An `id` is the same in every language and every view, so tests and shells can find a widget.
#[cfg_attr(bindings, uniffi::remote(Enum))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify), serde(tag = "type"))]
#[derive(Clone, Debug, PartialEq)]
pub enum Row {
    Paragraph {
        text: String,
    },
    Button {
        control: Control,
    },
    /// A line of a list. Touching it sends the event of `control`. If that is a toggle, the
    /// line has a ring, with a check mark in it while it is `selected`.
    Entry {
        control: Control,
        detail: Option<String>,
        picture: Option<Picture>,
        actions: Vec<Control>,
    },
    /// At most one of the options is `selected`.
    Choice {
        id: String,
        label: String,
        options: Vec<Control>,
    },
    Stepper {
        id: String,
        label: String,
        value: String,
        decrease: Control,
        increase: Control,
    },
    /// Flipping it sends the event of `control`, whose `selected` says whether it is on.
    Switch {
        control: Control,
        detail: String,
    },
    /// Each change sends `Event::Edit` with `field`. Leave the text alone while it has the focus.
    TextField {
        id: String,
        label: String,
        text: String,
        placeholder: String,
        max_length: i32,
        field: NameField,
        kind: TextKind,
    },
    /// The first column is words and the others are numbers.
    Table {
        id: String,
        header: Vec<String>,
        lines: Vec<TableLine>,
    },
    /// Centred.
    Illustration {
        picture: Picture,
        description: String,
    },
    /// One to four cards of equal size, side by side on the page's own background.
    Tiles {
        tiles: Vec<Tile>,
    },
}

/// A card that is a button. Centred in it are the picture or else the control's icon, the label, and
/// the detail.
#[cfg_attr(bindings, uniffi::remote(Record))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify))]
#[derive(Clone, Debug, PartialEq)]
pub struct Tile {
    pub control: Control,
    pub detail: Option<String>,
    pub picture: Option<Picture>,
}

#[cfg_attr(bindings, uniffi::remote(Record))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify))]
#[derive(Clone, Debug, PartialEq)]
pub struct TableLine {
    pub cells: Vec<String>,
    pub bold: bool,
}

/// Something to press, with the event that it sends.
#[cfg_attr(bindings, uniffi::remote(Record))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify))]
#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    pub id: String,
    pub label: String,
    pub event: Event,
    pub style: ControlStyle,
    pub enabled: bool,
    pub selected: bool,
    /// Every control of a toolbar, a stepper or an entry's actions has one.
    #[cfg_attr(bindings, uniffi(default = None))]
    pub icon: Option<ControlIcon>,
    /// A press flips `selected`, and leads nowhere.
    #[cfg_attr(bindings, uniffi(default = false))]
    pub is_toggle: bool,
}

/// What a control's picture shows. Each shell draws it in its platform's own style.
#[cfg_attr(bindings, uniffi::remote(Enum))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ControlIcon {
    Back,
    Delete,
    Estimate,
    Help,
    Hint,
    Learn,
    Less,
    More,
    Online,
    Problems,
    Replay,
    Review,
    SavedGames,
    Settings,
    Share,
    Statistics,
    Clock,
    Pause,
    Play,
    Reset,
    Redo,
    Computer,
    People,
    Previous,
    Next,
    /// Three dots.
    Menu,
    Speech,
}

#[cfg_attr(bindings, uniffi::remote(Enum))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ControlStyle {
    Plain,
    Primary,
    Danger,
    /// A label with no background.
    Quiet,
}

/// For the keyboard, and for password managers.
#[cfg_attr(bindings, uniffi::remote(Enum))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextKind {
    Name,
    /// With no capitals and no corrections added.
    Verbatim,
    Username,
    Email,
    Password,
    NewPassword,
    /// Sentences on several lines. The field is tall, and Enter begins a line.
    Prose,
}
