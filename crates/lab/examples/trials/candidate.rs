//! `expert` with one thing changed.

use std::error::Error;
use std::hash::{DefaultHasher, Hash, Hasher};

use alkort_bots::expert::assumptions::Assumptions;
use alkort_bots::expert::cards::PackCard;
use alkort_bots::expert::compare_assuming;
use alkort_bots::expert::likelihood::{Predictability, chance_of_playing};
use alkort_bots::expert::match_score::run_may_score;
use alkort_bots::expert::model::{Model, Random};
use alkort_bots::expert::network::Network;
use alkort_bots::expert::position::{CompactPosition, Outcome};
use alkort_bots::{Bot, BotError, Effort, Level};
use alkort_lab::best_response::FIRST_WATCHED_SEED;
use alkort_lab::best_response::imitation::watch;
use alkort_rules::{Game, Move, View};
use rand::SeedableRng;
use rand::seq::IteratorRandom;

const HANDS_WATCHED: u64 = 300;
const WATCHED_EFFORT: Effort = Effort::Percent(10);
/// A mixed strategy draws lots among the moves within this many standard errors of the best.
const ERRORS_TO_MIX: f64 = 1.0;

pub struct Candidate {
    model: Model,
    others: Predictability,
    mixes: bool,
    looks_deeper: bool,
}

impl Candidate {
    /// `mixed`, `belief`, `deeper`, or the path of a weights file.
    pub fn named(name: &str, game: Game) -> Result<Candidate, Box<dyn Error>> {
        let model = crate::networks::experts(game);
        let expert =
            Candidate { model, others: Predictability::OF_ANYONE, mixes: false, looks_deeper: false };
        Ok(match name {
            "mixed" => Candidate { mixes: true, ..expert },
            "deeper" => Candidate { looks_deeper: true, ..expert },
            "belief" => Candidate { others: learn_belief(game, &expert.model.policy)?, ..expert },
            path => Candidate { model: crate::networks::read(path)?, ..expert },
        })
    }

    pub fn choose(&self, view: &View, effort: Effort) -> Result<Move, BotError> {
        let found = compare_assuming(self, view, 0, effort)?;
        let best = found.best();
        if !self.mixes {
            return Ok(best);
        }
        let is_close = |&(choice, value): &(Move, f64)| {
            let error = found.standard_error(best, choice).zip(found.value(best));
            error.is_some_and(|(error, best)| best - value < ERRORS_TO_MIX * error)
        };
        let mut lot = DefaultHasher::new();
        view.hand.hash(&mut lot);
        let drawn = found.values().filter(is_close).choose(&mut Random::seed_from_u64(lot.finish()));
        Ok(drawn.map_or(best, |(choice, _)| choice))
    }
}

/// The way of reading a player's cards from his play under which `expert`'s own choices are most likely.
fn learn_belief(game: Game, policy: &Network) -> Result<Predictability, BotError> {
    let expert = Bot::new(Level::Expert, 0).with_effort(WATCHED_EFFORT);
    let choices = watch(game, expert, FIRST_WATCHED_SEED..FIRST_WATCHED_SEED + HANDS_WATCHED)?;
    let log_likelihood = |player: &Predictability| -> f32 {
        choices.iter().map(|made| chance_of_playing(policy, player, &made.position, made.card).ln()).sum()
    };
    let tried = (1..=15).flat_map(|tenths| {
        [0.005, 0.01, 0.02, 0.05, 0.1].map(|random_share| Predictability {
            sharpness: tenths as f32 / 10.0,
            random_share,
            other_rubbish: 0.1,
            wasteful: 0.005,
        })
    });
    let scored = tried.map(|player| (log_likelihood(&player), player));
    let (_, likeliest) = scored.max_by(|one, other| one.0.total_cmp(&other.0)).expect("some were tried");
    eprintln!("sharpness {}, random share {}", likeliest.sharpness, likeliest.random_share);
    Ok(likeliest)
}

impl Assumptions for Candidate {
    fn own_policy(&self) -> &Network {
        &self.model.policy
    }

    fn chance_of_playing(&self, position: &CompactPosition, card: PackCard) -> f32 {
        chance_of_playing(&self.model.policy, &self.others, position, card)
    }

    fn tricks_played_out(&self, view: &View) -> usize {
        if self.looks_deeper && run_may_score(view) {
            view.game().tricks()
        } else {
            self.model.tricks_played_out(view)
        }
    }

    fn outcome(&self, position: CompactPosition, tricks: usize, luck: Random) -> Outcome {
        self.model.play_out(position, tricks, luck)
    }
}
