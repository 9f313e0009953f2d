//! The networks in training.

use alkort_bots::expert::model::{Model, Random};

use super::optimiser::Optimiser;

pub(super) struct Learner {
    /// The networks as they stood after the last step, which play the hands.
    pub model: Model,
    pub policy: Optimiser,
    pub critic: Optimiser,
    pub random: Random,
}
