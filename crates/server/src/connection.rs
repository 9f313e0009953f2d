//! One client's connection, from its first request to its end.

use std::convert::Infallible;
use std::net::SocketAddr;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::Router;
use axum::extract::{ConnectInfo, Request};
use axum::http::{HeaderValue, header};
use axum::response::Response;
use http_body_util::BodyExt;
use hyper::body::{Body, Incoming};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpStream;
use tokio_io_timeout::TimeoutWriter;

use crate::app::App;
use crate::limits;
use crate::proxies::{is_trusted, limited_as};

/// How long the rest of a refused body is read and thrown away.
const LINGER: Duration = Duration::from_secs(5);

/// `axum::serve` sets no timers, and would wait for ever on a client that says nothing or reads nothing.
pub async fn serve(socket: TcpStream, peer: SocketAddr, router: Router, app: Arc<App>) {
    // A proxy's connections are everyone's.
    let count = if is_trusted(&app.operations.trusted_proxies, peer.ip()) { 0 } else { 1 };
    let Ok(_share) = app.capacities.connections.take(limited_as(peer.ip()), count) else { return };

    // This computer's own browser connects from the very address that it asks for.
    if socket.local_addr().is_ok_and(|local| local.ip() != peer.ip()) {
        app.reached.cancel();
    }

    let services = &app.services;
    socket.set_nodelay(true).ok();
    let mut socket = TimeoutWriter::new(socket);
    socket.set_timeout(Some(services.delays.read));
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        answer(&router, request)
    });
    let mut connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(services.delays.read)
        .max_buf_size(limits::HEAD_BYTES)
        .serve_connection(TokioIo::new(Box::pin(socket)), service)
        .with_upgrades();
    match services.closing.run_until_cancelled(&mut connection).await {
        Some(Ok(())) => {
            // Closing on the unread rest of a refused body would reset the connection, and a client
            // that is still sending would never read why it was refused.
            if let Some(mut socket) = connection.into_parts().map(|parts| parts.io.into_inner()) {
                tokio::time::timeout(LINGER, tokio::io::copy(&mut socket, &mut tokio::io::sink())).await.ok();
            }
        }
        Some(Err(_)) => {}
        None => {
            Pin::new(&mut connection).graceful_shutdown();
            connection.await.ok();
        }
    }
}

/// hyper may hang up after a request whose body was never read. The answer says so, or the client would lose
/// its next request on this connection.
fn answer(
    router: &TowerToHyperService<Router>,
    request: Request<Incoming>,
) -> impl Future<Output = Result<Response, Infallible>> + use<> {
    let is_unread = Arc::new(AtomicBool::new(!request.body().is_end_stream()));
    let noted = Arc::clone(&is_unread);
    let note = move |frame| {
        noted.store(false, Ordering::Relaxed);
        frame
    };
    let answering = router.call(request.map(|body| body.map_frame(note)));
    async move {
        let mut response = answering.await?;
        if is_unread.load(Ordering::Relaxed) {
            response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
        }
        Ok(response)
    }
}
