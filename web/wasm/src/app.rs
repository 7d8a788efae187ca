//! The app core, for the one worker that holds the store.

use std::collections::VecDeque;
use std::io::Read;
use std::mem;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Weak};

use hoshi_app::{
    Answer, App, Download, Effect, Event, Job, Mishap, NamedFile, NetworkFile, OfferFailure,
    OfferNews, OfferOrder, OpenError, Options, Platform, Runner, SoundCue, Task, Texts, View,
};
use hoshi_engine::Decision;
use hoshi_game::History;
use hoshi_rules::Game;
use hoshi_store::{Store, StoreError};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::clock::BrowserClock;
use crate::json;
use crate::order::Order;
use crate::storage::{self, NetworkInStorage, Unavailable};
use crate::words::Halt;

#[derive(Deserialize, Tsify)]
pub struct Launch {
    locale: String,
    origin: String,
    /// These two are of the default network, if the site has one.
    licence: Option<String>,
    checksum: Option<u32>,
    /// These two are of the large network, if the site has it and the browser can keep it.
    large_length: Option<u32>,
    has_large: bool,
    /// What ended the worker before this one.
    crash: Option<String>,
    /// The user goes on without the store, which another tab does not let go of.
    is_unkept: bool,
    /// This and the rest are for tests.
    #[serde(default)]
    seed: Option<u32>,
    #[serde(default)]
    playouts: Option<u32>,
    #[serde(default)]
    pace: Option<u32>,
}

/// What `Core.open` throws.
#[derive(Serialize, Tsify)]
pub struct Refused {
    halt: Halt,
    /// Another tab has the store, and may be about to let go.
    is_held: bool,
}

#[derive(Serialize, Tsify)]
pub struct Update {
    /// Null if nothing has changed.
    view: Option<View>,
    effects: Vec<Effect>,
}

#[derive(Serialize, Tsify)]
pub struct Assignment {
    /// One for each solver: the same to vote on, or each with its share of the positions.
    orders: Vec<String>,
    /// The least time to take, in milliseconds.
    pace: u32,
    network: NetworkNeed,
    /// It is about as good with no network, so it should not wait long for one.
    is_count: bool,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "type")]
pub enum NetworkNeed {
    Without,
    Default,
    Large,
    /// Read it with `Core.chosen_network`. The number changes when the network does.
    Chosen {
        number: u32,
    },
}

/// What the core wants done about the large network.
#[derive(Serialize, Tsify)]
pub enum LargeOrder {
    Download,
    Remove,
}

/// How its download goes.
#[derive(Deserialize, Tsify)]
pub enum LargeNews {
    Percent(u8),
    Kept,
    NoConnection,
    WrongSum,
    NoRoom,
}

struct ChannelRunner {
    jobs: Sender<Job>,
    large_orders: Sender<LargeOrder>,
}

impl Runner for ChannelRunner {
    fn start(&mut self, job: Job) {
        self.jobs.send(job).ok();
    }

    fn serve_offer(&mut self, order: OfferOrder) {
        let order = match order {
            OfferOrder::Download => LargeOrder::Download,
            OfferOrder::Remove => LargeOrder::Remove,
            _ => return,
        };
        self.large_orders.send(order).ok();
    }
}

#[wasm_bindgen]
pub struct Core {
    app: App,
    changes: Receiver<(View, Vec<Effect>)>,
    /// Files cross beside the JSON, in which they would be four times as long.
    incoming: Vec<NamedFile>,
    outgoing: VecDeque<Vec<u8>>,
    jobs: Receiver<Job>,
    job: Option<Job>,
    large_orders: Receiver<LargeOrder>,
    chosen: (Weak<NetworkFile>, u32),
    pace: u32,
    texts: Texts,
    is_kept: bool,
}

#[wasm_bindgen]
impl Core {
    pub async fn open(launch: String) -> Result<Core, JsValue> {
        let launch: Launch = serde_json::from_str(&launch).map_err(JsError::from)?;
        let texts = Texts::for_locale(&launch.locale);
        let mut options = Options::default();
        options.engine.seed = launch.seed.map_or(options.engine.seed, u64::from);
        (options.locale, options.playouts) = (launch.locale, launch.playouts);
        (options.promised_network, options.always_spoken) = (launch.licence, true);
        options.promised_checksum = launch.checksum;
        options.offered_network_bytes = launch.large_length;
        options.has_offered_network = launch.has_large;

        let opened = if launch.is_unkept { None } else { Some(storage::open().await) };
        let is_kept = matches!(opened, Some(Ok(_)));
        let (store, denial) = match opened {
            None => (Store::in_memory(), None),
            Some(Ok(store)) => {
                options.shelf = Some(Arc::new(NetworkInStorage));
                (store, None)
            }
            Some(Err(Unavailable::Denied(cause))) => (Store::in_memory(), Some(cause)),
            Some(Err(Unavailable::Held)) => {
                return Err(json(&Refused { halt: Halt::held(texts), is_held: true }).into());
            }
        };
        let store = store.map_err(|error| refusal(texts, &error))?;

        let ((show, changes), (start, jobs)) = (channel(), channel());
        let (order, large_orders) = channel();
        let runner = Box::new(ChannelRunner { jobs: start, large_orders: order });
        let platform = Platform { store, runner, clock: Box::new(BrowserClock) };
        let observer = show.clone();
        let app = App::on(platform, &options, move |view, effects| {
            observer.send((view, effects)).ok();
        });
        show.send((app.view(), Vec::new())).ok();
        app.dispatch(Event::SupplyServer { address: launch.origin, is_own_site: true });
        match launch.crash.map(Mishap::Crashed) {
            // At the home screen, in case the game is what made it crash.
            Some(crash) => app.report(crash),
            None => app.dispatch(Event::Restore),
        }
        denial.into_iter().for_each(|cause| app.report(Mishap::NotKept(cause)));
        let pace = launch.pace.unwrap_or(options.pace.as_millis() as u32);
        let (incoming, outgoing, job, chosen) = Default::default();
        Ok(Core {
            app,
            changes,
            incoming,
            outgoing,
            jobs,
            job,
            large_orders,
            chosen,
            pace,
            texts,
            is_kept,
        })
    }

    pub fn dispatch(&self, event: &str) -> Result<(), JsError> {
        self.app.dispatch(serde_json::from_str(event)?);
        Ok(())
    }

    pub fn open_file(&self, bytes: Vec<u8>) {
        self.app.dispatch(Event::OpenRecord { bytes });
    }

    pub fn receive_file(&self, bytes: Vec<u8>) {
        self.app.dispatch(Event::ReceiveFile { bytes });
    }

    /// Keeps it for `open_files`.
    pub fn add_file(&mut self, name: String, bytes: Vec<u8>, failure: Option<String>) {
        self.incoming.push(NamedFile { name, bytes, failure });
    }

    pub fn open_files(&mut self) {
        self.app.dispatch(Event::OpenFiles { files: mem::take(&mut self.incoming) });
    }

    /// The bytes of the next `ShareFile` effect, which `take_update` has left out.
    pub fn take_shared_file(&mut self) -> Vec<u8> {
        self.outgoing.pop_front().unwrap_or_default()
    }

    /// The `Update` since the last call.
    pub fn take_update(&mut self) -> String {
        let mut update = Update { view: None, effects: Vec::new() };
        for (view, effects) in self.changes.try_iter() {
            update.view = Some(view);
            update.effects.extend(effects);
        }
        for effect in &mut update.effects {
            if let Effect::ShareFile { bytes, .. } = effect {
                self.outgoing.push_back(mem::take(bytes));
            }
        }
        json(&update)
    }

    /// Whether the last assignment has been called off since the last call.
    pub fn take_cancellation(&mut self) -> bool {
        self.job.take_if(|job| job.is_cancelled()).is_some()
    }

    /// The next `Assignment` for up to so many solvers, if there is one.
    pub fn take_assignment(&mut self, solvers: usize) -> Option<String> {
        let job = self.jobs.try_iter().last().filter(|job| !job.is_cancelled())?;
        let network = match job.network() {
            None => NetworkNeed::Without,
            Some(file) if file.is_promised() => NetworkNeed::Default,
            Some(file) if file.is_offered() => NetworkNeed::Large,
            Some(file) => {
                if !self.chosen.0.ptr_eq(&Arc::downgrade(file)) {
                    self.chosen = (Arc::downgrade(file), self.chosen.1 + 1);
                }
                NetworkNeed::Chosen { number: self.chosen.1 }
            }
        };
        let (task, games) = job.work();
        // Each solver that voted would hold a copy of the large network.
        let is_shared = task.budget().is_some_and(|budget| budget.wants_every_core())
            && !matches!(network, NetworkNeed::Large);
        let shares = match games.len() {
            0 | 1 => vec![games; if is_shared { solvers } else { 1 }],
            count => games.chunks(count.div_ceil(solvers)).collect(),
        };
        let order = |share: &[Game]| {
            let histories = share.iter().map(History::of).collect();
            // The progress of a share is not that of the job, even if it is a single position.
            json(&Order { task, games: histories, reports_progress: games.len() == 1 })
        };
        let assignment = Assignment {
            orders: shares.into_iter().map(order).collect(),
            pace: if task.is_paced() { self.pace } else { 0 },
            network,
            is_count: task == Task::FindDead,
        };
        self.job = Some(job);
        Some(json(&assignment))
    }

    pub fn chosen_network(&self) -> Result<Vec<u8>, JsError> {
        let file = self.chosen.0.upgrade().ok_or(JsError::new("it is no longer chosen"))?;
        let mut bytes = Vec::new();
        file.open()?.read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Passes on a solver's answer so far.
    pub fn report_progress(&self, interim: &str) -> Result<(), JsError> {
        if let Some(job) = &self.job {
            job.report_progress(serde_json::from_str(interim)?);
        }
        Ok(())
    }

    /// Ends the assignment with the answers of its solvers.
    pub fn finish(&mut self, answers: Vec<String>) -> Result<(), JsError> {
        let read = |answer: &String| serde_json::from_str(answer.as_str());
        let answers: Vec<Answer> = answers.iter().map(read).collect::<Result<_, _>>()?;
        let vote = |answer: &Answer| match answer {
            Answer::Decided(decision) => Some(*decision),
            _ => None,
        };
        let elected = Decision::majority(&Vec::from_iter(answers.iter().filter_map(vote)));
        let join = |all, next| match (all, next) {
            (Answer::Analysed(all), Answer::Analysed(more)) => {
                Answer::Analysed([all, more].concat())
            }
            (Answer::Analysed(_), failure) | (failure, _) => failure,
        };
        let answer = elected.map(Answer::Decided).or(answers.into_iter().reduce(join));
        self.answer(answer.ok_or(JsError::new("no solver answered"))?);
        Ok(())
    }

    pub fn fail(&mut self, cause: String) {
        self.answer(Answer::Failed(cause));
    }

    pub fn lose_network(&mut self, cause: String) {
        self.answer(Answer::NoNetwork(cause));
    }

    /// The assignment waits for the default network, of which so much has come.
    pub fn report_download(&self, percent: u8) {
        self.app.report_download(Download::Percent(percent));
    }

    pub fn network_arrived(&self) {
        self.app.report_download(Download::Done);
    }

    /// The list of each `LargeOrder` since the last call.
    pub fn take_large_orders(&self) -> String {
        json(&Vec::from_iter(self.large_orders.try_iter()))
    }

    /// Passes on a `LargeNews`.
    pub fn report_large(&self, news: &str) -> Result<(), JsError> {
        self.app.report_offer(match serde_json::from_str(news)? {
            LargeNews::Percent(percent) => OfferNews::Percent(percent),
            LargeNews::Kept => OfferNews::Kept,
            LargeNews::NoConnection => OfferNews::Failed(OfferFailure::Connection),
            LargeNews::WrongSum => OfferNews::Failed(OfferFailure::WrongSum),
            LargeNews::NoRoom => OfferNews::Failed(OfferFailure::NoRoom),
        });
        Ok(())
    }

    /// Whether its store outlasts it.
    pub fn is_kept(&self) -> bool {
        self.is_kept
    }

    /// The `Halt` to show when another tab takes over.
    pub fn elsewhere(&self) -> String {
        json(&Halt::elsewhere(self.texts))
    }
}

impl Core {
    fn answer(&mut self, answer: Answer) {
        if let Some(job) = self.job.take() {
            job.finish(answer);
        }
    }
}

fn refusal(texts: Texts, error: &StoreError) -> JsValue {
    let (OpenError::NewerVersion { title, text } | OpenError::Storage { title, text }) =
        OpenError::new(texts, error);
    json(&Refused { halt: Halt::retry(texts, title, text), is_held: false }).into()
}

/// The sound of a cue, which is given as JSON, as a WAV file.
#[wasm_bindgen]
pub fn sound_wave(cue: &str) -> Result<Vec<u8>, JsError> {
    Ok(serde_json::from_str::<SoundCue>(cue)?.wave())
}

#[wasm_bindgen]
pub fn record_read_limit() -> usize {
    hoshi_app::RECORD_READ_LIMIT
}
