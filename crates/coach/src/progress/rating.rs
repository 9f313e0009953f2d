//! One number for the quality of a player's choices, on a scale where the bots' levels stand at fixed marks.

use std::sync::LazyLock;

use alkort_bots::Level;
use alkort_rules::Game;
use serde::{Deserialize, Serialize};

use super::estimate::Estimate;
use super::judged_hand::JudgedHand;

const LOWEST: f64 = 100.0;
const BEGINNER: f64 = 600.0;
const STEP: f64 = 300.0;
/// Older hands say little of how he plays now.
const HANDS_RATED: usize = 100;
/// A few hands can be alike by chance, and so seem surer than they are.
const FEWEST_FOR_SURE: usize = 20;

/// What a bot level loses a choice. The `levels` example of `alkort-lab` measures these.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct MeasuredLevel {
    pub game: Game,
    pub level: Level,
    pub hands: usize,
    pub loss: Estimate,
}

impl MeasuredLevel {
    /// From weakest to strongest. They are measured on first hands, which both Treikort sets play alike.
    pub fn all_of(game: Game) -> Vec<&'static MeasuredLevel> {
        static ALL: LazyLock<Vec<MeasuredLevel>> =
            LazyLock::new(|| serde_json::from_str(include_str!("levels.json")).expect("it is tested"));
        let game = if game.is_treikort() { Game::Treikort } else { game };
        ALL.iter().filter(|measured| measured.game == game).collect()
    }
}

/// Where a level stands on the scale.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct LevelMark {
    #[cfg_attr(feature = "internal-openapi", schema(value_type = String))]
    pub level: Level,
    pub rating: u32,
}

impl LevelMark {
    pub fn all() -> impl Iterator<Item = LevelMark> {
        (0..)
            .zip(Level::LADDER)
            .map(|(step, level)| LevelMark { level, rating: BEGINNER as u32 + step * STEP as u32 })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Rating {
    pub value: u32,
    /// The ends of its 95% interval.
    pub least: u32,
    pub most: u32,
    /// The level whose mark is nearest.
    #[cfg_attr(feature = "internal-openapi", schema(value_type = String))]
    pub level: Level,
    /// It may well be off by a whole level.
    pub is_provisional: bool,
    /// How many hands it rests on.
    pub hands: usize,
}

impl Rating {
    /// From the latest of `hands`, which are oldest first. It takes two with a choice that counts.
    pub fn of(game: Game, hands: &[JudgedHand]) -> Option<Rating> {
        let latest: Vec<JudgedHand> =
            hands.iter().rev().filter(|hand| hand.choices > 0).take(HANDS_RATED).cloned().collect();
        let Estimate { mean, margin } = JudgedHand::loss_per_choice(game, &latest)?;
        let [least, value, most] = [mean + margin, mean, mean - margin].map(|loss| on_scale(game, loss));
        Some(Rating {
            value,
            least,
            most,
            level: LevelMark::all().min_by_key(|mark| mark.rating.abs_diff(value))?.level,
            is_provisional: latest.len() < FEWEST_FOR_SURE || f64::from(most - least) > 2.0 * STEP,
            hands: latest.len(),
        })
    }

    /// The level above `opponents`, once he plays as well as they do.
    pub fn next_level(&self, opponents: Level) -> Option<Level> {
        let mut marks = LevelMark::all().skip_while(|mark| mark.level != opponents);
        let is_ready = self.hands >= FEWEST_FOR_SURE / 2 && self.value >= marks.next()?.rating;
        marks.next().filter(|_| is_ready).map(|mark| mark.level)
    }
}

/// Straight lines join the marks, and the lowest line goes on down. Nobody is rated above `expert`, who is
/// the judge.
fn on_scale(game: Game, loss: f64) -> u32 {
    let losses: Vec<f64> = MeasuredLevel::all_of(game).iter().map(|measured| measured.loss.mean).collect();
    let below = losses[1..losses.len() - 1].iter().filter(|&&mark| loss < mark).count();
    let beyond = (losses[below] - loss) / (losses[below] - losses[below + 1]);
    (BEGINNER + STEP * (below as f64 + beyond.min(1.0))).max(LOWEST).round() as u32
}
