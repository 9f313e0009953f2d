//! Deleting abandoned tables. Finished matches stay, since people keep links to them.

use std::sync::Arc;
use std::time::Duration;

use super::{Hall, replay};
use crate::clock::{self, Millis};
use crate::store::StoreError;
use crate::table::Table;

const SWEEP_EVERY: Duration = Duration::from_secs(60 * 60);

impl Hall {
    /// Deletes unfinished matches that have not changed for `retention`, now and then hourly.
    pub async fn sweep_for_ever(self: Arc<Hall>, retention: Duration) {
        // Only a replay shows that a match is finished, so each idle table is judged just once.
        let mut judged_until = Millis::MIN;
        loop {
            let cutoff = clock::now() - clock::millis(retention);
            match self.sweep(judged_until, cutoff).await {
                Ok(deleted) => {
                    judged_until = cutoff;
                    tracing::info!(deleted, "swept abandoned tables");
                }
                Err(error) => tracing::warn!(%error, "cannot sweep abandoned tables"),
            }
            tokio::time::sleep(SWEEP_EVERY).await;
        }
    }

    async fn sweep(&self, from: Millis, cutoff: Millis) -> Result<u64, StoreError> {
        let (mut after, mut deleted) = (String::new(), 0);
        loop {
            let page = self.store.last_changes(&after).await?;
            let Some((last, _)) = page.last() else { return Ok(deleted) };
            after.clone_from(last);
            for (id, _) in page.iter().filter(|(_, at)| (from..cutoff).contains(at)) {
                if self.is_unfinished(id).await? && self.store.delete_unless_changed(id, cutoff).await? {
                    deleted += 1;
                    self.in_memory(id).inspect(|hosted| hosted.doubt_log());
                }
            }
        }
    }

    /// A log that cannot be read may be a newer node's, and is left alone.
    async fn is_unfinished(&self, id: &str) -> Result<bool, StoreError> {
        let mut table = Table::blank(id);
        let replayed =
            self.store.read(id, 0).await?.is_some_and(|log| replay(&mut table, log, |_, _| ()).is_ok());
        Ok(replayed && table.played.winners().is_none())
    }
}
