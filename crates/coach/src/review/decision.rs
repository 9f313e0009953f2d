//! Judges one move from the view of the seat that made it.

use alkort_bots::expert::{self, Evaluation};
use alkort_bots::{BotError, Effort, HintReason, Situation, Unit, seat_on_turn};
use alkort_rules::{Move, Phase, View};
use serde::Serialize;

use super::certain;
use super::contrast::Contrast;
use super::habit::Habit;
use super::open_hands::OpenHands;

/// Fixed, so that a review is the same on every run.
const SEED: u64 = 0;
/// A difference of fewer standard errors than this may be the luck of the imagined deals.
const NOISE: f64 = 3.0;

/// One move. All but `open_hands` follows from the seat's view alone.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Decision {
    /// Its place among all the hand's moves, from 1.
    #[serde(rename = "move")]
    pub number: usize,
    /// The trick, from 1; 0 for the stock and the tribute.
    pub trick: usize,
    pub played: Move,
    /// The move played, when that lost nothing.
    pub best: Move,
    /// The expected cost to the hand's result; never negative.
    pub loss: f64,
    /// Whether the loss is beyond sampling noise, and large enough to matter.
    pub mistake: bool,
    /// After a mistake, what kind it was, if it was of a known kind.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub habit: Option<Habit>,
    /// After a mistake, what sets `best` apart from `played`.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub contrast: Option<Contrast>,
    /// After a mistake, the fact that a hint would give for `best`.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub reason: Option<HintReason>,
    /// The expected result with the best move. With the move played it is `loss` less.
    pub expected: f64,
    /// The expected result of every legal move. None is above `expected`.
    #[serde(serialize_with = "super::as_map::serialize")]
    #[cfg_attr(feature = "internal-openapi", schema(value_type = std::collections::BTreeMap<String, f64>))]
    pub values: Vec<(Move, f64)>,
    /// Hindsight, where the solver was quick enough.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub open_hands: Option<OpenHands>,
}

impl Decision {
    /// Takes a view and not the hand, so that hindsight cannot creep in. `played` must be legal.
    pub fn judge(view: &View, number: usize, played: Move) -> Result<Decision, BotError> {
        let (unit, situation) = (Unit::of(view.game()), Situation::new(view, seat_on_turn(view)?));
        let is_card_play = view.phase() == Phase::Play;
        let faultless = |expected, value: &dyn Fn(Move) -> f64| Decision {
            number,
            trick: if is_card_play { (situation.ours + situation.theirs + 1) as usize } else { 0 },
            played,
            best: played,
            loss: 0.0,
            mistake: false,
            habit: None,
            contrast: None,
            reason: None,
            expected,
            values: view.legal.iter().map(|&choice| (choice, value(choice))).collect(),
            open_hands: None,
        };
        if unit == Unit::Chance
            && let Some(won) = certain::is_won(&situation)
        {
            return Ok(faultless(won.into(), &|_| won.into()));
        }

        let evaluation = expert::evaluate(view, SEED, Effort::Default)?;
        let secures = |choice| certain::secures(view, &situation, choice);
        let wins_outright = |choice| unit == Unit::Chance && secures(choice);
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
        let ceiling = match wins_outright(played) {
            true => 1.0,
            false => value(if loss > 0.0 { best } else { played })?,
        };
        // Each move is shown with what it would have been charged, so that no figure belies the verdict.
        let shown_value = |choice| {
            let short = evaluation.value(choice).map_or(0.0, |value| (ceiling - value).max(0.0));
            rounded(rounded(ceiling) - if wins_outright(choice) { 0.0 } else { rounded(short) })
        };
        let decision = faultless(rounded(ceiling), &shown_value);
        if loss <= 0.0 || wins_outright(played) {
            return Ok(decision);
        }

        // The advised move may give up points for the sake of the match, or tricks for the title.
        if !is_clearly_better(best, played) || secures(played) || evaluation.interchangeable(played, advised)
        {
            return Ok(Decision { best, loss, ..decision });
        }
        let (habit, contrast) = diagnose(&situation, played, best);
        let (contrast, reason) = (Some(contrast), Some(HintReason::of(view, best)?));
        Ok(Decision { best, loss, mistake: true, habit, contrast, reason, ..decision })
    }
}

/// What kind of mistake it was to make `played` and not `better`, and what sets the two apart.
pub fn diagnose(situation: &Situation, played: Move, better: Move) -> (Option<Habit>, Contrast) {
    let (Move::Play(played), Move::Play(better)) = (played, better) else {
        return (None, Contrast::OnAverage);
    };
    let habit = Habit::behind(situation, played, better);
    let contrast = habit.and_then(|habit| Contrast::of(situation, habit, played, better));
    (habit, contrast.unwrap_or(Contrast::OnAverage))
}

/// The smallest loss worth a player's attention, however sure it is.
pub fn least_mistake(unit: Unit) -> f64 {
    match unit {
        Unit::Chance => 0.03,
        Unit::Points => 0.15,
        Unit::Tricks => 0.2,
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
