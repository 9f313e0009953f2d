//! Learns a game's weights from self-play alone. `examples/train.rs` runs it.
//!
//! At each choice every candidate is tried in the true deal, and the policy, which sees only the
//! mover's cards, moves toward those that did better. The critic learns from the same trials.

pub(crate) mod dealer;
pub(crate) mod lessons;
pub(crate) mod optimiser;

use alkort_bots::expert::cards::PackCard;
use alkort_bots::expert::critic;
use alkort_bots::expert::model::{Model, Random};
use alkort_bots::expert::policy;
use alkort_bots::expert::position::CompactPosition;
use alkort_rules::{Game, Scoring};
use multiversion::multiversion;
use rand::{RngExt, SeedableRng};

use lessons::{teach_critic, teach_policy};
use optimiser::Optimiser;

/// How often self-play strays from the policy, so that it also learns to meet other ways of playing.
const EXPLORATION: f32 = 0.06;

/// How many hands of self-play made a game's embedded weights.
pub fn usual_hands(game: Game) -> u64 {
    match game {
        Game::AlkortTraditional => 6_000_000,
        _ => 7_000_000,
    }
}

/// What changes as training goes on.
struct Schedule {
    rate: f32,
    hands_a_step: u64,
    /// What the policy is paid for keeping its options open, in units of the hand's result.
    temperature: f32,
}

impl Schedule {
    fn at(game: Game, progress: f32) -> Schedule {
        // Where results vary more, large steps switch units off for good, and a low temperature settles too soon.
        let (rate_scale, temperature_scale) = match game {
            Game::Alkort => (0.5, 1.1),
            Game::AlkortTraditional => (0.4, 3.0),
            Game::AlkortTwo => (0.4, 2.0),
            Game::Treikort | Game::TreikortTraditional => (0.6, 1.5),
        };
        let (left, warming_up) = (1.0 - progress, (progress * 30.0).min(1.0));
        Schedule {
            rate: (0.004 * left * warming_up + 0.00002) * rate_scale,
            hands_a_step: if progress < 0.05 { 64 } else { 256 },
            temperature: (0.004 + 0.03 * left.powi(3)) * temperature_scale,
        }
    }
}

struct Learner {
    model: Model,
    policy: Optimiser,
    critic: Optimiser,
    random: Random,
}

/// Plays `hands` hands and returns the contents of the game's weights file. `report` is told the
/// share done after each step.
pub fn train(game: Game, hands: u64, mut report: impl FnMut(f32)) -> Vec<u8> {
    let mut random = Random::seed_from_u64(hands);
    let [policy, critic] = [policy::SHAPE, critic::SHAPE].map(|shape| Optimiser::new(shape, &mut random));
    let model = Model { policy: policy.weights.network(), critic: critic.weights.network() };
    let mut learner = Learner { model, policy, critic, random };
    let mut played = 0;
    while played < hands {
        let schedule = Schedule::at(game, played as f32 / hands as f32);
        for _ in 0..schedule.hands_a_step {
            let mut position = dealer::deal(game, &mut learner.random);
            // Once a hand of `alkort` is won, only the margin is left to learn.
            let to_the_end = game.scoring() != Scoring::Majority || learner.random.random_bool(0.15);
            while !position.is_over() && (to_the_end || !position.is_decided()) {
                position.play(learn_from(&mut learner, &position, &schedule));
            }
        }
        learner.policy.step(schedule.rate);
        learner.critic.step(schedule.rate * 0.5);
        learner.model =
            Model { policy: learner.policy.weights.network(), critic: learner.critic.weights.network() };
        played += schedule.hands_a_step;
        report(played as f32 / hands as f32);
    }
    [learner.policy.weights.into_bytes(), learner.critic.weights.into_bytes()].concat()
}

/// Learns from one turn, and returns the card with which the hand goes on.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn learn_from(learner: &mut Learner, position: &CompactPosition, schedule: &Schedule) -> PackCard {
    let Learner { model, random, .. } = learner;
    let cards = policy::candidates(position);
    let judged = critic::can_judge(position);
    if cards.len() == 1 && !judged {
        return cards.lowest();
    }
    let luck = Random::from_rng(random);
    let outcome_of = |next| model.play_out(next, position.tricks_played + 1, luck.clone());
    let (choices, expected) =
        teach_policy(&mut learner.policy, &model.policy, position, schedule.temperature, outcome_of);
    if judged {
        teach_critic(&mut learner.critic, &model.critic, position, expected);
    }
    match random.random::<f32>() < EXPLORATION {
        true => choices.cards[random.random_range(0..choices.len)],
        false => choices.pick(random.random()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_little_training_beats_none() {
        let [trained, untrained] =
            [15_000, 0].map(|hands| Model::from_bytes(&train(Game::AlkortTwo, hands, |_| {})).unwrap());
        let (mut random, mut total) = (Random::seed_from_u64(0), 0.0);
        for hand in 0..2000 {
            let (mut position, player) = (dealer::deal(Game::AlkortTwo, &mut random), hand % 2);
            while !position.is_over() {
                let model = if position.turn == player { &trained } else { &untrained };
                position.play(policy::choices(&model.policy, &position, 1.0).pick(random.random()));
            }
            total += position.utility(position.outcome(), player);
        }
        assert!(total / 2000.0 > 0.3, "{total}");
    }
}
