use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{Sender, channel};

use crate::api::{Event, View};
use crate::app::{App, Observer};
use crate::options::Options;
use crate::services::worker::Worker;
use crate::ui::failure::OpenError;
use crate::ui::texts::Texts;

enum Input {
    Event(Event),
    Reached(Sender<()>),
}

/// An [`App`] with a thread for its events, so that a phone's main thread waits neither for the
/// disk nor for a large record. Dropping it handles the events already sent, and ends its threads.
pub struct QueuedApp {
    events: Worker<Input>,
    app: Arc<App>,
}

impl QueuedApp {
    pub fn open(
        folder: &Path,
        options: &Options,
        observer: impl Observer + 'static,
    ) -> Result<QueuedApp, OpenError> {
        let app = Arc::new(App::open(folder, options, observer)?);
        let handler = Arc::clone(&app);
        let events = Worker::spawn("hoshi-events", move |input| match input {
            Input::Event(event) => handler.dispatch(event),
            Input::Reached(waiter) => drop(waiter),
        });
        let texts = Texts::for_locale(&options.locale);
        Ok(QueuedApp { events: events.map_err(|error| OpenError::new(texts, &error.into()))?, app })
    }

    /// Returns at once.
    pub fn dispatch(&self, event: Event) {
        self.events.send(Input::Event(event));
    }

    /// The view after the events that have been handled so far.
    pub fn view(&self) -> View {
        self.app.view()
    }

    /// Blocks until every event sent so far has been handled. The computer may still be thinking.
    pub fn wait_for_events(&self) {
        let (sender, reached) = channel();
        self.events.send(Input::Reached(sender));
        reached.recv().ok();
    }

    /// Blocks until no event and no job is left.
    pub fn wait_until_idle(&self) {
        self.wait_for_events();
        self.app.wait_until_idle();
    }
}
