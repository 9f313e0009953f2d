//! The tables in memory. They are only a cache of the store: any node can load any table, and a
//! table that nobody uses is dropped.

mod bots;
mod hosted;
mod presence;
mod retention;
mod steward;
mod streams;

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;

use bots::Bots;
pub use hosted::{Hosted, State};
pub use streams::Outgoing;

use crate::clock;
use crate::config::Delays;
use crate::error::{ApiError, Result};
use crate::secret;
use crate::store::{Entry, Notice, Store};
use crate::table::{Change, Corrupt, Effect, Opening, Table};

pub struct Hall {
    pub store: Store,
    pub delays: Delays,
    /// Cancelled when the server begins to shut down.
    pub closing: CancellationToken,
    pub bots: Bots,
    tables: Mutex<HashMap<String, Arc<Hosted>>>,
}

impl Hall {
    pub fn new(store: Store, delays: Delays) -> Arc<Hall> {
        let closing = CancellationToken::new();
        let hall = Arc::new(Hall { store, delays, closing, bots: Bots::new(), tables: Mutex::default() });
        tokio::spawn(hall.closing.clone().run_until_cancelled_owned(Arc::clone(&hall).keep_in_touch()));
        hall
    }

    /// Stores a new table, with its first deal if every seat is filled.
    pub async fn create(self: &Arc<Hall>, opening: Opening) -> Result<String> {
        let id = secret::new_id();
        let changes = Table::blank(&id).with_deal(vec![Change::Opened(opening)], secret::shuffler)?;
        self.store.create(&id, &entry_of(0, &changes)).await?;
        Ok(id)
    }

    pub async fn table(self: &Arc<Hall>, id: &str) -> Result<Arc<Hosted>> {
        if let Some(hosted) = self.in_memory(id) {
            return Ok(hosted);
        }
        let log = if secret::is_id(id) { self.store.read(id, 0).await? } else { None };
        let mut table = Table::blank(id);
        replay(&mut table, log.ok_or_else(ApiError::unknown_table)?, |_, _| ())?;
        let mut tables = self.tables.lock();
        let hosted = tables.entry(id.to_owned()).or_insert_with(|| Hosted::spawn(Arc::clone(self), table));
        Ok(Arc::clone(hosted))
    }

    pub fn tables_in_memory(&self) -> usize {
        self.tables.lock().len()
    }

    fn in_memory(&self, id: &str) -> Option<Arc<Hosted>> {
        self.tables.lock().get(id).cloned()
    }

    /// Drops a table unless something besides its steward holds it.
    fn evict(&self, hosted: &Arc<Hosted>, id: &str) -> bool {
        let mut tables = self.tables.lock();
        Arc::strong_count(hosted) == 2 && tables.remove(id).is_some()
    }

    /// Hears the other nodes, and lets them know that this one is alive.
    async fn keep_in_touch(self: Arc<Hall>) {
        let Some(shared) = self.store.shared() else { return };
        let listening = shared.listen(self.delays.lease(), |notice| match notice {
            Notice::Log(id) => self.in_memory(id).iter().for_each(|hosted| hosted.doubt_log()),
            Notice::Presence(id) => self.in_memory(id).iter().for_each(|hosted| hosted.doubt_presence()),
            Notice::Anything => self.tables.lock().values().for_each(|hosted| hosted.doubt_all()),
        });
        let beating = async {
            loop {
                tokio::time::sleep(self.delays.heartbeat).await;
                if let Err(error) = shared.show_life().await {
                    tracing::warn!(%error, "cannot reach the database");
                }
            }
        };
        tokio::join!(listening, beating);
    }
}

impl From<Corrupt> for ApiError {
    fn from(corrupt: Corrupt) -> ApiError {
        ApiError::internal(corrupt)
    }
}

fn entry_of(seq: u64, changes: &[Change]) -> Entry {
    Entry { seq, at: clock::now(), changes: serde_json::to_string(changes).expect("every key is a string") }
}

/// Applies stored entries, and shows `each` the table after every change.
fn replay(table: &mut Table, log: Vec<Entry>, mut each: impl FnMut(&Table, Effect)) -> Result<(), Corrupt> {
    for entry in log {
        let changes =
            serde_json::from_str::<Vec<Change>>(&entry.changes).ok().filter(|_| entry.seq == table.seq);
        for change in changes.ok_or_else(|| Corrupt { id: table.id.clone(), seq: table.seq })? {
            let effect = table.apply(change, entry.at)?;
            each(table, effect);
        }
    }
    Ok(())
}
