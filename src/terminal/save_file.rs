//! The file that a match is kept in.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use alkort_rules::Record;
use anyhow::{Context, anyhow, ensure};
use serde_json::json;
use tempfile::NamedTempFile;

use super::language::Language;
use crate::words::printable;

pub struct SaveFile {
    path: PathBuf,
    /// What the file held when this program last read or wrote it.
    contents: Vec<u8>,
    language: Language,
}

impl SaveFile {
    /// Starts a file, and fails rather than replace one.
    pub fn create(path: &Path, record: &Record, language: Language) -> anyhow::Result<SaveFile> {
        let (file, contents) = (printable(path.display()), record.to_string().into_bytes());
        write_new(path, &contents).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => {
                anyhow!(language.text("terminal-file.exists", json!({ "file": file })))
            }
            _ => anyhow!(error).context(language.text("terminal-file.not-created", json!({ "file": file }))),
        })?;
        Ok(SaveFile { path: path.to_owned(), contents, language })
    }

    /// Takes over the file that a match was resumed from.
    pub fn resumed(path: &Path, language: Language) -> anyhow::Result<SaveFile> {
        let metadata = fs::metadata(path)?;
        ensure!(
            metadata.is_file() && !metadata.permissions().readonly(),
            language.text("terminal-file.read-only", json!({ "file": printable(path.display()) }))
        );
        Ok(SaveFile { path: path.to_owned(), contents: fs::read(path)?, language })
    }

    pub fn name(&self) -> String {
        printable(self.path.display())
    }

    /// Replaces the file in one step, so that it always holds a whole record.
    pub fn write(&mut self, record: &Record) -> anyhow::Result<()> {
        self.replace(record.to_string().into_bytes())
            .with_context(|| self.language.text("terminal-file.not-saved", json!({ "file": self.name() })))
    }

    fn replace(&mut self, contents: Vec<u8>) -> anyhow::Result<()> {
        // Replacing a link would leave the file that it points to behind.
        let path = fs::canonicalize(&self.path)?;
        ensure!(fs::read(&path)? == self.contents, self.language.word("terminal-file.changed"));
        let mut next = NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
        next.write_all(&contents)?;
        next.as_file().set_permissions(fs::metadata(&path)?.permissions())?;
        next.as_file().sync_all()?;
        next.persist(&path).map_err(|failed| failed.error)?;
        self.contents = contents;
        Ok(())
    }
}

/// The file gets its name only once it is whole, so a failure leaves nothing to block the next try.
fn write_new(path: &Path, contents: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    // A plain temporary file would be readable by its owner alone.
    let mut file = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
    file.as_file_mut().write_all(contents)?;
    file.as_file().sync_all()?;
    file.persist_noclobber(path).map(drop).map_err(|failed| failed.error)
}
