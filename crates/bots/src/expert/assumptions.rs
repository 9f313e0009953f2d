//! What a search takes for granted about the players. `expert` assumes that all are much like itself; the
//! best response in the lab crate knows whom it plays.

use super::cards::PackCard;
use super::likelihood::{Predictability, chance_of_playing};
use super::model::{Model, Random};
use super::network::Network;
use super::position::{CompactPosition, Outcome};

pub trait Assumptions {
    /// The searcher's own policy, which decides close calls.
    fn own_policy(&self) -> &Network;

    /// The chance that another player, who is on turn, plays `card`.
    fn chance_of_playing(&self, position: &CompactPosition, card: PackCard) -> f32;

    /// Whether the title of Pope counts, and not only the hand's tricks.
    fn plays_for_title(&self) -> bool {
        true
    }

    /// How the hand ends, judged by playing on until `tricks` are finished.
    fn outcome(&self, position: CompactPosition, tricks: usize, luck: Random) -> Outcome;
}

impl Assumptions for Model {
    fn own_policy(&self) -> &Network {
        &self.policy
    }

    fn chance_of_playing(&self, position: &CompactPosition, card: PackCard) -> f32 {
        chance_of_playing(&self.policy, &Predictability::OF_ANYONE, position, card)
    }

    fn outcome(&self, position: CompactPosition, tricks: usize, luck: Random) -> Outcome {
        self.play_out(position, tricks, luck)
    }
}
