//! How often things may be tried. Guesses are counted in the database, by all processes together.
//! For the rest, each process counts for itself, in memory.

use std::collections::HashMap;
use std::fmt::Debug;
use std::hash::{BuildHasher, Hash, RandomState};
use std::net::{IpAddr, SocketAddr};
use std::sync::{Mutex, MutexGuard, PoisonError};

use hoshi_protocol::{DAY, Fault, MINUTE, Reason, SECOND};

use crate::db::{Both, Tx, sql};
use crate::{Result, now, secrets};

const MAX_COUNTERS: usize = 500_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rate {
    Requests,
    NewPlayers,
    Logins,
    WrongPasswords,
    WrongPasswordsFromAll,
    Resets,
    WrongCodes,
    Searches,
    Exports,
    Reports,
}

impl Rate {
    /// So many, in so long.
    fn limit(self) -> (u32, i64) {
        match self {
            Rate::Requests => (3000, MINUTE),
            Rate::NewPlayers => (60, 60 * MINUTE),
            Rate::Logins => (60, 10 * MINUTE),
            Rate::WrongPasswords => (10, 10 * MINUTE),
            Rate::WrongPasswordsFromAll => (100, 10 * MINUTE),
            Rate::Resets => (5, 60 * MINUTE),
            Rate::WrongCodes => (20, 10 * MINUTE),
            Rate::Searches => (60, MINUTE),
            Rate::Exports => (5, 60 * MINUTE),
            Rate::Reports => (20, DAY),
        }
    }
}

const TOO_MANY: &str = "too many tries; seconds to wait: ";

fn too_many(millis: i64) -> Fault {
    Reason::TooFast.because(format!("{TOO_MANY}{}", millis / SECOND + 1))
}

/// For `Retry-After`. A fault has no field for it.
pub fn seconds_to_wait(fault: &Fault) -> u64 {
    fault.message.strip_prefix(TOO_MANY).and_then(|it| it.parse().ok()).unwrap_or(60)
}

/// Someone's count in the database. The lobby must be locked to use it.
#[derive(Clone)]
pub struct SharedCount(Rate, String);

impl SharedCount {
    pub fn new(rate: Rate, who: impl Debug) -> SharedCount {
        SharedCount(rate, secrets::digest(&format!("{rate:?} {who:?}")))
    }

    pub fn spend(&self, tx: &mut Tx<'_>) -> Result<()> {
        #[derive(serde::Deserialize)]
        struct Counter {
            spent: u32,
            expires_at: i64,
        }
        let ((most, span), key) = (self.0.limit(), self.1.as_str());
        let known = tx.row(sql!(
            Both,
            "SELECT spent, expires_at FROM counters WHERE counter_key = {key} AND expires_at > {tx.now}"
        ))?;
        let Counter { spent, expires_at } =
            known.unwrap_or(Counter { spent: 0, expires_at: tx.now + span });
        if spent >= most {
            return Err(too_many(expires_at - tx.now));
        }
        let spent = spent + 1;
        tx.run(sql!(
            Both,
            "INSERT INTO counters VALUES ({key}, {spent}, {expires_at})
             ON CONFLICT (counter_key) DO UPDATE SET spent = {spent}, expires_at = {expires_at}"
        ))
    }

    /// A guess is paid for first, so that many at once get no further than many in a row.
    pub fn refund(&self, tx: &mut Tx<'_>) -> Result<()> {
        let key = self.1.as_str();
        tx.run(sql!(
            Both,
            "UPDATE counters SET spent = spent - 1 WHERE counter_key = {key} AND spent > 0"
        ))
    }
}

/// Each is a count, and when it lapses.
type Counters = HashMap<u64, (u32, i64)>;

#[derive(Default)]
pub struct Limits {
    counters: Mutex<Counters>,
    hasher: RandomState,
}

impl Limits {
    fn counters(&self) -> MutexGuard<'_, Counters> {
        self.counters.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn spend(&self, rate: Rate, who: impl Hash) -> Result<()> {
        let (key, (most, span), now) = (self.hasher.hash_one((rate, who)), rate.limit(), now());
        let mut counters = self.counters();
        let has_room = counters.len() < MAX_COUNTERS || counters.contains_key(&key);
        Reason::TooFast.unless(has_room, "the server is too busy")?;
        let counter = counters.entry(key).or_default();
        if counter.1 <= now {
            *counter = (0, now + span);
        }
        if counter.0 >= most {
            return Err(too_many(counter.1 - now));
        }
        counter.0 += 1;
        Ok(())
    }

    pub fn tidy(&self) {
        let now = now();
        self.counters().retain(|_, counter| counter.1 > now);
    }
}

/// Some proxies add the port.
fn address(hop: &str) -> Option<IpAddr> {
    let with_port = hop.parse().map(|socket: SocketAddr| socket.ip());
    with_port.or_else(|_| hop.trim_matches(['[', ']']).parse()).ok()
}

/// Who is asking, for counting: the last address on the way that is no trusted proxy.
pub fn client(peer: IpAddr, forwarded: &str, proxies: &[IpAddr]) -> IpAddr {
    let (mut client, mut hops) = (peer.to_canonical(), forwarded.rsplit(','));
    while proxies.contains(&client) {
        let Some(before) = hops.next().and_then(|hop| address(hop.trim())) else { break };
        client = before.to_canonical();
    }
    match client {
        // One household has a whole /64.
        IpAddr::V6(address) => IpAddr::V6((address.to_bits() >> 64 << 64).into()),
        IpAddr::V4(_) => client,
    }
}

#[test]
fn only_trusted_proxies_are_believed() {
    let proxies = ["10.0.0.1", "10.0.0.2"].map(|address| address.parse().unwrap());
    for (peer, forwarded, expected) in [
        ("192.0.2.1", "192.0.2.9", "192.0.2.1"),
        ("10.0.0.1", "192.0.2.9, 192.0.2.1, 10.0.0.2", "192.0.2.1"),
        ("::ffff:10.0.0.1", "2001:db8::1:2", "2001:db8::"),
        ("10.0.0.1", "192.0.2.1:50123, 10.0.0.2:80", "192.0.2.1"),
        ("10.0.0.1", "[2001:db8::1]:50123", "2001:db8::"),
        ("10.0.0.1", "192.0.2.9, nonsense", "10.0.0.1"),
    ] {
        assert_eq!(client(peer.parse().unwrap(), forwarded, &proxies).to_string(), expected);
    }
}
