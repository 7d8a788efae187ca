//! What the core tells a shell.

use super::*;

/// All that is on the screen.
#[cfg_attr(bindings, uniffi::remote(Record))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify))]
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub screen: Screen,
    pub title: String,
    /// `None` where going back leaves the app.
    pub back: Option<Control>,
    pub content: ScreenContent,
    pub prompt: Option<Prompt>,
    pub palette: Palette,
    /// The person's wins against each level by its name, then `black` and `white` between people.
    pub wins: Vec<WinCount>,
    /// The tag of the language that the words are in.
    pub language: String,
    /// Keep the screen on: people are watching it without touching it.
    #[cfg_attr(bindings, uniffi(default = false))]
    pub keeps_awake: bool,
    /// The engine is at work, on a board or behind a menu.
    #[cfg_attr(bindings, uniffi(default = false))]
    pub is_thinking: bool,
    /// The screens that going back passes through on the way home, the lowest first.
    #[cfg_attr(bindings, uniffi(default = []))]
    pub beneath: Vec<Screen>,
}

#[cfg_attr(bindings, uniffi::remote(Enum))]
#[cfg_attr(target_family = "wasm", derive(Deserialize, Serialize, Tsify))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Home,
    NewGame,
    Game,
    SavedGames,
    /// The study board.
    Replay,
    Statistics,
    Settings,
    Help,
    HowToPlay,
    Rules,
    Tips,
    Questions,
    Online,
    NewInvite,
    Invitation,
    Join,
    LogIn,
    Register,
    ForgotPassword,
    NewPassword,
    Account,
    DeleteAccount,
    PlayedGames,
    Archive,
    OnlineGame,
    Report,
    Privacy,
    Server,
    Learn,
    Lesson,
    Problems,
    Problem,
    Review,
    Mistake,
    Variation,
    ClockSetup,
    Clock,
    FindGames,
    Tags,
    ManageGames,
    Import,
    Backup,
    NewStudy,
    StudyMenu,
    GameDetails,
    /// The text of a comment or a label.
    Comment,
    /// The kinds of mistake that cost most in the reviewed games.
    Habits,
    /// The stages of a reviewed game, and the choice of its mistakes.
    ReviewReport,
    /// One set of problems as a grid.
    ProblemSet,
    Challenges,
    About,
    Licences,
}

// The bindings cannot carry a box, and one view exists at a time.
#[allow(clippy::large_enum_variant)]
#[cfg_attr(bindings, uniffi::remote(Enum))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify), serde(tag = "type"))]
#[derive(Clone, Debug, PartialEq)]
pub enum ScreenContent {
    /// The shell shows `title` and `back` above it.
    Menu { page: Page },
    /// It has its own title and back button.
    Board { board: BoardScreen },
}

/// A dialog. Each of its controls closes it, as `Event::Dismiss` does.
#[cfg_attr(bindings, uniffi::remote(Record))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify))]
#[derive(Clone, Debug, PartialEq)]
pub struct Prompt {
    pub kind: PromptKind,
    pub title: String,
    pub text: String,
    /// One to three. The first is the harmless one.
    pub controls: Vec<Control>,
}

#[cfg_attr(bindings, uniffi::remote(Enum))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PromptKind {
    Question,
    Notice,
    /// What was asked for has not been done.
    Failure,
}

#[cfg_attr(bindings, uniffi::remote(Record))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify))]
#[derive(Clone, Debug, PartialEq)]
pub struct WinCount {
    pub name: String,
    pub wins: i32,
}

/// Something to do once. It is no part of the view, so nothing replays it.
#[cfg_attr(bindings, uniffi::remote(Enum))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify), serde(tag = "type"))]
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Sound {
        cue: SoundCue,
    },
    Haptic {
        cue: HapticCue,
    },
    /// For the screen reader, if one is running.
    Announce {
        text: String,
    },
    Share {
        file_name: String,
        media_type: String,
        text: String,
    },
    /// Let the user pick a file, and send it in `Event::OpenRecord`.
    PickFile,
    /// Offer it to other apps, or else copy it.
    ShareLink {
        url: String,
    },
    OpenLink {
        url: String,
    },
    /// It must be carried out even with no window on the screen.
    Courier {
        order: CourierOrder,
    },
    /// Only after `Event::AllowMotion`. It replaces the motion that is playing.
    Motion {
        motion: Motion,
    },
    /// Let the user pick any number of files, and send them in `Event::OpenFiles`.
    PickFiles,
    /// As `Share`, for a file that is not text.
    ShareFile {
        file_name: String,
        media_type: String,
        #[cfg_attr(target_family = "wasm", tsify(type = "Uint8Array<ArrayBuffer>"))]
        bytes: Vec<u8>,
    },
    /// As `Share`, for a PNG of the picture with one pixel to its unit.
    SharePicture {
        file_name: String,
        picture: Picture,
    },
    /// Put it on the clipboard, or else send `Event::ShareFailed`.
    Copy {
        text: String,
    },
    /// Send the clipboard's text in `Event::Pasted`.
    ReadClipboard,
    /// Get the user's leave to show notices, and answer with `Event::NoticesAllowed` or
    /// `Event::NoticesDenied`. A browser subscribes with the key. A phone begins to check for
    /// notices in the background.
    AskForNotices {
        push_key: String,
    },
    StopNotices,
}

/// A flip-book over the board, clipped to the board's frame. Leaving the board ends it.
#[cfg_attr(bindings, uniffi::remote(Record))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify))]
#[derive(Clone, Debug, PartialEq)]
pub struct Motion {
    pub frame_millis: i32,
    /// With none, it only ends the motion before it.
    pub frames: Vec<MotionFrame>,
    /// While it plays, draw no more than so many of the board's own shapes beneath it.
    pub still_shapes: i32,
}

#[cfg_attr(bindings, uniffi::remote(Record))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify))]
#[derive(Clone, Debug, PartialEq)]
pub struct MotionFrame {
    pub shapes: Vec<Shape>,
}

/// The platform's own HTTP brings its certificates, proxies and power saving.
#[cfg_attr(bindings, uniffi::remote(Enum))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify), serde(tag = "type"))]
#[derive(Clone, Debug, PartialEq)]
pub enum CourierOrder {
    Fetch {
        call: HttpCall,
    },
    /// Its answer is no longer wanted.
    Abort {
        id: i32,
    },
    /// Send `Event::Tick` after so long.
    Wake {
        millis: i32,
    },
}

/// After the delay, POST the JSON and send `Event::Fetched`, whatever happens. Follow no redirect,
/// and read no more than the record read limit.
#[cfg_attr(bindings, uniffi::remote(Record))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify))]
#[derive(Clone, Debug, PartialEq)]
pub struct HttpCall {
    pub id: i32,
    pub url: String,
    /// The value of that header.
    pub authorization: String,
    pub body: String,
    pub delay_millis: i32,
    pub timeout_millis: i32,
}

#[cfg_attr(bindings, uniffi::remote(Enum))]
#[cfg_attr(target_family = "wasm", derive(Deserialize, Serialize, Tsify))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoundCue {
    Stone,
    /// A stone that captures.
    Capture,
    Pass,
    /// One of a clock's last seconds.
    Tick,
    /// The time is up.
    Alarm,
}

#[cfg_attr(bindings, uniffi::remote(Enum))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HapticCue {
    /// The ghost stone moved, or a group was toggled.
    Tick,
    Stone,
    Refusal,
}
