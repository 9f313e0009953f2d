//! Counting and logging requests. Both name the route's pattern and never its path, since a table's
//! id is its invitation.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Instant;

use axum::Router;
use axum::extract::{ConnectInfo, MatchedPath, Request, State};
use axum::http::header;
use axum::middleware::Next;
use axum::response::Response;
use axum::routing::get;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;
use tokio::net::TcpListener;

use super::client_address;
use crate::http::App;

const SECONDS: [f64; 12] = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 10.0];
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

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

/// Middleware for every request.
pub async fn observe(
    State(app): State<Arc<App>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Response {
    let client = client_address(&app.operations.trusted_proxies, peer.ip(), request.headers());
    let (method, matched) = (request.method().clone(), request.extensions().get::<MatchedPath>().cloned());
    let started = Instant::now();
    let response = next.run(request).await;
    let (route, status) = (matched.as_ref().map_or("other", MatchedPath::as_str), response.status().as_u16());
    let seconds = started.elapsed().as_secs_f64();
    tracing::debug!(%client, %method, route, status, seconds, "answered");
    if app.operations.metrics_listen.is_some() {
        let route = ("route", route.to_owned());
        app.metrics.requests.get_or_create(&[route.clone(), ("status", status.to_string())]).inc();
        app.metrics.seconds.get_or_create(&[route]).observe(seconds);
    }
    response
}

/// Serves `/metrics` until the server shuts down.
pub fn serve(listener: TcpListener, app: Arc<App>) {
    if let Ok(address) = listener.local_addr() {
        tracing::info!(%address, "serving metrics");
    }
    let closing = app.hall.closing.clone();
    let scrape =
        async |State(app): State<Arc<App>>| ([(header::CONTENT_TYPE, OPEN_METRICS)], exposition(&app));
    let router = Router::new().route("/metrics", get(scrape)).with_state(app);
    tokio::spawn(closing.run_until_cancelled_owned(axum::serve(listener, router).into_future()));
}

fn exposition(app: &App) -> String {
    let mut registry = Registry::with_prefix("alkort");
    registry.register("requests", "Requests answered", app.metrics.requests.clone());
    registry.register("request_duration_seconds", "Time taken to answer", app.metrics.seconds.clone());
    for (name, help, count) in [
        ("connections", "Open connections, streams included", app.connections.len()),
        ("streams", "Open live streams", app.rates.open_streams()),
        ("tables_in_memory", "Tables in this node's memory", app.hall.tables_in_memory()),
    ] {
        registry.register(name, help, ConstGauge::new(count as i64));
    }
    let mut text = String::new();
    encode(&mut text, &registry).expect("a string takes any text");
    text
}
