//! Turns a deal that fits a view into a match that has been played up to that view.
//!
//! The bots' sampler says where the cards lie. The rules then replay the hand, and a deal is used only if
//! the seat sees what it saw before.

use alkort_bots::BotError;
use alkort_bots::expert::fitting_deal::FittingDeal;
use alkort_bots::expert::model::Random;
use alkort_rules::{BySeat, Card, CardSet, Deal, Event, Match, Move, View};
use rand::seq::SliceRandom;

/// Nearly every deal is accepted, so a view that fails this often is one that no match could give.
const MOST_TRIES: usize = 1000;

/// `earlier` with one more hand, in which the view's seat has seen and holds what `view` says.
pub fn continued(earlier: &Match, view: &View, random: &mut Random) -> Result<Match, BotError> {
    for _ in 0..MOST_TRIES {
        let fitting = FittingDeal::sample(view, random)?;
        let mut origins = before_tribute(fitting.hands, &view.events);
        origins.shuffle(random);
        let replay = |origin: &Origin| replayed(earlier, view, &fitting, origin, &view.events);
        if let Some(played) = origins.iter().find_map(replay) {
            return Ok(played);
        }
    }
    Err(BotError::ImpossibleView)
}

/// A match whose only hand fits `view`. It can have no Pope, so the tribute is dealt as already paid.
pub fn single_hand(view: &View, random: &mut Random) -> Result<Match, BotError> {
    let fitting = FittingDeal::sample(view, random)?;
    let is_tribute = |event: &&Event| view.game().has_pope() && !matches!(event, Event::Play { .. });
    let events = &view.events[view.events.iter().take_while(is_tribute).count()..];
    let origin = Origin { hands: fitting.hands, given_back: Vec::new() };
    replayed(&Match::new(view.rules.with_first_pope(None)), view, &fitting, &origin, events)
        .ok_or(BotError::ImpossibleView)
}

/// The hands as dealt, and the cards that the Pope then gave in return, last first.
#[derive(Clone)]
struct Origin {
    hands: BySeat<CardSet>,
    given_back: Vec<Card>,
}

/// Every way to undo the tribute. A card that was not seen may be any that its receiver held.
fn before_tribute(hands: BySeat<CardSet>, events: &[Event]) -> Vec<Origin> {
    let mut origins = vec![Origin { hands, given_back: Vec::new() }];
    for &event in events.iter().rev() {
        let (Event::GiveHighest { seat, to, card }
        | Event::GiveSeven { seat, to, card }
        | Event::GiveBack { seat, to, card }) = event
        else {
            continue;
        };
        for later in std::mem::take(&mut origins) {
            for moved in later.hands[to].iter().filter(|&held| card.is_none_or(|seen| seen == held)) {
                let mut origin = later.clone();
                origin.hands[to] = origin.hands[to].without(moved);
                origin.hands[seat] = origin.hands[seat].with(moved);
                if matches!(event, Event::GiveBack { .. }) {
                    origin.given_back.push(moved);
                }
                origins.push(origin);
            }
        }
    }
    origins
}

/// `None` unless the rules accept every move, and the seat then has seen `events` and holds its cards.
fn replayed(
    earlier: &Match,
    view: &View,
    fitting: &FittingDeal,
    origin: &Origin,
    events: &[Event],
) -> Option<Match> {
    let hands = BySeat::from_fn(|seat| origin.hands[seat].iter().collect());
    let mut played = earlier.clone();
    played.start_hand(Deal::new(view.game(), view.dealer, &hands, Some(&fitting.stock)).ok()?).ok()?;
    let mut given_back = origin.given_back.iter().rev();
    for &event in events {
        let choice = match event {
            Event::Play { card, .. } => Move::Play(card),
            Event::Pass { .. } => Move::Pass,
            Event::Exchange { .. } => Move::Keep(fitting.kept?),
            Event::GiveHighest { seat, .. } => Move::Take(seat),
            Event::GiveBack { .. } => Move::Give(*given_back.next()?),
            _ => continue,
        };
        played.play(choice).ok()?;
    }
    let hand = played.current()?;
    let fits = hand.events_seen_by(view.seat) == events
        && hand.turn() == view.turn
        && hand.held(view.seat?) == view.hand.iter().copied().collect();
    fits.then_some(played)
}
