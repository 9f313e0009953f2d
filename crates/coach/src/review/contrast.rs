//! What sets the better card apart from the card played, as data for an interface to put into words.

use alkort_bots::Situation;
use alkort_rules::{Card, CardSet};
use serde::Serialize;

use super::habit::{Habit, is_sure};

/// A fact about both cards that follows from the player's view.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Contrast {
    /// The card played is sure of this trick, but kept it could beat an opponent's `card` later.
    KeepsToTake { card: Card },
    /// The card played can still lose to `card`, and the better one risks less.
    AtRisk { card: Card },
    /// The better card is lower, and just as sure of the trick.
    AsSure,
    /// The opponents still to play may hold `many` cards that beat the one played, and `few` that beat the
    /// better one.
    EasyToBeat { many: usize, few: usize },
    /// Partner's `card` can no longer be beaten, and the better card leaves it alone.
    PartnerSafe { card: Card },
    /// Partner's `card` is winning so far, and the better card leaves it alone.
    PartnerWinning { card: Card },
    /// Only the better card beats `card`, and it is sure of the trick.
    SureTrickMissed { card: Card },
    /// Only the better card beats `card`.
    FightMissed { card: Card },
    /// The better card is a seven, led while there is the chance.
    SevenNow,
    /// The better card makes sure of the next lead, which is needed for the seven `card`.
    WayToSeven { card: Card },
    /// The seven played could have waited for a later lead.
    SevenCanWait,
    /// The seven played would have won a trick if it had been led.
    SevenWasted,
    /// Neither card takes the trick, and the better one is a seven.
    SevenNeedsLead,
    /// Neither card takes the trick, and the better one is lower.
    LowerDiscard,
    /// Nothing simple sets them apart.
    OnAverage,
}

impl Contrast {
    /// `None` where the habit's usual story would not be true.
    pub(super) fn of(situation: &Situation, habit: Habit, played: Card, better: Card) -> Option<Contrast> {
        let ranking = situation.ranking;
        Some(match habit {
            Habit::ThrewSeven => Contrast::SevenWasted,
            Habit::HastySeven => Contrast::SevenCanWait,
            Habit::MissedSevens if better.is_seven() && situation.winning.is_none() => Contrast::SevenNow,
            Habit::MissedSevens => {
                Contrast::WayToSeven { card: (situation.hand.without(better) & CardSet::SEVENS).first()? }
            }
            Habit::BeatPartner => match situation.partners_card()? {
                card if situation.is_safe(card) => Contrast::PartnerSafe { card },
                card => Contrast::PartnerWinning { card },
            },
            Habit::LetTrickGo => match situation.winning? {
                (_, card) if is_sure(situation, better) => Contrast::SureTrickMissed { card },
                (_, card) => Contrast::FightMissed { card },
            },
            Habit::ClungToSeven => Contrast::SevenNeedsLead,
            Habit::ThrewGoodCard => Contrast::LowerDiscard,
            Habit::LedTooLow | Habit::BeatTooLow => {
                let [many, few] = [played, better].map(|card| situation.may_beat(card).len());
                (many > few).then_some(Contrast::EasyToBeat { many, few })?
            }
            _ if is_sure(situation, played) && is_sure(situation, better) => Contrast::AsSure,
            _ if is_sure(situation, played) => {
                let beaten =
                    situation.opponents_may_hold().iter().filter(|&card| ranking.beats(played, card));
                Contrast::KeepsToTake { card: ranking.highest(beaten.collect())? }
            }
            _ => Contrast::AtRisk { card: ranking.highest(situation.may_beat(played))? },
        })
    }
}
