//! The learnt way of playing: how likely the player on turn is to choose each card, from what he knows.

use alkort_rules::Game;
use multiversion::multiversion;

use super::network::{Activations, Block, Inputs, Network, Question, Shape, exp_of_negative, larger};
use super::pack::{CLASSES, Cards, Place, ascending, bit, count, descending, lowest};
use super::table::Table;

// Cards are described by how many unseen ones are better, which carries over between rankings.
const STANDING: Block = Block::first(9, 30);
const HOLDING: Block = STANDING.then(CLASSES, 3);
const SEVENS: Block = HOLDING.then(5, 5);
const SCORE: Block = SEVENS.then(9, 9);
const HAND_LENGTH: Block = SCORE.then(1, 11);
const THREATS: Block = HAND_LENGTH.then(SITUATIONS, 24);
const TAKERS: Block = THREATS.then(SITUATIONS, 7);
const UNSEEN: Block = TAKERS.then(3, 24);
const SHOWN: Block = UNSEEN.then(4 * 3, 8);
const DISCARDED: Block = SHOWN.then(3, 18);
const DUCKED: Block = DISCARDED.then(3, 16);

const CARD_STANDING: Block = Block::first(4 * 3, 24);
const CARD_ORDER: Block = CARD_STANDING.then(SITUATIONS * 3, 6);
const CARD_CLASS: Block = CARD_ORDER.then(CLASSES * 2, 4);
const CARD_IN_HAND: Block = CARD_CLASS.then(4 * 3, 9);

pub const SHAPE: Shape = Shape { inputs: DUCKED.end(), outputs: CARD_IN_HAND.end() };

/// On lead, or following with each of the earlier cards winning.
const SITUATIONS: usize = 7;
pub const MOST_CHOICES: usize = 9;

/// The cards worth considering, lowest first, and the chance of each.
pub struct Choices {
    pub cards: [Place; MOST_CHOICES],
    pub chances: [f32; MOST_CHOICES],
    pub len: usize,
}

impl Choices {
    /// The card that a number between 0 and 1 falls on.
    #[inline(always)]
    pub fn pick(&self, mut lot: f32) -> Place {
        let mut index = 0;
        for chance in &self.chances[..self.len - 1] {
            lot -= chance;
            index += usize::from(lot >= 0.0);
        }
        self.cards[index]
    }
}

/// A seven, the lowest card that loses, and the lowest of each run of cards that take the trick over.
#[inline(always)]
pub fn candidates(table: &Table) -> Cards {
    let (pack, legal, rivals) = (table.pack, table.legal(), table.rivals());
    let first = |cards: Cards| cards & cards.wrapping_neg();
    let plain = legal & !pack.sevens;
    let mut chosen = first(legal & pack.sevens) | first(table.discards()) | first(plain & table.takers);
    let mut below = lowest(plain & table.takers);
    for card in ascending(plain & table.takers & !chosen) {
        chosen |= Cards::from(!pack.interchangeable(below, card, rivals)) << card;
        below = card;
    }
    chosen
}

#[inline(always)]
fn situation(table: &Table) -> usize {
    let back = table.after(table.turn, table.pack.seats - table.winner);
    [0, 0, 1, 3][table.in_trick & 3] + back
}

/// Reads only the mover's own hand and what he has seen.
#[inline(always)]
pub fn inputs(table: &Table) -> Inputs {
    let (pack, seat, unseen) = (table.pack, table.turn, table.unseen());
    let (hand, situation) = (table.hands[seat], situation(table));
    let better = |card: Place| count(pack.above[card] & unseen);
    let mut inputs = Inputs::NONE;
    for (order, card) in descending(hand & !pack.sevens).enumerate() {
        inputs.push(STANDING.at(order, better(card)));
        let equals = hand & pack.equals[card];
        if lowest(equals) == card {
            inputs.push(HOLDING.at(pack.class[card].into(), count(equals) - 1));
        }
    }
    inputs.push(SEVENS.at(count(hand & pack.sevens), count(unseen & pack.sevens)));
    inputs.push(HAND_LENGTH.at(0, table.tricks_played));
    if !pack.game.is_treikort() {
        let (ours, theirs) = table.score(seat);
        inputs.push(SCORE.at(ours, theirs));
    }
    inputs.push(THREATS.at(situation, count(table.takers & unseen)));
    inputs.push(TAKERS.at(situation, count(table.takers & hand)));
    let middling = !(pack.tops | pack.rubbish | pack.sevens);
    for (kind, band) in [pack.tops, middling, pack.rubbish].into_iter().enumerate() {
        inputs.push(UNSEEN.at(kind, count(band & unseen)));
    }
    for steps in 0..pack.seats {
        let other = table.after(seat, steps);
        if pack.game == Game::Alkort || pack.seats == 4 && steps % 2 == 0 {
            let card = usize::from(table.shown[other]);
            let held = table.gone & bit(card) == 0;
            let state = usize::from(held) + usize::from(held && table.takers & bit(card) != 0);
            inputs.push(SHOWN.at(steps * 3 + state, count(pack.above[card] & !table.gone)));
        }
        if steps > 0 {
            if let Some(card) = table.discarded[other] {
                inputs.push(DISCARDED.at(steps - 1, pack.class[usize::from(card)].into()));
            }
            if let Some(card) = table.ducked[other] {
                inputs.push(DUCKED.at(steps - 1, better(card.into())));
            }
        }
    }
    inputs
}

#[inline(always)]
pub fn question(table: &Table, candidates: Cards, card: Place) -> Question {
    let (pack, unseen) = (table.pack, table.unseen());
    let takes = usize::from(table.takers & bit(card) != 0);
    let kind = if pack.is_seven(card) { 2 } else { takes };
    let cheaper = count(candidates & table.takers & !pack.sevens & (bit(card) - 1));
    [
        CARD_STANDING.at(table.in_trick * 3 + kind, count(pack.above[card] & unseen)),
        CARD_ORDER.at(situation(table) * 3 + kind, cheaper),
        CARD_CLASS.at(usize::from(pack.class[card]) * 2 + takes, count(pack.equals[card] & unseen)),
        CARD_IN_HAND.at(table.in_trick * 3 + kind, count(pack.above[card] & table.hands[table.turn])),
    ]
}

/// A `sharpness` of 1 gives the chances as learnt; more favours the likeliest card.
#[inline(always)]
pub fn weigh(
    network: &Network,
    activations: &Activations,
    table: &Table,
    cards: Cards,
    sharpness: f32,
) -> Choices {
    let mut choices = Choices { cards: [0; MOST_CHOICES], chances: [0.0; MOST_CHOICES], len: count(cards) };
    let mut best = f32::MIN;
    for (index, card) in ascending(cards).enumerate() {
        let score = network.answer(activations, question(table, cards, card));
        (choices.cards[index], choices.chances[index]) = (card, score);
        best = larger(best, score);
    }
    let mut total = 0.0;
    for chance in &mut choices.chances[..choices.len] {
        *chance = exp_of_negative((*chance - best) * sharpness);
        total += *chance;
    }
    choices.chances = choices.chances.map(|chance| chance / total);
    choices
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub fn choices(network: &Network, table: &Table, sharpness: f32) -> Choices {
    let cards = candidates(table);
    if count(cards) == 1 {
        return Choices { cards: [lowest(cards); MOST_CHOICES], chances: [1.0; MOST_CHOICES], len: 1 };
    }
    weigh(network, &network.activate(&inputs(table)), table, cards, sharpness)
}
