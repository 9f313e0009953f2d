//! The learnt way of playing: how likely the player on turn is to choose each card, from what he knows.

use multiversion::multiversion;

use super::cards::{PackCard, PackSet};
use super::network::{Activations, Block, Inputs, Network, Question, Shape, exp_of_negative, larger};
use super::pack::CLASSES;
use super::position::CompactPosition;

// The inputs. A card is mostly described by how many unseen cards are better, which carries over from
// one ranking to another. Changing any block means training again.

/// For each card held, from the best down: the better cards unseen.
const HELD_CARD: Block = Block::first(9, 30);
/// For each class: how many of it are held.
const HELD_CLASS: Block = HELD_CARD.then(CLASSES, 3);
/// Sevens held, and sevens unseen.
const SEVENS: Block = HELD_CLASS.then(5, 5);
/// Our tricks, and theirs.
const SCORE: Block = SEVENS.then(9, 9);
const TRICKS_PLAYED: Block = SCORE.then(1, 11);
/// For the state of the trick: how many unseen cards would take it over, and how many held ones.
const UNSEEN_TAKERS: Block = TRICKS_PLAYED.then(TRICK_STATES, 24);
const HELD_TAKERS: Block = UNSEEN_TAKERS.then(TRICK_STATES, 7);
/// How many top cards, middle cards and rubbish cards are unseen.
const UNSEEN: Block = HELD_TAKERS.then(3, 24);
/// For each player's shown card, and whether it is gone, held, or held and able to take this trick: the
/// better cards not gone.
const SHOWN: Block = UNSEEN.then(4 * 3, 8);
/// For each other player: the class of his last discard, and the better cards unseen than one he left unbeaten.
const DISCARDED: Block = SHOWN.then(3, 18);
const LEFT_UNBEATEN: Block = DISCARDED.then(3, 16);

// The question about one candidate card, which loses the trick, takes it over, or is a seven.

const BETTER_UNSEEN: Block = Block::first(4 * 3, 24);
const CHEAPER_TAKERS: Block = BETTER_UNSEEN.then(TRICK_STATES * 3, 6);
const EQUALS_UNSEEN: Block = CHEAPER_TAKERS.then(CLASSES * 2, 4);
const BETTER_HELD: Block = EQUALS_UNSEEN.then(4 * 3, 9);

pub const SHAPE: Shape = Shape { inputs: LEFT_UNBEATEN.end(), outputs: BETTER_HELD.end() };

/// On lead, or following one, two or three cards with any one of them winning.
const TRICK_STATES: usize = 7;
pub const MOST_CHOICES: usize = 9;

/// The cards worth considering, lowest first, and the chance of each.
pub struct Choices {
    pub cards: [PackCard; MOST_CHOICES],
    pub chances: [f32; MOST_CHOICES],
    pub len: usize,
}

impl Choices {
    /// The card that a number between 0 and 1 falls on.
    #[inline(always)]
    pub fn pick(&self, mut lot: f32) -> PackCard {
        let mut index = 0;
        for chance in &self.chances[..self.len - 1] {
            lot -= chance;
            index += usize::from(lot >= 0.0);
        }
        self.cards[index]
    }

    /// The chance of each of `cards` that is considered.
    #[inline(always)]
    pub fn chances_of(&self, cards: PackSet) -> impl Iterator<Item = f32> {
        (0..self.len).filter(move |&index| cards.contains(self.cards[index])).map(|index| self.chances[index])
    }
}

/// The cards worth considering: a seven, the lowest card that loses, and the lowest of each group of
/// interchangeable cards that take the trick over.
#[inline(always)]
pub fn candidates(position: &CompactPosition) -> PackSet {
    let (pack, legal, rivals) = (position.pack, position.legal(), position.rivals());
    let takers = (legal - pack.sevens) & position.takers;
    let mut chosen =
        (legal & pack.sevens).only_lowest() | position.discards().only_lowest() | takers.only_lowest();
    let mut next_lower = takers.lowest();
    for card in (takers - chosen).ascending() {
        chosen |= PackSet::of_if(card, !pack.interchangeable(next_lower, card, rivals));
        next_lower = card;
    }
    chosen
}

/// Which of the [`TRICK_STATES`] the trick is in.
#[inline(always)]
fn trick_state(position: &CompactPosition) -> usize {
    const STATES_BEFORE: [usize; 4] = [0, 0, 1, 3];
    let steps_from_winner = position.player_in(position.pack.players - position.winner);
    STATES_BEFORE[position.in_trick % 4] + steps_from_winner
}

/// Reads only the hand of the player on turn, and what he has seen.
#[inline(always)]
pub fn inputs(position: &CompactPosition) -> Inputs {
    let (pack, hand, unseen) = (position.pack, position.hand(), position.unseen());
    let better_unseen = |card: PackCard| (pack.above[card] & unseen).len();
    let mut inputs = Inputs::NONE;
    for (order, card) in (hand - pack.sevens).descending().enumerate() {
        inputs.push(HELD_CARD.at(order, better_unseen(card)));
        let equals = hand & pack.equals[card];
        if equals.lowest() == card {
            inputs.push(HELD_CLASS.at(pack.class[card].into(), equals.len() - 1));
        }
    }
    inputs.push(SEVENS.at((hand & pack.sevens).len(), (unseen & pack.sevens).len()));
    inputs.push(TRICKS_PLAYED.at(0, position.tricks_played));
    if !pack.game.tricks_score() {
        let (ours, theirs) = position.score(position.turn);
        inputs.push(SCORE.at(ours, theirs));
    }
    let state = trick_state(position);
    inputs.push(UNSEEN_TAKERS.at(state, (position.takers & unseen).len()));
    inputs.push(HELD_TAKERS.at(state, (position.takers & hand).len()));
    let middle = pack.all - pack.tops - pack.rubbish - pack.sevens;
    for (kind, cards) in [pack.tops, middle, pack.rubbish].into_iter().enumerate() {
        inputs.push(UNSEEN.at(kind, (cards & unseen).len()));
    }
    for steps in 0..pack.players {
        let player = position.player_in(steps);
        let is_own_side = steps % 2 == 0;
        if pack.game.shows_to_all() || (pack.game.shows_to_partner() && is_own_side) {
            let card = position.shown[player];
            let held = !position.gone.contains(card);
            let threat = usize::from(held) + usize::from(held && position.takers.contains(card));
            inputs.push(SHOWN.at(steps * 3 + threat, (pack.above[card] - position.gone).len()));
        }
        if steps > 0 {
            if let Some(card) = position.discarded[player] {
                inputs.push(DISCARDED.at(steps - 1, pack.class[card].into()));
            }
            if let Some(card) = position.left_unbeaten[player] {
                inputs.push(LEFT_UNBEATEN.at(steps - 1, better_unseen(card)));
            }
        }
    }
    inputs
}

/// Asks how good it is to play `card`, one of `candidates`.
#[inline(always)]
pub fn question(position: &CompactPosition, candidates: PackSet, card: PackCard) -> Question {
    let (pack, unseen) = (position.pack, position.unseen());
    let takes = usize::from(position.takers.contains(card));
    let kind = if pack.sevens.contains(card) { 2 } else { takes };
    let cheaper_takers = (candidates - pack.sevens) & position.takers & PackSet::below(card);
    [
        BETTER_UNSEEN.at(position.in_trick * 3 + kind, (pack.above[card] & unseen).len()),
        CHEAPER_TAKERS.at(trick_state(position) * 3 + kind, cheaper_takers.len()),
        EQUALS_UNSEEN.at(usize::from(pack.class[card]) * 2 + takes, (pack.equals[card] & unseen).len()),
        BETTER_HELD.at(position.in_trick * 3 + kind, (pack.above[card] & position.hand()).len()),
    ]
}

/// Turns the network's answers into chances, by softmax. A `sharpness` of 1 gives them as learnt, and
/// less evens them out.
#[inline(always)]
pub fn weigh(
    network: &Network,
    activations: &Activations,
    position: &CompactPosition,
    candidates: PackSet,
    sharpness: f32,
) -> Choices {
    let mut choices =
        Choices { cards: Default::default(), chances: [0.0; MOST_CHOICES], len: candidates.len() };
    let mut best = f32::MIN;
    for (index, card) in candidates.ascending().enumerate() {
        let score = network.answer(activations, question(position, candidates, card));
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

/// The chance of each card that the player on turn would consider.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub fn choices(network: &Network, position: &CompactPosition, sharpness: f32) -> Choices {
    let cards = candidates(position);
    if cards.len() == 1 {
        return Choices { cards: [cards.lowest(); MOST_CHOICES], chances: [1.0; MOST_CHOICES], len: 1 };
    }
    weigh(network, &network.activate(&inputs(position)), position, cards, sharpness)
}
