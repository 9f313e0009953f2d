mod common;

use std::collections::HashSet;
use std::mem::discriminant;

use alkort_bots::{HintReason, hint};
use alkort_rules::{Card, CardSet, Hand, Move, Position, Seat, View};
use common::matches::{any_state, every_rules, seeded, states};
use common::redeal::redeal;
use common::{ALKORT, TREIKORT, WEAK, after, view_on_turn};
use proptest::prelude::*;

/// Whether the seat's side takes the trick after `card`, whatever the opponents really hold.
fn holds(position: &Position, seat: Seat, card: Card) -> bool {
    let (game, mut next) = (position.rules().game(), *position);
    match next.play(card).unwrap() {
        Some(trick) => game.same_side(trick.winning().unwrap().0, seat),
        None if game.same_side(next.turn().unwrap(), seat) => {
            next.legal().iter().any(|card| holds(&next, seat, card))
        }
        None => next.legal().iter().all(|card| holds(&next, seat, card)),
    }
}

/// Whether `seat` leads to another trick, whatever the opponents do, if his partner lets him.
fn leads_next(position: &Position, seat: Seat) -> bool {
    let Some(turn) = position.turn() else { return false };
    if position.trick().cards().is_empty() {
        return turn == seat;
    }
    let mut outcomes = position.legal().iter().map(|card| {
        let mut next = *position;
        next.play(card).unwrap();
        leads_next(&next, seat)
    });
    if position.rules().game().same_side(turn, seat) {
        outcomes.any(|leads| leads)
    } else {
        outcomes.all(|leads| leads)
    }
}

/// Checks a reason against the open hand, which the hint never saw.
fn is_true(hand: &Hand, view: &View, choice: Move, reason: HintReason) -> bool {
    use HintReason::*;
    let ranking = view.rules.ranking();
    let reason_for = |card| HintReason::of(view, Move::Play(card)).unwrap();
    let seen: CardSet = view.tricks().iter().flat_map(|trick| trick.cards().to_vec()).collect();
    let (seat, game) = (hand.turn().unwrap(), hand.deal().game());
    let held = hand.held(seat);
    let weakest = |card: Card| {
        !card.is_seven()
            && (held - CardSet::SEVENS).iter().all(|other| ranking.strength(other) >= ranking.strength(card))
    };
    let (Some(position), Move::Play(played)) = (hand.position(), choice) else {
        return match reason {
            KeepSeven { card } => choice == Move::Keep(card) && card.is_seven(),
            TakeStock { card } => choice == Move::Keep(card) && ranking.is_weak(held),
            TakeTribute { from } => choice == Move::Take(from),
            GiveWeakest { card } => choice == Move::Give(card) && weakest(card),
            other => other == BestOnAverage,
        };
    };
    let (trick, partner) = (position.trick(), game.partner_of(seat));
    let (leading, takers) = (trick.cards().is_empty(), held & trick.beaten_by());
    let partners = |card| trick.winning() == partner.map(|partner| (partner, card)) && !leading;
    let theirs = |card| trick.winning().is_some_and(|(who, winning)| winning == card && Some(who) != partner);
    let sure = |card| card == played && takers.contains(card) && holds(position, seat, card);
    let mut after = *position;
    after.play(played).unwrap();
    let to_come = game.clockwise_from(seat).take(game.seats().len() - trick.cards().len()).skip(1);
    let opponents_to_come: Vec<Seat> = to_come.filter(|&other| Some(other) != partner).collect();
    let no_opponent_beats =
        |card| opponents_to_come.iter().all(|&other| (hand.held(other) & ranking.beaten_by(card)).is_empty());
    let at_least = |card: Card| takers.iter().all(|other| ranking.strength(other) >= ranking.strength(card));
    match reason {
        OnlyMove => position.legal().len() == 1,
        LeadSeven { card } => leading && card.is_seven() && sure(card) && leads_next(&after, seat),
        SureTrick { card } => sure(card) && ((leading && card.is_seven()) || no_opponent_beats(card)),
        CheapestSureTrick { card } => {
            let mut lower =
                position.legal().iter().filter(|&other| ranking.strength(other) < ranking.strength(card));
            let is_called_sure = |other| {
                matches!(
                    reason_for(other),
                    SureTrick { .. } | CheapestSureTrick { .. } | WinToLeadSeven { .. }
                )
            };
            sure(card) && takers.len() > 1 && !lower.any(is_called_sure)
        }
        WinToLeadSeven { card } => {
            sure(card)
                && held.len() > 1
                && held.without(card).iter().all(Card::is_seven)
                && leads_next(&after, seat)
        }
        LeadToPartner { card } => {
            leading
                && hand.held(partner.unwrap()).contains(card)
                && holds(position, seat, played)
                && no_opponent_beats(card)
        }
        LeadLow { card } => {
            leading
                && card == played
                && weakest(card)
                && (held - CardSet::SEVENS).iter().any(|kept| ranking.beats(kept, card))
        }
        LeadToForce { card } => leading && card == played && !card.is_seven(),
        PartnerSafe { card } => partners(card) && holds(position, seat, played) && !takers.contains(played),
        PartnerWinning { card } => partners(card) && !takers.contains(played),
        CoverPartner { card } => {
            partners(card) && takers.contains(played) && trick.cards().len() == 2 && {
                // Some card that has not been seen beats partner's and not this one.
                !(ranking.beaten_by(card) - ranking.beaten_by(played) - held - seen).is_empty()
            }
        }
        SpareSeven { card } => {
            card == played && card.is_seven() && !leading && !held.iter().all(Card::is_seven)
        }
        SevenLed { card } => card.is_seven() && trick.cards()[0] == card,
        CannotBeat { card } => theirs(card) && takers.is_empty(),
        LeaveToPartner => partner.is_some() && trick.cards().len() == 1,
        SaveCard { card, over } => {
            theirs(over) && takers.contains(card) && !takers.contains(played) && at_least(card)
        }
        TakeOver { card, over } => {
            theirs(over) && card == played && takers.contains(card) && !opponents_to_come.is_empty()
        }
        other => other == BestOnAverage,
    }
}

#[test]
fn the_reason_for_any_legal_move_is_true_of_the_real_cards() {
    let (mut kinds, mut positions) = (HashSet::new(), 0);
    let matches = every_rules().into_iter().flat_map(|rules| (0..8).map(move |seed| states(rules, seed)));
    for states in matches.chain([vec![after(WEAK, "")]]) {
        for played in states {
            let view = view_on_turn(&played);
            positions += 1;
            for &choice in &view.legal {
                let reason = HintReason::of(&view, choice).unwrap();
                assert!(
                    is_true(played.current().unwrap(), &view, choice, reason),
                    "{choice}: {reason} in {view:?}"
                );
                kinds.insert(discriminant(&reason));
            }
        }
    }
    assert_eq!(kinds.len(), 22, "every kind of reason is met");
    assert!(positions > 10_000, "{positions}");
}

#[test]
fn a_lead_from_equal_cards_is_not_called_low() {
    let deal = TREIKORT
        .replace("QC 2S AC AD JC", "QC 2S AH AS JC")
        .replace("4C AH", "4C AC")
        .replace("9D AS", "9D AD");
    // North is left with A♥ A♠ and the lead, and South still has 9♦.
    let played = after(&deal, "6C 6H 6S 7C 7D 7H 8C JH 8H KD 7S 6D 2H JS JC JD 9H 2S QC 4C 8S");
    let view = view_on_turn(&played);
    assert_eq!(view.hand, ["AH", "AS"].map(|card| card.parse().unwrap()));
    assert_eq!(HintReason::of(&view, view.legal[0]).unwrap(), HintReason::LeadToForce { card: view.hand[0] });
}

#[test]
fn reasons_read_plainly_and_travel_as_data() {
    let reason = |deal, moves, choice: &str| {
        HintReason::of(&view_on_turn(&after(deal, moves)), choice.parse().unwrap()).unwrap()
    };
    let safe = reason(ALKORT, "2C AD 3D", "2S");
    assert_eq!(safe.to_string(), "partner's A♦ can no longer be beaten");
    assert_eq!(serde_json::to_string(&safe).unwrap(), r#"{"kind":"partner-safe","card":"AD"}"#);
    // He holds a seven, but other cards too, so no promise is made about the next lead.
    assert_eq!(
        reason(TREIKORT, "8C 6H", "JS").to_string(),
        "J♠ is your lowest card that is sure of this trick"
    );
    // Both opponents showed less than South's 2♥.
    assert_eq!(reason(ALKORT, "", "2C").to_string(), "partner holds 2♥, which no opponent can beat");
}

#[test]
fn a_shown_card_limits_a_hand_only_until_its_holder_draws() {
    let west_shows_an_ace = ALKORT.replace("\"8S AS", "\"QS AS").replace("\"QS JS", "\"8S JS");
    let reason = |moves| {
        HintReason::of(&view_on_turn(&after(&west_shows_an_ace, moves)), "4H".parse().unwrap()).unwrap()
    };
    let card = "9H".parse().unwrap();
    assert_eq!(reason("9H 4D"), HintReason::PartnerSafe { card });
    assert_eq!(reason("KD 2D 3D 2S 9H 4D"), HintReason::PartnerWinning { card });
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn unseen_cards_do_not_change_a_hint(played in any_state(), seed: u64) {
        prop_assume!(played.turn().is_some());
        let redealt = redeal(&played, played.turn(), seed);
        prop_assert_eq!(hint(&view_on_turn(&played)).unwrap(), hint(&view_on_turn(&redealt)).unwrap());
    }
}
