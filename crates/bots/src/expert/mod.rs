//! The strongest level: it imagines deals that fit the view and tries each move in them.
//!
//! A search goes through these modules in order:
//! 1. `knowledge` reads from the view where each card can be;
//! 2. `sampler` imagines deals that fit, favouring those in which `history` finds the others' play likely;
//! 3. `move_groups` sorts the legal moves into groups that are interchangeable;
//! 4. `imagined_deal` makes one of them, and [`model`] plays on with the [`policy`] and asks the [`critic`];
//! 5. `goal` scores the outcome, and `search` compares the moves.
//!
//! For speed they work on a [`pack`] renumbered by worth and a compact [`position`]. The modules that are
//! public are those that training and the best response, in the lab crate, also need.

pub mod assumptions;
pub mod cards;
mod contradiction;
pub mod critic;
mod evaluation;
pub mod fitting_deal;
mod goal;
mod history;
mod imagined_deal;
mod knowledge;
pub mod likelihood;
mod match_score;
mod matching;
pub mod model;
mod move_groups;
pub mod network;
pub mod networks;
pub mod opening;
pub mod pack;
pub mod policy;
pub mod position;
mod sampler;
mod search;
#[cfg(test)]
mod tests;

use alkort_rules::{Move, View};
use rand::SeedableRng;

use crate::on_turn::{in_order, random_for, seat_on_turn};
use crate::{BotError, Effort};
use assumptions::Assumptions;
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

/// What the search of [`choose`] finds under other assumptions about the players. A move that fell far
/// behind has no value, and if only one move is worth trying it is not tried.
pub fn compare_assuming(
    assumed: &impl Assumptions,
    view: &View,
    seed: u64,
    effort: Effort,
) -> Result<Evaluation, BotError> {
    seat_on_turn(view)?;
    search_assuming(assumed, view, seed, Budget::Work(effort), Aim::Choose)
}

fn search(view: &View, seed: u64, budget: Budget, aim: Aim) -> Result<Evaluation, BotError> {
    seat_on_turn(view)?;
    search_assuming(networks::model_for(view.game())?, view, seed, budget, aim)
}

fn search_assuming(
    assumed: &impl Assumptions,
    view: &View,
    seed: u64,
    budget: Budget,
    aim: Aim,
) -> Result<Evaluation, BotError> {
    let view = in_order(view);
    let random = Random::from_rng(&mut random_for(&view, seed));
    search::search(&view, assumed, random, budget, aim).map_err(|_| BotError::ImpossibleView)
}
