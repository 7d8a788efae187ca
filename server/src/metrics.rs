//! Counts, in Prometheus's text format.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

/// By route and status: how many, and how long they took in all.
type Calls = BTreeMap<(&'static str, u16), (u64, Duration)>;

#[derive(Default)]
pub struct Metrics {
    calls: Mutex<Calls>,
    pub connections: AtomicUsize,
}

impl Metrics {
    pub fn count(&self, route: &'static str, status: u16, taken: Duration) {
        let mut calls = self.calls.lock().unwrap_or_else(PoisonError::into_inner);
        let (count, time) = calls.entry((route, status)).or_default();
        (*count, *time) = (*count + 1, *time + taken);
    }

    pub fn text(&self) -> String {
        let open = self.connections.load(Relaxed);
        let mut text = format!(
            "# TYPE hoshi_connections gauge\nhoshi_connections {open}\n# TYPE hoshi_call_seconds summary\n"
        );
        for ((route, status), (count, time)) in
            &*self.calls.lock().unwrap_or_else(PoisonError::into_inner)
        {
            let (labels, seconds) =
                (format!("{{route=\"{route}\",status=\"{status}\"}}"), time.as_secs_f64());
            text += &format!(
                "hoshi_call_seconds_count{labels} {count}\nhoshi_call_seconds_sum{labels} {seconds}\n"
            );
        }
        text
    }
}
