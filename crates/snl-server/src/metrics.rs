//! The figures at `/metrics`.

use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::metrics::{counter::Counter, family::Family, gauge::Gauge};
use prometheus_client::registry::Registry;

use snl_room::wire::Code;

/// Clones count together.
#[derive(Clone)]
pub struct Metrics {
    pub games: Counter,
    pub events: Counter,
    pub commit_seconds: Histogram,
    pub rooms: Gauge,
    pub sockets: Gauge,
    pub jobs: Gauge,
    pub stopped_jobs: Counter,
    pub slow_sockets: Counter,
    refusals: Family<[(&'static str, &'static str); 1], Counter>,
}

impl Metrics {
    pub fn new() -> Self {
        Self {
            games: Counter::default(),
            events: Counter::default(),
            commit_seconds: Histogram::new(exponential_buckets(0.00025, 4.0, 8)),
            rooms: Gauge::default(),
            sockets: Gauge::default(),
            jobs: Gauge::default(),
            stopped_jobs: Counter::default(),
            slow_sockets: Counter::default(),
            refusals: Family::default(),
        }
    }

    pub fn refused(&self, code: Code) {
        self.refusals.get_or_create(&[("error", code.into())]).inc();
    }

    pub fn text(&self) -> String {
        let (all, mut registry) = (self.clone(), Registry::with_prefix("snl"));
        registry.register("games", "Games made", all.games);
        registry.register("events", "Events stored", all.events);
        registry.register("commit_seconds", "Time to commit a batch", all.commit_seconds);
        registry.register("rooms", "Games in memory", all.rooms);
        registry.register("sockets", "Open WebSockets", all.sockets);
        registry.register("jobs", "Checks, previews and designs under way", all.jobs);
        registry.register("stopped_jobs", "Jobs stopped before their end", all.stopped_jobs);
        registry.register("slow_sockets", "WebSockets dropped as slow or silent", all.slow_sockets);
        registry.register("refusals", "Requests refused", all.refusals);
        let mut text = String::new();
        encode(&mut text, &registry).expect("a string takes any text");
        text
    }
}
