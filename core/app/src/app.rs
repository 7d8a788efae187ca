//! The handle that a shell holds: it orders events and answers, and delivers what they cause.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use hoshi_store::{Store, StoreError};

use crate::api::{Effect, Event, View};
use crate::context::Context;
use crate::options::Options;
use crate::router::Router;
use crate::services::clock::{Clock, SystemClock};
use crate::services::jobs::{Answer, Job, Runner};
use crate::services::networks::Download;
use crate::services::offer::{OfferNews, OfferOrder};
use crate::services::scheduler::{JobId, JobScheduler, Order};
use crate::services::thread_runner::ThreadRunner;
use crate::ui::failure::{Mishap, OpenError, Step};
use crate::ui::texts::Texts;

/// Told of each change, in order, on whichever thread caused it. It may dispatch, but must not wait
/// for the app or for a thread that uses the app.
pub trait Observer: Send + Sync {
    fn show(&self, view: View, effects: Vec<Effect>);
}

impl<F: Fn(View, Vec<Effect>) + Send + Sync> Observer for F {
    fn show(&self, view: View, effects: Vec<Effect>) {
        self(view, effects);
    }
}

/// What the app needs of the world, for tests and for platforms without threads or files.
pub struct Platform {
    pub store: Store,
    pub runner: Box<dyn Runner>,
    pub clock: Box<dyn Clock>,
}

/// The whole app without a screen. Dropping it cancels the search and ends its threads.
pub struct App(Arc<Shared>);

struct Shared {
    inner: Mutex<Inner>,
    settled: Condvar,
    runner: Mutex<Option<Box<dyn Runner>>>,
    observer: Box<dyn Observer>,
}

struct Inner {
    router: Router,
    view: View,
    /// Delivered in order with no lock held, by one thread at a time.
    outbox: VecDeque<Output>,
    delivering: bool,
}

enum Output {
    Show(Box<View>, Vec<Effect>),
    Start(Box<Job>),
    Offer(OfferOrder),
    Rest,
}

impl App {
    /// Opens the games kept in `folder`, at the home screen. The observer hears of changes only:
    /// take the first view from [`App::view`].
    pub fn open(
        folder: &Path,
        options: &Options,
        observer: impl Observer + 'static,
    ) -> Result<App, OpenError> {
        let platform = || -> Result<Platform, StoreError> {
            let runner = Box::new(ThreadRunner::new(options.engine, options.pace)?);
            let clock = SystemClock(Instant::now());
            Ok(Platform { store: Store::open(folder)?, runner, clock: Box::new(clock) })
        };
        let texts = Texts::for_locale(&options.locale);
        let platform = platform().map_err(|error| OpenError::new(texts, &error))?;
        let mut options = options.clone();
        options.shelf.get_or_insert_with(|| Arc::new(folder.join("network.bin")));
        Ok(App::on(platform, &options, observer))
    }

    /// All its randomness comes from the seed in `options`.
    pub fn on(platform: Platform, options: &Options, observer: impl Observer + 'static) -> App {
        let context = Context::new(platform.store, platform.clock, options);
        let mut router = Router::new(context, JobScheduler::new(options.playouts));
        let (view, _) = router.step(Router::load);
        App(Arc::new(Shared {
            inner: Mutex::new(Inner { router, view, outbox: VecDeque::new(), delivering: false }),
            settled: Condvar::new(),
            runner: Mutex::new(Some(platform.runner)),
            observer: Box::new(observer),
        }))
    }

    /// Handles the event on this thread. It waits for the disk, but never for the computer.
    pub fn dispatch(&self, event: Event) {
        self.0.run(|router| router.handle(event), |_| ());
    }

    /// Dispatches, and returns the view as the event left it, however soon the computer answers.
    pub fn dispatch_and_view(&self, event: Event) -> View {
        self.0.run(|router| router.handle(event), View::clone)
    }

    /// Tells the user of something that went wrong outside the app.
    pub fn report(&self, mishap: Mishap) {
        self.0.run(|_| Err(mishap.into()), |_| ());
    }

    pub fn report_download(&self, news: Download) {
        self.0.run(|router| router.download(news), |_| ());
    }

    /// Tells how an [`OfferOrder::Download`] goes.
    pub fn report_offer(&self, news: OfferNews) {
        self.0.run(|router| router.hear_of_offer(news), |_| ());
    }

    pub fn view(&self) -> View {
        lock(&self.0.inner).view.clone()
    }

    /// Blocks until no job is left and the observer has heard everything.
    pub fn wait_until_idle(&self) {
        let busy = |inner: &mut Inner| inner.router.is_thinking() || inner.delivering;
        drop(self.0.settled.wait_while(lock(&self.0.inner), busy));
    }
}

impl Drop for App {
    fn drop(&mut self) {
        lock(&self.0.inner).router.close();
        // Taken out first: the job thread may want the lock before it can end.
        let runner = lock(&self.0.runner).take();
        drop(runner);
    }
}

impl Shared {
    fn run<T>(
        self: &Arc<Self>,
        work: impl FnOnce(&mut Router) -> Step,
        read: impl FnOnce(&View) -> T,
    ) -> T {
        let mut inner = lock(&self.inner);
        let was_in_front = inner.router.is_in_front();
        let (view, effects) = inner.router.step(work);
        if view != inner.view || !effects.is_empty() {
            inner.view = view.clone();
            inner.outbox.push_back(Output::Show(Box::new(view), effects));
        }
        let offer_orders = inner.router.take_offer_orders();
        inner.outbox.extend(offer_orders.into_iter().map(Output::Offer));
        if let Some((Order { id, games, task, cancel }, network)) = inner.router.take_order() {
            let reply = Box::new(self.relay(id, Router::answer));
            let progress = Box::new(self.relay(id, Router::progress));
            let effort = inner.router.effort().for_task(task);
            let job = Job { games, task, effort, network, cancel, reply, progress };
            inner.outbox.push_back(Output::Start(Box::new(job)));
        }
        if was_in_front && !inner.router.is_in_front() {
            inner.outbox.push_back(Output::Rest);
        }
        let result = read(&inner.view);
        self.deliver(inner);
        result
    }

    /// Carries a job's answers to the router, for as long as the app lives.
    fn relay(
        self: &Arc<Self>,
        id: JobId,
        take: fn(&mut Router, JobId, Answer) -> Step,
    ) -> impl Fn(Answer) + Send + use<> {
        let app = Arc::downgrade(self);
        move |answer| {
            if let Some(app) = app.upgrade() {
                app.run(|router| take(router, id, answer), |_| ());
            }
        }
    }

    fn deliver<'a>(&'a self, mut inner: MutexGuard<'a, Inner>) {
        if std::mem::replace(&mut inner.delivering, true) {
            return;
        }
        while let Some(output) = inner.outbox.pop_front() {
            drop(inner);
            // An observer that fails once must not stop the views that follow.
            catch_unwind(AssertUnwindSafe(|| self.send(output))).ok();
            inner = lock(&self.inner);
        }
        inner.delivering = false;
        self.settled.notify_all();
    }

    fn send(&self, output: Output) {
        match output {
            Output::Show(view, effects) => self.observer.show(*view, effects),
            Output::Start(job) => {
                if let Some(runner) = &mut *lock(&self.runner) {
                    runner.start(*job);
                }
            }
            Output::Offer(order) => {
                lock(&self.runner).iter_mut().for_each(|runner| runner.serve_offer(order));
            }
            Output::Rest => lock(&self.runner).iter_mut().for_each(|runner| runner.rest()),
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
