//! A judged hand with its mistakes to practise.

use std::collections::{BTreeMap, BTreeSet};

use alkort_coach::progress::JudgedHand;
use alkort_coach::replay::{ChosenHand, HandOfRecord};
use alkort_rules::{Game, Seat};
use alkort_table::{Refusal, RefusalCode};
use serde::{Deserialize, Serialize};

use super::copies::json;
use crate::host_inputs::refusal_of;

/// Times are in milliseconds since 1970.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct KeptHand {
    pub game: Game,
    /// When its match was last played, which orders the hands.
    pub at: i64,
    pub judged: JudgedHand,
    /// Null if there is nothing to practise.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub cards: Option<HandOfRecord>,
    /// By the mistake's place among the hand's moves.
    pub drills: BTreeMap<usize, DrillState>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct DrillState {
    /// Right answers in a row.
    pub streak: usize,
    /// Null once it is learnt.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub due: Option<i64>,
}

impl KeptHand {
    pub fn judge(hand: &ChosenHand, seat: Seat, helped: &[usize], at: i64) -> Result<KeptHand, Refusal> {
        let played = &hand.record.played;
        let judged = JudgedHand::of(played, hand.index, seat, helped).map_err(refusal_of)?;
        let judged = judged.ok_or_else(|| RefusalCode::UnknownHand.because("the hand is not finished"))?;
        let drills =
            judged.mistakes.iter().map(|mistake| (mistake.number, DrillState { streak: 0, due: Some(at) }));
        let cards = (!judged.mistakes.is_empty()).then(|| hand.excerpt());
        Ok(KeptHand { game: played.rules().game(), at, drills: drills.collect(), judged, cards })
    }

    pub(super) fn joined(&self, theirs: KeptHand) -> KeptHand {
        let mut drills = self.drills.clone();
        for (&number, &their_drill) in &theirs.drills {
            let drill = drills.entry(number).or_insert(their_drill);
            *drill = std::cmp::max_by_key(*drill, their_drill, |it| (it.due.is_none(), it.streak, it.due));
        }
        let rank = |hand: &&KeptHand| (hand.judged.choices, json(&(&hand.judged, hand.game)));
        let KeptHand { game, judged, .. } = std::cmp::max_by_key(self, &theirs, rank).clone();
        let cards =
            self.cards.clone().into_iter().chain(theirs.cards).min_by_key(|it| (it.record.len(), json(it)));
        KeptHand { game, at: self.at.min(theirs.at), judged, cards, drills }
    }
}

/// Before 0.3 a match's log did not mark help, so the device that gave it did.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct EarlierHelp {
    /// Of the hands before this one, nobody knows whether they had help.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub known_from: Option<usize>,
    /// Each is `HAND.TRICK`.
    pub tricks: BTreeSet<String>,
}

impl EarlierHelp {
    pub(super) fn joined(&self, theirs: EarlierHelp) -> EarlierHelp {
        EarlierHelp {
            known_from: self.known_from.into_iter().chain(theirs.known_from).min(),
            tricks: &self.tricks | &theirs.tricks,
        }
    }
}
