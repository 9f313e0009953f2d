//! Making, extending, reading and deleting logs.

use std::sync::Arc;
use std::time::Duration;

use alkort_table::{Entry, Millis};
use sqlx::Connection;

use super::backend::{Backend, on_connection};
use super::error::StoreError;
use super::health::WriteCheck;
use super::postgres::Postgres;
use super::rows::{Append, EntryId, Page};
use super::sqlite::Sqlite;
use super::writer::Writer;
use crate::clock::Clock;
use crate::config::Database;

/// A long log is read a part at a time, so that it never has to fit in memory.
const ROWS_A_PAGE: usize = 1_000;

pub struct Store {
    pub(super) backend: Arc<Backend>,
    writer: Writer,
    write_check: WriteCheck,
}

impl Store {
    /// Creates or migrates the database. One from a newer version is refused untouched. From then on, whatever
    /// takes longer than `time_limit` fails.
    pub async fn open(database: &Database, clock: &Clock, time_limit: Duration) -> Result<Store, StoreError> {
        let backend = Arc::new(match database {
            Database::Sqlite(path) => Backend::Sqlite(Sqlite::open(path, time_limit).await?),
            Database::Postgres(url) => {
                Backend::Postgres(Postgres::open(url, clock.clone(), time_limit).await?)
            }
        });
        let writer = Writer::spawn(Arc::clone(&backend), time_limit);
        Ok(Store { backend, writer, write_check: WriteCheck::default() })
    }

    /// The database, if other nodes may be using it too.
    pub fn shared(&self) -> Option<&Postgres> {
        match &*self.backend {
            Backend::Sqlite(_) => None,
            Backend::Postgres(postgres) => Some(postgres),
        }
    }

    /// Stores a new log with its first entry. It fails if the id is taken.
    pub async fn create(&self, id: &str, first: &Entry) -> Result<(), StoreError> {
        const TABLE: &str = "INSERT INTO tables (id, created_at) VALUES ($1, $2)";
        const ENTRY: &str = "INSERT INTO entries (table_id, seq, at, changes) VALUES ($1, 0, $2, $3)";
        on_connection!(self.backend, writer, |db| {
            let mut transaction = db.begin().await?;
            sqlx::query(TABLE).bind(id).bind(first.at).execute(&mut *transaction).await?;
            sqlx::query(ENTRY)
                .bind(id)
                .bind(first.at)
                .bind(&first.changes)
                .execute(&mut *transaction)
                .await?;
            transaction.commit().await
        })
    }

    /// True once the entry is on disk. False if `previous` is not the log's last entry: another writer came
    /// first, the database has lost it, or the log is gone. After an error it may or may not have been stored.
    pub async fn append(&self, id: &str, previous: EntryId, entry: Entry) -> Result<bool, StoreError> {
        self.writer.append(Append { id: id.to_owned(), previous, entry }).await
    }

    /// The entries that follow `after`, or those from the start.
    pub async fn read(&self, id: &str, after: Option<EntryId>) -> Result<Page, StoreError> {
        // The first row is `after` itself, without its changes, to show that it is still there.
        const READ: &str = "SELECT seq, at, CASE WHEN seq > $2 THEN changes END FROM tables
            LEFT JOIN entries ON table_id = id AND seq >= $2 WHERE id = $1 ORDER BY seq LIMIT $3";
        /// The changes come as bytes, since a damaged row may not be UTF-8.
        type Row = (Option<i64>, Option<Millis>, Option<Vec<u8>>);
        let from = after.map_or(-1, |after| after.seq as i64);
        let rows: Vec<Row> = on_connection!(self.backend, readers, |db| {
            let rows = sqlx::query(READ).bind(id).bind(from).bind(ROWS_A_PAGE as i64).fetch_all(db).await?;
            let columns = |row| {
                use sqlx::Row;
                Ok((Row::try_get(row, 0)?, Row::try_get(row, 1)?, Row::try_get_unchecked(row, 2)?))
            };
            rows.iter().map(columns).collect()
        })?;
        let Some(&(first_seq, first_at, _)) = rows.first() else { return Ok(Page::NoSuchLog) };
        if after.is_some_and(|after| (first_seq, first_at) != (Some(from), Some(after.at))) {
            return Ok(Page::Diverged);
        }
        let has_more = rows.len() == ROWS_A_PAGE;
        let entry = |(seq, at, changes): Row| {
            Some(Entry {
                seq: seq? as u64,
                at: at?,
                changes: String::from_utf8_lossy(&changes?).into_owned(),
            })
        };
        Ok(Page::Entries { entries: rows.into_iter().filter_map(entry).collect(), has_more })
    }

    /// Removes a whole log.
    pub async fn delete(&self, id: &str) -> Result<(), StoreError> {
        match &*self.backend {
            Backend::Sqlite(sqlite) => sqlite.delete(id).await,
            Backend::Postgres(postgres) => postgres.delete(id).await,
        }
    }

    /// Succeeds if the database can be both read and written.
    pub async fn check_health(&self) -> Result<(), StoreError> {
        let reading = async {
            on_connection!(self.backend, readers, |db| {
                sqlx::query("SELECT 1 FROM tables LIMIT 1").execute(db).await.map(drop)
            })
        };
        let (read, written) = tokio::join!(reading, self.write_check.run(&self.backend));
        read.and(written)
    }

    pub async fn close(&self) {
        match &*self.backend {
            Backend::Sqlite(sqlite) => sqlite.close().await,
            Backend::Postgres(postgres) => postgres.close().await,
        }
    }
}
