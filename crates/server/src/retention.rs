//! Deleting abandoned tables and evenings. Finished ones stay, since people keep links to them.

use std::sync::Arc;
use std::time::Duration;

use alkort_table::Millis;

use crate::clock::millis;
use crate::error::Result;
use crate::evenings;
use crate::store::{Store, StoreError};
use crate::tables::{Services, TableCache, load};

const SWEEP_EVERY: Duration = Duration::from_secs(60 * 60);

/// Deletes unfinished matches and evenings that have not changed for `retention`, now and then hourly.
pub async fn sweep_for_ever(services: Arc<Services>, tables: Arc<TableCache>, retention: Duration) {
    // Only a replay shows that a match is finished, so each idle table is judged just once.
    let mut judged_until = Millis::MIN;
    loop {
        let cutoff = services.clock.now() - millis(retention);
        match sweep(&services.store, &tables, judged_until, cutoff).await {
            Ok(Swept { deleted, failed }) => {
                if failed == 0 {
                    judged_until = cutoff;
                }
                tracing::info!(deleted, failed, "swept abandoned tables");
            }
            Err(error) => tracing::warn!(%error, "cannot sweep abandoned tables"),
        }
        tokio::time::sleep(SWEEP_EVERY).await;
    }
}

#[derive(Default)]
struct Swept {
    deleted: usize,
    failed: u64,
}

/// A table that cannot be read or deleted does not stop the sweep of the others.
async fn sweep(
    store: &Store,
    tables: &TableCache,
    from: Millis,
    cutoff: Millis,
) -> Result<Swept, StoreError> {
    let (mut after, mut swept) = (String::new(), Swept::default());
    loop {
        let page = store.last_changes(&after).await?;
        let Some((last, _)) = page.last() else { return Ok(swept) };
        after.clone_from(last);
        for (id, _) in page.iter().filter(|(_, at)| (from..cutoff).contains(at)) {
            match delete_if_unfinished(store, id, cutoff).await {
                Ok(deleted) => {
                    swept.deleted += deleted.len();
                    deleted.iter().for_each(|id| tables.note_deletion(id));
                }
                Err(error) => {
                    swept.failed += 1;
                    tracing::warn!(error = error.message, "cannot sweep a table");
                }
            }
        }
    }
}

/// Gives the ids of the logs that it has deleted. A log that cannot be applied may be a newer node's, and is left alone.
async fn delete_if_unfinished(store: &Store, id: &str, cutoff: Millis) -> Result<Vec<String>> {
    if evenings::is_id(id) {
        return evenings::delete_if_abandoned(store, id, cutoff).await;
    }
    let is_unfinished =
        load(store, id).await?.is_some_and(|loaded| !loaded.is_damaged && !loaded.table.is_over());
    let is_deleted = is_unfinished && store.delete_unless_changed(id, cutoff).await?;
    Ok(if is_deleted { vec![id.to_owned()] } else { Vec::new() })
}
