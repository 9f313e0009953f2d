use std::time::Duration;

use alkort_bots::BotError;
use alkort_rules::{IllegalMove, Move};

/// What a bot did instead of making a legal move.
#[derive(Debug, thiserror::Error)]
pub enum Misconduct {
    #[error("it gave no answer within {waited:?}; does it flush its output after each line?{log}")]
    Silent { waited: Duration, log: String },
    #[error("it ended without answering ({status}){log}")]
    Ended { status: String, log: String },
    #[error("it flooded its output with a line of more than 1 MiB")]
    LineTooLong,
    #[error("it flooded its output with more than one line for a view")]
    ExtraLines,
    #[error("it answered {answer:?}, which is not of the form {{\"move\": \"7D\"}}")]
    NotAnAnswer { answer: String },
    #[error("it made the illegal move {choice}: {why}")]
    Illegal { choice: Move, why: IllegalMove },
    #[error(transparent)]
    BuiltIn(#[from] BotError),
}
