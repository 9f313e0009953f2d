//! One client's connection, from its first request to its end.

use std::net::SocketAddr;
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{ConnectInfo, Request};
use hyper::body::Incoming;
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

    let services = &app.services;
    socket.set_nodelay(true).ok();
    let mut socket = TimeoutWriter::new(socket);
    socket.set_timeout(Some(services.delays.read));
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        router.call(request)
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
