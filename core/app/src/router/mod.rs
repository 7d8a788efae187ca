//! Holds the screens, sends each event to its owner, and makes the view.

mod double_tap;
mod events;
mod navigator;
mod network;
mod screens;
mod stack;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use double_tap::DoubleTapGuard;
use hoshi_store::StoreError;
use navigator::Navigator;

use crate::api::{Effect, Event, Page, Prompt, Screen, ScreenContent, View};
use crate::context::{Command, Context};
use crate::controller::Message;
use crate::features::statistics;
use crate::services::auto::Auto;
use crate::services::effort::Effort;
use crate::services::fair_play::FairPlay;
use crate::services::jobs::Answer;
use crate::services::network_file::NetworkFile;
use crate::services::networks::Download;
use crate::services::offer::{Offer, OfferNews, OfferOrder};
use crate::services::owner::Owner;
use crate::services::scheduler::{JobId, JobScheduler, Order};
use crate::ui::failure::{Failure, Step, panic_message};
use crate::ui::motion::Animator;
use crate::ui::rows::Menu;
use crate::ui::settings::Settings;
use crate::ui::{Content, board};

pub struct Router {
    screens: Navigator,
    cx: Context,
    jobs: JobScheduler,
    guard: DoubleTapGuard,
    animator: Animator<Owner>,
    max_had_large: bool,
    is_closed: bool,
}

impl Router {
    pub fn new(cx: Context, jobs: JobScheduler) -> Router {
        Router {
            screens: Navigator::new(),
            cx,
            jobs,
            guard: DoubleTapGuard::default(),
            animator: Animator::default(),
            max_had_large: false,
            is_closed: false,
        }
    }

    pub fn load(&mut self) -> Step {
        let cx = &mut self.cx;
        if let Some(path) = cx.store.set_aside() {
            let text = [("file", path.display().to_string().into())];
            let text = cx.texts().with("failure-set-aside", &text);
            cx.prompt = Some(Prompt::notice(cx.texts(), "failure-damaged-title", text));
        }
        let stored = cx.store.settings()?;
        self.screens.load(&stored);
        cx.display.apply(Settings::from_stored(&stored));
        cx.fair_play = FairPlay::from_stored(&stored);
        cx.networks.load(&stored);
        cx.statistics = cx.store.statistics()?;
        cx.auto = Auto::from_stored(&stored, &cx.statistics);
        Ok(())
    }

    pub fn handle(&mut self, event: Event) -> Step {
        let admitted = self.guard.admit(event, self.cx.stopwatch());
        admitted.map_or(Ok(()), |event| events::handle(event, &mut self.screens, &mut self.cx))
    }

    /// The answer of a job that has been cancelled is dropped.
    pub fn answer(&mut self, id: JobId, answer: Answer) -> Step {
        let Some((owner, task, answer)) = self.jobs.finish(id, answer) else { return Ok(()) };
        let (stack, cx) = (&mut self.screens.stack, &mut self.cx);
        let taken = match answer {
            Answer::NoNetwork(cause) => return network::lost(owner, task, cause, stack, cx),
            Answer::Failed(cause) => Err(Failure::Bug(cause)),
            answer => {
                if task.networked_level().is_some() {
                    cx.networks.recover();
                }
                stack.deliver(owner, Message::Answer(answer), cx)
            }
        };
        taken.or_else(|failure| stack.deliver(owner, Message::JobFailed, cx).and(Err(failure)))
    }

    pub fn progress(&mut self, id: JobId, interim: Answer) -> Step {
        match (self.jobs.owner_of(id), interim) {
            (Some(owner), Answer::Analysed(mut found)) if found.len() == 1 => {
                self.screens.stack.deliver(owner, Message::Progress(found.remove(0)), &mut self.cx)
            }
            (Some(owner), Answer::Explored(found)) => {
                self.screens.stack.deliver(owner, Message::Candidates(found), &mut self.cx)
            }
            _ => Ok(()),
        }
    }

    pub fn download(&mut self, news: Download) -> Step {
        network::hear(news, &mut self.screens.stack, &mut self.jobs, &mut self.cx)
    }

    pub fn hear_of_offer(&mut self, news: OfferNews) -> Step {
        network::hear_of_offer(news, &mut self.screens.stack, &mut self.cx);
        Ok(())
    }

    pub fn take_offer_orders(&mut self) -> Vec<OfferOrder> {
        self.cx.networks.offer.as_mut().map(Offer::take_orders).unwrap_or_default()
    }

    /// Does some work and returns what follows from it. No failure and no panic gets past this.
    pub fn step(&mut self, work: impl FnOnce(&mut Router) -> Step) -> (View, Vec<Effect>) {
        let view = self.attempt(work).unwrap_or_else(|cause| {
            // What is in memory cannot be trusted, but the game is on the disk.
            self.start_over(&cause);
            self.attempt(Router::load).unwrap_or_else(|_| {
                self.start_over(&cause);
                self.view()
            })
        });
        let cx = &mut self.cx;
        self.guard.note(&view, cx.stopwatch());
        let watched = view.board().filter(|_| cx.display.allows_motion && cx.in_front);
        let motion =
            self.animator.follow(self.screens.stack.top_owner(), watched, cx.display.look());
        motion.into_iter().for_each(|motion| cx.effects.push(Effect::Motion { motion }));
        cx.http.take_orders().into_iter().for_each(|order| cx.effects.order(order));
        let status = view.board().map(|board| board.status.text.as_str());
        let effects = cx.effects.take(cx.display.settings, status);
        effects.iter().for_each(|effect| cx.files.note(effect));
        (view, effects)
    }

    pub fn is_in_front(&self) -> bool {
        self.cx.in_front
    }

    pub fn effort(&self) -> Effort {
        self.cx.effort
    }

    pub fn is_thinking(&self) -> bool {
        self.jobs.is_running()
    }

    /// A job to start, and the network to do it with.
    pub fn take_order(&mut self) -> Option<(Order, Option<Arc<NetworkFile>>)> {
        let order = self.jobs.take_order()?;
        let network = self.cx.networks.for_task(order.task).cloned();
        Some((order, network))
    }

    /// Cancels the job, and starts no other.
    pub fn close(&mut self) {
        self.is_closed = true;
        self.jobs.want(None);
    }

    /// It fails with the message of a panic.
    fn attempt(&mut self, work: impl FnOnce(&mut Router) -> Step) -> Result<View, String> {
        let attempt = AssertUnwindSafe(|| {
            let done = work(self);
            self.report(done);
            self.settle();
            self.refuse_move_without_network();
            self.view()
        });
        catch_unwind(attempt).map_err(|panic| panic_message(&*panic))
    }

    fn start_over(&mut self, cause: &str) {
        self.screens.reset();
        self.jobs.want(None);
        self.cx.http.hang_up();
        self.cx.effects.abandon();
        while self.cx.next_command().is_some() {}
        // The clock or the store may be what panicked.
        let failure = Failure::Bug(cause.to_owned());
        catch_unwind(AssertUnwindSafe(|| self.cx.tell_of(&failure))).ok();
    }

    fn report(&mut self, done: Step) {
        let Err(failure) = done else { return };
        if let Failure::Store(error) = &failure {
            self.cx.store.recover_from(error);
        }
        if let Failure::Store(StoreError::Stale | StoreError::Finished | StoreError::Missing) =
            failure
        {
            // Another program has been at the store.
            self.screens.deliver(Message::Refresh, &mut self.cx).ok();
            self.cx.refresh_statistics();
        }
        self.cx.tell_of(&failure);
    }

    /// Does what the screens have asked for, and then brings their requests up to date.
    fn settle(&mut self) {
        loop {
            self.screens.stack.close_empty(&mut self.cx);
            let done = if let Some(command) = self.cx.next_command() {
                self.obey(command)
            } else if self.screens.take_arrival() {
                self.cx.withdraw_question();
                self.screens.deliver(Message::Refresh, &mut self.cx)
            } else {
                break;
            };
            self.report(done);
        }
        self.screens.stack.sync(&mut self.cx);
        self.screens.save_place_if_moved(&mut self.cx);
        self.cancel_job_on_outdated_network();
        let may_work = self.cx.in_front && !self.is_closed;
        self.jobs.want(may_work.then(|| self.screens.stack.job(&self.cx)).flatten());
    }

    /// Or else what becomes of the job would be put down to the wrong network.
    fn cancel_job_on_outdated_network(&mut self) {
        let has_large = self.cx.networks.max_has_large();
        let has_changed = std::mem::replace(&mut self.max_had_large, has_large) != has_large;
        if has_changed && self.jobs.running().is_some_and(|(_, task)| task.is_for_max()) {
            self.jobs.want(None);
        }
    }

    /// An engine with no network would play the move with playouts.
    fn refuse_move_without_network(&mut self) {
        if let Some((id, task)) = self.jobs.running()
            && task.networked_level().is_some()
            && self.cx.networks.in_use().is_none()
        {
            let done = self.answer(id, Answer::NoNetwork("none is installed".to_owned()));
            self.report(done);
            self.settle();
        }
    }

    fn obey(&mut self, command: Command) -> Step {
        match command {
            Command::Open(route) => self.screens.open(route, usize::MAX, &mut self.cx),
            Command::Start(route) => self.screens.open(route, 1, &mut self.cx),
            Command::Close(owner) => {
                self.screens.stack.close(owner, &mut self.cx);
                Ok(())
            }
            Command::Send(event) => self.handle(event),
            Command::SavePlace => {
                self.screens.save_place(&mut self.cx);
                Ok(())
            }
        }
    }

    fn view(&mut self) -> View {
        let beneath = self.screens.stack.beneath();
        let screen = self.screens.stack.top(&mut self.cx);
        let (cx, texts) = (&self.cx, self.cx.texts());
        let (title, content) = match screen.view(cx) {
            Content::Board(mut scene) => {
                if let Some(percent) = self.jobs.download() {
                    scene.status = texts.with("status-downloading", &[("percent", percent.into())]);
                }
                let title = scene.title.clone();
                let board = board::render(*scene, &cx.display, self.jobs.is_running());
                (title, ScreenContent::Board { board })
            }
            Content::Clock(face) => {
                (texts.get("title-clock"), ScreenContent::Board { board: face.render(&cx.display) })
            }
            Content::Menu(Menu { title, groups, footer }) => {
                let page = Page { frame: cx.display.page_frame(), groups, footer };
                (texts.get(title), ScreenContent::Menu { page })
            }
        };
        View {
            screen: screen.page().unwrap_or(screen.screen()),
            title,
            back: (screen.screen() != Screen::Home).then(|| texts.back()),
            content,
            prompt: cx.prompt.clone(),
            palette: cx.display.palette(),
            wins: statistics::wins(&cx.statistics),
            language: texts.tag().to_owned(),
            keeps_awake: screen.keeps_awake(cx),
            is_thinking: self.jobs.is_running(),
            beneath,
        }
    }
}
