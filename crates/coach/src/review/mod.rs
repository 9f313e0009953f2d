//! Judges one seat's choices in a hand, each on what the seat could know at that moment.

mod certain;
mod open_hands;

use std::ops::ControlFlow;

use alkort_bots::expert::{self, Evaluation};
use alkort_bots::{BotError, Effort, HintReason, Situation, Unit, hand_result, seat_on_turn};
use alkort_rules::{Match, Move, Position, Seat, View};
use serde::Serialize;

pub use open_hands::OpenHands;

/// Fixed, so that a review is the same on every run.
const SEED: u64 = 0;
/// A difference of fewer standard errors than this may be the luck of the imagined deals.
const NOISE: f64 = 3.0;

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

/// One move. All but `open_hands` follows from the seat's view alone.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Decision {
    /// Its place among all the hand's moves, from 1.
    #[serde(rename = "move")]
    pub number: usize,
    pub played: Move,
    /// The move played, when that lost nothing.
    pub best: Move,
    /// The expected cost to the hand's result; never negative.
    pub loss: f64,
    /// Whether the loss is beyond sampling noise, and large enough to matter.
    pub mistake: bool,
    /// After a mistake, a fact that speaks for `best`.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub reason: Option<HintReason>,
    /// The expected result with the best move. With the move played it is `loss` less.
    pub expected: f64,
    /// Hindsight, where the solver was quick enough.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub open_hands: Option<OpenHands>,
}

impl Review {
    /// The costliest first.
    pub fn mistakes(&self) -> Vec<&Decision> {
        let mut mistakes: Vec<_> = self.decisions.iter().filter(|decision| decision.mistake).collect();
        mistakes.sort_by(|one, other| other.loss.total_cmp(&one.loss));
        mistakes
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
            decisions.push(judge(&moment.view, moment.number, moment.played)?);
        }
        // From the last trick back, since each search helps the one before it.
        let cards = self.moments.iter().rev().map_while(|moment| moment.position.zip(moment.played.card()));
        for (decision, verdict) in decisions.iter_mut().rev().zip(open_hands::verdicts(cards)) {
            decision.open_hands = Some(verdict);
        }
        Ok(Some(Review { unit: self.unit, decisions, result: self.result }))
    }
}

/// Takes a view and not the hand, so that hindsight cannot creep in.
fn judge(view: &View, number: usize, played: Move) -> Result<Decision, BotError> {
    let (unit, situation) = (Unit::of(view.game()), Situation::new(view, seat_on_turn(view)?));
    let secures = certain::secures(view, &situation, played);
    let faultless = |expected| Decision {
        number,
        played,
        best: played,
        loss: 0.0,
        mistake: false,
        reason: None,
        expected,
        open_hands: None,
    };
    if unit == Unit::Chance
        && let Some(won) = certain::is_won(&situation).or(secures.then_some(true))
    {
        return Ok(faultless(won.into()));
    }

    let evaluation = expert::evaluate(view, SEED, Effort::Default)?;
    let value = |choice| evaluation.value(choice).ok_or(BotError::ImpossibleView);
    let is_clearly_better = |one, other| {
        gap(&evaluation, one, other)
            .is_some_and(|(gap, error)| gap > NOISE * error && gap >= least_mistake(unit))
    };
    // The highest of several noisy values flatters its move, so the expert's own choice stands unless
    // another is clearly better.
    let (advised, highest) = (evaluation.best(), evaluation.highest);
    let best = if is_clearly_better(highest, advised) { highest } else { advised };
    let loss = rounded(value(best)? - value(played)?);
    if loss <= 0.0 {
        return Ok(faultless(rounded(value(played)?)));
    }
    // In Treikort the advised move may give up tricks for the sake of the title.
    let mistake = is_clearly_better(best, played) && !secures && !evaluation.interchangeable(played, advised);
    let reason = mistake.then(|| HintReason::of(view, best)).transpose()?;
    Ok(Decision { best, loss, mistake, reason, ..faultless(rounded(value(best)?)) })
}

/// The smallest loss worth a player's attention, however sure it is.
fn least_mistake(unit: Unit) -> f64 {
    match unit {
        Unit::Chance => 0.03,
        Unit::Points => 0.15,
        Unit::Tricks => 0.1,
    }
}

/// How much better `one` did than `other`, and the standard error of that.
fn gap(evaluation: &Evaluation, one: Move, other: Move) -> Option<(f64, f64)> {
    Some((evaluation.value(one)? - evaluation.value(other)?, evaluation.standard_error(one, other)?))
}

/// More digits would be noise.
fn rounded(value: f64) -> f64 {
    (value * 1000.0).round() / 1000.0
}
