//! Trains a responder as self-play trains `expert`, but against opponents who never change.

use alkort_bots::expert::assumptions::Assumptions;
use alkort_bots::expert::model::Random;
use alkort_bots::expert::network::Network;
use alkort_bots::expert::position::CompactPosition;
use alkort_bots::expert::{critic, policy};
use alkort_rules::{Game, Scoring};
use multiversion::multiversion;
use rand::{RngExt, SeedableRng};

use super::responder::{Responder, Seated, sides};
use super::starting_weights::StartingWeights;
use crate::training::dealer;
use crate::training::lessons::{teach_critic, teach_policy};
use crate::training::optimiser::Optimiser;

const HANDS_A_STEP: u64 = 256;
const HIGHEST_RATE: f32 = 0.0006;
/// How often the responder strays from his policy, so that the critics learn what would follow.
const EXPLORATION: f64 = 0.04;

struct Optimisers {
    policy: Optimiser,
    critics: Vec<Optimiser>,
}

/// Goes on from `expert`'s networks for `hands` hands against `imitation`.
pub fn practise(game: Game, imitation: Network, hands: u64, random: &mut Random) -> Responder {
    let mut optimisers = Optimisers {
        policy: Optimiser::starting_from(StartingWeights::of(game).policy),
        critics: (0..sides(game))
            .map(|_| Optimiser::starting_from(StartingWeights::of(game).critic))
            .collect(),
    };
    let mut responder = optimisers.responder(imitation);
    let steps = hands / HANDS_A_STEP;
    for step in 0..steps {
        let done = step as f32 / steps as f32;
        for _ in 0..HANDS_A_STEP {
            let seated = Seated { responder: &responder, me: random.random_range(0..sides(game)) };
            learn_from_hand(
                &mut optimisers,
                &seated,
                dealer::deal(game, random),
                temperature(game) * (1.2 - done),
                random,
            );
        }
        let warming_up = (done * 20.0).min(1.0);
        let rate = HIGHEST_RATE * (1.0 - done) * warming_up;
        optimisers.policy.step(rate);
        optimisers.critics.iter_mut().for_each(|critic| critic.step(rate * 0.25));
        responder = optimisers.responder(responder.imitation);
    }
    responder
}

/// What the policy is paid for keeping its options open. Points and tricks vary more than a chance does.
fn temperature(game: Game) -> f32 {
    if game.scoring() == Scoring::Majority { 0.005 } else { 0.01 }
}

impl Optimisers {
    fn responder(&self, imitation: Network) -> Responder {
        let critics = self.critics.iter().map(|critic| critic.weights.network()).collect();
        Responder { policy: self.policy.weights.network(), imitation, critics }
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn learn_from_hand(
    optimisers: &mut Optimisers,
    seated: &Seated,
    first_lead: CompactPosition,
    temperature: f32,
    random: &mut Random,
) {
    let (responder, mut position) = (seated.responder, first_lead);
    let margin_counts = position.pack.game.scoring() != Scoring::Majority;
    while !position.is_over() && (margin_counts || !position.is_decided()) {
        let (side, luck) = (seated.side_on_turn(&position), Random::from_rng(random));
        let outcome_of = |next| seated.outcome(next, position.tricks_played + 1, luck.clone());
        let candidates = policy::candidates(&position);
        let (card, expected) = if side == 0 && candidates.len() > 1 {
            let (choices, expected) =
                teach_policy(&mut optimisers.policy, &responder.policy, &position, temperature, outcome_of);
            let card = match random.random_bool(EXPLORATION) {
                true => choices.cards[random.random_range(0..choices.len)],
                false => choices.pick(random.random()),
            };
            (card, Some(expected))
        } else {
            (seated.card(&position, random), None)
        };
        if critic::can_judge(&position) {
            let target = expected.unwrap_or_else(|| outcome_of(position));
            teach_critic(&mut optimisers.critics[side], &responder.critics[side], &position, target);
        }
        position.play(card);
    }
}
