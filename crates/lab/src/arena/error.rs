use std::io;
use std::path::PathBuf;

use alkort_bots::Level;
use alkort_rules::{Seat, View};

use super::entrant::Entrant;
use super::misconduct::Misconduct;

/// Why a contest ended early.
#[derive(Debug, thiserror::Error)]
pub enum ArenaError {
    #[error("{bot} is neither a level ({}) nor a command that starts: {cause}", Level::names())]
    Start { bot: Entrant, cause: io::Error },
    #[error(
        "{bot}, as {seat:#} in deal {deal}, hand {hand}, move {move_number}: {misconduct}\nIt had been sent:\n{}",
        serde_json::json!(view)
    )]
    Forfeit {
        bot: Entrant,
        seat: Seat,
        deal: u32,
        hand: usize,
        move_number: usize,
        misconduct: Box<Misconduct>,
        view: Box<View>,
    },
    #[error("cannot save {path:?}: {cause}")]
    Save { path: PathBuf, cause: io::Error },
    #[error("interrupted")]
    Interrupted,
}
