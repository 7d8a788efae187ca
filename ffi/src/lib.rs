//! The app core for Kotlin and Swift. There is no logic here.

mod assets;
mod types;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use hoshi_app::{
    Effect, Event, HttpCall, NoticeCheck, NoticeReport, OpenError, Options, QueuedApp, SoundCue,
    View,
};

use assets::Asset;
pub use assets::Assets;

uniffi::setup_scaffolding!();

/// Hears of each change, in order, on one of the core's threads. Post to the main thread and
/// return: never wait for it.
#[uniffi::export(callback_interface)]
pub trait ViewListener: Send + Sync {
    fn show(&self, view: View, effects: Vec<Effect>);
}

/// An app gives only the locale. The rest is for tests.
#[derive(Clone, Debug, Default, uniffi::Record)]
pub struct LaunchOptions {
    /// A language tag, such as `en-GB`.
    pub locale: String,
    #[uniffi(default = None)]
    pub seed: Option<u64>,
    #[uniffi(default = None)]
    pub threads: Option<u8>,
    /// The most playouts for one move, at any level.
    #[uniffi(default = None)]
    pub playouts: Option<u32>,
    /// The least time that the computer takes for a move.
    #[uniffi(default = None)]
    pub pace_millis: Option<u32>,
}

impl LaunchOptions {
    fn for_app(self) -> Options {
        let mut options = Options::default();
        options.locale = self.locale;
        options.engine.seed = self.seed.unwrap_or(options.engine.seed);
        options.engine.threads = self.threads.map_or(options.engine.threads, usize::from);
        options.playouts = self.playouts;
        options.pace = self.pace_millis.map_or(options.pace, |ms| Duration::from_millis(ms.into()));
        options
    }
}

/// The whole app without a screen. It outlives the screen; closing it ends its threads.
#[derive(uniffi::Object)]
pub struct Hoshi(QueuedApp);

fn open(
    folder: &str,
    options: &Options,
    listener: Box<dyn ViewListener>,
) -> Result<Hoshi, OpenError> {
    let observer = move |view, effects| listener.show(view, effects);
    QueuedApp::open(Path::new(folder), options, observer).map(Hoshi)
}

#[uniffi::export]
impl Hoshi {
    /// Opens the games kept in `folder`, at the home screen. The listener hears of changes only:
    /// take the first view from `view`.
    #[uniffi::constructor]
    pub fn new(
        folder: &str,
        launch: LaunchOptions,
        listener: Box<dyn ViewListener>,
    ) -> Result<Hoshi, OpenError> {
        open(folder, &launch.for_app(), listener)
    }

    /// The same, for an app whose assets may hold the large network of Max, and the licences.
    #[uniffi::constructor]
    pub fn with_assets(
        folder: &str,
        launch: LaunchOptions,
        listener: Box<dyn ViewListener>,
        assets: Box<dyn Assets>,
    ) -> Result<Hoshi, OpenError> {
        let mut options = launch.for_app();
        let assets: Arc<dyn Assets> = assets.into();
        options.large_network = Some(Arc::new(Asset(Arc::clone(&assets), "large-network.bin")));
        options.licences = Some(Arc::new(Asset(assets, "licences.txt")));
        open(folder, &options, listener)
    }

    /// Returns at once. A failure, even a panic, comes back as the prompt of a view.
    pub fn dispatch(&self, event: Event) {
        self.0.dispatch(event);
    }

    /// The view after the events that have been handled so far.
    pub fn view(&self) -> View {
        self.0.view()
    }

    /// Blocks until every event sent so far has been handled. The computer may still be thinking.
    pub fn wait_for_events(&self) {
        self.0.wait_for_events();
    }

    /// Blocks until no event and no job is left, and the listener has heard everything.
    pub fn wait_until_idle(&self) {
        self.0.wait_until_idle();
    }
}

/// Read no more bytes of a file than this. It is enough to tell that the file is too large.
#[uniffi::export]
pub fn record_read_limit() -> i32 {
    hoshi_app::RECORD_READ_LIMIT as i32
}

/// The sound of a cue, as a WAV file.
#[uniffi::export]
pub fn sound_wave(cue: SoundCue) -> Vec<u8> {
    cue.wave()
}

/// For `Event::SupplyServer`: what `HOSHI_SERVER` named when the app was built, or nothing.
#[uniffi::export]
pub fn built_in_server() -> String {
    option_env!("HOSHI_SERVER").unwrap_or_default().to_owned()
}

/// The call that checks for notices, with or without the app open. Nothing if nobody is logged in.
#[uniffi::export]
pub fn notice_call(folder: &str) -> Option<HttpCall> {
    NoticeCheck::open(Path::new(folder), "", &built_in_server()).ok()?.call()
}

/// Takes that call's answer, whose status is 0 if there was none. Nothing if the store cannot be
/// opened just now.
#[uniffi::export]
pub fn take_notices(folder: &str, locale: &str, status: i32, body: &str) -> Option<NoticeReport> {
    Some(
        NoticeCheck::open(Path::new(folder), locale, &built_in_server()).ok()?.finish(status, body),
    )
}

/// Keeps a failure of the shell's own for the About page.
#[uniffi::export]
pub fn note_crash(folder: &str, cause: &str) {
    hoshi_app::note_crash(Path::new(folder), cause);
}
