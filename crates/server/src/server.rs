//! Starting, accepting connections and shutting down.

use std::io;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::serve::Listener;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use url::Url;

use crate::app::App;
use crate::config::{Config, Database};
use crate::connection;
use crate::evenings::EveningCache;
use crate::http;
use crate::limits::{self, Capacities, Rates};
use crate::metrics::Metrics;
use crate::network::network_urls;
use crate::retention;
use crate::reviews::Reviews;
use crate::services::Services;
use crate::store::{SqliteLock, Store};
use crate::tables::{self, TableCache};

/// How long requests under way have to finish at shutdown.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(3);
/// Open files that are kept from clients, for the database and the logs.
const RESERVED_FILES: usize = 64;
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
        let Config {
            listen,
            database,
            public_url,
            rate_limit,
            listing,
            most_connections,
            delays,
            clock,
            operations,
        } = config;
        // A shell's usual limit on open files would let in only a few hundred players.
        let wanted = 2 * limits::CONNECTIONS;
        let open_files = rlimit::increase_nofile_limit(wanted as u64).map_or(wanted, |limit| limit as usize);
        let most_connections =
            most_connections.unwrap_or(limits::CONNECTIONS.min(open_files.saturating_sub(RESERVED_FILES)));
        let name = listen.rsplit_once(':').unwrap_or_default().0.to_owned();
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
        let tables = TableCache::new(Arc::clone(&services));
        let is_private =
            address.ip().is_loopback() && public_url.is_none() && operations.trusted_proxies.is_empty();
        let app = App {
            evenings: EveningCache::new(Arc::clone(&services), Arc::clone(&tables)),
            tables,
            reviews: Reviews::new(Arc::clone(&services)),
            services,
            capacities: Capacities::new(rate_limit, open_files),
            rates: Rates::new(rate_limit),
            base_url: public_url.map(as_directory).or_else(|| network_urls(address).into_iter().next()),
            private_name: is_private.then_some(name),
            reached: CancellationToken::new(),
            listing,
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

    /// Ends once a device other than this computer has connected.
    pub fn reached(&self) -> impl Future<Output = ()> + use<> {
        self.app.reached.clone().cancelled_owned()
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
                        app.connections.spawn(connection::serve(socket, peer, router.clone(), Arc::clone(&app)));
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
        services.spawn(retention::sweep_for_ever(Arc::clone(app), retention));
    }
    Ok(())
}

fn as_directory(url: Url) -> String {
    format!("{}/", url[..url::Position::AfterPath].trim_end_matches('/'))
}
