//! The expert's move, with a fact about the position that speaks for it.

use std::fmt;

use alkort_rules::{Card, CardSet, Move, Seat, View};
use serde::Serialize;

use crate::on_turn::seat_on_turn;
use crate::situation::Situation;
use crate::{Bot, BotError, Effort, Level};

/// What to do, and why.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Hint {
    #[serde(rename = "move")]
    pub choice: Move,
    pub reason: HintReason,
}

/// A fact that follows from the player's view, as data for an interface to put into words.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum HintReason {
    /// It is your only move.
    OnlyMove,
    /// Take the stock and keep a seven, which wins a trick if you get to lead it.
    KeepSeven { card: Card },
    /// Nothing in your hand ranks as high as a six, so take eight new cards.
    TakeStock { card: Card },
    /// You get the highest card of `from`, and choose what to give back.
    TakeTribute { from: Seat },
    /// `card` is your weakest, sevens apart.
    GiveWeakest { card: Card },
    /// A led seven cannot be beaten, and you keep the lead.
    LeadSeven { card: Card },
    /// No opponent can beat `card` in this trick.
    SureTrick { card: Card },
    /// `card` is your lowest that is sure of this trick.
    CheapestSureTrick { card: Card },
    /// No opponent can beat `card`, and you can lead a seven next.
    WinToLeadSeven { card: Card },
    /// Lead low: partner is known to hold `card`, which no opponent can beat.
    LeadToPartner { card: Card },
    /// Lead your weakest, sevens apart, and keep better cards for when you play after the others.
    LeadLow { card: Card },
    /// Lead `card`: to take the trick an opponent must spend a better one.
    LeadToForce { card: Card },
    /// Partner's `card` can no longer be beaten.
    PartnerSafe { card: Card },
    /// Partner's `card` is winning so far.
    PartnerWinning { card: Card },
    /// Partner's `card` could still be beaten, and yours is harder to beat.
    CoverPartner { card: Card },
    /// Nothing beats the led seven `card`.
    SevenLed { card: Card },
    /// You hold nothing that beats `card`.
    CannotBeat { card: Card },
    /// Partner has yet to play to this trick.
    LeaveToPartner,
    /// Beating `over` would cost you `card` or better.
    SaveCard { card: Card, over: Card },
    /// `card` beats `over`, and an opponent must spend a better one to take the trick.
    TakeOver { card: Card, over: Card },
    /// It did best over the deals that fit what you have seen.
    BestOnAverage,
}

/// The expert's move for the seat on turn. The same view always gets the same hint.
pub fn hint(view: &View) -> Result<Hint, BotError> {
    hint_with(view, Effort::Default)
}

/// For a server that has less time to spare.
pub fn hint_with(view: &View, effort: Effort) -> Result<Hint, BotError> {
    let choice = Bot::new(Level::Expert, 0).with_effort(effort).choose(view)?;
    Ok(Hint { choice, reason: HintReason::of(view, choice)? })
}

impl HintReason {
    /// The most telling fact in favour of one of the view's legal moves.
    pub fn of(view: &View, choice: Move) -> Result<HintReason, BotError> {
        let situation = Situation::new(view, seat_on_turn(view)?);
        Ok(match choice {
            _ if view.legal.len() == 1 => HintReason::OnlyMove,
            Move::Keep(card) if card.is_seven() => HintReason::KeepSeven { card },
            Move::Keep(card) => HintReason::TakeStock { card },
            Move::Take(from) => HintReason::TakeTribute { from },
            Move::Give(card) if is_weakest(&situation, card) => HintReason::GiveWeakest { card },
            Move::Give(_) | Move::Pass => HintReason::BestOnAverage,
            Move::Play(card) => match situation.winning {
                None => for_lead(&situation, card),
                Some((_, over)) if situation.takers.contains(card) => for_taking(&situation, card, over),
                Some((_, over)) => for_discard(&situation, over),
            },
        })
    }
}

fn is_weakest(situation: &Situation, card: Card) -> bool {
    let strength = |card| situation.ranking.strength(card);
    !card.is_seven()
        && (situation.hand - CardSet::SEVENS).iter().all(|other| strength(other) >= strength(card))
}

fn for_lead(situation: &Situation, card: Card) -> HintReason {
    let partners = situation.partner_to_come().map_or(CardSet::EMPTY, |seat| situation.inference.holds(seat));
    // The next player comes before partner, so even an equal card of his would win.
    let before = situation.inference.may_hold(situation.game.left_of(situation.me)).with(card);
    let beats_all_before = |sure| before.iter().all(|other| situation.ranking.beats(sure, other));
    let sure = partners.iter().find(|&sure| beats_all_before(sure) && situation.is_safe(sure));
    match sure {
        _ if card.is_seven() => HintReason::LeadSeven { card },
        _ if situation.is_safe(card) => for_sure_trick(situation, card),
        Some(sure) if is_weakest(situation, card) && !sure.is_seven() => {
            HintReason::LeadToPartner { card: sure }
        }
        _ if is_weakest(situation, card) => HintReason::LeadLow { card },
        _ => HintReason::LeadToForce { card },
    }
}

fn for_taking(situation: &Situation, card: Card, over: Card) -> HintReason {
    match situation.partners_card() {
        Some(partners) if !situation.is_safe(partners) => HintReason::CoverPartner { card: partners },
        Some(_) if has_seven_to_lead(situation, card) => HintReason::WinToLeadSeven { card },
        Some(partners) if is_weakest(situation, card) => HintReason::PartnerSafe { card: partners },
        Some(_) => HintReason::BestOnAverage,
        None if situation.is_safe(card) => for_sure_trick(situation, card),
        None => HintReason::TakeOver { card, over },
    }
}

fn has_seven_to_lead(situation: &Situation, card: Card) -> bool {
    !(situation.hand.without(card) & CardSet::SEVENS).is_empty()
}

fn for_sure_trick(situation: &Situation, card: Card) -> HintReason {
    let strength = |card| situation.ranking.strength(card);
    let mut sure = (situation.hand & situation.takers).iter().filter(|&other| situation.is_safe(other));
    if has_seven_to_lead(situation, card) {
        HintReason::WinToLeadSeven { card }
    } else if sure.clone().count() > 1 && sure.all(|other| strength(other) >= strength(card)) {
        HintReason::CheapestSureTrick { card }
    } else {
        HintReason::SureTrick { card }
    }
}

fn for_discard(situation: &Situation, over: Card) -> HintReason {
    let cheapest = situation.ranking.sorted(situation.hand & situation.takers).pop();
    match (situation.partners_card(), cheapest) {
        (Some(card), _) if situation.is_safe(card) => HintReason::PartnerSafe { card },
        (Some(card), _) => HintReason::PartnerWinning { card },
        _ if situation.seven_led => HintReason::SevenLed { card: over },
        (None, None) => HintReason::CannotBeat { card: over },
        _ if situation.partner_to_come().is_some() => HintReason::LeaveToPartner,
        (None, Some(card)) => HintReason::SaveCard { card, over },
    }
}

/// In English, to follow the move and "since".
impl fmt::Display for HintReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use HintReason::*;
        match self {
            OnlyMove => write!(f, "it is your only move"),
            KeepSeven { card } => {
                write!(f, "{card:#} wins a trick if you get to lead it")
            }
            TakeStock { .. } => write!(f, "nothing you hold ranks as high as a six"),
            TakeTribute { from } => {
                write!(f, "you get {from:#}'s highest card, and choose what to give back")
            }
            GiveWeakest { card } => write!(f, "{card:#} is your weakest card, sevens apart"),
            LeadSeven { .. } => write!(f, "a led seven cannot be beaten, and you keep the lead"),
            SureTrick { card } => write!(f, "no opponent can beat {card:#} in this trick"),
            CheapestSureTrick { card } => {
                write!(f, "{card:#} is your lowest card that is sure of this trick")
            }
            WinToLeadSeven { card } => {
                write!(f, "no opponent can beat {card:#} in this trick, and you have a seven to lead")
            }
            LeadToPartner { card } => write!(f, "partner holds {card:#}, which no opponent can beat"),
            LeadLow { .. } => {
                write!(f, "a low lead keeps your better cards for when you play after the others")
            }
            LeadToForce { card } => {
                write!(f, "an opponent must spend a card that beats {card:#} to take the trick")
            }
            PartnerSafe { card } => write!(f, "partner's {card:#} can no longer be beaten"),
            PartnerWinning { card } => write!(f, "partner's {card:#} is winning so far"),
            CoverPartner { card } => {
                write!(f, "partner's {card:#} could still be beaten, and yours is higher")
            }
            SevenLed { card } => write!(f, "nothing beats the led {card:#}"),
            CannotBeat { card } => write!(f, "you hold nothing that beats {card:#}"),
            LeaveToPartner => write!(f, "partner has yet to play to this trick"),
            SaveCard { card, over } => write!(f, "beating {over:#} would cost you {card:#}"),
            TakeOver { card, over } => {
                write!(
                    f,
                    "{card:#} beats {over:#}, and an opponent must spend a better card to take the trick"
                )
            }
            BestOnAverage => write!(f, "it did best over the deals that fit what you have seen"),
        }
    }
}
