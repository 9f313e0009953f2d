use std::sync::Arc;

use tokio_util::task::TaskTracker;

use crate::config::Operations;
use crate::evenings::EveningCache;
use crate::limits::{Capacities, Rates};
use crate::metrics::Metrics;
use crate::reviews::Reviews;
use crate::tables::{Services, TableCache};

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
    /// Whether hosts may list their tables publicly.
    pub listing: bool,
    /// Open connections, streams included.
    pub connections: TaskTracker,
    pub operations: Operations,
    pub metrics: Metrics,
}
