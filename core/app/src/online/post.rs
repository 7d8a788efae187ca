//! Calls on their way to the server, and what is done when they fail.

use std::collections::HashMap;

use hoshi_protocol::calls::Call;
use hoshi_protocol::{Fault, LONGEST_WATCH, Reason};
use rand::RngExt;

use crate::failure::{Failure, Step};
use crate::state::State;
use crate::{CourierOrder, Effect, HttpCall};

const TIMEOUT_MILLIS: i32 = 12_000;
const SHORTEST_WAIT_MILLIS: i32 = 250;
const LONGEST_WAIT_MILLIS: i32 = 8000;

/// Each holds one call. A new one takes the place of the old.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Slot {
    /// What the user asked for. They are told if it fails.
    Task,
    List,
    /// Sent again, unchanged, until the server answers. Each game has its own.
    Action(i64),
    /// Watches, which are begun afresh after a failure.
    Lobby,
    Game,
    /// Nobody waits for it.
    Aside,
}

/// `None` if the answer makes no sense.
type Handler = Box<dyn Fn(&mut State, &str) -> Option<Step> + Send>;

#[derive(Default)]
pub struct Post {
    out: HashMap<Slot, (HttpCall, Handler)>,
    last_id: i32,
    failures: u32,
}

impl Post {
    pub fn is_busy(&self, slot: Slot) -> bool {
        self.out.contains_key(&slot)
    }

    /// The call goes on, but its answer is not heard.
    pub fn let_go(&mut self, slot: Slot) {
        self.out.remove(&slot);
    }

    pub fn is_cut_off(&self) -> bool {
        self.failures > 0
    }
}

impl State {
    pub fn call<C: Call>(
        &mut self,
        slot: Slot,
        call: C,
        then: impl Fn(&mut State, C::Reply) -> Step + Send + 'static,
    ) {
        let Some(address) = self.online.address() else { return };
        let token = self.online.identity.as_ref().map_or("", |identity| &identity.token);
        let waits = matches!(slot, Slot::Lobby | Slot::Game) && !self.online.post.is_cut_off();
        let call = HttpCall {
            id: 0,
            url: format!("{address}{}", C::ROUTE),
            authorization: format!("Bearer {token}").trim_end().to_owned(),
            body: serde_json::to_string(&call).expect("plain data is always JSON"),
            delay_millis: if matches!(slot, Slot::Lobby | Slot::Game) {
                self.wait_millis()
            } else {
                0
            },
            timeout_millis: TIMEOUT_MILLIS
                + if waits { LONGEST_WATCH.as_millis() as i32 } else { 0 },
        };
        let handler = move |state: &mut State, body: &str| {
            Some(then(state, serde_json::from_str(body).ok()?))
        };
        self.abort(slot);
        self.send_off(slot, call, Box::new(handler));
    }

    fn send_off(&mut self, slot: Slot, mut call: HttpCall, handler: Handler) {
        self.online.post.last_id = self.online.post.last_id.wrapping_add(1);
        call.id = self.online.post.last_id;
        self.effects.push(Effect::Courier { order: CourierOrder::Fetch { call: call.clone() } });
        self.online.post.out.insert(slot, (call, handler));
    }

    /// It doubles with each failure. Chance keeps a crowd from coming back all at once.
    fn wait_millis(&mut self) -> i32 {
        let Some(doublings) = self.online.post.failures.checked_sub(1) else { return 0 };
        let longest = (SHORTEST_WAIT_MILLIS << doublings.min(8)).min(LONGEST_WAIT_MILLIS);
        self.random.random_range(longest / 2..=longest)
    }

    pub fn abort(&mut self, slot: Slot) {
        if let Some((call, _)) = self.online.post.out.remove(&slot) {
            self.effects.push(Effect::Courier { order: CourierOrder::Abort { id: call.id } });
        }
    }

    pub fn hang_up(&mut self) {
        Vec::from_iter(self.online.post.out.keys().copied())
            .into_iter()
            .for_each(|slot| self.abort(slot));
        (self.online.post.failures, self.online.awaits_tick) = (0, false);
    }

    pub fn fetched(&mut self, id: i32, status: i32, body: &str) -> Step {
        let out = &mut self.online.post.out;
        let Some((slot, (mut call, handler))) = out.extract_if(|_, (call, _)| call.id == id).next()
        else {
            return Ok(());
        };
        let failures = std::mem::take(&mut self.online.post.failures);
        let reason = match status {
            200 => match handler(self, body) {
                Some(step) => return self.got_through(failures > 0, step),
                None => Reason::Unavailable,
            },
            _ => {
                serde_json::from_str(body).map_or(Reason::Unavailable, |fault: Fault| fault.reason)
            }
        };
        let may_pass = matches!(reason, Reason::Unavailable | Reason::TooFast);
        match slot {
            // A task may itself have ended the session, and its own answer will say so.
            _ if reason == Reason::LoggedOut && !self.online.post.is_busy(Slot::Task) => {
                self.logged_out()
            }
            Slot::Aside => Ok(()),
            Slot::Task | Slot::List => {
                (self.online.post.failures, self.online.accepting) = (failures, None);
                self.refused(reason)
            }
            Slot::Action(_) if may_pass => {
                self.online.post.failures = failures + 1;
                call.delay_millis = self.wait_millis();
                self.send_off(slot, call, handler);
                Ok(())
            }
            Slot::Action(game) => self.action_refused(game, reason),
            Slot::Game if reason == Reason::NotFound => self.lose_game(),
            Slot::Lobby | Slot::Game => {
                self.online.post.failures = failures + 1;
                Ok(())
            }
        }
    }

    /// Once one call gets through, the actions that are waiting need wait no longer.
    fn got_through(&mut self, was_cut_off: bool, step: Step) -> Step {
        if was_cut_off {
            self.renew_watches();
            let is_action = |slot: &Slot, _: &mut _| matches!(slot, Slot::Action(_));
            for (slot, (call, handler)) in
                Vec::from_iter(self.online.post.out.extract_if(is_action))
            {
                self.effects.push(Effect::Courier { order: CourierOrder::Abort { id: call.id } });
                self.send_off(slot, HttpCall { delay_millis: 0, ..call }, handler);
            }
        }
        step
    }

    /// After a tunnel or a sleep, a watch may be waiting on a line that is dead.
    pub fn renew_watches(&mut self) {
        self.abort(Slot::Lobby);
        self.abort(Slot::Game);
    }

    /// A watch that keeps giving nonsense must not spin.
    pub fn distrust_answer(&mut self) {
        self.online.post.failures = 6;
    }

    pub fn refused(&mut self, reason: Reason) -> Step {
        Err(Failure::Online(match reason {
            Reason::BadName => "refused-bad-name",
            Reason::BadPassword => "refused-bad-password",
            Reason::BadEmail => "refused-bad-email",
            Reason::NameTaken => "refused-name-taken",
            Reason::WrongPassword => "refused-wrong-password",
            Reason::Banned => "refused-banned",
            Reason::NeedsAccount => "refused-needs-account",
            Reason::NotFound => "refused-not-found",
            Reason::InviteTaken => "refused-invite-taken",
            Reason::TooManyGames => "refused-too-many-games",
            Reason::NoReset => "refused-no-reset",
            Reason::BadResetLink => "refused-bad-reset-link",
            Reason::TooFast => "refused-too-fast",
            Reason::Unavailable => "refused-unavailable",
            _ => "refused-other",
        }))
    }
}
