//! `expert`'s weights, from which both the imitation and the responder go on learning.

use alkort_bots::expert::network::Weights;
use alkort_bots::expert::{critic, policy};
use alkort_bots::networks;
use alkort_rules::Game;

pub struct StartingWeights {
    pub policy: Weights,
    pub critic: Weights,
}

impl StartingWeights {
    pub fn of(game: Game) -> StartingWeights {
        let mut bytes = networks::embedded_file(networks::name_for(game)).expect("this crate embeds them");
        let [policy, critic] = [policy::SHAPE, critic::SHAPE]
            .map(|shape| Weights::read(shape, &mut bytes).expect("the weights fit"));
        StartingWeights { policy, critic }
    }
}
