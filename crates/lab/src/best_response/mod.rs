//! A player made to beat one level. What it wins is a lower bound on that level's exploitability.
//! `examples/best_response.rs` runs it.
//!
//! 1. `imitation` watches the level play, and fits a policy to its choices;
//! 2. `practice` trains a policy and critics against that imitation;
//! 3. `responder` gives all of them to `expert`'s search, which sees one seat's view as always;
//! 4. `duel` plays that against the level itself.

pub mod duel;
pub mod imitation;
pub mod practice;
pub mod responder;
pub mod starting_weights;

use alkort_bots::expert::model::Random;
use alkort_bots::{Bot, BotError, Effort, Level};
use alkort_rules::{Game, View};
use rand::SeedableRng;

pub use duel::Edges;
use duel::{edge_in_deal, remembering};
use responder::Responder;
use starting_weights::StartingWeights;

/// The hands watched have seeds from here up, so that no measured deal is among them.
const FIRST_WATCHED_SEED: u64 = 1 << 40;
/// At its full effort `expert` is too slow to watch for long.
const WATCHED_EFFORT: Effort = Effort::Percent(20);
/// One choice in this many is kept back, to test the imitation.
const TEST_EVERY: usize = 10;

/// How much work goes into a best response.
#[derive(Debug, Clone, Copy)]
pub struct Plan {
    pub hands_watched: u64,
    pub hands_practised: u64,
    /// Of the responder's search.
    pub effort: Effort,
}

impl Plan {
    /// The plan behind the figures in the manual.
    pub fn usual(opponent: Level) -> Plan {
        let hands_watched = if opponent.searches() { 400 } else { 20_000 };
        Plan { hands_watched, hands_practised: 200_000, effort: Effort::Percent(200) }
    }
}

pub struct BestResponse {
    game: Game,
    opponent: Level,
    effort: Effort,
    responder: Responder,
    /// The share of the opponent's choices that the imitation foresees, of those that it did not learn from.
    pub share_foreseen: f64,
}

/// Two results against the opponent in one deal, each less par.
pub struct Comparison {
    pub responder: f64,
    /// `expert`'s in the responder's place.
    pub expert: f64,
}

impl BestResponse {
    /// The same arguments give the same player.
    pub fn train(game: Game, opponent: Level, plan: Plan) -> Result<BestResponse, BotError> {
        let mut random = Random::seed_from_u64(0);
        let seeds = FIRST_WATCHED_SEED..FIRST_WATCHED_SEED + plan.hands_watched;
        let mut choices = imitation::watch(game, Bot::new(opponent, 0).with_effort(WATCHED_EFFORT), seeds)?;
        let kept_back = choices.split_off(choices.len() - choices.len() / TEST_EVERY);
        let imitation = imitation::imitate(StartingWeights::of(game).policy, &mut choices, &mut random);
        let share_foreseen = imitation::share_foreseen(&imitation, &kept_back);
        let responder = practice::practise(game, imitation, plan.hands_practised, &mut random);
        Ok(BestResponse { game, opponent, effort: plan.effort, responder, share_foreseen })
    }

    /// Plays the deal of `seed` from every seating against the real opponent, at its default effort.
    pub fn play(&self, seed: u64) -> Result<Comparison, BotError> {
        let expert = remembering(|view| Bot::new(Level::Expert, 0).choose(view));
        let responder = |view: &View| self.responder.improve_on(expert(view)?, view, 1, self.effort);
        let opponent = |view: &View| match self.opponent {
            Level::Expert => expert(view),
            level => Bot::new(level, 0).choose(view),
        };
        Ok(Comparison {
            responder: edge_in_deal(self.game, seed, &responder, &opponent)?,
            expert: edge_in_deal(self.game, seed, &expert, &opponent)?,
        })
    }
}
