use std::str::FromStr;
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{fmt, io};

use alkort_bots::{Bot, BotError, Level};
use alkort_rules::{IllegalMove, Move, View};

use super::outside::Outside;
use crate::TimedBot;

/// A built-in level, or a program that speaks the bot protocol.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Entrant {
    Level(Level),
    Command { written: String, words: Vec<String> },
}

/// Text that is empty, or has a quote that never closes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("write a level ({}), or a command with every quote closed", Level::names())]
pub struct NotAnEntrant;

/// A command is split into words as a POSIX shell would, but no shell runs it.
impl FromStr for Entrant {
    type Err = NotAnEntrant;

    fn from_str(text: &str) -> Result<Entrant, NotAnEntrant> {
        text.parse().map(Entrant::Level).or_else(|_| {
            let words = shlex::split(text).filter(|words| !words.is_empty()).ok_or(NotAnEntrant)?;
            Ok(Entrant::Command { written: text.to_owned(), words })
        })
    }
}

/// The name in quotes, safe to print.
impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.name())
    }
}

impl Entrant {
    pub fn name(&self) -> &str {
        match self {
            Entrant::Level(level) => level.name(),
            Entrant::Command { written, .. } => written,
        }
    }

    pub(super) fn start(&self, seed: u64, think_time: Option<Duration>) -> io::Result<Player> {
        Ok(match self {
            Entrant::Level(level) => Player::BuiltIn(TimedBot { bot: Bot::new(*level, seed), think_time }),
            Entrant::Command { words, .. } => Player::Outside(Outside::start(words)?),
        })
    }
}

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

pub(super) enum Player {
    BuiltIn(TimedBot),
    Outside(Outside),
}

impl Player {
    pub(super) fn ask(
        &mut self,
        view: &View,
        timeout: Duration,
        stop: &AtomicBool,
    ) -> Result<Move, Misconduct> {
        match self {
            Player::BuiltIn(bot) => Ok(bot.choose(view)?),
            Player::Outside(outside) => outside.ask(view, timeout, stop),
        }
    }

    pub(super) fn dismiss(self) {
        if let Player::Outside(outside) = self {
            outside.dismiss();
        }
    }
}
