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
use tokio::net::TcpListener;

use crate::app::App;
use crate::proxies::client_address;

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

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
        app.metrics.count_request(route, status, seconds);
    }
    response
}

/// Serves `/metrics` until the server shuts down.
pub fn serve_metrics(listener: TcpListener, app: &Arc<App>) {
    if let Ok(address) = listener.local_addr() {
        tracing::info!(%address, "serving metrics");
    }
    let scrape = async |State(app): State<Arc<App>>| {
        let page = app.metrics.page(&[
            ("connections", "Open connections, streams included", app.connections.len()),
            ("streams", "Open live streams", app.capacities.streams.held_in_all()),
            ("tables_in_memory", "Tables in this node's memory", app.tables.count()),
        ]);
        ([(header::CONTENT_TYPE, OPEN_METRICS)], page)
    };
    let router = Router::new().route("/metrics", get(scrape)).with_state(Arc::clone(app));
    app.services.spawn(axum::serve(listener, router).into_future());
}
