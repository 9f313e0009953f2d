//! Why a player deals, why the Pope stays or changes, and why a match goes on.

use alkort_rules::{Ending, ROUND_HANDS, Rules, Seat, TRICKS_FOR_POPE, Tally, View};
use serde::Serialize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum DealerReason {
    Lot,
    PassesLeft,
    /// He lost the last hand, and took fewer tricks than his partner.
    FewerTricks,
    /// He lost it, took as many as his partner, and comes first after the last dealer.
    LevelLosers,
}

impl DealerReason {
    /// `None` if it depends on a hand that the viewer may not see.
    pub fn of(view: &View) -> Option<DealerReason> {
        if view.hand_index() == 0 {
            return Some(DealerReason::Lot);
        }
        if !view.game().loser_deals() {
            return Some(DealerReason::PassesLeft);
        }
        let (events, partner) = (view.previous.as_ref()?, view.game().partner_of(view.dealer)?);
        let tricks =
            |seat| events.iter().filter(|&&event| event == alkort_rules::Event::Trick { seat }).count();
        Some(if tricks(view.dealer) < tricks(partner) {
            DealerReason::FewerTricks
        } else {
            DealerReason::LevelLosers
        })
    }
}

/// Why someone is Pope once that has been decided.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum PopeReason {
    /// He was Pope, and took thirteen again.
    ThirteenAgain,
    /// He alone took thirteen.
    Thirteen,
    /// Two did, and he took more.
    MoreTricks,
    /// Two are level, and he took his thirteenth earlier.
    FirstToThirteen,
}

impl PopeReason {
    /// `tricks` are those of the three hands that count.
    pub fn of(pope: Seat, before: Option<Seat>, tricks: Tally) -> PopeReason {
        let rival = tricks.iter().find(|&(seat, taken)| seat != pope && taken >= TRICKS_FOR_POPE);
        match rival {
            _ if before == Some(pope) => PopeReason::ThirteenAgain,
            None => PopeReason::Thirteen,
            Some((_, taken)) if taken < tricks[pope] => PopeReason::MoreTricks,
            Some(_) => PopeReason::FirstToThirteen,
        }
    }
}

/// Why a round is played beyond those that were announced.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum ExtraRound {
    /// A Pope who has just been crowned is to have his tribute.
    NewPope,
    /// The match is played to a title, and nobody has one.
    NoTitle,
    /// The players have chosen to play on for a Pope.
    PlayedOn,
}

impl ExtraRound {
    /// For the round of hand `index`, counted from 0. Playing on changes the rules, so they do not show it.
    pub fn of(rules: Rules, index: usize) -> Option<ExtraRound> {
        let is_extra = index / ROUND_HANDS >= rules.rounds()? as usize;
        is_extra.then_some(match rules.ending()? {
            Ending::Rounds => ExtraRound::NewPope,
            Ending::Title => ExtraRound::NoTitle,
        })
    }
}
