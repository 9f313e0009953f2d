//! What many judged hands say together.

use alkort_bots::{Level, Unit};
use alkort_rules::Game;
use serde::{Deserialize, Serialize};

use super::estimate::Estimate;
use super::judged_hand::JudgedHand;
use crate::review::Habit;

/// With fewer hands than this, a point's interval would cover every level.
const HANDS_A_PERIOD: usize = 10;
const MOST_PERIODS: usize = 8;
const HANDS_NEEDED: usize = 2 * HANDS_A_PERIOD;
const HABITS_SHOWN: usize = 3;

/// What a bot level loses a choice. The `levels` example of `alkort-lab` measures these.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct LevelMark {
    pub game: Game,
    pub level: Level,
    pub hands: usize,
    pub loss: Estimate,
}

/// The later half of a player's hands beside the earlier half.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Trend {
    TooFewHands,
    Better,
    NoClearChange,
    Worse,
}

#[derive(Debug, Serialize)]
pub struct Period {
    /// How many hands were played by its end.
    pub until: usize,
    pub loss: Estimate,
}

#[derive(Debug, Serialize)]
pub struct CostlyHabit {
    pub habit: Habit,
    pub times: usize,
    pub loss: f64,
}

/// The answer to "am I improving?" in one game.
#[derive(Debug, Serialize)]
pub struct ProgressReport {
    pub unit: Unit,
    /// Those with a choice that counts.
    pub hands: usize,
    pub hands_needed: usize,
    pub trend: Trend,
    /// Loss per choice, oldest first.
    pub periods: Vec<Period>,
    pub levels: Vec<LevelMark>,
    /// The averages over the hands.
    pub worth: f64,
    pub result: f64,
    /// By how much the results beat the worth.
    pub surplus: Option<Estimate>,
    /// The costliest first.
    pub habits: Vec<CostlyHabit>,
}

impl ProgressReport {
    /// `hands` are oldest first.
    pub fn of(game: Game, mut hands: Vec<JudgedHand>) -> ProgressReport {
        hands.retain(|hand| hand.choices > 0);
        let mut levels: Vec<LevelMark> =
            serde_json::from_str(include_str!("levels.json")).expect("it is tested");
        levels.retain(|mark| mark.game == game);
        let surpluses: Vec<_> = hands.iter().map(|hand| (hand.result - hand.worth, 1.0)).collect();
        ProgressReport {
            unit: Unit::of(game),
            hands: hands.len(),
            hands_needed: HANDS_NEEDED,
            trend: trend(&hands),
            periods: periods(&hands),
            levels,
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

fn trend(hands: &[JudgedHand]) -> Trend {
    let (earlier, later) = hands.split_at(hands.len() / 2);
    match (JudgedHand::loss_per_choice(earlier), JudgedHand::loss_per_choice(later)) {
        _ if hands.len() < HANDS_NEEDED => Trend::TooFewHands,
        (Some(earlier), Some(later)) if later.is_clearly_below(earlier) => Trend::Better,
        (Some(earlier), Some(later)) if earlier.is_clearly_below(later) => Trend::Worse,
        _ => Trend::NoClearChange,
    }
}

fn periods(hands: &[JudgedHand]) -> Vec<Period> {
    let count = (hands.len() / HANDS_A_PERIOD).min(MOST_PERIODS);
    let period = |number: usize| {
        let (from, until) = (hands.len() * number / count, hands.len() * (number + 1) / count);
        Some(Period { until, loss: JudgedHand::loss_per_choice(&hands[from..until])? })
    };
    (0..count).filter_map(period).collect()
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
pub struct MatchReport {
    pub unit: Unit,
    pub choices: u32,
    /// The choices that were no clear mistake.
    pub sound_choices: u32,
    /// What a hand of the match was worth on average, and what any hand is.
    pub worth: f64,
    pub usual_worth: f64,
}

impl MatchReport {
    pub fn of(game: Game, hands: &[JudgedHand]) -> MatchReport {
        let unit = Unit::of(game);
        let choices: u32 = hands.iter().map(|hand| hand.choices).sum();
        let mistakes: usize = hands.iter().map(|hand| hand.mistakes.len()).sum();
        MatchReport {
            unit,
            choices,
            sound_choices: choices.saturating_sub(mistakes as u32),
            worth: average(hands, |hand| hand.worth),
            usual_worth: match unit {
                Unit::Chance => 0.5,
                Unit::Points => 0.0,
                Unit::Tricks => game.tricks() as f64 / game.seats().len() as f64,
            },
        }
    }
}
