//! SQLite, which serves one node.

use std::path::Path;
use std::time::Duration;

use futures_util::FutureExt;
use sqlx::sqlite::{SqliteConnectOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqliteConnection};

use super::error::StoreError;
use super::migrations::migrator;
use super::pool::{Pool, PoolOptions, on_pool};
use super::rows::Append;
use super::sqlite_files;

const MIGRATIONS: &[&str] = &[
    include_str!("../../migrations/sqlite/0001_log.sql"),
    include_str!("../../migrations/sqlite/0002_new_changes.sql"),
    include_str!("../../migrations/sqlite/0003_new_changes.sql"),
];
/// Enough to keep the last page of every busy table's log.
const WRITER_CACHE_KIBIBYTES: u32 = 16 << 10;
/// The write-ahead log grows to 32 MB before it is folded in. A busy table's last page is then copied once for
/// several moves, and fewer moves wait for a checkpoint.
const PAGES_BETWEEN_CHECKPOINTS: u32 = 8_000;

pub struct Sqlite {
    /// One connection, since SQLite has one writer at a time.
    pub writer: Pool<SqliteConnection>,
    pub readers: Pool<SqliteConnection>,
}

async fn connect(options: SqliteConnectOptions) -> sqlx::Result<SqliteConnection> {
    options.connect().await
}

impl Sqlite {
    pub async fn open(path: &Path, time_limit: Duration) -> Result<Sqlite, StoreError> {
        let path = std::path::absolute(path).map_err(sqlx::Error::Io)?;
        sqlite_files::prepare(&path)?;
        let options = SqliteConnectOptions::new()
            .filename(&path)
            .synchronous(SqliteSynchronous::Full)
            // Without it, a sync on macOS stops at the drive's cache.
            .pragma("fullfsync", "ON")
            .disable_statement_logging();
        let mut first = options.connect().await?;
        let prepared = async {
            migrator(MIGRATIONS).run_direct(None, &mut first, false).await?;
            // Only now, because it rewrites the file's header.
            sqlx::query("PRAGMA journal_mode = WAL").execute(&mut first).await?;
            Ok::<(), StoreError>(())
        }
        .await;
        first.close().await?;
        prepared?;
        sqlite_files::hide_from_other_users(&path);

        let pool = |size, options: SqliteConnectOptions| {
            let connect = Box::new(move || connect(options.clone()).boxed());
            Pool::new(size, PoolOptions { connect, trusted_for: Duration::MAX, time_limit })
        };
        let writing = options
            .clone()
            .pragma("cache_size", format!("-{WRITER_CACHE_KIBIBYTES}"))
            .pragma("wal_autocheckpoint", PAGES_BETWEEN_CHECKPOINTS.to_string());
        let sqlite = Sqlite { writer: pool(1, writing), readers: pool(2, options) };
        // SQLite opens a write-protected file without complaint. A reader is opened now too, so that tables
        // can still be read if the disk fills.
        on_pool!(sqlite.writer, |db| sqlx::query("DELETE FROM tables WHERE false").execute(db).await)?;
        on_pool!(sqlite.readers, |db| sqlx::query("SELECT 1 FROM tables LIMIT 1").execute(db).await)?;
        Ok(sqlite)
    }

    /// Returns the keys of the entries that went in.
    pub async fn insert(&self, group: &[&Append]) -> Result<Vec<(String, i64)>, StoreError> {
        const INSERT: &str = "INSERT INTO entries (table_id, seq, at, changes)
            SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3 FROM json_each($1)
            WHERE EXISTS (
                SELECT 1 FROM entries WHERE table_id = value ->> 0 AND seq = value ->> 4 AND at = value ->> 5)
            ON CONFLICT DO NOTHING RETURNING table_id, seq";
        let rows = group.iter().map(|Append { id, previous, entry }| {
            (id, entry.seq, entry.at, &entry.changes, previous.seq, previous.at)
        });
        let rows = serde_json::to_string(&Vec::from_iter(rows)).expect("there is no map in it");
        on_pool!(self.writer, |db| sqlx::query_as(INSERT).bind(rows).fetch_all(db).await)
    }

    pub async fn delete(&self, id: &str) -> Result<(), StoreError> {
        let delete = sqlx::query("DELETE FROM tables WHERE id = $1").bind(id);
        on_pool!(self.writer, |db| delete.execute(db).await.map(drop))
    }

    /// The writer goes last, and folds the write-ahead log into the file as it does.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}
