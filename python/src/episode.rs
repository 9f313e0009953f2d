//! How long an episode lasts, and what it pays.

use std::str::FromStr;

use alkort_bots::hand_result;
use alkort_rules::Match;

#[derive(Clone, Copy)]
pub enum Episode {
    Hand,
    Match,
}

impl Episode {
    /// Each player's score as the arena counts it, less par; `None` until the episode is over.
    pub fn rewards(self, played: &Match) -> Option<Vec<f64>> {
        let game = played.rules().game();
        let seats = game.seats().iter();
        let scores: Vec<f64> = match self {
            Episode::Hand => {
                seats.map(|&seat| hand_result(played.current()?, seat)).collect::<Option<_>>()?
            }
            Episode::Match => {
                let winners = played.winners()?;
                let share = if game.has_partners() { 1.0 } else { 1.0 / winners.len() as f64 };
                seats.map(|seat| if winners.contains(seat) { share } else { 0.0 }).collect()
            }
        };
        let par = scores.iter().sum::<f64>() / scores.len() as f64;
        Some(scores.into_iter().map(|score| score - par).collect())
    }
}

impl FromStr for Episode {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Episode, &'static str> {
        match text {
            "hand" => Ok(Episode::Hand),
            "match" => Ok(Episode::Match),
            _ => Err("an episode is \"hand\" or \"match\""),
        }
    }
}
