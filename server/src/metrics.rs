//! Counts for Prometheus.

use std::time::Duration;

use prometheus_client::encoding::{EncodeLabelSet, text};
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

pub const MEDIA_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Labels {
    route: &'static str,
    status: u16,
}

pub struct Metrics {
    registry: Registry,
    calls: Family<Labels, Histogram>,
    pub connections: Gauge,
}

impl Default for Metrics {
    fn default() -> Metrics {
        let calls: Family<_, _> =
            Family::new_with_constructor(|| Histogram::new(exponential_buckets(0.001, 4.0, 9)));
        let (mut registry, connections) = (Registry::with_prefix("hoshi"), Gauge::default());
        registry.register("connections", "Open connections", connections.clone());
        registry.register("call_seconds", "The time that calls took", calls.clone());
        Metrics { registry, calls, connections }
    }
}

impl Metrics {
    pub fn count(&self, route: &'static str, status: u16, taken: Duration) {
        self.calls.get_or_create(&Labels { route, status }).observe(taken.as_secs_f64());
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        text::encode(&mut text, &self.registry).expect("a string takes any text");
        text
    }
}
