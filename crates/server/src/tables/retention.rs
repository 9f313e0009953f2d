//! Deleting abandoned tables. Finished matches stay, since people keep links to them.

use std::sync::Arc;
use std::time::Duration;

use alkort_table::{Millis, Table, replay};

use super::cache::TableCache;
use super::services::Services;
use crate::clock::millis;
use crate::store::{Store, StoreError};

const SWEEP_EVERY: Duration = Duration::from_secs(60 * 60);

/// Deletes unfinished matches that have not changed for `retention`, now and then hourly.
pub async fn sweep_for_ever(services: Arc<Services>, tables: Arc<TableCache>, retention: Duration) {
    // Only a replay shows that a match is finished, so each idle table is judged just once.
    let mut judged_until = Millis::MIN;
    loop {
        let cutoff = services.clock.now() - millis(retention);
        match sweep(&services.store, &tables, judged_until, cutoff).await {
            Ok(deleted) => {
                judged_until = cutoff;
                tracing::info!(deleted, "swept abandoned tables");
            }
            Err(error) => tracing::warn!(%error, "cannot sweep abandoned tables"),
        }
        tokio::time::sleep(SWEEP_EVERY).await;
    }
}

async fn sweep(store: &Store, tables: &TableCache, from: Millis, cutoff: Millis) -> Result<u64, StoreError> {
    let (mut after, mut deleted) = (String::new(), 0);
    loop {
        let page = store.last_changes(&after).await?;
        let Some((last, _)) = page.last() else { return Ok(deleted) };
        after.clone_from(last);
        for (id, _) in page.iter().filter(|(_, at)| (from..cutoff).contains(at)) {
            if is_unfinished(store, id).await? && store.delete_unless_changed(id, cutoff).await? {
                deleted += 1;
                tables.in_memory(id).inspect(|hosted| hosted.mark_log_stale());
            }
        }
    }
}

/// A log that cannot be read may be a newer node's, and is left alone.
async fn is_unfinished(store: &Store, id: &str) -> Result<bool, StoreError> {
    let mut table = Table::blank(id);
    let replayed = store.read(id, 0).await?.is_some_and(|log| replay(&mut table, &log, |_, _| ()).is_ok());
    Ok(replayed && table.played.winners().is_none())
}
