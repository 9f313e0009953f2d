//! The legal moves in groups that are interchangeable, so that a search tries one move of each.

use alkort_rules::{Card, Event, Move, Phase, View};

use super::assumptions::Assumptions;
use super::cards::{PackCard, PackSet};
use super::contradiction::Contradiction;
use super::imagined_deal::Action;
use super::knowledge::{KEPT, Knowledge};
use super::network::Network;
use super::policy;
use super::position::CompactPosition;
use super::sampler::Sampler;

/// The prior of keeping or giving a card that the rule of thumb would not.
const UNUSUAL_PRIOR: f32 = 0.01;

pub struct MoveGroup {
    /// The lowest card first.
    pub moves: Vec<Move>,
    pub action: Action,
    /// The policy's chance of playing so; `None` for [`Action::Waste`], which it never considers.
    pub prior: Option<f32>,
}

/// It also checks that the view's legal moves are those that the rules allow.
pub fn move_groups(
    view: &View,
    known: &Knowledge,
    sampler: &Sampler<impl Assumptions>,
    policy: &Network,
) -> Result<Vec<MoveGroup>, Contradiction> {
    let groups = match &sampler.history {
        Some(history) => card_groups(&history.position(&sampler.piles), known, policy),
        None => opening_groups(view, known, sampler)?,
    };
    let moves: Vec<Move> = groups.iter().flat_map(|group| group.moves.iter().copied()).collect();
    if moves.len() != view.legal.len() || moves.iter().any(|choice| !view.legal.contains(choice)) {
        return Err(Contradiction::WrongChoice);
    }
    Ok(groups)
}

fn card_groups(position: &CompactPosition, known: &Knowledge, policy: &Network) -> Vec<MoveGroup> {
    let pack = position.pack;
    let card_to_beat = position.rivals() & known.played_cards;
    let rivals = known.rivals() | card_to_beat;
    let choices = policy::choices(policy, position, 1.0);
    let mut groups = Vec::new();
    let mut left = position.legal();
    while !left.is_empty() {
        let lowest = left.lowest();
        let alike = left.filter(|card| pack.interchangeable(lowest, card, rivals));
        left -= alike;
        let prior = choices.chances_of(alike).reduce(|sum, chance| sum + chance);
        groups.push(MoveGroup {
            moves: alike.ascending().map(|card| Move::Play(pack.card(card))).collect(),
            action: if prior.is_some() { Action::Play(lowest) } else { Action::Waste(lowest) },
            prior,
        });
    }
    groups
}

fn opening_groups(
    view: &View,
    known: &Knowledge,
    sampler: &Sampler<impl Assumptions>,
) -> Result<Vec<MoveGroup>, Contradiction> {
    let (pack, hand, me) = (known.pack, known.my_hand, known.pack.seat(known.me));
    if known.owners[KEPT].is_some() || sampler.piles[known.me] != hand {
        return Err(Contradiction::WrongChoice);
    }
    let alone =
        |choice| MoveGroup { moves: vec![choice], action: Action::BeforePlay(choice), prior: Some(1.0) };
    match view.phase() {
        Phase::Stock
            if view.events.last() == Some(&Event::Weak { seat: me }) && !hand.overlaps(pack.strong) =>
        {
            let mut groups = groups_of_equals(known, Move::Keep, pack.best_to_keep(hand));
            groups.push(alone(Move::Pass));
            Ok(groups)
        }
        Phase::Tribute if pack.game.has_pope() && view.pope == Some(me) => {
            Ok(pack.game.clockwise_from(me).skip(1).map(Move::Take).chain([Move::Pass]).map(alone).collect())
        }
        Phase::Give { to } if known.tribute.pope == Some(known.me) && to != me => {
            // The Pope has one card too many, and the payer one too few.
            if hand.len() != sampler.piles[known.player(to)?].len() + 2 {
                return Err(Contradiction::WrongNumberOfCards);
            }
            Ok(groups_of_equals(known, Move::Give, pack.best_to_give(hand)))
        }
        _ => Err(Contradiction::WrongChoice),
    }
}

/// A group for each class of cards in the hand. `usual` is the card that the rule of thumb would name.
fn groups_of_equals(known: &Knowledge, choice: fn(Card) -> Move, usual: PackCard) -> Vec<MoveGroup> {
    let (pack, hand) = (known.pack, known.my_hand);
    let group = |equals: PackSet| {
        let moves: Vec<Move> = equals.ascending().map(|card| choice(pack.card(card))).collect();
        let prior = if equals.contains(usual) { 1.0 } else { UNUSUAL_PRIOR };
        MoveGroup { action: Action::BeforePlay(moves[0]), moves, prior: Some(prior) }
    };
    let lowest_of_classes = hand.filter(|card| (hand & pack.equals[card]).lowest() == card);
    lowest_of_classes.ascending().map(|card| group(hand & pack.equals[card])).collect()
}
