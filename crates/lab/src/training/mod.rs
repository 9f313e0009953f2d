//! Learns a game's weights from self-play alone. `examples/train.rs` runs it.
//!
//! At each choice every candidate is tried in the true deal, and the policy, which sees only the
//! mover's cards, moves toward those that did better. The critic learns from the same trials.

mod dealer;
mod optimiser;

use alkort_bots::expert::cards::PackCard;
use alkort_bots::expert::critic;
use alkort_bots::expert::model::{Model, Random};
use alkort_bots::expert::network::Network;
use alkort_bots::expert::policy::{self, MOST_CHOICES};
use alkort_bots::expert::position::{CompactPosition, Outcome, side_sign};
use alkort_rules::{Game, Scoring};
use multiversion::multiversion;
use rand::{RngExt, SeedableRng};

use optimiser::Optimiser;

/// How often self-play strays from the policy, so that it also learns to meet other ways of playing.
const EXPLORATION: f32 = 0.06;
/// How strongly every card is drawn toward an even chance, as a share of the temperature.
const PULL: f32 = 0.1;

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
    let inputs = policy::inputs(position);
    let activations = model.policy.activate(&inputs);
    let choices = policy::weigh(&model.policy, &activations, position, cards, 1.0);

    let luck = Random::from_rng(random);
    let mut expected: Outcome = [0.0; 3];
    let mut gradients = [([0; 4], 0.0); MOST_CHOICES];
    let gradients = &mut gradients[..choices.len];
    for ((gradient, card), chance) in gradients.iter_mut().zip(choices.cards).zip(choices.chances) {
        let mut next = *position;
        next.play(card);
        let outcome = model.play_out(next, position.tricks_played + 1, luck.clone());
        let worth = position.utility(outcome, position.turn) - schedule.temperature * chance.ln();
        *gradient = (policy::question(position, cards, card), worth);
        expected = std::array::from_fn(|part| expected[part] + chance * outcome[part]);
    }
    let average: f32 = gradients.iter().zip(choices.chances).map(|((_, worth), chance)| worth * chance).sum();
    for ((_, gradient), chance) in gradients.iter_mut().zip(choices.chances) {
        // The gradient fades with a card's chance, so without the pull an unlikely card would stay unlikely.
        let pull = PULL * schedule.temperature * (1.0 / choices.len as f32 - chance);
        *gradient = chance * (*gradient - average) + pull;
    }
    learner.policy.add_gradients(&inputs, &activations, gradients);
    if judged {
        teach_critic(&mut learner.critic, &model.critic, position, expected);
    }
    match random.random::<f32>() < EXPLORATION {
        true => choices.cards[random.random_range(0..choices.len)],
        false => choices.pick(random.random()),
    }
}

#[inline(always)]
fn teach_critic(optimiser: &mut Optimiser, network: &Network, position: &CompactPosition, target: Outcome) {
    /// The margin in tricks only breaks ties, so it may not crowd out the result.
    const MARGIN_WEIGHT: f32 = 0.1;
    let inputs = critic::inputs(position);
    let activations = network.activate(&inputs);
    let estimate = critic::read(network, &activations, position);
    let error = |part: usize| target[part] - estimate[part];
    let errors = match position.pack.game.tricks_score() {
        true => [0, 1, 2].map(|steps| error(position.player_in(steps))),
        false => [error(0), MARGIN_WEIGHT * error(1), 0.0].map(|error| error * side_sign(position.turn)),
    };
    let gradients = [0, 1, 2].map(|output| (critic::question(position, output), errors[output]));
    optimiser.add_gradients(&inputs, &activations, &gradients);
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
