//! The file that a match is kept in.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use alkort_rules::Record;
use anyhow::{Context, anyhow, ensure};
use tempfile::NamedTempFile;

use crate::words::printable;

pub struct SaveFile {
    path: PathBuf,
    /// What the file held when this program last read or wrote it.
    contents: Vec<u8>,
}

impl SaveFile {
    /// Starts a file, and fails rather than replace one.
    pub fn create(path: &Path, record: &Record) -> anyhow::Result<SaveFile> {
        let (name, contents) = (printable(path.display()), record.to_string().into_bytes());
        File::create_new(path).and_then(|mut file| file.write_all(&contents)).map_err(|error| match error
            .kind()
        {
            ErrorKind::AlreadyExists => {
                anyhow!("{name} already exists: choose another name, or go on from it with --resume")
            }
            _ => anyhow!("cannot create {name}: {error}"),
        })?;
        Ok(SaveFile { path: path.to_owned(), contents })
    }

    /// Takes over the file that a match was resumed from.
    pub fn resumed(path: &Path) -> anyhow::Result<SaveFile> {
        let name = printable(path.display());
        let metadata = fs::metadata(path)?;
        ensure!(
            metadata.is_file() && !metadata.permissions().readonly(),
            "{name} cannot be written to: add --save with another name"
        );
        Ok(SaveFile { path: path.to_owned(), contents: fs::read(path)? })
    }

    pub fn name(&self) -> String {
        printable(self.path.display())
    }

    /// Replaces the file in one step, so that it always holds a whole record.
    pub fn write(&mut self, record: &Record) -> anyhow::Result<()> {
        self.replace(record.to_string().into_bytes())
            .with_context(|| format!("cannot save to {}", self.name()))
    }

    fn replace(&mut self, contents: Vec<u8>) -> anyhow::Result<()> {
        // Replacing a link would leave the file that it points to behind.
        let path = fs::canonicalize(&self.path)?;
        ensure!(fs::read(&path)? == self.contents, "another program has changed it");
        let mut next = NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
        next.write_all(&contents)?;
        next.as_file().set_permissions(fs::metadata(&path)?.permissions())?;
        next.as_file().sync_all()?;
        next.persist(&path).map_err(|failed| failed.error)?;
        self.contents = contents;
        Ok(())
    }
}
