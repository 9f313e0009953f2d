//! Copying a SQLite database that may be in use.

use std::io;
use std::path::Path;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};
use tempfile::NamedTempFile;

use super::error::StoreError;

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("the backup's file already exists")]
    Exists,
    #[error("cannot write the backup: {0}")]
    Write(#[from] io::Error),
    #[error(transparent)]
    Database(StoreError),
}

/// Writes one moment of `database` to a new file, which appears only once it is whole and on disk.
/// The database is neither changed nor held up. Returns how many tables the copy has.
pub async fn back_up(database: &Path, to: &Path) -> Result<i64, BackupError> {
    let to = std::path::absolute(to)?;
    if to.try_exists()? {
        return Err(BackupError::Exists);
    }
    // Only its owner can read it, as befits a file with every hand's cards.
    let copy = NamedTempFile::new_in(to.parent().unwrap_or(&to))?;
    let name = copy.path().to_str().ok_or(io::Error::from(io::ErrorKind::InvalidFilename))?;
    let tables = copy_into(database, name).await.map_err(|error| BackupError::Database(error.into()))?;
    copy.as_file().sync_all()?;
    copy.persist_noclobber(&to).map_err(|failed| failed.error)?;
    Ok(tables)
}

async fn copy_into(database: &Path, copy: &str) -> sqlx::Result<i64> {
    let options = SqliteConnectOptions::new().read_only(true).disable_statement_logging();
    let mut source = options.clone().filename(std::path::absolute(database)?).connect().await?;
    sqlx::query("VACUUM INTO $1").bind(copy).execute(&mut source).await?;
    source.close().await?;
    let mut copy = options.filename(copy).connect().await?;
    let tables = sqlx::query_scalar("SELECT count(*) FROM tables").fetch_one(&mut copy).await?;
    copy.close().await.map(|()| tables)
}
