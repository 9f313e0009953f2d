//! OpenSpiel's information state: a text that is the same for two matches only if a seat cannot tell them apart.

use alkort_rules::{Match, Seat};

/// A line for each hand. A finished hand is open, so it is given whole.
pub fn information_state(played: &Match, seat: Seat) -> String {
    let mut text = seat.to_string();
    for hand in played.hands() {
        let deal = hand.deal();
        let line = if hand.turn().is_some() {
            serde_json::to_string(&(
                deal.dealer(),
                deal.hands()[seat],
                hand.held(seat),
                hand.events_seen_by(Some(seat)),
            ))
        } else {
            serde_json::to_string(&(deal.dealer(), deal.hands().0, deal.stock(), hand.moves()))
        };
        text.push('\n');
        text.push_str(&line.expect("cards and events serialize"));
    }
    text
}
