//! Hands of training against a policy that does not learn.

use alkort_bots::expert::model::Random;
use alkort_bots::expert::network::Network;
use alkort_bots::expert::policy;
use alkort_bots::expert::position::CompactPosition;
use multiversion::multiversion;
use rand::{RngExt, SeedableRng};

use super::learner::Learner;
use super::lessons::teach_policy;
use crate::best_response::responder::sides;

/// The learner takes one side and `rival` the others. The critic knows only self-play, so it is left out, and
/// every candidate is played to the end of the hand.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub(super) fn learn_against(
    rival: &Network,
    learner: &mut Learner,
    mut position: CompactPosition,
    temperature: f32,
) {
    let sides = sides(position.pack.game);
    let (own, own_side) = (&learner.model.policy, learner.random.random_range(0..sides));
    let card = |position: &CompactPosition, random: &mut Random| {
        let network = if position.turn % sides == own_side { own } else { rival };
        policy::choices(network, position, 1.0).pick(random.random())
    };
    while !position.is_over() {
        if position.turn % sides == own_side && policy::candidates(&position).len() > 1 {
            let luck = Random::from_rng(&mut learner.random);
            teach_policy(&mut learner.policy, own, &position, temperature, |mut next| {
                let mut luck = luck.clone();
                while !next.is_over() {
                    next.play(card(&next, &mut luck));
                }
                next.outcome()
            });
        }
        position.play(card(&position, &mut learner.random));
    }
}
