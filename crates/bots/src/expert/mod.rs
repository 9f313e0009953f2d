//! The strongest level: it imagines deals that fit the view and tries each move in them.
//!
//! `sampler` imagines the deals, `search` compares the moves, and the networks of `policy` and
//! `critic`, which [`training`] learns from self-play, stand in for the rest of the hand.

mod critic;
mod evaluation;
mod goal;
mod history;
mod knowledge;
mod model;
mod network;
pub mod networks;
mod opening;
mod options;
mod pack;
mod policy;
mod sampler;
mod search;
mod table;
#[cfg(test)]
mod tests;
pub mod training;

use alkort_rules::{Move, View};
use rand::SeedableRng;

use crate::bot::{in_order, random_for, seat_on_turn};
use crate::{BotError, Effort};
pub use evaluation::Evaluation;
use model::Random;
use search::{Aim, Budget};

/// The expert's move. It depends on the view, the seed and the effort alone.
pub fn choose(view: &View, seed: u64, effort: Effort) -> Result<Move, BotError> {
    search(view, seed, Budget::Work(effort), Aim::Choose).map(|evaluation| evaluation.best())
}

/// The expert's move after thinking until `time_is_up`.
pub fn choose_until(view: &View, seed: u64, time_is_up: &dyn Fn() -> bool) -> Result<Move, BotError> {
    search(view, seed, Budget::Until(time_is_up), Aim::Choose).map(|evaluation| evaluation.best())
}

/// What each legal move is worth. It shares its effort among all of them, so in a close call its best
/// move may differ from that of [`choose`].
pub fn evaluate(view: &View, seed: u64, effort: Effort) -> Result<Evaluation, BotError> {
    search(view, seed, Budget::Work(effort), Aim::Evaluate)
}

fn search(view: &View, seed: u64, budget: Budget, aim: Aim) -> Result<Evaluation, BotError> {
    seat_on_turn(view)?;
    networks::model_for(view.game())?;
    let view = in_order(view);
    let random = Random::from_rng(&mut random_for(&view, seed));
    search::search(&view, random, budget, aim).ok_or(BotError::ImpossibleView)
}
