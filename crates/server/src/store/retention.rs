//! Finding and removing idle tables.

use alkort_table::Millis;
use sqlx::Connection;

use super::backend::Backend;
use super::error::StoreError;
use super::logs::Store;
use super::pool::on_pool;

impl Store {
    /// The next few tables by id, each with the time of its last change.
    pub async fn last_changes(&self, after: &str) -> Result<Vec<(String, Millis)>, StoreError> {
        macro_rules! page_where {
            ($condition:literal) => {
                sqlx::query_as(concat!(
                    "SELECT id, coalesce(
                        (SELECT at FROM entries WHERE table_id = id ORDER BY seq DESC LIMIT 1), created_at)
                    FROM tables WHERE ",
                    $condition,
                    " ORDER BY id LIMIT 50"
                ))
                .bind(after)
            };
        }
        match &*self.backend {
            Backend::Sqlite(sqlite) => {
                // SQLite stores any bytes as text, and an id that is not ASCII is damaged.
                let page = page_where!("id > $1 AND id NOT GLOB '*[^ -~]*'");
                on_pool!(sqlite.readers, |db| page.fetch_all(db).await)
            }
            Backend::Postgres(postgres) => {
                let page = page_where!("id > $1");
                on_pool!(postgres.readers, |db| page.fetch_all(db).await)
            }
        }
    }

    /// Deletes a table that has had no change `since`, and says whether it did.
    pub async fn delete_unless_changed(&self, id: &str, since: Millis) -> Result<bool, StoreError> {
        const DELETE: &str = "DELETE FROM tables WHERE id = $1
            AND NOT EXISTS (SELECT 1 FROM entries WHERE table_id = $1 AND at >= $2)";
        // Locking first waits for a move under way, so that the deletion sees it.
        const LOCK: &str =
            "SELECT pg_notify('alkort_log', 'retention ' || id) FROM tables WHERE id = $1 FOR UPDATE";
        let deleted = match &*self.backend {
            Backend::Sqlite(sqlite) => {
                let delete = sqlx::query(DELETE).bind(id).bind(since);
                on_pool!(sqlite.writer, |db| delete.execute(db).await)?.rows_affected()
            }
            Backend::Postgres(postgres) => {
                let deleted = on_pool!(postgres.readers, |db| {
                    let mut transaction = db.begin().await?;
                    sqlx::query(LOCK).bind(id).execute(&mut *transaction).await?;
                    let deleted = sqlx::query(DELETE).bind(id).bind(since).execute(&mut *transaction).await?;
                    transaction.commit().await.map(|()| deleted)
                });
                deleted?.rows_affected()
            }
        };
        Ok(deleted > 0)
    }
}
