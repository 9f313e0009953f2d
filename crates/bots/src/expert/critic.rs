//! The learnt estimate of how an imagined deal will end, made between tricks with the stock used up.

use alkort_rules::Game;
use multiversion::multiversion;

use super::network::{Activations, Block, Inputs, Network, Question, Shape, exp_of_negative};
use super::pack::{count, descending};
use super::table::{Outcome, Table, side_sign};

const AGAINST_OPPONENTS: Block = Block::first(4 * 9, 16);
const AGAINST_ALL: Block = AGAINST_OPPONENTS.then(4, 40);
const SEVENS: Block = AGAINST_ALL.then(4, 5);
const SCORE: Block = SEVENS.then(10, 10);

const OUTPUT: Block = Block::first(3, 1);
const BY_OURS: Block = OUTPUT.then(3, 10);
const BY_THEIRS: Block = BY_OURS.then(3, 10);
const BY_SCORE: Block = BY_THEIRS.then(3, 100);

pub const SHAPE: Shape = Shape { inputs: SCORE.end(), outputs: BY_SCORE.end() };

/// The score as far as it bears on the tricks to come, for the side on lead.
#[inline(always)]
fn score(table: &Table) -> (usize, usize) {
    if table.pack.game.is_treikort() { (0, table.tricks_played) } else { table.score(table.turn) }
}

#[inline(always)]
pub fn inputs(table: &Table) -> Inputs {
    let pack = table.pack;
    let held = table.hands.iter().fold(0, |all, hand| all | hand);
    let mut inputs = Inputs::NONE;
    for steps in 0..pack.seats {
        let seat = table.after(table.turn, steps);
        let hand = table.hands[seat];
        let opponents = held & !hand & if pack.seats == 4 { !table.hands[seat ^ 2] } else { !0 };
        for (order, card) in descending(hand & !pack.sevens).enumerate() {
            inputs.push(AGAINST_OPPONENTS.at(steps * 9 + order, count(pack.beaten_by[card] & opponents)));
            inputs.push(AGAINST_ALL.at(steps, count(pack.above[card] & !table.gone)));
        }
        inputs.push(SEVENS.at(steps, count(hand & pack.sevens)));
    }
    let (ours, theirs) = score(table);
    inputs.push(SCORE.at(ours, theirs));
    inputs
}

#[inline(always)]
pub fn question(table: &Table, output: usize) -> Question {
    let (ours, theirs) = score(table);
    [
        OUTPUT.at(output, 0),
        BY_OURS.at(output, ours),
        BY_THEIRS.at(output, theirs),
        BY_SCORE.at(output, ours * 10 + theirs),
    ]
}

/// The network speaks of the tricks to come as the leader sees them; this adds those already won.
#[inline(always)]
pub fn read(network: &Network, activations: &Activations, table: &Table) -> Outcome {
    let mut outcome = [0.0; 3];
    if table.pack.game.is_treikort() {
        for steps in 0..3 {
            let seat = table.after(table.turn, steps);
            let par = count(table.hands[seat]) as f32 / 3.0;
            outcome[seat] =
                f32::from(table.won[seat]) + par + network.answer(activations, question(table, steps));
        }
        return outcome;
    }
    let (ours, theirs) = table.score(table.turn);
    let mut result = network.answer(activations, question(table, 0));
    if table.pack.game == Game::Alkort {
        let odds = exp_of_negative(-2.0 * result.abs());
        result = match table.has_majority() {
            true => 1f32.copysign(ours as f32 - theirs as f32),
            false => ((1.0 - odds) / (1.0 + odds)).copysign(result),
        };
    }
    let margin = ours as f32 - theirs as f32 + network.answer(activations, question(table, 1));
    [side_sign(table.turn) * result, side_sign(table.turn) * margin, 0.0]
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub fn estimate(network: &Network, table: &Table) -> Outcome {
    read(network, &network.activate(&inputs(table)), table)
}
