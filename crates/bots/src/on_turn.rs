//! What every level does first with the view of the seat on turn.

use std::cmp::Reverse;

use alkort_rules::{Move, Seat, View};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::BotError;

/// The view's seat, if it has a choice to make.
pub fn seat_on_turn(view: &View) -> Result<Seat, BotError> {
    let seat = view.seat.filter(|_| view.seat == view.turn && !view.legal.is_empty());
    let seat = seat.ok_or(BotError::NotOnTurn)?;
    let is_held = |choice: &Move| choice.card().is_none_or(|card| view.hand.contains(&card));
    let possible = view.game().seats().contains(&seat) && view.legal.iter().all(is_held);
    if possible { Ok(seat) } else { Err(BotError::ImpossibleView) }
}

/// The view with `hand` and `legal` strongest first, since the protocol leaves their order free.
pub(crate) fn in_order(view: &View) -> View {
    let ranking = view.rules.ranking();
    let mut view = view.clone();
    view.hand = ranking.sorted(view.hand.iter().copied().collect());
    view.legal.sort_unstable_by_key(|&choice| match choice {
        Move::Play(card) | Move::Keep(card) | Move::Give(card) => {
            (0, Reverse(ranking.strength(card)), card.index())
        }
        Move::Take(seat) => (1, Reverse(0), seat.index()),
        Move::Pass => (2, Reverse(0), 0),
    });
    view
}

/// Randomness from the seed and a view that is [`in_order`], the same on every platform.
pub(crate) fn random_for(view: &View, seed: u64) -> ChaCha8Rng {
    let seen = (view.seat, view.dealer, &view.hand, &view.events, view.past.len());
    let seen = serde_json::to_vec(&seen).expect("a view serializes");
    // FNV-1a, since the standard hashers differ between platforms and releases.
    let digest = seen.iter().fold(0xcbf2_9ce4_8422_2325_u64, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    random.set_stream(digest);
    random
}
