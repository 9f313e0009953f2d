//! When each [`HintReason`] may be given. A predicate covers all that the reason's sentence claims, using
//! only what the player can deduce.

use alkort_rules::{Card, CardSet, Move, View};

use super::reason::HintReason::{self, *};
use crate::BotError;
use crate::on_turn::seat_on_turn;
use crate::situation::Situation;

impl HintReason {
    /// The most telling fact in favour of one of the view's legal moves.
    pub fn of(view: &View, choice: Move) -> Result<HintReason, BotError> {
        let situation = Situation::new(view, seat_on_turn(view)?);
        Ok(match choice {
            _ if view.legal.len() == 1 => OnlyMove,
            Move::Keep(card) if card.is_seven() => KeepSeven { card },
            Move::Keep(card) => TakeStock { card },
            Move::Take(from) => TakeTribute { from },
            Move::Give(card) if is_weakest(&situation, card) => GiveWeakest { card },
            Move::Give(_) | Move::Pass => BestOnAverage,
            Move::Play(card) => {
                let mut reasons = candidates(&situation, card).into_iter();
                reasons.find(|&reason| applies(reason, &situation, card)).unwrap_or(BestOnAverage)
            }
        })
    }
}

/// The reasons that might speak for playing `card`, the most telling first.
fn candidates(situation: &Situation, card: Card) -> Vec<HintReason> {
    let winning_it = [WinToLeadSeven { card }, CheapestSureTrick { card }, SureTrick { card }];
    let Some((_, over)) = situation.winning else {
        let partners =
            situation.partner_to_come().map_or(CardSet::EMPTY, |seat| situation.inference.holds(seat));
        let to_partner: Vec<_> = partners.iter().map(|card| LeadToPartner { card }).collect();
        return [
            &[LeadSeven { card }][..],
            &winning_it,
            &to_partner,
            &[LeadLow { card }, LeadToForce { card }],
        ]
        .concat();
    };
    if situation.takers.contains(card) {
        return [&[CoverPartner { card: over }][..], &winning_it, &[TakeOver { card, over }]].concat();
    }
    let cheapest_taker = situation.ranking.sorted(situation.hand & situation.takers).pop();
    let mut reasons = vec![
        SpareSeven { card },
        PartnerSafe { card: over },
        PartnerWinning { card: over },
        SevenLed { card: over },
        CannotBeat { card: over },
        LeaveToPartner,
    ];
    reasons.extend(cheapest_taker.map(|card| SaveCard { card, over }));
    reasons
}

/// Whether one of the [`candidates`] for `played` is true.
fn applies(reason: HintReason, situation: &Situation, played: Card) -> bool {
    let ranking = situation.ranking;
    let partner_is_winning = situation.partners_card().is_some();
    let can_take = !(situation.hand & situation.takers).is_empty();
    match reason {
        LeadSeven { card } => card.is_seven() && play_goes_on_after_winning(situation),
        WinToLeadSeven { card } => {
            // With any other card left, the next hint might keep the seven back.
            let left = situation.hand.without(card);
            let has_only_sevens = !left.is_empty() && (left - CardSet::SEVENS).is_empty();
            let leads_next = play_goes_on_after_winning(situation) && partner_can_stay_under(situation, card);
            situation.is_safe(card) && has_only_sevens && leads_next
        }
        CheapestSureTrick { card } => {
            let sure: CardSet = (situation.hand & situation.takers)
                .iter()
                .filter(|&other| situation.is_safe(other))
                .collect();
            let is_lowest = sure.iter().all(|other| ranking.strength(other) >= ranking.strength(card));
            applies(SureTrick { card }, situation, played) && sure.len() > 1 && is_lowest
        }
        SureTrick { card } => {
            // Where partner has the trick already, being sure of it speaks for no card but the weakest.
            let is_ours_already =
                situation.partners_card().is_some_and(|partners| situation.is_safe(partners));
            situation.is_safe(card) && (!is_ours_already || is_weakest(situation, card))
        }
        LeadToPartner { card } => {
            // The next player comes before partner, so even an equal card of his would win.
            let before = situation.inference.may_hold(situation.game.left_of(situation.me)).with(played);
            let beats_all_before = before.iter().all(|other| ranking.beats(card, other));
            is_weakest(situation, played) && !card.is_seven() && beats_all_before && situation.is_safe(card)
        }
        LeadLow { card } => {
            let keeps_better =
                (situation.hand - CardSet::SEVENS).iter().any(|kept| ranking.beats(kept, card));
            is_weakest(situation, card) && keeps_better
        }
        LeadToForce { card } => !situation.is_safe(card),
        CoverPartner { card } => {
            partner_is_winning && situation.may_beat(played).len() < situation.may_beat(card).len()
        }
        TakeOver { card, .. } => !partner_is_winning && !situation.is_safe(card),
        PartnerSafe { card } => partner_is_winning && situation.is_safe(card),
        PartnerWinning { .. } => partner_is_winning,
        SpareSeven { card } => card.is_seven() && !(situation.hand - CardSet::SEVENS).is_empty(),
        SevenLed { .. } => situation.seven_led,
        CannotBeat { .. } => !can_take,
        LeaveToPartner => situation
            .partner_to_come()
            .is_some_and(|partner| !(situation.inference.may_hold(partner) & situation.takers).is_empty()),
        SaveCard { .. } => can_take,
        OnlyMove
        | KeepSeven { .. }
        | TakeStock { .. }
        | TakeTribute { .. }
        | GiveWeakest { .. }
        | BestOnAverage => false,
    }
}

/// Sevens apart.
fn is_weakest(situation: &Situation, card: Card) -> bool {
    let strength = |card| situation.ranking.strength(card);
    !card.is_seven()
        && (situation.hand - CardSet::SEVENS).iter().all(|other| strength(other) >= strength(card))
}

fn play_goes_on_after_winning(situation: &Situation) -> bool {
    !situation.game.stops_early(situation.ours + 1, situation.theirs)
}

/// Whether partner, if he has yet to play, is sure to hold a card that does not take the lead from `card`.
fn partner_can_stay_under(situation: &Situation, card: Card) -> bool {
    situation.partner_to_come().is_none_or(|partner| {
        (situation.inference.may_hold(partner) & situation.threats_to(card)).len() < situation.hand.len()
    })
}
