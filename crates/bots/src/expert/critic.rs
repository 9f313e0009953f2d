//! The learnt estimate of how an imagined deal will end. Unlike the policy, it sees every hand.

use alkort_rules::Scoring;
use multiversion::multiversion;

use super::cards::PackSet;
use super::network::{Activations, Block, Inputs, Network, Question, Shape, exp_of_negative};
use super::pack::partner;
use super::position::{CompactPosition, Outcome, side_sign};

// The inputs. Players are counted from the leader. Changing any block means training again.

/// For each card of each player: how many of his opponents' cards beat it.
const BEATEN_BY_OPPONENTS: Block = Block::first(4 * 9, 16);
/// For each player, once for each of his cards: how many better ones are not gone.
const BETTER_CARDS: Block = BEATEN_BY_OPPONENTS.then(4, 40);
const SEVENS: Block = BETTER_CARDS.then(4, 5);
const SCORE: Block = SEVENS.then(10, 10);

// The question: which of three outputs is wanted, and at what score.

const OUTPUT: Block = Block::first(3, 1);
const BY_OURS: Block = OUTPUT.then(3, 10);
const BY_THEIRS: Block = BY_OURS.then(3, 10);
const BY_SCORE: Block = BY_THEIRS.then(3, 100);

pub const SHAPE: Shape = Shape { inputs: SCORE.end(), outputs: BY_SCORE.end() };

/// Whether the critic is asked about such a position: between tricks, with nothing left to draw. The last
/// trick is played instead, which is both quicker and exact.
#[inline(always)]
pub fn can_judge(position: &CompactPosition) -> bool {
    position.in_trick == 0 && position.undrawn == 0 && position.hand().len() > 1
}

/// The score as far as it bears on the tricks to come, for the side on lead.
#[inline(always)]
fn score(position: &CompactPosition) -> (usize, usize) {
    if position.pack.game.tricks_score() {
        (0, position.tricks_played)
    } else {
        position.score(position.turn)
    }
}

#[inline(always)]
pub fn inputs(position: &CompactPosition) -> Inputs {
    let pack = position.pack;
    let all_hands = position.hands.iter().fold(PackSet::EMPTY, |all, &hand| all | hand);
    let mut inputs = Inputs::NONE;
    for steps in 0..pack.players {
        let player = position.player_in(steps);
        let hand = position.hands[player];
        let partners = if pack.has_partners() { position.hands[partner(player)] } else { PackSet::EMPTY };
        let opponents = all_hands - hand - partners;
        for (order, card) in (hand - pack.sevens).descending().enumerate() {
            inputs.push(BEATEN_BY_OPPONENTS.at(steps * 9 + order, (pack.beaten_by[card] & opponents).len()));
            inputs.push(BETTER_CARDS.at(steps, (pack.above[card] - position.gone).len()));
        }
        inputs.push(SEVENS.at(steps, (hand & pack.sevens).len()));
    }
    let (ours, theirs) = score(position);
    inputs.push(SCORE.at(ours, theirs));
    inputs
}

/// Where tricks score, `output` is a player, counted from the leader. Otherwise 0 asks for the leader's
/// side's points, and 1 for its margin in tricks.
#[inline(always)]
pub fn question(position: &CompactPosition, output: usize) -> Question {
    let (ours, theirs) = score(position);
    [
        OUTPUT.at(output, 0),
        BY_OURS.at(output, ours),
        BY_THEIRS.at(output, theirs),
        BY_SCORE.at(output, ours * 10 + theirs),
    ]
}

/// The network speaks of the tricks to come as the leader sees them; this adds those already won.
#[inline(always)]
pub fn read(network: &Network, activations: &Activations, position: &CompactPosition) -> Outcome {
    let scoring = position.pack.game.scoring();
    if scoring == Scoring::EachTrick {
        let mut outcome = [0.0; 3];
        for steps in 0..3 {
            let player = position.player_in(steps);
            let even_share = position.hands[player].len() as f32 / 3.0;
            let beyond_share = network.answer(activations, question(position, steps));
            outcome[player] = f32::from(position.won[player]) + even_share + beyond_share;
        }
        return outcome;
    }
    let (ours, theirs) = position.score(position.turn);
    let ahead_by = ours as f32 - theirs as f32;
    let answer = network.answer(activations, question(position, 0));
    let points = match scoring {
        Scoring::Majority if position.is_decided() => 1f32.copysign(ahead_by),
        Scoring::Majority => tanh(answer),
        _ => answer,
    };
    let margin = ahead_by + network.answer(activations, question(position, 1));
    [side_sign(position.turn) * points, side_sign(position.turn) * margin, 0.0]
}

/// Squeezes any number to between -1 and 1, in the same way on every platform.
#[inline(always)]
fn tanh(x: f32) -> f32 {
    let odds = exp_of_negative(-2.0 * x.abs());
    ((1.0 - odds) / (1.0 + odds)).copysign(x)
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub fn estimate(network: &Network, position: &CompactPosition) -> Outcome {
    read(network, &network.activate(&inputs(position)), position)
}
