use std::path::Path;

use serde_json::json;
use sqlx::sqlite::{SqliteConnectOptions, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqlitePool};

use super::writer::Append;
use super::{StoreError, migrator};

const MIGRATIONS: &[&str] = &[include_str!("../../migrations/sqlite/0001_log.sql")];

pub struct Sqlite {
    /// One connection, since SQLite has one writer at a time.
    pub writer: SqlitePool,
    pub readers: SqlitePool,
}

impl Sqlite {
    pub async fn open(path: &Path) -> Result<Sqlite, StoreError> {
        let options = SqliteConnectOptions::new()
            .filename(std::path::absolute(path).map_err(sqlx::Error::Io)?)
            .synchronous(SqliteSynchronous::Full)
            // Without it, a sync on macOS stops at the drive's cache.
            .pragma("fullfsync", "ON")
            .disable_statement_logging();
        let mut first = options.clone().create_if_missing(true).connect().await?;
        let prepared = async {
            migrator(MIGRATIONS).run_direct(None, &mut first, false).await?;
            // Only now, because it rewrites the file's header.
            sqlx::query("PRAGMA journal_mode = WAL").execute(&mut first).await?;
            // SQLite opens a write-protected file without complaint.
            sqlx::query("DELETE FROM tables WHERE false").execute(&mut first).await?;
            Ok::<(), StoreError>(())
        }
        .await;
        first.close().await?;
        prepared?;
        let pool = |size| {
            let pool = SqlitePoolOptions::new().max_connections(size).test_before_acquire(false);
            pool.idle_timeout(None).max_lifetime(None).connect_with(options.clone())
        };
        Ok(Sqlite { writer: pool(1).await?, readers: pool(2).await? })
    }

    /// Returns the keys of the entries that went in.
    pub async fn insert(&self, group: &[&Append]) -> sqlx::Result<Vec<(String, i64)>> {
        const INSERT: &str = "INSERT INTO entries (table_id, seq, at, changes)
            SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3 FROM json_each($1)
            WHERE EXISTS (SELECT 1 FROM tables WHERE tables.id = value ->> 0)
            ON CONFLICT DO NOTHING RETURNING table_id, seq";
        let rows: Vec<_> =
            group.iter().map(|Append { id, entry, .. }| (id, entry.seq, entry.at, &entry.changes)).collect();
        sqlx::query_as(INSERT).bind(json!(rows).to_string()).fetch_all(&self.writer).await
    }

    pub async fn delete(&self, id: &str) -> sqlx::Result<()> {
        sqlx::query("DELETE FROM tables WHERE id = $1").bind(id).execute(&self.writer).await.map(drop)
    }

    /// The writer goes last, and folds the write-ahead log into the file as it does.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}
