//! The kinds of mistake that players make again and again. `docs/playing/strategy.md` lists them.

use alkort_bots::Situation;
use alkort_rules::{Card, CardSet, Rank, Tier};
use serde::{Deserialize, Serialize};

/// A way of playing that is sometimes right. It names a mistake when the card played shows it and the better
/// card does not, and its advice leads to that card. The names are stored and printed, so they never change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Habit {
    /// Plays a seven to a trick that someone else led.
    ThrewSeven,
    /// Takes the trick over from partner.
    BeatPartner,
    /// Follows with a sure winner, though a lower card is just as sure.
    Overpaid,
    /// Holds a seven, and neither leads it nor makes sure of the next lead.
    MissedSevens,
    /// Leads a seven.
    HastySeven,
    /// Does not beat the winning card.
    LetTrickGo,
    /// Takes the trick over with a top card, or with the best card held.
    SpentTopCard,
    /// Leads a top card, or the best card held.
    LedTooHigh,
    /// Leads the weakest card held, or one below an ace while holding an ace or better.
    LedTooLow,
    /// Takes the trick over, with no certainty of keeping it, as cheaply as can be or below an ace.
    BeatTooLow,
    /// Throws away a card that is not the weakest held, sevens apart.
    ThrewGoodCard,
    /// Throws away another card, to keep a seven.
    ClungToSeven,
}

impl Habit {
    /// Where several fit a mistake, the first says most about it.
    pub const ALL: [Habit; 12] = [
        Habit::ThrewSeven,
        Habit::BeatPartner,
        Habit::Overpaid,
        Habit::MissedSevens,
        Habit::HastySeven,
        Habit::LetTrickGo,
        Habit::SpentTopCard,
        Habit::LedTooHigh,
        Habit::LedTooLow,
        Habit::BeatTooLow,
        Habit::ThrewGoodCard,
        Habit::ClungToSeven,
    ];

    /// The habit behind playing `played` where `better` was better, if there is one.
    pub fn behind(situation: &Situation, played: Card, better: Card) -> Option<Habit> {
        Habit::ALL
            .into_iter()
            .filter(|habit| habit.is_shown_by(situation, played) && !habit.is_shown_by(situation, better))
            .find(|habit| habit.advice_leads_to(situation, played, better))
    }

    /// A card can be free of a habit and yet lie the other way from where its advice points.
    fn advice_leads_to(self, situation: &Situation, played: Card, better: Card) -> bool {
        let strength = |card| situation.ranking.strength(card);
        let (is_lower, is_higher) =
            (strength(better) < strength(played), strength(better) > strength(played));
        match self {
            Habit::Overpaid => is_lower && is_sure(situation, better),
            Habit::SpentTopCard | Habit::LedTooHigh => is_lower,
            Habit::LedTooLow | Habit::BeatTooLow => {
                is_higher && !better.is_seven() && situation.takers.contains(better)
            }
            Habit::ThrewGoodCard => is_lower && !better.is_seven(),
            Habit::ClungToSeven => better.is_seven(),
            // Their advice is only to do otherwise.
            Habit::ThrewSeven
            | Habit::BeatPartner
            | Habit::MissedSevens
            | Habit::HastySeven
            | Habit::LetTrickGo => true,
        }
    }

    pub fn is_shown_by(self, situation: &Situation, card: Card) -> bool {
        let Situation { ranking, hand, takers, .. } = *situation;
        let leads = situation.winning.is_none();
        let takes_over = !leads && takers.contains(card);
        let discards = !takers.contains(card);

        let (sevens, others) = (hand & CardSet::SEVENS, hand - CardSet::SEVENS);
        let is_lower = |other: Card| ranking.strength(other) < ranking.strength(card);
        let is_higher = |other: Card| ranking.strength(other) > ranking.strength(card);
        let is_top = |card: Card| ranking.tier(card) == Tier::Top;
        let is_ace_or_better = |card: Card| is_top(card) || card.rank() == Rank::Ace;
        let is_precious = !card.is_seven() && (is_top(card) || !others.iter().any(is_higher));
        let is_weakest = !others.iter().any(is_lower);

        match self {
            Habit::ThrewSeven => !leads && card.is_seven(),
            Habit::BeatPartner => takes_over && situation.partners_card().is_some(),
            Habit::Overpaid => {
                let is_as_sure = |other| is_lower(other) && is_sure(situation, other);
                takes_over && is_sure(situation, card) && others.iter().any(is_as_sure)
            }
            Habit::MissedSevens => {
                let cashes_one = (leads && card.is_seven()) || !sevens.without(card).is_empty();
                !(sevens.is_empty() || (is_sure(situation, card) && cashes_one))
            }
            Habit::HastySeven => leads && card.is_seven(),
            Habit::LetTrickGo => discards,
            Habit::SpentTopCard => takes_over && is_precious,
            Habit::LedTooHigh => leads && is_precious,
            Habit::LedTooLow => {
                let passes_over_an_ace = !is_ace_or_better(card) && others.iter().any(is_ace_or_better);
                leads && !card.is_seven() && (is_weakest || passes_over_an_ace)
            }
            Habit::BeatTooLow => {
                let is_cheapest = !(others & takers).iter().any(is_lower);
                takes_over && !is_sure(situation, card) && (is_cheapest || !is_ace_or_better(card))
            }
            Habit::ThrewGoodCard => discards && !card.is_seven() && !is_weakest,
            Habit::ClungToSeven => discards && !card.is_seven() && !sevens.is_empty(),
        }
    }
}

/// Whether `card`, played now, would be winning with no opponent able to beat it.
pub(super) fn is_sure(situation: &Situation, card: Card) -> bool {
    situation.takers.contains(card) && situation.is_safe(card)
}
