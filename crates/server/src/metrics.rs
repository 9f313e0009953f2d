//! Counts and timings of requests, for Prometheus.

use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

const SECONDS: [f64; 12] = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 10.0];

type Labels<const N: usize> = [(&'static str, String); N];

pub struct Metrics {
    requests: Family<Labels<2>, Counter>,
    seconds: Family<Labels<1>, Histogram>,
}

impl Default for Metrics {
    fn default() -> Metrics {
        Metrics {
            requests: Family::default(),
            seconds: Family::new_with_constructor(|| Histogram::new(SECONDS)),
        }
    }
}

impl Metrics {
    pub fn count_request(&self, route: &str, status: u16, seconds: f64) {
        let route = ("route", route.to_owned());
        self.requests.get_or_create(&[route.clone(), ("status", status.to_string())]).inc();
        self.seconds.get_or_create(&[route]).observe(seconds);
    }

    /// The page that Prometheus reads. Each of `gauges` is a name, a description and a value.
    pub fn page(&self, gauges: &[(&str, &str, usize)]) -> String {
        let mut registry = Registry::with_prefix("alkort");
        registry.register("requests", "Requests answered", self.requests.clone());
        registry.register("request_duration_seconds", "Time taken to answer", self.seconds.clone());
        for &(name, help, count) in gauges {
            registry.register(name, help, ConstGauge::new(count as i64));
        }
        let mut text = String::new();
        encode(&mut text, &registry).expect("a string takes any text");
        text
    }
}
