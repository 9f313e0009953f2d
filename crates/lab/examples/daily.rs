//! Has each level play thirty days of the daily deals, and prints its score against `expert`'s line:
//! `cargo run --release -p alkort-lab --example daily [MONTHS]`.

use std::error::Error;

use alkort_bots::{Bot, Level};
use alkort_coach::daily::{Day, Deals, Fault, GAMES, PlayedHand};
use alkort_rules::Game;

/// 1 January 2027.
const FIRST_DAY: Day = 20_819;
const DAYS: Day = 30;
const LEVELS: [Level; 3] = [Level::Beginner, Level::Regular, Level::Expert];
/// Neither the seed of the `expert` that players are compared with, nor one of those that choose the deals.
const PLAYERS_SEED: u64 = 100;

fn main() -> Result<(), Box<dyn Error>> {
    let months: Day = std::env::args().nth(1).map_or(Ok(4), |months| months.parse())?;
    for game in GAMES {
        let mut all = Vec::new();
        let mut ranked_rightly = 0;
        for month in 0..months {
            let first = FIRST_DAY + month * DAYS;
            let days = (first..first + DAYS).map(|day| scores(game, day)).collect::<Result<Vec<_>, _>>()?;
            let totals = [0, 1, 2].map(|level| days.iter().map(|day| day[level]).sum::<f64>());
            println!("{game}, thirty days from day {first}: {LEVELS:?} score {totals:?}");
            ranked_rightly += u32::from(totals[0] < totals[1] && totals[1] < totals[2]);
            all.extend(days);
        }
        println!("{game}: ranked rightly in {ranked_rightly} of {months}");
        for (index, level) in LEVELS.iter().enumerate() {
            let (mean, margin) = mean_and_margin(&all.iter().map(|day| day[index]).collect::<Vec<_>>());
            println!("{game}: {level} scores {mean:+.2} ± {margin:.2} a day");
        }
    }
    Ok(())
}

/// Each level's points that day, less those of the `expert` that a player is compared with.
fn scores(game: Game, day: Day) -> Result<[f64; 3], Fault> {
    let mut scores = [0.0; 3];
    for seed in Deals::of_day(game, day)?.seeds {
        let points = |bot| PlayedHand::of_bot(game, seed, bot).map(|line| f64::from(line.score()));
        let experts = points(Bot::new(Level::Expert, 0))?;
        for (score, level) in scores.iter_mut().zip(LEVELS) {
            *score += points(Bot::new(level, PLAYERS_SEED))? - experts;
        }
    }
    Ok(scores)
}

/// The margin is that of a 95% interval.
fn mean_and_margin(values: &[f64]) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
    (mean, 1.96 * (variance / count).sqrt())
}
