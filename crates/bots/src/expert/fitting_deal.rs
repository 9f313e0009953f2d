//! A deal that fits a view, for searches outside this crate. Unlike `expert`'s own imagined deals, it is not
//! weighed by how well it explains the cards played.

use alkort_rules::{BySeat, Card, CardSet, Event, View};
use rand::seq::SliceRandom;

use super::contradiction::Contradiction;
use super::knowledge::{KEPT, Knowledge, REST, STOCK, THROWN};
use super::model::{Model, Random};
use super::networks;
use super::sampler::Sampler;
use crate::BotError;

pub struct FittingDeal {
    /// Each seat's cards as dealt, except that the tribute so far has changed hands.
    pub hands: BySeat<CardSet>,
    /// The whole stock as dealt, top card first.
    pub stock: Vec<Card>,
    /// The card kept by whoever took the stock.
    pub kept: Option<Card>,
}

impl FittingDeal {
    /// The view's seat need not be on turn. Whether the cards were played legally is not checked.
    pub fn sample(view: &View, random: &mut Random) -> Result<FittingDeal, BotError> {
        sample(view, networks::model_for(view.game())?, random).map_err(|_| BotError::ImpossibleView)
    }
}

fn sample(view: &View, model: &Model, random: &mut Random) -> Result<FittingDeal, Contradiction> {
    let mut known = Knowledge::of(view)?;
    let pack = known.pack;
    // `Knowledge` notes a weak hand only once its holder has chosen, since `expert` is never asked sooner.
    if let Some(&Event::Weak { seat }) = view.events.last() {
        known.allowed[known.player(seat)?] -= pack.strong;
    }
    // With nobody on turn, the sampler does not weigh the play.
    let mut unweighed = view.clone();
    unweighed.turn = None;
    let mut sampler = Sampler::new(&unweighed, &known, model, random)?;
    sampler.advance(random);
    let mut piles = sampler.piles.map(|pile| pack.card_set(pile));

    let mut stock: Vec<Card> = piles[STOCK..KEPT].iter().copied().flatten().collect();
    if let Some(taker) = known.owners[KEPT] {
        stock.extend(piles[taker]);
        stock.shuffle(random);
        piles[taker] = piles[KEPT] | piles[THROWN];
    }
    let untouched = stock.len();
    stock.extend(piles[REST]);
    stock[untouched..].shuffle(random);
    let hands = BySeat::from_fn(|seat| pack.player(seat).map_or(CardSet::EMPTY, |player| piles[player]));
    Ok(FittingDeal { hands, stock, kept: piles[KEPT].first() })
}
