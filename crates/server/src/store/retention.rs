//! Finding and removing idle tables.

use alkort_table::Millis;

use super::{Backend, Store, StoreError, patiently};

impl Store {
    /// The next few tables by id, each with the time of its last change.
    pub async fn last_changes(&self, after: &str) -> Result<Vec<(String, Millis)>, StoreError> {
        const PAGE: &str = "SELECT id, (SELECT at FROM entries WHERE table_id = id ORDER BY seq DESC LIMIT 1)
            FROM tables WHERE id > $1 ORDER BY id LIMIT 50";
        match &*self.backend {
            Backend::Sqlite(sqlite) => {
                patiently(sqlx::query_as(PAGE).bind(after).fetch_all(&sqlite.readers)).await
            }
            Backend::Postgres(shared) => {
                patiently(sqlx::query_as(PAGE).bind(after).fetch_all(&shared.pool)).await
            }
        }
    }

    /// Deletes a table that has had no change `since`, and says whether it did.
    pub async fn delete_unless_changed(&self, id: &str, since: Millis) -> Result<bool, StoreError> {
        const DELETE: &str = "DELETE FROM tables WHERE id = $1
            AND NOT EXISTS (SELECT 1 FROM entries WHERE table_id = $1 AND at >= $2)";
        patiently(async {
            match &*self.backend {
                Backend::Sqlite(sqlite) => Ok(sqlx::query(DELETE)
                    .bind(id)
                    .bind(since)
                    .execute(&sqlite.writer)
                    .await?
                    .rows_affected()
                    > 0),
                Backend::Postgres(shared) => {
                    // Locking first waits for a move under way, so that the deletion sees it.
                    const LOCK: &str = "SELECT pg_notify('alkort_log', 'retention ' || id)
                        FROM tables WHERE id = $1 FOR UPDATE";
                    let mut transaction = shared.pool.begin().await?;
                    sqlx::query(LOCK).bind(id).execute(&mut *transaction).await?;
                    let deleted = sqlx::query(DELETE).bind(id).bind(since).execute(&mut *transaction).await?;
                    transaction.commit().await.map(|()| deleted.rows_affected() > 0)
                }
            }
        })
        .await
    }
}
