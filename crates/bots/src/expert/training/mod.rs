//! Learns a game's weights from self-play alone. `examples/train.rs` runs it.
//!
//! At each choice every candidate is tried in the true deal, and the policy, which sees only the
//! mover's cards, moves toward those that did better. The critic learns from the same trials.

pub(super) mod dealer;
mod optimiser;

use alkort_rules::Game;
use multiversion::multiversion;
use rand::{RngExt, SeedableRng};

use super::critic;
use super::model::{Model, Random};
use super::network::Network;
use super::pack::{Place, count, lowest};
use super::policy::{self, MOST_CHOICES};
use super::table::{Outcome, Table, side_sign};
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
        // Where results vary more, hasty steps kill units and a cold policy settles too soon.
        let (pace, warmth) = match game {
            Game::Alkort => (0.5, 1.1),
            Game::AlkortTraditional => (0.4, 3.0),
            Game::AlkortTwo => (0.4, 2.0),
            Game::Treikort | Game::TreikortTraditional => (0.6, 1.5),
        };
        let (left, warming_up) = (1.0 - progress, (progress * 30.0).min(1.0));
        Schedule {
            rate: (0.004 * left * warming_up + 0.00002) * pace,
            hands_a_step: if progress < 0.05 { 64 } else { 256 },
            temperature: (0.004 + 0.03 * left.powi(3)) * warmth,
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
            let mut table = dealer::deal(game, &mut learner.random);
            // Once a hand of `alkort` is won, only the margin is left to learn.
            let to_the_end = game != Game::Alkort || learner.random.random_bool(0.15);
            while !table.is_over() && (to_the_end || !table.has_majority()) {
                table.play(learn_from(&mut learner, &table, &schedule));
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
fn learn_from(learner: &mut Learner, table: &Table, schedule: &Schedule) -> Place {
    let Learner { model, random, .. } = learner;
    let cards = policy::candidates(table);
    let judged = table.in_trick == 0 && table.undrawn == 0 && count(table.hands[table.turn]) > 1;
    if count(cards) == 1 && !judged {
        return lowest(cards);
    }
    let inputs = policy::inputs(table);
    let seen = model.policy.activate(&inputs);
    let choices = policy::weigh(&model.policy, &seen, table, cards, 1.0);

    let luck = Random::from_rng(random);
    let mut expected: Outcome = [0.0; 3];
    let mut wishes = [([0; 4], 0.0); MOST_CHOICES];
    let wishes = &mut wishes[..choices.len];
    for ((wish, card), chance) in wishes.iter_mut().zip(choices.cards).zip(choices.chances) {
        let mut next = *table;
        next.play(card);
        let outcome = model.play_out(next, table.tricks_played + 1, 1.0, luck.clone());
        let worth = table.utility(outcome, table.turn) - schedule.temperature * chance.ln();
        *wish = (policy::question(table, cards, card), worth);
        expected = std::array::from_fn(|part| expected[part] + chance * outcome[part]);
    }
    let average: f32 = wishes.iter().zip(choices.chances).map(|((_, worth), chance)| worth * chance).sum();
    for ((_, wish), chance) in wishes.iter_mut().zip(choices.chances) {
        // The gradient fades with a card's chance, so without the pull one written off would stay so.
        let pull = PULL * schedule.temperature * (1.0 / choices.len as f32 - chance);
        *wish = chance * (*wish - average) + pull;
    }
    learner.policy.nudge(&inputs, &seen, wishes);
    if judged {
        teach_critic(&mut learner.critic, &model.critic, table, expected);
    }
    match random.random::<f32>() < EXPLORATION {
        true => choices.cards[random.random_range(0..choices.len)],
        false => choices.pick(random.random()),
    }
}

#[inline(always)]
fn teach_critic(optimiser: &mut Optimiser, network: &Network, table: &Table, target: Outcome) {
    /// The margin in tricks only breaks ties, so it may not crowd out the result.
    const MARGIN_WEIGHT: f32 = 0.1;
    let inputs = critic::inputs(table);
    let seen = network.activate(&inputs);
    let estimate = critic::read(network, &seen, table);
    let error = |part: usize| target[part] - estimate[part];
    let errors = match table.pack.game.is_treikort() {
        true => [0, 1, 2].map(|steps| error(table.after(table.turn, steps))),
        false => [error(0), MARGIN_WEIGHT * error(1), 0.0].map(|error| error * side_sign(table.turn)),
    };
    let wishes = [0, 1, 2].map(|output| (critic::question(table, output), errors[output]));
    optimiser.nudge(&inputs, &seen, &wishes);
}
