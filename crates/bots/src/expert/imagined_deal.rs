//! One imagined deal at the moment of the choice, and what each move does to it.

use alkort_rules::{BySeat, Card, CardSet, Move, Opening, View};
use rand::seq::SliceRandom;

use super::assumptions::Assumptions;
use super::cards::PackCard;
use super::contradiction::Contradiction;
use super::knowledge::{Knowledge, REST};
use super::model::Random;
use super::opening::settle;
use super::pack::Pack;
use super::position::CompactPosition;
use super::sampler::Sampler;

#[derive(Clone, Copy)]
pub enum Action {
    Play(PackCard),
    /// Discarding a better card than need be.
    Waste(PackCard),
    /// A choice about the stock or the tribute.
    BeforePlay(Move),
}

pub enum ImaginedDeal {
    BeforePlay(&'static Pack, Opening),
    InPlay(CompactPosition),
}

impl ImaginedDeal {
    /// The deal that `sampler` now imagines.
    pub fn new(
        view: &View,
        known: &Knowledge,
        sampler: &Sampler<impl Assumptions>,
        random: &mut Random,
    ) -> Result<Self, Contradiction> {
        let (pack, piles) = (known.pack, &sampler.piles);
        if let Some(history) = &sampler.history {
            return Ok(ImaginedDeal::InPlay(history.position(piles)));
        }
        let mut stock: Vec<Card> = piles[REST].ascending().map(|card| pack.card(card)).collect();
        stock.shuffle(random);
        let held = BySeat::from_fn(|seat| {
            pack.player(seat).map_or(CardSet::EMPTY, |player| pack.card_set(piles[player]))
        });
        let opening = Opening::seen_in(view, held, &stock).ok_or(Contradiction::WrongChoice)?;
        Ok(ImaginedDeal::BeforePlay(pack, opening))
    }

    /// The position from which play goes on after `action`.
    #[inline]
    pub fn after(&self, action: Action) -> Result<CompactPosition, Contradiction> {
        match (self, action) {
            (&ImaginedDeal::BeforePlay(pack, opening), Action::BeforePlay(choice)) => {
                settle(pack, opening, Some(choice)).map_err(|_| Contradiction::WrongChoice)
            }
            (&ImaginedDeal::InPlay(mut position), Action::Play(card)) => {
                position.play(card);
                Ok(position)
            }
            // The policy takes every discard for its player's lowest, so a high one would pass for a fine
            // bluff. The others are shown the lowest instead, which leaves only the cost of the card.
            (&ImaginedDeal::InPlay(mut position), Action::Waste(card)) => {
                let (player, lowest) = (position.turn, position.discards().ascending().next());
                position.play(card);
                position.discarded[player] = lowest;
                Ok(position)
            }
            _ => Err(Contradiction::WrongChoice),
        }
    }
}
