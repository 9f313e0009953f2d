//! One game's pair of networks, and playing a deal out with them.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use super::network::{Network, Weights};
use super::position::{CompactPosition, Outcome};
use super::{critic, policy};

/// Quick, and the same on every platform.
pub type Random = Xoshiro256PlusPlus;

#[derive(Clone)]
pub struct Model {
    pub policy: Network,
    pub critic: Network,
}

impl Model {
    /// Reads a weights file; `None` unless it is exactly as long as the two networks need.
    pub fn from_bytes(mut bytes: &[u8]) -> Option<Model> {
        let policy = Weights::read(policy::SHAPE, &mut bytes)?.network();
        let critic = Weights::read(critic::SHAPE, &mut bytes)?.network();
        bytes.is_empty().then_some(Model { policy, critic })
    }

    /// Lets the policy play every seat until `tricks` are finished, and the critic judge the rest.
    pub fn play_out(&self, mut position: CompactPosition, tricks: usize, mut random: Random) -> Outcome {
        while !position.is_over() {
            if position.tricks_played >= tricks && critic::can_judge(&position) {
                return critic::estimate(&self.critic, &position);
            }
            position.play(policy::choices(&self.policy, &position, 1.0).pick(random.random()));
        }
        position.outcome()
    }
}
