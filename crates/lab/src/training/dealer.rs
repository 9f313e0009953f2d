//! Deals for self-play, with the stock and the tribute settled by rule of thumb.

use alkort_bots::expert::model::Random;
use alkort_bots::expert::opening::settle;
use alkort_bots::expert::pack::Pack;
use alkort_bots::expert::position::CompactPosition;
use alkort_rules::{BySeat, Card, CardSet, Game, HAND_SIZE, Move, Opening, Rules, Seat};
use rand::RngExt;
use rand::seq::SliceRandom;

/// The share of hands played with a tribute, or with each of the other rankings.
const VARIANT_SHARE: f64 = 0.08;

pub fn deal(game: Game, random: &mut Random) -> CompactPosition {
    let mut rules = Rules::new(game);
    for order in ["two-high", "reversed"] {
        if random.random_bool(VARIANT_SHARE) {
            rules = rules.with("ranking", order).unwrap_or(rules);
        }
    }
    let pack = Pack::of(rules);
    let mut cards: Vec<Card> = pack.all.ascending().map(|card| pack.card(card)).collect();
    cards.shuffle(random);
    let (dealt, stock) = cards.split_at(pack.players * HAND_SIZE);
    let mut held = BySeat([CardSet::EMPTY; 4]);
    for (&seat, hand) in game.seats().iter().zip(dealt.chunks(HAND_SIZE)) {
        held[seat] = hand.iter().copied().collect();
    }

    let (mut pope, mut first_move) = (None, None);
    if game.has_pope() && random.random_bool(VARIANT_SHARE) {
        let player = random.random_range(0..pack.players);
        let payer = pack.player_after(player, random.random_range(1..pack.players));
        (pope, first_move) = (Some(pack.seat(player)), Some(Move::Take(pack.seat(payer))));
    }
    // The seats are all alike to the networks, so North may as well lead unless the cards decide.
    let lets_north_lead = |&dealer: &Seat| game.first_leader(dealer, |_| ()) == Seat::North;
    let dealer = game.seats().iter().copied().find(lets_north_lead).expect("every seat can lead");
    settle(pack, Opening::new(rules, dealer, held, Some(stock), pope), first_move)
        .expect("the moves are legal")
}
