use std::str::FromStr;
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{fmt, io};

use alkort_bots::{Bot, Level};
use alkort_rules::{Move, View};

use super::misconduct::Misconduct;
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

    /// `seed` and `think_time` are for a level.
    pub fn start(&self, seed: u64, think_time: Option<Duration>) -> io::Result<Player> {
        Ok(match self {
            Entrant::Level(level) => Player::BuiltIn(TimedBot { bot: Bot::new(*level, seed), think_time }),
            Entrant::Command { words, .. } => Player::Outside(Outside::start(words)?),
        })
    }
}

/// An entrant that has been started.
pub enum Player {
    BuiltIn(TimedBot),
    Outside(Outside),
}

impl Player {
    /// Gives up at once when `stop` is set.
    pub fn ask(&mut self, view: &View, timeout: Duration, stop: &AtomicBool) -> Result<Move, Misconduct> {
        match self {
            Player::BuiltIn(bot) => Ok(bot.choose(view)?),
            Player::Outside(outside) => outside.ask(view, timeout, stop),
        }
    }

    /// Fails if a program has ended between two moves.
    pub fn check_running(&mut self) -> Result<(), Misconduct> {
        match self {
            Player::BuiltIn(_) => Ok(()),
            Player::Outside(outside) => outside.check_running(),
        }
    }

    /// Gives a program a moment to end by itself. Dropping it kills it at once.
    pub fn dismiss(self) {
        if let Player::Outside(outside) = self {
            outside.dismiss();
        }
    }
}
