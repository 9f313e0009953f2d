//! The bot protocol: a view a line in, a move a line out.

use std::io::{self, BufRead, Read, Write};

use alkort_bots::BotError;
use alkort_rules::{Move, View};
use serde::{Deserialize, Serialize};

use crate::TimedBot;

/// The longest line that either side reads.
pub const MAX_LINE_BYTES: usize = 1 << 20;

#[derive(Serialize, Deserialize)]
pub(crate) struct Answer {
    #[serde(rename = "move")]
    pub(crate) choice: Move,
}

/// Why a built-in bot stopped answering.
#[derive(Debug, thiserror::Error)]
pub enum ServeError {
    #[error("line {line} is longer than the limit of 1 MiB")]
    TooLong { line: usize },
    #[error("line {line} is not a view: {cause}")]
    NotAView { line: usize, cause: serde_json::Error },
    #[error("line {line}: {cause}")]
    Unanswerable { line: usize, cause: BotError },
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Answers each view in `input` until it ends.
pub fn serve(bot: TimedBot, mut input: impl BufRead, mut output: impl Write) -> Result<(), ServeError> {
    for line in 1.. {
        let text = read_line(&mut input)?;
        if text.is_empty() {
            break;
        }
        if text.len() > MAX_LINE_BYTES {
            return Err(ServeError::TooLong { line });
        }
        if text.trim_ascii().is_empty() {
            continue;
        }
        let view: View =
            serde_json::from_slice(&text).map_err(|cause| ServeError::NotAView { line, cause })?;
        let choice = bot.choose(&view).map_err(|cause| ServeError::Unanswerable { line, cause })?;
        output.write_all(&line_of(&Answer { choice }))?;
        output.flush()?;
    }
    Ok(())
}

/// Empty at the end of input, and cut just past [`MAX_LINE_BYTES`] however long the line is.
pub(crate) fn read_line(input: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let mut line = Vec::new();
    input.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)?;
    Ok(line)
}

pub(crate) fn line_of(message: &impl Serialize) -> Vec<u8> {
    let mut line = serde_json::to_vec(message).expect("views and answers serialize");
    line.push(b'\n');
    line
}
