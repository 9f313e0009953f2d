use std::fmt;

use serde::Serialize;

use crate::{DealError, IllegalMove, ParseError, RulesError, Seat};

/// What is wrong with a record, and where.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct RecordError {
    /// The hand, counted from 1; `None` for a fault in the file as a whole.
    pub hand: Option<usize>,
    /// The move within that hand, counted from 1; `None` for a fault in the deal.
    pub move_number: Option<usize>,
    /// The cause.
    pub fault: RecordFault,
}

impl<F: Into<RecordFault>> From<F> for RecordError {
    fn from(fault: F) -> RecordError {
        RecordError { hand: None, move_number: None, fault: fault.into() }
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.hand, self.move_number) {
            (Some(hand), Some(number)) => write!(f, "hand {hand}, move {number}: {}", self.fault),
            (Some(hand), None) => write!(f, "hand {hand}: {}", self.fault),
            _ => self.fault.fmt(f),
        }
    }
}

/// The cause of a [`RecordError`]. It serializes as the error inside it: a `kind` and its arguments.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(untagged)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum RecordFault {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Parse(#[from] ParseError),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Deal(#[from] DealError),
    #[error(transparent)]
    Move(#[from] IllegalMove),
}

/// A fault in how a record is written, apart from its cards and moves.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum FileError {
    #[error("the file is larger than the limit of {mebibytes} MiB")]
    TooLarge { mebibytes: usize },
    #[error("the file is not UTF-8 text: save it again as UTF-8")]
    NotText,
    #[error("line {line} is not valid TOML: {detail}")]
    Syntax { line: usize, detail: String },
    #[error("line {line} has curly quotes: type straight ones (\")")]
    CurlyQuotes { line: usize },
    #[error("by line {line} the file has more keys and values than a record can have")]
    TooManyItems { line: usize },
    #[error("format {format} is newer than this program, which reads format {known}: upgrade it")]
    NewerFormat { format: i64, known: i64 },
    #[error("unknown key \"{key}\": the keys here are {allowed}")]
    UnknownKey { key: String, allowed: String },
    #[error("\"{key}\" is missing")]
    MissingKey { key: String },
    #[error("{seat:#} is given twice")]
    SeatTwice { seat: Seat },
    #[error("\"{key}\" has the wrong form: write it as in {example}")]
    WrongForm { key: String, example: String },
}
