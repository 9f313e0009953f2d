//! Deleting abandoned tables and evenings. Finished ones stay, since people keep links to them.

use std::sync::Arc;
use std::time::Duration;

use alkort_table::Millis;

use crate::app::App;
use crate::clock::millis;
use crate::error::Result;
use crate::evenings::EveningState;
use crate::logs::{Condition, Log, LogState};
use crate::store::StoreError;
use crate::tables::TableLog;

const SWEEP_EVERY: Duration = Duration::from_secs(60 * 60);

/// Deletes unfinished matches and evenings that have not changed for `retention`, now and then hourly.
pub async fn sweep_for_ever(app: Arc<App>, retention: Duration) {
    // Only a replay shows that a match is finished, so each idle table is judged just once.
    let mut judged_until = Millis::MIN;
    loop {
        let cutoff = app.services.clock.now() - millis(retention);
        match sweep(&app, judged_until, cutoff).await {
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
async fn sweep(app: &App, from: Millis, cutoff: Millis) -> Result<Swept, StoreError> {
    let (mut after, mut swept) = (String::new(), Swept::default());
    loop {
        let page = app.services.store.last_changes(&after).await?;
        let Some((last, _)) = page.last() else { return Ok(swept) };
        after.clone_from(last);
        for (id, _) in page.iter().filter(|(_, at)| (from..cutoff).contains(at)) {
            let deleted = if EveningState::is_id(id) {
                delete_evening_if_unfinished(app, id, cutoff).await
            } else {
                delete_table_if_unfinished(app, id, cutoff).await
            };
            match deleted {
                Ok(logs) => swept.deleted += logs,
                Err(error) => {
                    swept.failed += 1;
                    tracing::warn!(error = error.message, "cannot sweep a table");
                }
            }
        }
    }
}

/// Gives the number of logs deleted. A log that cannot be applied may be a newer node's, and is left alone.
async fn delete_table_if_unfinished(app: &App, id: &str, cutoff: Millis) -> Result<usize> {
    let log = TableLog::load(&app.services, id).await?;
    let is_unfinished = log.is_some_and(|log| log.condition == Condition::Whole && !log.table.is_over());
    if !is_unfinished || !app.services.store.delete_unless_changed(id, cutoff).await? {
        return Ok(0);
    }
    app.tables.mark_stale(id);
    Ok(1)
}

/// Gives the number of logs deleted, those of its tables included.
async fn delete_evening_if_unfinished(app: &App, id: &str, cutoff: Millis) -> Result<usize> {
    let log = Log::<EveningState>::load(&app.services, id).await?;
    let Some(log) = log.filter(|log| log.condition == Condition::Whole) else { return Ok(0) };
    let (evening, store) = (log.evening()?, &app.services.store);
    if evening.is_over() || !store.delete_unless_changed(id, cutoff).await? {
        return Ok(0);
    }
    app.evenings.mark_stale(id);
    let tables: Vec<&str> = evening.table_ids().collect();
    app.tables.delete_all(&tables).await?;
    Ok(1 + tables.len())
}
