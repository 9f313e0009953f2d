//! Reading record files, and reporting on them the same way in every command.

use std::fmt::{self, Display};
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use alkort_rules::{MAX_RECORD_BYTES, Record, RecordError};
use serde::Serialize;

use crate::words::printable;

/// Why a file has no answer, and where in it the cause lies.
#[derive(Debug, Serialize)]
pub struct Fault {
    hand: Option<usize>,
    #[serde(rename = "move")]
    move_number: Option<usize>,
    message: String,
}

impl Fault {
    /// A fault in the file as a whole.
    pub fn in_file(cause: impl Display) -> Fault {
        Fault::at(None, None, cause)
    }

    /// A fault in a hand, or at one of its moves; both count from 1.
    pub fn at(hand: Option<usize>, move_number: Option<usize>, cause: impl Display) -> Fault {
        Fault { hand, move_number, message: cause.to_string() }
    }
}

impl From<RecordError> for Fault {
    fn from(error: RecordError) -> Fault {
        Fault::at(error.hand, error.move_number, error.fault)
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.hand, self.move_number) {
            (Some(hand), Some(number)) => write!(f, "hand {hand}, move {number}: {}", self.message),
            (Some(hand), None) => write!(f, "hand {hand}: {}", self.message),
            (None, _) => f.write_str(&self.message),
        }
    }
}

impl std::error::Error for Fault {}

/// Reads and replays a record, stopping just past the size limit however long the file is.
pub fn read(path: &Path) -> Result<Record, Fault> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_RECORD_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| Fault::in_file(format_args!("cannot read the file: {error}")))?;
    Ok(Record::from_bytes(&bytes)?)
}

#[derive(Serialize)]
struct FileResult<T> {
    file: String,
    #[serde(flatten)]
    answer: Option<T>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<Fault>,
}

/// Reads each file in turn, and [reports](report) its `answer`.
pub fn report_each<T: Serialize + Display>(
    files: &[PathBuf],
    json: bool,
    mut answer: impl FnMut(Record) -> Result<T, Fault>,
) -> anyhow::Result<ExitCode> {
    report(files.iter().map(|path| (path, read(path).and_then(&mut answer))), json)
}

/// Prints each file's answer, going on past bad files, and fails if there were any.
///
/// With `json` each file gets one line: `file`, then the answer's fields or an `error`. Otherwise
/// the answer is displayed after the file's name, and faults go to standard error.
pub fn report<'a, T: Serialize + Display>(
    answers: impl Iterator<Item = (&'a PathBuf, Result<T, Fault>)>,
    json: bool,
) -> anyhow::Result<ExitCode> {
    let mut out = anstream::stdout();
    let mut status = ExitCode::SUCCESS;
    for (path, result) in answers {
        if result.is_err() {
            status = ExitCode::FAILURE;
        }
        let file = path.display().to_string();
        match result {
            Ok(answer) if json => print_json(&FileResult { file, answer: Some(answer), error: None })?,
            Err(fault) if json => print_json(&FileResult::<T> { file, answer: None, error: Some(fault) })?,
            Ok(answer) => writeln!(out, "{}: {}", printable(file), answer.to_string().trim_end())?,
            Err(fault) => writeln!(io::stderr(), "{}: {fault}", printable(file))?,
        }
    }
    Ok(status)
}

/// Prints one line of JSON.
pub fn print_json(value: &impl Serialize) -> anyhow::Result<()> {
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(value)?)?)
}
