//! What many judged hands say together.

use alkort_bots::{Level, Unit};
use alkort_rules::Game;
use alkort_table::Summary;
use serde::Serialize;

use super::estimate::Estimate;
use super::judged_hand::JudgedHand;
use super::rating::{LevelMark, Rating};
use super::results::Results;
use super::trend::{FIRST_TEST, Trend};
use crate::review::Habit;

const HANDS_A_STEP: usize = 5;
const MOST_STEPS: usize = 8;
const HABITS_SHOWN: usize = 3;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct PastRating {
    /// How many hands had been played.
    pub until: usize,
    pub rating: Rating,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct CostlyHabit {
    pub habit: Habit,
    pub times: usize,
    pub loss: f64,
}

/// The answer to "am I improving?" in one game.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct ProgressReport {
    pub unit: Unit,
    /// Those with a choice that counts.
    pub hands: usize,
    pub hands_needed: usize,
    pub trend: Trend,
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub rating: Option<Rating>,
    /// Oldest first.
    pub history: Vec<PastRating>,
    pub results: Results,
    pub levels: Vec<LevelMark>,
    /// The averages over the hands.
    pub worth: f64,
    pub result: f64,
    /// By how much the results beat the worth.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub surplus: Option<Estimate>,
    /// The costliest first.
    pub habits: Vec<CostlyHabit>,
}

impl ProgressReport {
    /// `hands` are oldest first.
    pub fn of(game: Game, mut hands: Vec<JudgedHand>, matches: &[Summary]) -> ProgressReport {
        hands.retain(|hand| hand.choices > 0);
        let surpluses: Vec<_> = hands.iter().map(|hand| (hand.result - hand.worth, 1.0)).collect();
        ProgressReport {
            unit: Unit::of(game),
            hands: hands.len(),
            hands_needed: FIRST_TEST,
            trend: Trend::of(game, &hands),
            rating: Rating::of(game, &hands),
            history: history(game, &hands),
            results: Results::of(game, matches),
            levels: LevelMark::all().collect(),
            worth: average(&hands, |hand| hand.worth),
            result: average(&hands, |hand| hand.result),
            surplus: Estimate::of_ratio(&surpluses),
            habits: costliest_habits(&hands),
        }
    }
}

fn average(hands: &[JudgedHand], figure: impl Fn(&JudgedHand) -> f64) -> f64 {
    hands.iter().map(figure).sum::<f64>() / hands.len().max(1) as f64
}

/// The rating as it stood at even steps through the hands, the present one last.
fn history(game: Game, hands: &[JudgedHand]) -> Vec<PastRating> {
    let count = (hands.len() / HANDS_A_STEP).min(MOST_STEPS);
    let after = |step| {
        let until = hands.len() * step / count;
        Some(PastRating { until, rating: Rating::of(game, &hands[..until])? })
    };
    (1..=count).filter_map(after).collect()
}

fn costliest_habits(hands: &[JudgedHand]) -> Vec<CostlyHabit> {
    let tally = |habit: Habit| {
        let mistakes = hands.iter().flat_map(|hand| &hand.mistakes).filter(|each| each.habit == Some(habit));
        CostlyHabit { habit, times: mistakes.clone().count(), loss: mistakes.map(|each| each.loss).sum() }
    };
    let mut habits: Vec<_> = Habit::ALL.into_iter().map(tally).filter(|each| each.times > 0).collect();
    habits.sort_unstable_by(|one, other| other.loss.total_cmp(&one.loss));
    habits.truncate(HABITS_SHOWN);
    habits
}

/// How well one match was played, and how good its cards were.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct MatchReport {
    pub unit: Unit,
    pub choices: u32,
    /// The choices that were no clear mistake.
    pub sound_choices: u32,
    /// What a hand of the match was worth on average, and what any hand is.
    pub worth: f64,
    pub usual_worth: f64,
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub rating_before: Option<Rating>,
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub rating: Option<Rating>,
    /// Stronger opponents than the match had, if he is ready for them.
    #[cfg_attr(feature = "internal-openapi", schema(required, value_type = Option<String>))]
    pub next_level: Option<Level>,
}

impl MatchReport {
    /// `earlier` are his hands of that game before the match, oldest first. `opponents` is the level of its bots.
    pub fn of(
        game: Game,
        hands: &[JudgedHand],
        earlier: &[JudgedHand],
        opponents: Option<Level>,
    ) -> MatchReport {
        let (unit, rating) = (Unit::of(game), Rating::of(game, &[earlier, hands].concat()));
        let choices: u32 = hands.iter().map(|hand| hand.choices).sum();
        let mistakes: usize = hands.iter().map(|hand| hand.mistakes.len()).sum();
        MatchReport {
            unit,
            choices,
            sound_choices: choices.saturating_sub(mistakes as u32),
            worth: average(hands, |hand| hand.worth),
            rating_before: Rating::of(game, earlier),
            rating,
            next_level: rating.zip(opponents).and_then(|(rating, opponents)| rating.next_level(opponents)),
            usual_worth: match unit {
                Unit::Chance => 0.5,
                Unit::Points => 0.0,
                Unit::Tricks => game.tricks() as f64 / game.seats().len() as f64,
            },
        }
    }
}
