//! What a shell tells the core.

use super::*;

/// An event that makes no sense at the moment changes nothing.
#[cfg_attr(bindings, uniffi::remote(Enum))]
#[cfg_attr(target_family = "wasm", derive(Deserialize, Serialize, Tsify), serde(tag = "type"))]
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The window's size changed, or it was rotated.
    Resize {
        viewport: Viewport,
    },
    Configure {
        environment: Environment,
    },
    /// The app is out of sight. The search stops.
    Background,
    Foreground,
    /// The system ended the process and has brought it back: show the board that was showing.
    Restore,

    Open {
        screen: Screen,
    },
    /// Closes the prompt, or else the screen.
    Back,
    /// Closes the prompt.
    Dismiss,

    /// A raw pointer event in window coordinates. The core finds taps, drags and pinches.
    Pointer {
        id: i32,
        kind: PointerKind,
        action: PointerAction,
        at: Spot,
    },
    /// For a wheel or a gesture recogniser: what was at `start` moves to `end` and grows by `factor`.
    Zoom {
        start: Spot,
        end: Spot,
        factor: f32,
    },
    /// A finger: a ghost stone first, a stone on the second tap. While scoring, toggles a group.
    Tap {
        point: Vertex,
    },
    /// A mouse or a screen reader: plays or toggles at once.
    Click {
        point: Vertex,
    },
    Hover {
        point: Option<Vertex>,
    },
    Key {
        key: KeyPress,
    },

    Pass,
    Undo,
    /// Opens a prompt whose button sends `Resign`.
    AskResign,
    Resign,
    /// Ends the game with the count shown. Ignored while the dead stones are being looked for.
    Accept,
    Resume,
    /// Starts the computer again after a failure stopped it.
    Retry,
    /// A new game with the setup of this one.
    PlayAgain,

    /// Shows the last game.
    ContinueGame,
    Choose {
        choice: GameChoice,
    },
    Edit {
        field: NameField,
        text: String,
    },
    /// Starts the game that the new-game screen describes.
    Start,
    /// Starts a game directly, and leaves the remembered choices alone.
    NewGame {
        setup: GameSetup,
    },

    OpenGame {
        id: i64,
    },
    Replay {
        id: i64,
    },
    /// Shows the position after so many moves of the replay or the review.
    Seek {
        moves: i32,
    },
    Share {
        id: i64,
    },
    /// Opens a prompt whose button sends `Delete`.
    AskDelete {
        id: i64,
    },
    Delete {
        id: i64,
    },
    ShowMore,
    /// Answered by `Effect::PickFile`.
    AskForRecord,
    /// The file that was picked, for the screen that asked for it. If none did, it is taken as
    /// `ReceiveFile` is. Read no more than the record read limit.
    OpenRecord {
        bytes: Vec<u8>,
    },
    /// The shell could not read a file that it was asked to open.
    FileFailed {
        cause: String,
    },

    SetTheme {
        theme: Theme,
    },
    SetToggle {
        toggle: SettingToggle,
        on: bool,
    },

    /// The shell could not carry out an `Effect::Share`.
    ShareFailed {
        cause: String,
    },

    /// The network that came with the app, and its licence. Send it first; it is read when needed.
    SupplyNetwork {
        bytes: Vec<u8>,
        licence: String,
    },
    /// Answered by `Effect::PickFile`.
    AskForNetwork,
    /// Goes back to the network that came with the app.
    ForgetNetwork,
    /// In the settings, times the search of Max.
    MeasureSpeed,

    /// The shell can carry out `Effect::Courier`, so online play is offered. Send it before
    /// `Restore`. `address` is the build's server, or empty. A web page can use no other.
    SupplyServer {
        address: String,
        is_own_site: bool,
    },
    /// The answer to a `CourierOrder::Fetch`. If there was none, `status` is 0.
    Fetched {
        id: i32,
        status: i32,
        body: String,
    },
    /// The answer to a `CourierOrder::Wake`.
    Tick,
    /// An invite's link, or a link to reset a password.
    FollowLink {
        url: String,
    },
    Online {
        action: OnlineAction,
    },
    Coach {
        action: CoachAction,
    },
    /// Answered by `Effect::OpenLink`, if it is an https address.
    Browse {
        url: String,
    },
    /// A file that came unasked: from another app, a drop or a paste. Its content tells whether it
    /// is a game (SGF, GIB, NGF or UGF), a set of problems or a network.
    ReceiveFile {
        bytes: Vec<u8>,
    },

    /// A person pressed the control with this id. It does what the control's `event` does, unless
    /// it is the second half of a double tap.
    Press {
        id: String,
    },
    /// The shell can play `Effect::Motion`, and the system does not ask for reduced motion.
    AllowMotion {
        on: bool,
    },
    /// For tests. From the first of these on, game clocks, double taps and the days of training
    /// know no other time.
    Elapse {
        millis: i32,
    },
    /// As `NewGame`, with a clock.
    NewTimedGame {
        setup: GameSetup,
        clock: TimeControl,
    },
    Play {
        action: PlayAction,
    },
    SetBoardStyle {
        style: BoardStyle,
    },
    /// A tag as `View::language` has them. With none, the language follows the device.
    SetLanguage {
        tag: Option<String>,
    },
    /// Asks for `BoardScreen::points` for a service that is no screen reader, such as control by
    /// voice or by a switch. The board can still be zoomed.
    ListPoints {
        on: bool,
    },
    /// Fetches the large network of Max, in an app that offers it as a download.
    DownloadLargeNetwork,
    /// Stops that download, or deletes what it brought.
    RemoveLargeNetwork,
    /// How hot the device is, and whether it is set to save power. Jobs that start from now on do
    /// less if need be.
    Power {
        heat: Heat,
        is_saving: bool,
    },
    /// The files that were picked after `Effect::PickFiles`, or several that came unasked. Of all
    /// together, read no more than the record read limit.
    OpenFiles {
        files: Vec<NamedFile>,
    },
    /// The answer to `Effect::ReadClipboard`. It is empty if there is no text, or no permission.
    Pasted {
        text: String,
    },
    Study {
        action: StudyAction,
    },
    Library {
        action: LibraryAction,
    },
    /// The answer to `Effect::AskForNotices`. Only a browser has a subscription.
    NoticesAllowed {
        push: Option<PushSubscription>,
    },
    NoticesDenied,
    /// On the About page, shares the report of the last failure.
    ShareFailureReport,
    /// A tap beside the prompt closes it, unless that is the second half of a double tap.
    TapBesidePrompt,
}

/// As a browser's `PushSubscription.toJSON` has them.
#[cfg_attr(bindings, uniffi::remote(Record))]
#[cfg_attr(target_family = "wasm", derive(Deserialize, Serialize, Tsify))]
#[derive(Clone, Debug, PartialEq)]
pub struct PushSubscription {
    pub endpoint: String,
    pub p256dh: String,
    pub auth: String,
}

#[cfg_attr(bindings, uniffi::remote(Record))]
#[cfg_attr(target_family = "wasm", derive(Deserialize, Serialize, Tsify))]
#[derive(Clone, Debug, PartialEq)]
pub struct NamedFile {
    pub name: String,
    pub bytes: Vec<u8>,
    /// Why the shell could not read it.
    pub failure: Option<String>,
}

#[cfg_attr(bindings, uniffi::remote(Enum))]
#[cfg_attr(target_family = "wasm", derive(Deserialize, Serialize, Tsify))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Heat {
    Normal,
    /// Android's light throttling, and iOS's `fair`.
    Warm,
    /// Android's moderate throttling or worse, and iOS's `serious` or `critical`.
    Hot,
}

/// What the controls of games on this device send, and those of the clock for a real board.
#[cfg_attr(bindings, uniffi::remote(Enum))]
#[cfg_attr(target_family = "wasm", derive(Deserialize, Serialize, Tsify), serde(tag = "type"))]
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum PlayAction {
    /// Opens the new-game screen with these players.
    Prepare {
        lineup: Lineup,
    },
    /// Likewise, for two people with these names.
    PrepareRivals {
        first: String,
        second: String,
    },
    Pause,
    Unpause,
    Redo,
    /// Brings back the dead stones that the computer proposed.
    ResetMarks,
    /// This player has moved on the real board.
    PressClock {
        side: Side,
    },
    AskResetClock,
    ResetClock,
    /// Opens a prompt whose button sends `ForgetRivals`.
    AskForgetRivals {
        first: String,
        second: String,
    },
    /// Erases two people's record against each other.
    ForgetRivals {
        first: String,
        second: String,
    },
    /// Answers the question of the first launch.
    Introduce {
        experience: Experience,
    },
}

#[cfg_attr(bindings, uniffi::remote(Enum))]
#[cfg_attr(target_family = "wasm", derive(Deserialize, Serialize, Tsify))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Experience {
    Unsaid,
    Beginner,
    KnowsRules,
    HasRank,
}

/// Lengths are in seconds, and what does not apply is 0. `main` alone is absolute time; with
/// `increment`, Fischer; with `period` and `periods`, byo-yomi; with `period` and `stones`, Canadian.
#[cfg_attr(bindings, uniffi::remote(Record))]
#[cfg_attr(target_family = "wasm", derive(Deserialize, Serialize, Tsify))]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TimeControl {
    pub main: u32,
    pub increment: u32,
    pub period: u32,
    pub periods: u32,
    pub stones: u32,
}

/// What the controls of lessons, problems, hints and reviews send.
#[cfg_attr(bindings, uniffi::remote(Enum))]
#[cfg_attr(target_family = "wasm", derive(Deserialize, Serialize, Tsify), serde(tag = "type"))]
#[derive(Clone, Debug, PartialEq)]
pub enum CoachAction {
    Hint,
    /// Shows or hides the score estimate.
    Estimate,
    /// At the first step that has not been passed.
    OpenLesson {
        name: String,
    },
    Answer {
        number: i32,
    },
    StartOver,
    /// The step, problem or mistake before or after this one.
    Previous,
    Next,
    /// `daily`, `due`, `grade-0` to `grade-4`, a kind and a band such as `ladder-0`, `after-` and a
    /// lesson, or `set-` and an id.
    OpenProblems {
        shelf: String,
    },
    AskDeleteSet {
        id: i64,
    },
    DeleteSet {
        id: i64,
    },
    Review {
        id: i64,
    },
    /// Stops the review, or goes on with it.
    RunReview {
        on: bool,
    },
    ShareReview,
    ShowMistake {
        number: i32,
    },
    TryAgain,
    ShowLine,
    KeepMistake,
    /// The grid of a set, which is named as for `OpenProblems`.
    ShowProblems {
        shelf: String,
    },
    /// One problem of a set, from 0.
    OpenProblem {
        shelf: String,
        index: i32,
    },
    ShowReport,
    /// Whose mistakes a review lists. With none, both players'.
    ListSide {
        side: Option<Side>,
    },
    /// It lists all that lost so many points, or with 0 the costliest few.
    ListFrom {
        points: i32,
    },
    /// The reviewed game after this move.
    ShowMove {
        number: i32,
    },
    /// One of the positions on the page of habits, counted from 1.
    ShowCase {
        number: i32,
    },
}

/// What the controls of the online screens send.
#[cfg_attr(bindings, uniffi::remote(Enum))]
#[cfg_attr(target_family = "wasm", derive(Deserialize, Serialize, Tsify), serde(tag = "type"))]
#[derive(Clone, Debug, PartialEq)]
pub enum OnlineAction {
    BeGuest,
    /// Sends the form that is showing.
    Submit,
    AskLogOut,
    LogOut,
    Export,
    UseServer {
        address: String,
    },
    OpenInApp,
    ChooseClock {
        name: String,
    },
    /// Begins or ends the wait for a quick match.
    Seek {
        on: bool,
    },
    ShowInvite {
        code: String,
    },
    ShareInvite,
    CancelInvite,
    OpenGame {
        id: i64,
    },
    AnswerUndo {
        agree: bool,
    },
    Claim,
    /// The page of a game in a list, or of the open game.
    ShowGame {
        id: i64,
    },
    ShowMore,
    Replay {
        id: i64,
    },
    Download {
        id: i64,
    },
    Review {
        id: i64,
    },
    Publish {
        on: bool,
    },
    Block,
    Unblock {
        player: i64,
    },
    AskBlock,
    /// Withdraws the offer of a rematch, or declines it.
    EndOffer,
    ChangePassword,
    ChangeEmail,
    /// Of a quick match.
    SetHandicap {
        on: bool,
    },
    /// These two are of a new invite.
    SetRated {
        on: bool,
    },
    SetListed {
        on: bool,
    },
    /// Before the first rated game. 0 is 1 dan, and -1 is 1 kyu.
    StartRank {
        rank: i32,
    },
    /// Opens a prompt whose button sends `AcceptChallenge`.
    AskChallenge {
        code: String,
    },
    AcceptChallenge {
        code: String,
    },
    /// Opens a prompt whose buttons send `Say`.
    AskPhrase,
    Say {
        phrase: i32,
    },
    SetNotices {
        on: bool,
    },
}

/// The window, in whatever unit the shell draws in.
#[cfg_attr(bindings, uniffi::remote(Record))]
#[cfg_attr(target_family = "wasm", derive(Deserialize, Serialize, Tsify))]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub width: f32,
    pub height: f32,
    /// What system bars and cut-outs cover.
    pub insets: Margins,
    /// Units in a dp: the display's density on Android, 1 on iOS and the web.
    pub density: f32,
    /// Pixels in a unit: 1 on Android, the display's scale on iOS and the web.
    pub pixel_ratio: f32,
    pub font_scale: f32,
}

#[cfg_attr(bindings, uniffi::remote(Record))]
#[cfg_attr(target_family = "wasm", derive(Deserialize, Serialize, Tsify))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Margins {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

#[cfg_attr(bindings, uniffi::remote(Record))]
#[cfg_attr(target_family = "wasm", derive(Deserialize, Serialize, Tsify))]
#[derive(Clone, Debug, PartialEq)]
pub struct Environment {
    /// A language tag, such as `en-GB`.
    pub locale: String,
    /// The system's theme is dark.
    pub dark: bool,
    /// Asks for a spoken label on each point.
    pub screen_reader: bool,
    /// How far local time is ahead of UTC, for the dates of shared games and the daily problems.
    pub utc_offset_minutes: i32,
}

/// An intersection, counted from zero at the top left.
#[cfg_attr(bindings, uniffi::remote(Record))]
#[cfg_attr(target_family = "wasm", derive(Deserialize, Serialize, Tsify))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vertex {
    pub x: i32,
    pub y: i32,
}

#[cfg_attr(bindings, uniffi::remote(Enum))]
#[cfg_attr(target_family = "wasm", derive(Deserialize, Serialize, Tsify))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerKind {
    /// A finger or a pen.
    Finger,
    Mouse,
}

#[cfg_attr(bindings, uniffi::remote(Enum))]
#[cfg_attr(target_family = "wasm", derive(Deserialize, Serialize, Tsify))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerAction {
    Down,
    /// With a mouse and no button down, a hover.
    Move,
    Up,
    /// The system took the gesture, or the mouse left.
    Cancel,
}

#[cfg_attr(bindings, uniffi::remote(Enum))]
#[cfg_attr(target_family = "wasm", derive(Deserialize, Serialize, Tsify))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyPress {
    Left,
    Right,
    Up,
    Down,
    Enter,
    /// The P key.
    Pass,
    Escape,
}

/// One change on the new-game screen.
#[cfg_attr(bindings, uniffi::remote(Enum))]
#[cfg_attr(target_family = "wasm", derive(Deserialize, Serialize, Tsify), serde(tag = "type"))]
#[derive(Clone, Debug, PartialEq)]
pub enum GameChoice {
    Players {
        lineup: Lineup,
    },
    Level {
        name: String,
    },
    BoardSize {
        side: i32,
    },
    /// The person's colour against the computer; `None` draws lots.
    PlayAs {
        side: Option<Side>,
    },
    Handicap {
        stones: i32,
    },
    Komi {
        points: f64,
    },
    Rules {
        name: String,
    },
    /// A board of any size.
    BoardSides {
        width: i32,
        height: i32,
    },
    /// With `is_custom`, its parts can be changed one by one.
    Clock {
        clock: TimeControl,
        is_custom: bool,
    },
    CaptureGo {
        on: bool,
    },
    FreeHandicap {
        on: bool,
    },
    Hints {
        on: bool,
    },
    /// The colours and the handicap that two people's record suggests.
    SuggestedHandicap,
}

#[cfg_attr(bindings, uniffi::remote(Enum))]
#[cfg_attr(target_family = "wasm", derive(Deserialize, Serialize, Tsify))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lineup {
    AgainstComputer,
    TwoPeople,
    TwoComputers,
}

#[cfg_attr(bindings, uniffi::remote(Enum))]
#[cfg_attr(target_family = "wasm", derive(Deserialize, Serialize, Tsify))]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum NameField {
    /// The person who plays the computer.
    Own,
    Black,
    White,
    // Of the online screens.
    Account,
    Password,
    Email,
    Code,
    Server,
    Search,
    Reason,
    // Of the study board.
    Comment,
    Label,
    BlackRank,
    WhiteRank,
    GameName,
    Tournament,
    Round,
    Place,
    Date,
    Result,
    // Of the library.
    Tag,
    /// Beside the present one.
    NewPassword,
}

#[cfg_attr(bindings, uniffi::remote(Record))]
#[cfg_attr(target_family = "wasm", derive(Deserialize, Serialize, Tsify))]
#[derive(Clone, Debug, PartialEq)]
pub struct GameSetup {
    pub width: i32,
    pub height: i32,
    /// The computer's level by name; `None` for a person.
    pub black_level: Option<String>,
    pub white_level: Option<String>,
    pub handicap: i32,
    /// By default, what is customary for the rules and handicap.
    pub komi: Option<f64>,
    /// By default, Chinese.
    pub rules: Option<String>,
}

#[cfg_attr(bindings, uniffi::remote(Enum))]
#[cfg_attr(target_family = "wasm", derive(Deserialize, Serialize, Tsify))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    System,
    Light,
    Dark,
}

#[cfg_attr(bindings, uniffi::remote(Enum))]
#[cfg_attr(target_family = "wasm", derive(Deserialize, Serialize, Tsify))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingToggle {
    Coordinates,
    ConfirmTaps,
    Sound,
    Haptics,
    FaceToFace,
    AtariWarning,
    BorderWarning,
    MoveNumbers,
}

#[cfg_attr(bindings, uniffi::remote(Enum))]
#[cfg_attr(target_family = "wasm", derive(Deserialize, Serialize, Tsify))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardStyle {
    Wood,
    /// A pale green glaze.
    Celadon,
    /// Flat colours that are far apart.
    Contrast,
}
