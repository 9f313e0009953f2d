//! What a public site needs besides the game: proxies, metrics, request logs and retention.

mod metrics;
mod proxies;

use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpListener;

pub use metrics::{Metrics, observe};
pub use proxies::{Proxy, client_address};

use crate::http::App;
use crate::server::StartError;

/// Everything here is off by default.
#[derive(Debug, Clone, Default)]
pub struct Operations {
    /// Whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<Proxy>,
    /// `HOST:PORT` for `/metrics`, which the public address never serves.
    pub metrics_listen: Option<String>,
    /// How long an unfinished match is kept after its last change.
    pub retention: Option<Duration>,
}

/// Starts the tasks that were asked for. They end when the server does.
pub async fn start(app: &Arc<App>) -> Result<(), StartError> {
    if let Some(address) = &app.operations.metrics_listen {
        let refused = |cause| StartError::Listen { address: address.clone(), cause };
        metrics::serve(TcpListener::bind(address).await.map_err(refused)?, Arc::clone(app));
    }
    if let Some(retention) = app.operations.retention {
        let sweeping = Arc::clone(&app.hall).sweep_for_ever(retention);
        tokio::spawn(app.hall.closing.clone().run_until_cancelled_owned(sweeping));
    }
    Ok(())
}
