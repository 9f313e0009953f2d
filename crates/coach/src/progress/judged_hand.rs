//! What is kept of one reviewed hand.

use alkort_bots::{BotError, Unit, hand_result};
use alkort_rules::{Game, Match, Seat};
use alkort_table::Scene;
use serde::{Deserialize, Serialize};

use super::estimate::Estimate;
use crate::review::{Decision, Habit, least_mistake};

/// In the smallest losses that are called mistakes.
const MOST_COUNTED: f64 = 4.0;

/// Devices store these, so every later version must read them. Figures are in the game's unit.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct JudgedHand {
    /// How many choices count: those made unaided, between several moves, while the hand was undecided.
    pub choices: u32,
    /// What they cost together.
    pub loss: f64,
    /// The result to expect from good play, as it looked at the player's first turn.
    pub worth: f64,
    pub result: f64,
    /// The clear mistakes among the choices that count.
    pub mistakes: Vec<Mistake>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Mistake {
    /// Its place among all the hand's moves, from 1.
    #[serde(rename = "move")]
    pub number: usize,
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub habit: Option<Habit>,
    pub loss: f64,
}

impl JudgedHand {
    /// Hand `index`, counted from 0; `None` unless it is finished. In the `aided` tricks, numbered as in a
    /// [`Decision`], the player had a hint or a tutor, or took a move back.
    pub fn of(
        whole: &Match,
        index: usize,
        seat: Seat,
        aided: &[usize],
    ) -> Result<Option<JudgedHand>, BotError> {
        let Some(hand) = whole.hand(index) else { return Ok(None) };
        let (Some(result), Some(mut replayed)) = (hand_result(hand, seat), whole.rewound(index, 0)) else {
            return Ok(None);
        };
        let mut decisions = Vec::new();
        for (number, &played) in (1..).zip(hand.moves()) {
            // A decided hand may have been skipped, and nothing in it can be lost.
            let view = replayed.view(Some(seat)).filter(|view| Scene::of(view).decided.is_none());
            if let Some(view) = view.filter(|view| view.legal.len() > 1) {
                decisions.push(Decision::judge(&view, number, played)?);
            }
            replayed.play(played).map_err(|_| BotError::ImpossibleView)?;
        }
        let worth = decisions.first().map_or(result, |first| first.expected);
        decisions.retain(|decision| !aided.contains(&decision.trick));
        let mistake = |each: &Decision| Mistake { number: each.number, habit: each.habit, loss: each.loss };
        Ok(Some(JudgedHand {
            choices: decisions.len() as u32,
            loss: decisions.iter().map(|decision| decision.loss).sum(),
            worth,
            result,
            mistakes: decisions.iter().filter(|decision| decision.mistake).map(mistake).collect(),
        }))
    }

    /// Its loss, with no mistake counted beyond a limit. One blunder says little of a player, and would
    /// otherwise outweigh twenty hands.
    pub fn rated_loss(&self, game: Game) -> f64 {
        let most = MOST_COUNTED * least_mistake(Unit::of(game));
        self.loss - self.mistakes.iter().map(|mistake| (mistake.loss - most).max(0.0)).sum::<f64>()
    }

    pub fn loss_per_choice(game: Game, hands: &[JudgedHand]) -> Option<Estimate> {
        Estimate::of_ratio(
            &hands.iter().map(|hand| (hand.rated_loss(game), hand.choices.into())).collect::<Vec<_>>(),
        )
    }
}
