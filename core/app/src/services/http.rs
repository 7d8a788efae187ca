//! Calls on their way to the server. It does no I/O: it hands each call to the shell.

use hoshi_protocol::calls::{Call, LogOut};
use hoshi_protocol::{Fault, MAX_WATCH, Reason};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::account::Account;
use super::owner::Owner;
use crate::api::{CourierOrder, HttpCall};
use crate::ui::failure::Failure;

const TIMEOUT_MILLIS: i32 = 12_000;
const MIN_BACKOFF_MILLIS: i32 = 250;
const MAX_BACKOFF_MILLIS: i32 = 8000;
/// After so many failures in a row, the backoff is at its longest.
const MAX_FAILURES: u32 = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Policy {
    /// What the user asked for. It is sent once, and goes on unheard if its screen closes.
    Once,
    /// A long poll, which its screen begins again whenever none is on its way. It ends with the
    /// screen.
    Watch,
    /// Sent again, unchanged, until the server answers, even after its screen has closed.
    UntilAnswered,
}

struct Pending {
    owner: Owner,
    route: &'static str,
    policy: Policy,
    /// A portal that has caught the call answers too, but not with the reply.
    is_reply: fn(&str) -> bool,
    call: HttpCall,
}

/// The answer to a call, for the screen that made it.
pub struct Response {
    route: &'static str,
    pub policy: Policy,
    pub result: Result<String, Failure>,
}

impl Response {
    /// `None` if it answers another kind of call.
    pub fn to<C: Call>(&self) -> Option<Result<C::Reply, Failure>> {
        let read = |body: &String| {
            serde_json::from_str(body).map_err(|_| Failure::Refused(Reason::Unavailable))
        };
        (self.route == C::ROUTE)
            .then(|| self.result.as_ref().map_err(Failure::clone).and_then(read))
    }

    pub fn is_logged_out(&self) -> bool {
        matches!(self.result, Err(Failure::LoggedOut { .. }))
    }
}

/// `None` if there is no server.
pub fn http_call<C: Call>(call: &C, account: &Account) -> Option<HttpCall> {
    let token = account.identity().map_or("", |identity| &identity.token);
    Some(HttpCall {
        id: 0,
        url: format!("{}{}", account.address()?, C::ROUTE),
        authorization: format!("Bearer {token}").trim_end().to_owned(),
        body: serde_json::to_string(call).expect("plain data is always JSON"),
        delay_millis: 0,
        timeout_millis: TIMEOUT_MILLIS,
    })
}

pub struct HttpClient {
    pending: Vec<Pending>,
    orders: Vec<CourierOrder>,
    last_id: i32,
    /// In a row, of the calls that are tried again.
    failures: u32,
    jitter: StdRng,
}

impl HttpClient {
    pub fn new(seed: u64) -> HttpClient {
        let (pending, orders) = Default::default();
        HttpClient { pending, orders, last_id: 0, failures: 0, jitter: StdRng::seed_from_u64(seed) }
    }

    /// What the shell has yet to be told.
    pub fn take_orders(&mut self) -> Vec<CourierOrder> {
        std::mem::take(&mut self.orders)
    }

    pub fn is_cut_off(&self) -> bool {
        self.failures > 0
    }

    pub fn is_pending(&self, owner: Owner, policy: Policy) -> bool {
        self.pending.iter().any(|it| it.owner == owner && it.policy == policy)
    }

    /// It takes the place of the owner's last call of the same kind.
    pub fn send<C: Call>(&mut self, owner: Owner, policy: Policy, call: &C, account: &Account) {
        let Some(mut call) = http_call(call, account) else { return };
        if policy == Policy::Watch {
            call.delay_millis = self.backoff_millis();
            call.timeout_millis += if self.is_cut_off() { 0 } else { MAX_WATCH.as_millis() as i32 };
        }
        let is_reply = |body: &str| serde_json::from_str::<C::Reply>(body).is_ok();
        self.abort(|it| (it.owner, it.route, it.policy) == (owner, C::ROUTE, policy));
        self.send_off(Pending { owner, route: C::ROUTE, policy, is_reply, call });
    }

    pub fn stop_watch(&mut self, owner: Owner) {
        self.abort(|it| it.owner == owner && it.policy == Policy::Watch);
    }

    /// After a tunnel or a sleep, a watch may be waiting on a line that is dead.
    pub fn renew_watches(&mut self) {
        self.abort(|it| it.policy == Policy::Watch);
    }

    /// The owner's calls go on, but their answers are not heard.
    pub fn let_go(&mut self, owner: Owner) {
        self.pending.retain(|it| it.owner != owner || it.policy != Policy::Once);
    }

    pub fn hang_up(&mut self) {
        self.abort(|_| true);
        self.failures = 0;
    }

    /// A watch that keeps giving nonsense must not spin.
    pub fn distrust_answer(&mut self) {
        self.failures = MAX_FAILURES;
    }

    /// The response and its owner, unless the call is no longer wanted or is being sent again.
    pub fn receive(
        &mut self,
        id: i32,
        status: i32,
        body: String,
        account: &Account,
    ) -> Option<(Owner, Response)> {
        let mut pending = self.pending.extract_if(.., |it| it.call.id == id).next()?;
        let (owner, route, policy) = (pending.owner, pending.route, pending.policy);
        if status == 200 && (pending.is_reply)(&body) {
            self.got_through();
            return Some((owner, Response { route, policy, result: Ok(body) }));
        }
        let fault = serde_json::from_str::<Fault>(&body).ok().filter(|_| status != 200);
        // The session has ended either way, and it was not the present one.
        if route == LogOut::ROUTE && fault.as_ref().is_some_and(|it| it.reason == Reason::LoggedOut)
        {
            return Some((owner, Response { route, policy, result: Ok("{}".to_owned()) }));
        }
        let is_asking = self.pending.iter().any(|it| it.policy == Policy::Once);
        let reason = match fault.map_or(Reason::Unavailable, |fault| fault.reason) {
            // The user's own call may have ended the session, and its answer will say so.
            Reason::LoggedOut if policy != Policy::Once && is_asking => Reason::Unavailable,
            reason => reason,
        };
        match policy {
            Policy::Once => {}
            Policy::Watch => self.failures = self.failures.saturating_add(1),
            Policy::UntilAnswered if matches!(reason, Reason::Unavailable | Reason::TooFast) => {
                self.failures = self.failures.saturating_add(1);
                pending.call.delay_millis = self.backoff_millis();
                self.send_off(pending);
                return None;
            }
            Policy::UntilAnswered => self.failures = 0,
        }
        let failure = match reason {
            Reason::LoggedOut => Failure::LoggedOut { was_guest: !account.is_registered() },
            reason => Failure::Refused(reason),
        };
        Some((owner, Response { route, policy, result: Err(failure) }))
    }

    /// Once one call gets through, those that are backing off need wait no longer.
    fn got_through(&mut self) {
        if std::mem::take(&mut self.failures) > 0 {
            self.renew_watches();
            for mut pending in self.abort(|it| it.policy == Policy::UntilAnswered) {
                pending.call.delay_millis = 0;
                self.send_off(pending);
            }
        }
    }

    fn send_off(&mut self, mut pending: Pending) {
        self.last_id = self.last_id.wrapping_add(1);
        pending.call.id = self.last_id;
        self.orders.push(CourierOrder::Fetch { call: pending.call.clone() });
        self.pending.push(pending);
    }

    fn abort(&mut self, is_meant: impl Fn(&Pending) -> bool) -> Vec<Pending> {
        let aborted: Vec<Pending> = self.pending.extract_if(.., |it| is_meant(it)).collect();
        self.orders.extend(aborted.iter().map(|it| CourierOrder::Abort { id: it.call.id }));
        aborted
    }

    /// It doubles with each failure. Chance keeps a crowd from coming back all at once.
    fn backoff_millis(&mut self) -> i32 {
        let Some(doublings) = self.failures.min(MAX_FAILURES).checked_sub(1) else { return 0 };
        let longest = (MIN_BACKOFF_MILLIS << doublings).min(MAX_BACKOFF_MILLIS);
        self.jitter.random_range(longest / 2..=longest)
    }
}
