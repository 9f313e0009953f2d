//! Deals again the cards that one seat has not seen. Tests in other crates include this file by path.
//!
//! It decides what a seat has seen from the open hand and the rules, without asking for a view, so a
//! view that shows too much differs between a match and its redeal.

use alkort_rules::{BySeat, Card, CardSet, Deal, Event, Game, Hand, Match, Move, Seat};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

const SWAPS_TRIED: usize = 120;

/// A match that `viewer`, or a spectator, cannot tell from `played`: unseen cards of the last hand lie
/// elsewhere, and others may have kept or given other cards in secret.
pub fn redeal(played: &Match, viewer: Option<Seat>, seed: u64) -> Match {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let seen = witnessed(played.current().expect("a hand was dealt"), viewer);
    let mut redealt = played.clone();
    for _ in 0..SWAPS_TRIED {
        match with_two_swapped(&redealt, viewer, &mut random) {
            Some(other) if witnessed(other.current().unwrap(), viewer) == seen => redealt = other,
            _ => {}
        }
    }
    redealt
}

/// Replays the last hand with two cards of the deal changing places, if its play is still legal.
fn with_two_swapped(played: &Match, viewer: Option<Seat>, random: &mut ChaCha8Rng) -> Option<Match> {
    let (rules, hand) = (played.rules(), played.current()?);
    let pack: Vec<Card> = rules.ranking().pack().iter().collect();
    let (one, other) = (pick(&pack, random), pick(&pack, random));
    let swap =
        |card| [(one, other), (other, one)].iter().find(|pair| pair.0 == card).map_or(card, |pair| pair.1);

    let deal = hand.deal();
    let hands = BySeat::from_fn(|seat| deal.hands()[seat].iter().map(swap).collect());
    let stock: Option<Vec<Card>> = deal.stock().map(|stock| stock.iter().copied().map(swap).collect());
    let mut replayed = played.first_hands(played.hands().len() - 1);
    replayed.start_hand(Deal::new(rules.game(), deal.dealer(), &hands, stock.as_deref()).ok()?).ok()?;
    for &choice in hand.moves() {
        let choice = match choice {
            _ if replayed.turn() == viewer => choice,
            Move::Keep(_) | Move::Give(_) if random.next_u32().is_multiple_of(4) => {
                pick(&replayed.legal_moves(), random)
            }
            Move::Give(card) => Move::Give(swap(card)),
            _ => choice,
        };
        replayed.play(choice).ok()?;
    }
    Some(replayed)
}

fn pick<T: Copy>(items: &[T], random: &mut ChaCha8Rng) -> T {
    items[random.next_u32() as usize % items.len()]
}

/// All that `viewer` has perceived of a hand: his cards as dealt and now, whose turn it is, and each
/// event with its card rubbed out unless it passed before his eyes.
fn witnessed(hand: &Hand, viewer: Option<Seat>) -> (Option<[CardSet; 2]>, Option<Seat>, Vec<Event>) {
    let game = hand.deal().game();
    let mut events = hand.events().to_vec();
    for event in &mut events {
        let (card, eyes) = match event {
            Event::Show { seat, card } if game == Game::AlkortTraditional => {
                (card, [*seat, game.left_of(game.left_of(*seat))])
            }
            Event::Draw { seat, card } => (card, [*seat; 2]),
            Event::GiveHighest { seat, to, card }
            | Event::GiveSeven { seat, to, card }
            | Event::GiveBack { seat, to, card } => (card, [*seat, *to]),
            _ => continue,
        };
        if !eyes.map(Some).contains(&viewer) {
            *card = None;
        }
    }
    (viewer.map(|seat| [hand.deal().hands()[seat], hand.held(seat)]), hand.turn(), events)
}
