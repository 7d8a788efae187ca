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
mod backend;
mod context;
mod controller;
mod features;
mod options;
mod queued;
mod route;
mod router;
mod services;
mod ui;

pub use api::*;
pub use app::{App, Observer, Platform};
pub use features::review::annotated_record;
pub use options::Options;
pub use queued::QueuedApp;
pub use services::clock::{Clock, FineClock};
pub use services::jobs::{Answer, Job, Runner, Task};
pub use services::last_failure::note_crash;
#[deprecated(note = "renamed to NetworkStore")]
pub use services::network_file::NetworkStore as Shelf;
pub use services::network_file::{NetworkFile, NetworkStore, read_network};
pub use services::networks::Download;
pub use services::notices::NoticeCheck;
pub use services::offer::{OfferFailure, OfferNews, OfferOrder};
pub use ui::draw::{PictureStyle, draw_position};
pub use ui::failure::{Mishap, OpenError};
#[cfg(target_family = "wasm")]
pub use ui::parts::fetch_parts_with;
pub use ui::texts::{Argument, Texts};

/// A shell reads no more of a file than this, which is enough to tell that it is too large. The
/// file may be a record or a network.
pub const RECORD_READ_LIMIT: usize = services::network_file::MAX_FILE_BYTES + 1;
