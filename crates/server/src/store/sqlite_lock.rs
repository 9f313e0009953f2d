//! Keeping a second server away from a SQLite file. Neither would hear of the other's changes.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use super::sqlite_files::file_beside;

#[derive(Debug, thiserror::Error)]
pub enum LockError {
    #[error("another alkort server has it ({holder}); use that one, stop it, or choose another --database")]
    Held { holder: String },
    #[error("cannot write {}: {cause}", file.display())]
    Failed { file: PathBuf, cause: io::Error },
}

/// Holds the file `DATABASE-lock`, which says who has it. The system lets go when the process ends, however
/// it ends. The database itself is not locked, so backups can read it.
pub struct SqliteLock {
    _file: File,
}

impl SqliteLock {
    pub fn take(database: &Path, listening_on: SocketAddr) -> Result<SqliteLock, LockError> {
        let path = file_beside(database, "-lock");
        let taken = open_alone(&path).and_then(|mut file| {
            file.set_len(0).map_err(TryLockError::Error)?;
            // A full disk must not keep the server from starting.
            writeln!(file, "process {}, listening on http://{listening_on}", std::process::id()).ok();
            Ok(file)
        });
        match taken {
            Ok(file) => Ok(SqliteLock { _file: file }),
            Err(TryLockError::Error(cause)) => Err(LockError::Failed { file: path, cause }),
            Err(TryLockError::WouldBlock) => {
                let holder = fs::read_to_string(&path).unwrap_or_default();
                Err(LockError::Held { holder: holder.lines().next().unwrap_or("still starting").to_owned() })
            }
        }
    }
}

#[cfg(not(windows))]
fn open_alone(path: &Path) -> Result<File, TryLockError> {
    let file = File::options().write(true).create(true).truncate(false).open(path);
    let file = file.map_err(TryLockError::Error)?;
    file.try_lock().map(|()| file)
}

/// A lock on Windows would also stop others from reading who has it.
#[cfg(windows)]
fn open_alone(path: &Path) -> Result<File, TryLockError> {
    use std::os::windows::fs::OpenOptionsExt;
    const FILE_SHARE_READ: u32 = 1;
    const ERROR_SHARING_VIOLATION: i32 = 32;
    let file =
        File::options().write(true).create(true).truncate(false).share_mode(FILE_SHARE_READ).open(path);
    file.map_err(|error| match error.raw_os_error() {
        Some(ERROR_SHARING_VIOLATION) => TryLockError::WouldBlock,
        _ => TryLockError::Error(error),
    })
}
