//! The legal moves in groups that are interchangeable, and what each does to an imagined deal.

use alkort_rules::{Event, Move, Phase, View};
use rand::seq::SliceRandom;

use super::history::first_leader;
use super::knowledge::{KEPT, Knowledge, REST, number};
use super::model::{Model, Random};
use super::opening::{Opening, third_seat};
use super::pack::{Cards, Place, ascending, bit, count};
use super::policy;
use super::sampler::Sampler;
use super::table::Table;

/// The prior of keeping or giving a card that the rule of thumb would not.
const UNUSUAL: f32 = 0.01;

#[derive(Clone, Copy)]
pub enum Action {
    Play(Place),
    /// Discarding a better card than need be.
    Waste(Place),
    Keep(Place),
    DeclineStock,
    Take(usize),
    DeclineTribute,
    Give {
        card: Place,
        to: usize,
        ask_for_seven: bool,
    },
}

pub struct Group {
    /// The cheapest first.
    pub moves: Vec<Move>,
    pub action: Action,
    /// The policy's chance of playing so; `None` for [`Action::Waste`], which it never considers.
    pub prior: Option<f32>,
}

/// `None` unless the view's legal moves are those that the rules allow.
pub fn groups(view: &View, known: &Knowledge, sampler: &Sampler) -> Option<Vec<Group>> {
    let (game, pack) = (view.game(), known.pack);
    let single = |choice, action| Group { moves: vec![choice], action, prior: Some(1.0) };
    let by_class = |choice: fn(_) -> Move, action: &dyn Fn(Place) -> Action, usual: Place| {
        let firsts =
            ascending(known.hand).filter(|&card| known.hand & pack.equals[card] & (bit(card) - 1) == 0);
        let moves =
            |card: Place| ascending(known.hand & pack.equals[card]).map(|card| choice(pack.card(card)));
        firsts
            .map(|card| Group {
                moves: moves(card).collect(),
                action: action(card),
                prior: Some(if pack.equals[card] & bit(usual) != 0 { 1.0 } else { UNUSUAL }),
            })
            .collect::<Vec<_>>()
    };
    let mut groups = Vec::new();
    match view.phase() {
        Phase::Play => groups = card_groups(&sampler.history.as_ref()?.table(known, &sampler.piles), known),
        Phase::Stock if game.is_traditional_alkort() && known.hand & pack.strong == 0 => {
            (view.events.last() == Some(&Event::Weak { seat: view.seat? })).then_some(())?;
            groups = by_class(Move::Keep, &Action::Keep, pack.dearest(known.hand));
            groups.push(single(Move::Pass, Action::DeclineStock));
        }
        Phase::Tribute if game.is_treikort() && view.pope == view.seat => {
            for payer in game.clockwise_from(view.seat?).skip(1) {
                groups.push(single(Move::Take(payer), Action::Take(number(game, payer)?)));
            }
            groups.push(single(Move::Pass, Action::DeclineTribute));
        }
        Phase::Give { to } if known.pope == Some(known.seat) && Some(to) != view.seat => {
            let (to, ask_for_seven) = (number(game, to)?, view.events.len() == 1);
            (count(known.hand) == count(sampler.piles[to]) + 2).then_some(())?;
            groups = by_class(
                Move::Give,
                &|card| Action::Give { card, to, ask_for_seven },
                pack.cheapest(known.hand),
            );
        }
        _ => return None,
    }
    let settled =
        view.phase() == Phase::Play || known.sizes[KEPT] == 0 && sampler.piles[known.seat] == known.hand;
    let moves: Vec<Move> = groups.iter().flat_map(|group| group.moves.iter().copied()).collect();
    let agree = moves.len() == view.legal.len() && moves.iter().all(|choice| view.legal.contains(choice));
    (settled && agree).then_some(groups)
}

fn card_groups(table: &Table, known: &Knowledge) -> Vec<Group> {
    let pack = table.pack;
    let rivals = known.rivals() | table.rivals() & known.played;
    let choices = policy::choices(&Model::of(pack.game).policy, table, 1.0);
    let mut groups = Vec::new();
    let mut left = table.legal();
    while let Some(first) = ascending(left).next() {
        let alike = ascending(left).filter(|&card| pack.interchangeable(first, card, rivals));
        let alike = alike.fold(0, |set: Cards, card| set | bit(card));
        left &= !alike;
        let chances = (0..choices.len).filter(|&index| alike & bit(choices.cards[index]) != 0);
        let prior = chances.map(|index| choices.chances[index]).reduce(|sum, chance| sum + chance);
        groups.push(Group {
            moves: ascending(alike).map(|card| Move::Play(pack.card(card))).collect(),
            action: if prior.is_some() { Action::Play(first) } else { Action::Waste(first) },
            prior,
        });
    }
    groups
}

/// One imagined deal at the moment of the choice.
pub enum Moment {
    Play(Table),
    Opening { opening: Opening, seat: usize, leader: usize },
}

impl Moment {
    pub fn new(view: &View, known: &Knowledge, sampler: &Sampler, random: &mut Random) -> Option<Moment> {
        let piles = &sampler.piles;
        if let Some(history) = &sampler.history {
            return Some(Moment::Play(history.table(known, piles)));
        }
        let mut rest: Vec<u8> = ascending(piles[REST]).map(|card| card as u8).collect();
        rest.shuffle(random);
        let stock = rest.first_chunk().copied().unwrap_or_default();
        let opening = Opening { pack: known.pack, hands: known.hands(piles), stock, gone: 0 };
        Some(Moment::Opening { opening, seat: known.seat, leader: first_leader(view, known, piles)? })
    }

    pub fn after(&self, action: Action) -> Table {
        let (mut opening, seat, leader) = match *self {
            Moment::Play(mut table) => {
                match action {
                    Action::Play(card) => table.play(card),
                    Action::Waste(card) => waste(&mut table, card),
                    _ => {}
                }
                return table;
            }
            Moment::Opening { opening, seat, leader } => (opening, seat, leader),
        };
        match action {
            Action::Keep(card) => opening.take_stock(seat, card),
            Action::DeclineStock => {
                // The stock is offered clockwise from the first leader.
                let seats = opening.pack.seats;
                opening.offer_stock(
                    (1..seats).map(|steps| (seat + steps) % seats).take_while(|&next| next != leader),
                );
            }
            Action::Take(payer) => opening.pay_tribute(seat, payer),
            Action::Give { card, to, ask_for_seven } => {
                opening.hand_over(card, seat, to);
                if ask_for_seven {
                    opening.ask_for_seven(seat, third_seat(seat, to));
                }
            }
            Action::DeclineTribute | Action::Play(_) | Action::Waste(_) => {}
        }
        opening.begin(leader)
    }
}

/// The policy takes every discard for its player's lowest, so a high one would pass for a fine bluff.
/// The others are made to read it as the thrifty discard, which leaves only the cost of the card.
fn waste(table: &mut Table, card: Place) {
    let (seat, thrifty) = (table.turn, ascending(table.discards()).next());
    table.play(card);
    table.discarded[seat] = thrifty.map(|card| card as u8);
}
