//! Judges one seat's choices in a hand, each on what the seat could know at that moment.

mod as_map;
mod certain;
mod contrast;
mod decision;
mod habit;
mod open_hands;

use std::ops::ControlFlow;

use alkort_bots::{BotError, Unit, hand_result};
use alkort_rules::{Match, Move, Position, Seat, View};
use serde::Serialize;

pub use contrast::Contrast;
pub use decision::{Decision, diagnose, least_mistake};
pub use habit::Habit;
pub use open_hands::OpenHands;

/// A seat's hand, judged.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Review {
    pub unit: Unit,
    /// Every move of the seat, in order.
    pub decisions: Vec<Decision>,
    /// What the hand brought the seat; null if it is unfinished.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub result: Option<f64>,
}

impl Review {
    /// The costliest first.
    pub fn mistakes(&self) -> Vec<&Decision> {
        let mut mistakes: Vec<_> = self.decisions.iter().filter(|decision| decision.mistake).collect();
        mistakes.sort_by(|one, other| other.loss.total_cmp(&one.loss));
        mistakes
    }
}

/// A move judged before it is made, for the tutor.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Verdict {
    unit: Unit,
    /// Its number is 0, since it has no place in the hand yet.
    decision: Decision,
}

impl Verdict {
    pub fn of(view: &View, choice: Move) -> Result<Verdict, BotError> {
        Ok(Verdict { unit: Unit::of(view.game()), decision: Decision::judge(view, 0, choice)? })
    }
}

/// One seat's moves in one hand, ready to be judged.
#[derive(Debug, Clone)]
pub struct Subject {
    unit: Unit,
    moments: Vec<Moment>,
    result: Option<f64>,
}

#[derive(Debug, Clone)]
struct Moment {
    number: usize,
    view: View,
    played: Move,
    /// For the solver only.
    position: Option<Position>,
}

impl Subject {
    /// Hand `index`, counted from 0, if the match has it.
    pub fn new(whole: &Match, index: usize, seat: Seat) -> Option<Subject> {
        let (hand, mut replayed) = (whole.hand(index)?, whole.rewound(index, 0)?);
        let mut moments = Vec::new();
        for (number, &played) in (1..).zip(hand.moves()) {
            if replayed.turn() == Some(seat) {
                let position = replayed.current()?.position().copied();
                moments.push(Moment { number, view: replayed.view(Some(seat))?, played, position });
            }
            replayed.play(played).ok()?;
        }
        Some(Subject { unit: Unit::of(whole.rules().game()), moments, result: hand_result(hand, seat) })
    }

    /// How many moves there are to judge.
    pub fn decisions(&self) -> usize {
        self.moments.len()
    }

    /// Before each move `progress` hears how many are done. There is no review if it breaks off.
    pub fn review(
        &self,
        mut progress: impl FnMut(usize) -> ControlFlow<()>,
    ) -> Result<Option<Review>, BotError> {
        let mut decisions = Vec::new();
        for moment in &self.moments {
            if progress(decisions.len()).is_break() {
                return Ok(None);
            }
            decisions.push(Decision::judge(&moment.view, moment.number, moment.played)?);
        }
        // From the last trick back, since each search helps the one before it.
        let cards = self.moments.iter().rev().map_while(|moment| moment.position.zip(moment.played.card()));
        for (decision, verdict) in decisions.iter_mut().rev().zip(open_hands::verdicts(cards)) {
            decision.open_hands = Some(verdict);
        }
        Ok(Some(Review { unit: self.unit, decisions, result: self.result }))
    }
}
