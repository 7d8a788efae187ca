//! Every decision of the interface. A shell turns touches into [`Event`]s and draws the [`View`]
//! that comes back.
//!
//! ```
//! use hoshi_app::{App, Event, Options, Screen};
//! let folder = tempfile::tempdir()?;
//! let app = App::open(folder.path(), &Options::default(), |_view, _effects| {})?;
//! app.dispatch(Event::Open { screen: Screen::NewGame });
//! app.dispatch(Event::Start);
//! assert_eq!(app.view().board().unwrap().status.text, "Your turn.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod api;
mod app;
mod board;
mod coach;
mod computer;
mod draw;
mod failure;
mod jobs;
mod navigation;
mod network_file;
mod online;
mod opponent;
mod queued;
mod screens;
mod session;
mod sound;
mod state;
mod texts;
mod words;

pub use api::*;
pub use app::{App, Clock, FineClock, Observer, Options, Platform};
pub use coach::annotated_record;
pub use draw::{PictureStyle, draw_position};
pub use failure::{Mishap, OpenError};
pub use jobs::{Answer, Job, Runner, Task};
pub use network_file::{NetworkFile, Shelf, read_network};
pub use queued::QueuedApp;
pub use texts::{Argument, Texts};

/// A shell reads no more of a file than this, which is enough to tell that it is too large. The
/// file may be a record or a network.
pub const RECORD_READ_LIMIT: usize = network_file::LARGEST_FILE + 1;
