//! What the router asks of every screen.

use hoshi_engine::{Analysis, Exploration};

use crate::api::{CoachAction, Event, OnlineAction, Screen, StudyAction};
use crate::context::Context;
use crate::route::Route;
use crate::services::http::Response;
use crate::services::jobs::Answer;
use crate::services::scheduler::Work;
use crate::ui::Content;
use crate::ui::board::{BoardInput, Intent};
use crate::ui::failure::Step;

/// All that a screen hears. It ignores what it has no use for.
pub enum Message {
    /// It has come into sight, or the store has changed beneath it.
    Refresh,
    /// It is about to be dropped.
    Closing,

    // From the user, for the screen that is showing.
    Event(Event),
    Coach(CoachAction),
    Online(OnlineAction),
    Study(StudyAction),
    Board(Intent),

    // Answers to its own requests, wherever it is in the stack.
    Answer(Answer),
    /// What its analysis of one position has found so far.
    Progress(Analysis),
    /// Likewise, of its candidates.
    Candidates(Exploration),
    /// Its job failed, or it could not use the answer. To want the same job at once would spin.
    JobFailed,
    Response(Response),
    File(Vec<u8>),
}

/// One open screen. It owns its state, which is dropped when it closes.
pub trait Controller: Send {
    fn screen(&self) -> Screen;

    fn view(&self, cx: &Context) -> Content<'_>;

    fn update(&mut self, _message: Message, _cx: &mut Context) -> Step {
        Ok(())
    }

    /// A page of its own that covers it, and that going back closes first.
    fn page(&self) -> Option<Screen> {
        None
    }

    fn close_page(&mut self) {}

    /// What reopens it after the process has died. A menu needs none.
    fn route(&self) -> Option<Route> {
        None
    }

    /// A screen with a board has one, and the router feeds it.
    fn input(&mut self) -> Option<&mut BoardInput> {
        None
    }

    /// Asked after every event, so no handler has to remember to start or cancel a job.
    fn job(&self, _cx: &Context) -> Option<Work<'_>> {
        None
    }

    /// Whether its job goes on while this other screen covers it.
    fn works_beneath(&self, _top: Screen) -> bool {
        false
    }

    /// Called after every event, wherever it is in the stack, to keep its watches and timers going.
    fn sync(&mut self, _cx: &mut Context) {}

    /// It is closed as soon as it has nothing to show, such as an account page with no account.
    fn can_stay(&self, _cx: &Context) -> bool {
        true
    }

    /// Whether people are likely to watch it for long without touching it.
    fn keeps_awake(&self, _cx: &Context) -> bool {
        false
    }

    /// Where one of its links leads, if the screen there needs to be told something.
    fn route_to(&self, _screen: Screen) -> Option<Route> {
        None
    }
}
