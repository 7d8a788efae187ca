//! All that a screen may touch besides its own state.

use std::collections::VecDeque;
use std::sync::Arc;

use hoshi_protocol::calls::Call;
use hoshi_store::{Statistics, Store};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::api::{Control, Effect, Event, Prompt, PromptKind, Screen};
use crate::options::Options;
use crate::route::Route;
use crate::services::account::{Account, Identity};
use crate::services::auto::{self, Auto};
use crate::services::clock::Clock;
use crate::services::effort::Effort;
use crate::services::fair_play::FairPlay;
use crate::services::files::Files;
use crate::services::http::{HttpClient, Policy};
use crate::services::last_failure;
use crate::services::network_file::{NetworkStore, Source};
use crate::services::networks::Networks;
use crate::services::offer::Offer;
use crate::services::owner::Owner;
use crate::services::timers::Timers;
use crate::ui::display::Display;
use crate::ui::effects::Effects;
use crate::ui::failure::{Failure, Step};
use crate::ui::settings::Settings;
use crate::ui::texts::Texts;

const HOUR: i64 = 3_600;

/// What a screen asks of the router. It is done once the screen's own work has returned.
pub enum Command {
    Open(Route),
    /// Opens it with nothing but home beneath.
    Start(Route),
    Close(Owner),
    Send(Event),
    SavePlace,
}

pub struct Context {
    pub store: Store,
    pub clock: Box<dyn Clock>,
    /// Once a test has taken over the stopwatch.
    held_stopwatch: Option<i64>,
    /// Likewise the time of day, in milliseconds.
    held_time: Option<i64>,
    pub random: StdRng,
    pub in_front: bool,
    pub effort: Effort,
    /// How many a search has.
    pub threads: usize,

    pub display: Display,
    pub effects: Effects,
    pub prompt: Option<Prompt>,
    /// The report of it, if it befell this launch.
    pub last_failure: Option<String>,
    pub licences: Option<Arc<dyn NetworkStore>>,

    pub statistics: Statistics,
    pub auto: Auto,
    pub networks: Networks,
    pub account: Account,
    pub fair_play: FairPlay,

    pub http: HttpClient,
    pub timers: Timers,
    pub files: Files,

    /// The screen that is being run, and those that cover it.
    owner: Owner,
    above: Vec<Screen>,
    commands: VecDeque<Command>,
}

impl Context {
    pub fn new(store: Store, clock: Box<dyn Clock>, options: &Options) -> Context {
        let offer =
            options.offered_network_bytes.map(|it| Offer::new(it, options.has_offered_network));
        let mut networks =
            Networks::new(options.shelf.clone(), options.large_network.clone(), offer);
        let promised =
            options.promised_network.as_ref().map(|_| Source::Promised(options.promised_checksum));
        if let Some(source) = options.network.clone().map(Source::Ready).or(promised) {
            networks.set_default(source, options.promised_network.as_deref().unwrap_or_default());
        }
        Context {
            store,
            clock,
            held_stopwatch: None,
            held_time: None,
            random: StdRng::seed_from_u64(options.engine.seed),
            in_front: true,
            effort: Effort::default(),
            threads: options.engine.threads,
            display: Display::new(&options.locale, options.always_spoken),
            effects: Effects::default(),
            prompt: None,
            last_failure: None,
            licences: options.licences.clone(),
            statistics: Statistics::default(),
            auto: Auto::starting_at(auto::FIRST_RANK),
            networks,
            account: Account::default(),
            fair_play: FairPlay::default(),
            http: HttpClient::new(options.engine.seed),
            timers: Timers::default(),
            files: Files::default(),
            owner: Owner::default(),
            above: Vec::new(),
            commands: VecDeque::new(),
        }
    }

    pub fn texts(&self) -> Texts {
        self.display.texts
    }

    /// Milliseconds, for game clocks and double taps.
    pub fn stopwatch(&self) -> i64 {
        self.held_stopwatch.unwrap_or_else(|| self.clock.steady_millis())
    }

    pub fn elapse(&mut self, millis: i32) {
        self.held_stopwatch = Some(self.stopwatch().saturating_add(millis.max(0).into()));
        // From the start of the hour, so that a test does not meet midnight by chance.
        let time = self.held_time.unwrap_or_else(|| self.clock.now() / HOUR * HOUR * 1000);
        self.held_time = Some(time.saturating_add(millis.max(0).into()));
    }

    /// Seconds since 1970, for the schedule of problems.
    pub fn now(&self) -> i64 {
        self.held_time.map_or_else(|| self.clock.now(), |millis| millis / 1000)
    }

    /// Local days since 1970.
    pub fn today(&self) -> i64 {
        let offset = 60 * i64::from(self.display.environment.utc_offset_minutes);
        self.now().saturating_add(offset).div_euclid(24 * HOUR)
    }

    /// Only what changed is written, so that another window's changes stay.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) -> Step {
        let mut new = self.display.settings;
        change(&mut new);
        let (before, mut changed) = (self.display.settings.to_stored(), new.to_stored());
        changed.retain(|setting| !before.contains(setting));
        self.store.save_settings(&changed)?;
        self.display.apply(new);
        Ok(())
    }

    /// If they cannot be read just now, the counts last read are still the best there are.
    pub fn refresh_statistics(&mut self) {
        let (Ok(statistics), Ok(stored)) = (self.store.statistics(), self.store.settings()) else {
            return;
        };
        (self.auto, self.statistics) = (Auto::from_stored(&stored, &statistics), statistics);
        // If this fails, the results are followed again from the counts.
        let (key, text) = self.auto.to_stored();
        if stored.get(key) != Some(&text) {
            self.store.save_settings(&[(key, text)]).ok();
        }
    }

    /// No call that was made as someone else is waited for.
    pub fn set_identity(&mut self, identity: Option<Identity>) -> Step {
        self.http.hang_up();
        Ok(self.account.set_identity(identity, &mut self.store)?)
    }

    /// Tells the user, and keeps a report for the About page.
    pub fn tell_of(&mut self, failure: &Failure) {
        self.prompt = Some(failure.prompt(self.texts()));
        if let Some(cause) = failure.technical_cause() {
            let report = last_failure::report(&cause, self.clock.now());
            // A store that has just failed is not asked again.
            if matches!(failure, Failure::Bug(_)) {
                self.store.save_settings(&[(last_failure::SETTING, report.clone())]).ok();
            }
            self.last_failure = Some(report);
        }
    }

    /// `title` is the id of a message.
    pub fn ask(&mut self, title: &str, text: String, confirm: Control) {
        self.prompt = Some(Prompt::question(self.texts(), title, text, confirm));
    }

    /// A question is about what was on the screen when it was asked. Other prompts wait to be read.
    pub fn withdraw_question(&mut self) {
        self.prompt.take_if(|prompt| prompt.kind == PromptKind::Question);
    }
}

/// Navigation.
impl Context {
    /// It takes the place of an open screen of the same kind, and of all above that.
    pub fn open(&mut self, route: Route) {
        self.commands.push_back(Command::Open(route));
    }

    /// Closes everything but home, and opens it.
    pub fn start(&mut self, route: Route) {
        self.commands.push_back(Command::Start(route));
    }

    /// Goes back to a screen if it is open, and otherwise on to it.
    pub fn go_to(&mut self, screen: Screen) {
        self.send(Event::Open { screen });
    }

    pub fn close(&mut self) {
        self.commands.push_back(Command::Close(self.owner));
    }

    pub fn save_place(&mut self) {
        self.commands.push_back(Command::SavePlace);
    }

    /// Has an event handled as if the shell had sent it.
    pub fn send(&mut self, event: Event) {
        self.commands.push_back(Command::Send(event));
    }

    pub fn is_showing(&self) -> bool {
        self.above.is_empty()
    }

    pub fn is_beneath(&self, screen: Screen) -> bool {
        self.above.contains(&screen)
    }
}

/// Requests. Each answer comes back to the screen that asked, if that is still open.
impl Context {
    pub fn call<C: Call>(&mut self, call: C) {
        self.http.send(self.owner, Policy::Once, &call, &self.account);
    }

    /// Nobody waits for its answer.
    pub fn call_and_forget<C: Call>(&mut self, call: C) {
        let nobody = Owner::default();
        self.http.send(nobody, Policy::Once, &call, &self.account);
        self.http.let_go(nobody);
    }

    /// As the holder of a session that is no longer this device's.
    pub fn call_with_token<C: Call>(&mut self, call: C, token: &str) {
        self.http.send(self.owner, Policy::Once, &call, &self.account.with_token(token));
    }

    pub fn call_until_answered<C: Call>(&mut self, call: C) {
        self.http.send(self.owner, Policy::UntilAnswered, &call, &self.account);
    }

    /// Whether one of the screen's own `call`s is on its way.
    pub fn is_calling(&self) -> bool {
        self.http.is_pending(self.owner, Policy::Once)
    }

    /// Begins the screen's long poll, unless it is on its way. With none, ends it.
    pub fn watch<C: Call>(&mut self, call: Option<C>) {
        match call {
            None => self.http.stop_watch(self.owner),
            Some(_) if self.http.is_pending(self.owner, Policy::Watch) => {}
            Some(call) => self.http.send(self.owner, Policy::Watch, &call, &self.account),
        }
    }

    /// Answered by `Event::Tick`.
    pub fn wake_in(&mut self, millis: i32) {
        if let Some(order) = self.timers.start(self.owner, millis, self.clock.now_millis()) {
            self.effects.order(order);
        }
    }

    pub fn pick_file(&mut self) {
        self.files.picker = Some(self.owner);
        self.effects.push(Effect::PickFile);
    }
}

/// The router's side.
impl Context {
    pub fn enter(&mut self, owner: Owner, above: Vec<Screen>) {
        (self.owner, self.above) = (owner, above);
    }

    pub fn next_command(&mut self) -> Option<Command> {
        self.commands.pop_front()
    }
}
