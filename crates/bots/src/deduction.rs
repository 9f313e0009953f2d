//! What the rules let a player deduce about the others' cards.
//!
//! `inference` builds rough odds on these facts for the rules of thumb and the hints, and the expert's
//! `knowledge` builds exact limits on a whole deal.

use alkort_rules::{Card, CardSet, Event, Ranking, Seat, View};

/// The cards that a player cannot have held if he showed or paid `card` as his highest.
pub(crate) fn shown_before(ranking: &Ranking, card: Card) -> CardSet {
    let outranks = |&other: &Card| ranking.highest(CardSet::EMPTY.with(card).with(other)) != Some(card);
    ranking.pack().iter().filter(outranks).collect()
}

/// The cards of which a weak hand has none, and any other hand at least one.
pub(crate) fn strong_cards(ranking: &Ranking) -> CardSet {
    ranking.pack().iter().filter(|&card| !ranking.is_weak(CardSet::EMPTY.with(card))).collect()
}

/// The players who are known not to be weak. Weak hands are announced in turn until one takes the stock,
/// so these are the players whose turn went by in silence.
pub(crate) fn known_not_weak(view: &View) -> impl Iterator<Item = Seat> {
    let game = view.game();
    let is_choosing = |seat| view.events.last() == Some(&Event::Weak { seat });
    let took_stock = |seat| {
        view.events.iter().any(|event| matches!(*event, Event::Exchange { seat: taker, .. } if taker == seat))
    };
    game.clockwise_from(game.left_of(view.dealer))
        .take_while(move |&seat| game.weak_hand_may_take_stock() && !is_choosing(seat) && !took_stock(seat))
        .filter(|&seat| !view.events.contains(&Event::Weak { seat }))
}
