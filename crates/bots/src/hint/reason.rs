use std::fmt;

use alkort_rules::{Card, Seat};
use serde::Serialize;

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
    /// No opponent can beat `card`, and you then lead with nothing but sevens left.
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
    /// Throw the seven `card`, which wins only if it is led, and keep the cards that need no lead.
    SpareSeven { card: Card },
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
            SpareSeven { card } => {
                write!(f, "{card:#} wins only if it is led, and your other cards need no lead")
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
