//! Starting, accepting connections and shutting down.

use std::io;
use std::net::SocketAddr;
use std::pin::{Pin, pin};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{ConnectInfo, Request};
use axum::serve::Listener;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio_util::task::TaskTracker;
use url::Url;

use crate::app::App;
use crate::config::{Config, Database};
use crate::http;
use crate::limits::{self, Rates, StreamCounts};
use crate::metrics::Metrics;
use crate::network::network_urls;
use crate::reviews::Reviews;
use crate::store::{SqliteLock, Store};
use crate::tables::{self, Services, TableCache};

/// How long requests under way have to finish at shutdown.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(3);
/// How long the rest of a refused body is read and thrown away.
const LINGER: Duration = Duration::from_secs(5);
const TIDY_EVERY: Duration = Duration::from_secs(60);

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("cannot listen on {address}: another program is using that port; choose another with --listen")]
    PortInUse { address: String },
    #[error("cannot listen on {address}: {cause}")]
    Listen { address: String, cause: io::Error },
    #[error("cannot use the database {database}: {cause}")]
    Database { database: Database, cause: String },
}

/// A server that has its port and its database, and has yet to [`run`](Server::run).
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    most_connections: usize,
    app: Arc<App>,
    sqlite_lock: Option<SqliteLock>,
}

impl Server {
    pub async fn start(config: Config) -> Result<Server, StartError> {
        let Config { listen, database, public_url, rate_limit, most_connections, delays, clock, operations } =
            config;
        let most_connections = most_connections.unwrap_or(limits::CONNECTIONS);
        // A shell's usual limit on open files would let in only a few hundred players.
        rlimit::increase_nofile_limit(2 * limits::CONNECTIONS as u64).ok();
        let bound =
            TcpListener::bind(&listen).await.and_then(|listener| Ok((listener.local_addr()?, listener)));
        let (address, listener) = bound.map_err(|cause| match cause.kind() {
            io::ErrorKind::AddrInUse => StartError::PortInUse { address: listen },
            _ => StartError::Listen { address: listen, cause },
        })?;
        let unusable = |cause: String| StartError::Database { database: database.clone(), cause };
        let sqlite_lock = match &database {
            Database::Sqlite(path) => {
                Some(SqliteLock::take(path, address).map_err(|why| unusable(why.to_string()))?)
            }
            Database::Postgres(_) => None,
        };
        let store =
            Store::open(&database, &clock, delays.database).await.map_err(|why| unusable(why.to_string()))?;
        let services = Arc::new(Services::new(store, clock, delays));
        let app = App {
            tables: TableCache::new(Arc::clone(&services)),
            reviews: Reviews::new(Arc::clone(&services)),
            services,
            streams: StreamCounts::new(rate_limit),
            rates: Rates::new(rate_limit),
            base_url: public_url.map(as_directory).or_else(|| network_urls(address).into_iter().next()),
            connections: TaskTracker::new(),
            operations,
            metrics: Metrics::default(),
        };
        let app = Arc::new(app);
        start_background_tasks(&app).await?;
        Ok(Server { listener, address, most_connections, app, sqlite_lock })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Where other devices can reach the server, if they can.
    pub fn base_url(&self) -> Option<&str> {
        self.app.base_url.as_deref()
    }

    /// Serves until `stop`, then lets requests finish, closes the streams and closes the database.
    pub async fn run(self, stop: impl Future<Output = ()>) {
        let Server { mut listener, most_connections, app, sqlite_lock, .. } = self;
        let (router, closing) = (http::router(Arc::clone(&app)), &app.services.closing);
        let (mut stop, mut tidying) = (pin!(stop), tokio::time::interval(TIDY_EVERY));
        loop {
            tokio::select! {
                () = &mut stop => break,
                _ = tidying.tick() => app.rates.forget_idle(),
                (socket, peer) = Listener::accept(&mut listener) => {
                    if app.connections.len() < most_connections {
                        app.connections.spawn(serve_connection(socket, peer, router.clone(), Arc::clone(&app.services)));
                    }
                }
            }
        }
        tracing::info!("shutting down");
        drop(listener);
        closing.cancel();
        app.connections.close();
        tokio::time::timeout(SHUTDOWN_GRACE, app.connections.wait()).await.ok();
        tokio::time::timeout(SHUTDOWN_GRACE, app.services.store.close()).await.ok();
        drop(sqlite_lock);
    }
}

/// They end when the server does.
async fn start_background_tasks(app: &Arc<App>) -> Result<(), StartError> {
    let App { services, tables, operations, .. } = &**app;
    services.spawn(tables::follow_other_nodes(Arc::clone(services), Arc::clone(tables)));
    if let Some(address) = &operations.metrics_listen {
        let refused = |cause| StartError::Listen { address: address.clone(), cause };
        http::serve_metrics(TcpListener::bind(address).await.map_err(refused)?, app);
    }
    if let Some(retention) = operations.retention {
        services.spawn(tables::sweep_for_ever(Arc::clone(services), Arc::clone(tables), retention));
    }
    Ok(())
}

/// `axum::serve` sets no timer, and would wait for ever on a client that says nothing.
async fn serve_connection(socket: TcpStream, peer: SocketAddr, router: Router, services: Arc<Services>) {
    socket.set_nodelay(true).ok();
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        router.call(request)
    });
    let mut connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(services.delays.read)
        .max_buf_size(limits::HEAD_BYTES)
        .serve_connection(TokioIo::new(socket), service)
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

fn as_directory(url: Url) -> String {
    format!("{}/", url[..url::Position::AfterPath].trim_end_matches('/'))
}
