//! One game's pair of networks, and playing a deal out with them.

use alkort_rules::Game;
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use super::network::{Network, Weights};
use super::pack::count;
use super::table::{Outcome, Table};
use super::{critic, policy};

/// Quick, and the same on every platform.
pub type Random = Xoshiro256PlusPlus;

#[derive(Clone)]
pub struct Model {
    pub policy: Network,
    pub critic: Network,
}

impl Model {
    pub fn of(game: Game) -> &'static Model {
        super::networks::model_for(game).expect("a search checks this first")
    }

    pub fn from_bytes(mut bytes: &[u8]) -> Option<Model> {
        let policy = Weights::read(policy::SHAPE, &mut bytes)?.network();
        let critic = Weights::read(critic::SHAPE, &mut bytes)?.network();
        bytes.is_empty().then_some(Model { policy, critic })
    }

    /// Lets the policy play every seat until `tricks` are finished, and the critic judge the rest.
    pub fn play_out(&self, mut table: Table, tricks: usize, sharpness: f32, mut random: Random) -> Outcome {
        while !table.is_over() {
            let between_tricks = table.in_trick == 0 && table.undrawn == 0;
            // The last trick plays itself, which is both quicker and exact.
            if between_tricks && table.tricks_played >= tricks && count(table.hands[table.turn]) > 1 {
                return critic::estimate(&self.critic, &table);
            }
            table.play(policy::choices(&self.policy, &table, sharpness).pick(random.random()));
        }
        table.outcome()
    }
}
