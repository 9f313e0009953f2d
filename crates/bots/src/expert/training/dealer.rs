//! Deals for self-play, with the stock and the tribute settled by rule of thumb.

use alkort_rules::{Game, HAND_SIZE, Rules};
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::expert::model::Random;
use crate::expert::opening::Opening;
use crate::expert::pack::{Pack, bit, count};
use crate::expert::table::Table;

/// The share of hands played with a tribute, or with each of the other rankings.
const VARIANTS: f64 = 0.08;

pub fn deal(game: Game, random: &mut Random) -> Table {
    let mut rules = Rules::new(game);
    for order in ["two-high", "reversed"] {
        if random.random_bool(VARIANTS) {
            rules = rules.with("ranking", order).unwrap_or(rules);
        }
    }
    let pack = Pack::of(rules);
    let mut cards: Vec<u8> = (0..count(pack.all) as u8).collect();
    cards.shuffle(random);
    let (dealt, stock) = cards.split_at(pack.seats * HAND_SIZE);
    let mut opening = Opening { pack, hands: [0; 4], stock: [0; 8], gone: 0 };
    for (index, &card) in dealt.iter().enumerate() {
        opening.hands[index / HAND_SIZE] |= bit(card.into());
    }
    opening.stock.iter_mut().zip(stock).for_each(|(place, &card)| *place = card);

    let mut leader = 0;
    if game == Game::Alkort {
        let class = |seat: usize| pack.class[pack.shown_from(opening.hands[seat])];
        leader = (0..4).rev().max_by_key(|&seat| class(seat)).unwrap_or(0);
    } else if game.is_traditional_alkort() {
        opening.offer_stock(0..pack.seats);
    } else if random.random_bool(VARIANTS) {
        let pope = random.random_range(0..3);
        opening.pay_tribute(pope, (pope + random.random_range(1..3)) % 3);
    }
    opening.begin(leader)
}
