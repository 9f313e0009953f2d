//! Each table's log, in SQLite or PostgreSQL. The key `(table, seq)` is the compare-and-set that
//! settles every race between requests, bots and nodes.

mod backup;
mod postgres;
mod retention;
mod sqlite;
mod writer;

use std::sync::Arc;
use std::time::Duration;

use alkort_table::{Entry, Millis};
use sqlx::SqlSafeStr;
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};

pub use backup::{BackupError, back_up};
pub use postgres::{Notice, Postgres};
use sqlite::Sqlite;
use writer::Writer;

use crate::clock::Clock;
use crate::config::Database;

/// How long the database may take before a request fails.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Debug, Clone, thiserror::Error)]
pub enum StoreError {
    #[error("it was written by a newer version of alkort (schema {0}); upgrade this one")]
    Newer(i64),
    #[error("it did not answer within {} seconds", PATIENCE.as_secs())]
    Silent,
    #[error("{0}")]
    Failed(Arc<str>),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> StoreError {
        let cause = error.as_database_error().map(|error| error.message().to_owned());
        StoreError::Failed(cause.unwrap_or_else(|| error.to_string()).into())
    }
}

impl From<MigrateError> for StoreError {
    fn from(error: MigrateError) -> StoreError {
        match error {
            MigrateError::VersionMissing(version) => StoreError::Newer(version),
            MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => error.into(),
            other => StoreError::Failed(other.to_string().into()),
        }
    }
}

enum Backend {
    Sqlite(Sqlite),
    Postgres(Postgres),
}

/// Runs the same statement on either database, through SQLite's `readers` or its `writer`.
macro_rules! on_pool {
    ($store:expr, $role:ident, |$pool:ident| $body:expr) => {
        patiently(async {
            match &*$store.backend {
                Backend::Sqlite(Sqlite { $role: $pool, .. }) => $body,
                Backend::Postgres(Postgres { pool: $pool, .. }) => $body,
            }
        })
        .await
    };
}

async fn patiently<T>(work: impl Future<Output = sqlx::Result<T>>) -> Result<T, StoreError> {
    Ok(tokio::time::timeout(PATIENCE, work).await.map_err(|_| StoreError::Silent)??)
}

/// Numbers the scripts from 1. A released script never changes: add another.
fn migrator(scripts: &[&'static str]) -> Migrator {
    let migration = |(version, script): (i64, &&'static str)| {
        Migration::new(version, "alkort".into(), MigrationType::Simple, script.into_sql_str(), false)
    };
    Migrator::with_migrations((1..).zip(scripts).map(migration).collect())
}

pub struct Store {
    backend: Arc<Backend>,
    writer: Writer,
}

impl Store {
    /// Creates or migrates the database. One from a newer version is refused untouched.
    pub async fn open(database: &Database, clock: &Clock) -> Result<Store, StoreError> {
        let backend = Arc::new(match database {
            Database::Sqlite(path) => Backend::Sqlite(Sqlite::open(path).await?),
            Database::Postgres(url) => Backend::Postgres(Postgres::open(url, clock.clone()).await?),
        });
        Ok(Store { writer: Writer::spawn(Arc::clone(&backend)), backend })
    }

    /// The database, if other nodes may be using it too.
    pub fn shared(&self) -> Option<&Postgres> {
        match &*self.backend {
            Backend::Sqlite(_) => None,
            Backend::Postgres(postgres) => Some(postgres),
        }
    }

    /// Stores a new table with the first entry of its log.
    pub async fn create(&self, id: &str, first: &Entry) -> Result<(), StoreError> {
        on_pool!(self, writer, |pool| {
            let mut transaction = pool.begin().await?;
            let table = sqlx::query("INSERT INTO tables (id, created_at) VALUES ($1, $2)");
            table.bind(id).bind(first.at).execute(&mut *transaction).await?;
            let entry =
                sqlx::query("INSERT INTO entries (table_id, seq, at, changes) VALUES ($1, 0, $2, $3)");
            entry.bind(id).bind(first.at).bind(&first.changes).execute(&mut *transaction).await?;
            transaction.commit().await
        })
    }

    /// True once the entry is on disk; false if its place is taken or the table is gone. After an
    /// error it may or may not have been stored.
    pub async fn append(&self, id: &str, entry: Entry) -> Result<bool, StoreError> {
        self.writer.append(id, entry).await
    }

    /// The entries from `seq` on, or `None` if there is no such table.
    pub async fn read(&self, id: &str, seq: u64) -> Result<Option<Vec<Entry>>, StoreError> {
        const READ: &str = "SELECT seq, at, changes FROM tables
            LEFT JOIN entries ON table_id = id AND seq >= $2 WHERE id = $1 ORDER BY seq";
        let rows: Vec<(Option<i64>, Option<Millis>, Option<String>)> =
            on_pool!(self, readers, |pool| sqlx::query_as(READ)
                .bind(id)
                .bind(seq as i64)
                .fetch_all(pool)
                .await)?;
        let exists = !rows.is_empty();
        let entries = rows
            .into_iter()
            .filter_map(|(seq, at, changes)| Some(Entry { seq: seq? as u64, at: at?, changes: changes? }));
        Ok(exists.then(|| entries.collect()))
    }

    /// Removes a table and its whole log.
    pub async fn delete(&self, id: &str) -> Result<(), StoreError> {
        match &*self.backend {
            Backend::Sqlite(sqlite) => patiently(sqlite.delete(id)).await,
            Backend::Postgres(postgres) => patiently(postgres.delete(id)).await,
        }
    }

    pub async fn ping(&self) -> Result<(), StoreError> {
        on_pool!(self, readers, |pool| sqlx::query("SELECT 1 FROM tables LIMIT 1")
            .execute(pool)
            .await
            .map(drop))
    }

    pub async fn close(&self) {
        match &*self.backend {
            Backend::Sqlite(sqlite) => sqlite.close().await,
            Backend::Postgres(postgres) => postgres.close().await,
        }
    }
}

#[cfg(test)]
#[path = "../../tests/support/cluster.rs"]
mod cluster;
#[cfg(test)]
mod tests;
