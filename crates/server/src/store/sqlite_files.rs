//! The files of a SQLite database, and who may use them.

use std::fs::OpenOptions;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::error::StoreError;

/// A file that is named after the database. SQLite puts its own beside a link's target.
pub fn file_beside(database: &Path, suffix: &str) -> PathBuf {
    let mut name = database.canonicalize().unwrap_or_else(|_| database.to_owned()).into_os_string();
    name.push(suffix);
    name.into()
}

fn all_files(database: &Path) -> [PathBuf; 3] {
    [database.to_owned(), file_beside(database, "-wal"), file_beside(database, "-shm")]
}

/// Creates the database's file if there is none, and names every file that cannot be written.
///
/// SQLite gives `-wal` and `-shm` the permissions of the database, so letting it open a write-protected one
/// would leave two more write-protected files behind.
pub fn prepare(database: &Path) -> Result<(), StoreError> {
    let mut new = OpenOptions::new();
    new.write(true).create(true).truncate(false);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut new, 0o600);
    if !database.exists() {
        new.open(database).map_err(|error| StoreError::Failed(error.to_string().into()))?;
    }
    let is_protected = |file: &&PathBuf| match OpenOptions::new().write(true).open(file) {
        Ok(file) => file.metadata().is_ok_and(|metadata| metadata.permissions().readonly()),
        Err(error) => matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem),
    };
    let protected: Vec<String> =
        all_files(database).iter().filter(is_protected).map(|file| file.display().to_string()).collect();
    if protected.is_empty() {
        return Ok(());
    }
    Err(StoreError::Failed(format!("it is read-only; allow writing to {}", protected.join(" and ")).into()))
}

/// The files hold every hand in play. Those that all users can read, as 0.1 left them, become the owner's
/// alone. Access that was given only to a group is taken to be meant.
#[cfg(unix)]
pub fn hide_from_other_users(database: &Path) {
    use std::fs;
    use std::os::unix::fs::PermissionsExt;
    for file in all_files(database) {
        let Ok(mode) = fs::metadata(&file).map(|metadata| metadata.permissions().mode()) else { continue };
        if mode & 0o007 != 0
            && let Err(error) = fs::set_permissions(&file, fs::Permissions::from_mode(mode & 0o700))
        {
            tracing::warn!(%error, file = %file.display(), "other users of this machine can read the cards");
        }
    }
}

/// On Windows a file inherits the access of its folder, and a user's own folders are private.
#[cfg(not(unix))]
pub fn hide_from_other_users(_database: &Path) {}
