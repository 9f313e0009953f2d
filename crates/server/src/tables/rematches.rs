//! Going from a table to the latest match of the same people.

use std::sync::Arc;

use alkort_table::{DeletedRematch, Key, Refusal, Request, Table};

use super::cache::TableCache;
use super::hosted::HostedTable;
use crate::error::{ApiError, Result};

/// A table, and a copy of how it stood.
pub type Found = (Arc<HostedTable>, Table);

impl TableCache {
    /// `None` if it has been deleted.
    pub async fn find(self: &Arc<Self>, id: &str) -> Result<Option<Found>> {
        let finding = async {
            let hosted = self.get(id).await?;
            let table = hosted.look(None).await?.table.clone();
            Ok::<_, ApiError>((hosted, table))
        };
        match finding.await {
            Err(error) if error.code == Refusal::unknown_table().code.to_string() => Ok(None),
            found => found.map(Some),
        }
    }

    /// The table with no rematch that `hosted` leads to, which may be itself.
    pub async fn latest_after(self: &Arc<Self>, hosted: &Arc<HostedTable>) -> Result<Found> {
        let mut table = hosted.look(None).await?.table.clone();
        let mut hosted = Arc::clone(hosted);
        while let Some(id) = &table.rematch {
            match self.find(id).await? {
                Some(next) => (hosted, table) = next,
                // It was abandoned, and has been swept away.
                None => {
                    let unlink = Request::UnlinkRematch(DeletedRematch::unknown(id));
                    table = hosted.carry_out(None, unlink).await?.table.clone();
                }
            }
        }
        Ok((hosted, table))
    }

    /// Asks of the latest table what has been done at `earlier`. It may not apply there, as when its
    /// asker has left already.
    pub async fn pass_on(
        self: &Arc<Self>,
        earlier: &Arc<HostedTable>,
        key: &Key,
        request: Request,
    ) -> Result<()> {
        let (latest, _) = self.latest_after(earlier).await?;
        if Arc::ptr_eq(&latest, earlier) {
            return Ok(());
        }
        match latest.carry_out(Some(key), request).await {
            Err(error) if error.is_passing() => Err(error),
            _ => Ok(()),
        }
    }

    /// Tells the table before `table` that this is about to be deleted, so that no link leads nowhere.
    pub async fn unlink(self: &Arc<Self>, table: &Table) -> Result<()> {
        for id in table.earlier_tables() {
            // A damaged table before it must not keep it from being deleted.
            if let Ok(Some((earlier, _))) = self.find(id).await {
                return earlier
                    .carry_out(None, Request::UnlinkRematch(DeletedRematch::of(table)))
                    .await
                    .map(drop);
            }
        }
        Ok(())
    }
}
