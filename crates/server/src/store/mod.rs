//! Each table's log, in SQLite or PostgreSQL. The key `(table, seq)` is the compare-and-set that
//! settles every race between requests, bots and nodes.

mod backend;
mod backup;
#[cfg(test)]
#[path = "../../tests/support/cluster.rs"]
mod cluster;
mod error;
mod evening_tables;
mod health;
mod logs;
mod migrations;
mod pool;
mod postgres;
mod retention;
mod rows;
mod sqlite;
mod sqlite_files;
mod sqlite_lock;
#[cfg(test)]
mod tests;
mod writer;

pub use backup::{BackupError, back_up};
pub use error::StoreError;
pub use logs::Store;
pub use postgres::Notice;
pub use rows::{EntryId, Page};
pub use sqlite_lock::SqliteLock;
