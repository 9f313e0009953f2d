use std::sync::Arc;

use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::config::Operations;
use crate::evenings::EveningCache;
use crate::limits::{Capacities, Rates};
use crate::metrics::Metrics;
use crate::reviews::Reviews;
use crate::services::Services;
use crate::tables::TableCache;

/// What every handler can reach.
pub struct App {
    pub services: Arc<Services>,
    pub tables: Arc<TableCache>,
    pub evenings: Arc<EveningCache>,
    pub rates: Rates,
    pub capacities: Capacities,
    pub reviews: Arc<Reviews>,
    /// Ends in a slash.
    pub base_url: Option<String>,
    /// The name that it listens on, if only this computer is meant to reach it.
    pub private_name: Option<String>,
    /// Cancelled once another device has connected.
    pub reached: CancellationToken,
    /// Whether hosts may list their tables publicly.
    pub listing: bool,
    /// Open connections, streams included.
    pub connections: TaskTracker,
    pub operations: Operations,
    pub metrics: Metrics,
}
