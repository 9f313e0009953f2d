use tokio_util::sync::CancellationToken;

use crate::bots::Bots;
use crate::clock::Clock;
use crate::config::Delays;
use crate::listings::Listings;
use crate::store::Store;

/// What the tables and evenings of one node share.
pub struct Services {
    pub store: Store,
    pub clock: Clock,
    pub delays: Delays,
    pub bots: Bots,
    pub listings: Listings,
    /// Cancelled when the server begins to shut down.
    pub closing: CancellationToken,
}

impl Services {
    pub fn new(store: Store, clock: Clock, delays: Delays) -> Services {
        Services {
            store,
            clock,
            delays,
            bots: Bots::new(),
            listings: Listings::default(),
            closing: CancellationToken::new(),
        }
    }

    /// Runs `task` until it ends or the server does.
    pub fn spawn(&self, task: impl Future<Output = impl Send + 'static> + Send + 'static) {
        tokio::spawn(self.closing.clone().run_until_cancelled_owned(task));
    }
}
