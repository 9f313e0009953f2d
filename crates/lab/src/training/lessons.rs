//! What the policy and the critic learn from one turn in which every candidate card is tried.

use alkort_bots::expert::critic;
use alkort_bots::expert::network::Network;
use alkort_bots::expert::policy::{self, Choices, MOST_CHOICES};
use alkort_bots::expert::position::{CompactPosition, Outcome, side_sign};

use super::optimiser::Optimiser;

/// How strongly every card is drawn toward an even chance, as a share of the temperature.
const PULL: f32 = 0.1;

/// Moves the policy toward the cards for which `outcome_of` the next position is better. It returns the
/// policy's choices, and the outcome to expect from them.
#[inline(always)]
pub fn teach_policy(
    optimiser: &mut Optimiser,
    network: &Network,
    position: &CompactPosition,
    temperature: f32,
    outcome_of: impl Fn(CompactPosition) -> Outcome,
) -> (Choices, Outcome) {
    let cards = policy::candidates(position);
    let inputs = policy::inputs(position);
    let activations = network.activate(&inputs);
    let choices = policy::weigh(network, &activations, position, cards, 1.0);

    let mut expected: Outcome = [0.0; 3];
    let mut gradients = [([0; 4], 0.0); MOST_CHOICES];
    let gradients = &mut gradients[..choices.len];
    for ((gradient, card), chance) in gradients.iter_mut().zip(choices.cards).zip(choices.chances) {
        let mut next = *position;
        next.play(card);
        let outcome = outcome_of(next);
        let worth = position.utility(outcome, position.turn) - temperature * chance.ln();
        *gradient = (policy::question(position, cards, card), worth);
        expected = std::array::from_fn(|part| expected[part] + chance * outcome[part]);
    }
    let average: f32 = gradients.iter().zip(choices.chances).map(|((_, worth), chance)| worth * chance).sum();
    for ((_, gradient), chance) in gradients.iter_mut().zip(choices.chances) {
        // The gradient fades with a card's chance, so without the pull an unlikely card would stay unlikely.
        let pull = PULL * temperature * (1.0 / choices.len as f32 - chance);
        *gradient = chance * (*gradient - average) + pull;
    }
    optimiser.add_gradients(&inputs, &activations, gradients);
    (choices, expected)
}

#[inline(always)]
pub fn teach_critic(
    optimiser: &mut Optimiser,
    network: &Network,
    position: &CompactPosition,
    target: Outcome,
) {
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
