//! How often things may be tried. Each process counts for itself, in memory.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash, RandomState};
use std::net::IpAddr;
use std::sync::{Mutex, MutexGuard, PoisonError};

use hoshi_protocol::{DAY, MINUTE, Reason};

use crate::{Result, now};

const MAX_COUNTERS: usize = 500_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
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
        Reason::TooFast.unless(counter.0 < most, "too many tries: wait a while")?;
        counter.0 += 1;
        Ok(())
    }

    /// A guess is paid for first, so that many at once get no further than many in a row.
    pub fn refund(&self, rate: Rate, who: impl Hash) {
        let key = self.hasher.hash_one((rate, who));
        self.counters().entry(key).and_modify(|counter| counter.0 = counter.0.saturating_sub(1));
    }

    pub fn tidy(&self) {
        let now = now();
        self.counters().retain(|_, counter| counter.1 > now);
    }
}

/// Who is asking, for counting: the last address on the way that is no trusted proxy.
pub fn client(peer: IpAddr, forwarded: &str, proxies: &[IpAddr]) -> IpAddr {
    let (mut client, mut hops) = (peer.to_canonical(), forwarded.rsplit(','));
    while proxies.contains(&client) {
        let Some(Ok(before)) = hops.next().map(|hop| hop.trim().parse::<IpAddr>()) else { break };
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
        ("10.0.0.1", "192.0.2.9, nonsense", "10.0.0.1"),
    ] {
        assert_eq!(client(peer.parse().unwrap(), forwarded, &proxies).to_string(), expected);
    }
}
