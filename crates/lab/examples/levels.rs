//! Measures what each bot level loses a choice, for the Progress page:
//! `cargo run --release -p alkort-lab --example levels -- HANDS`.

use std::error::Error;
use std::{env, fs};

use alkort_bots::{Bot, Level};
use alkort_coach::progress::{JudgedHand, LevelMark};
use alkort_rules::{Game, Match, Rules, Seat, Shuffler};
use rayon::prelude::*;

const OUTPUT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../coach/src/progress/levels.json");
const JUDGED: Seat = Seat::North;
/// `expert` loses so little that a few hands settle its figure.
const EXPERTS_SHARE_OF_HANDS: usize = 4;

/// One hand at a table of `regular` bots, which is whom a player usually meets.
fn judged_hand(game: Game, level: Level, seed: u64) -> Option<JudgedHand> {
    let mut played = Match::new(Rules::new(game));
    Shuffler::from_seed(seed).deal_next(&mut played).ok()?;
    while let Some(seat) = played.turn() {
        let bot = Bot::new(if seat == JUDGED { level } else { Level::Regular }, seed);
        played.play(bot.choose(&played.view(Some(seat))?).ok()?).ok()?;
    }
    JudgedHand::of(&played, 0, JUDGED, &[]).ok()?
}

fn main() -> Result<(), Box<dyn Error>> {
    let most_hands: usize = env::args().nth(1).ok_or("say how many hands each level plays")?.parse()?;
    let mut lines = Vec::new();
    for game in Game::ALL {
        for level in [Level::Beginner, Level::Regular, Level::Expert] {
            let hands = if level == Level::Expert { most_hands / EXPERTS_SHARE_OF_HANDS } else { most_hands };
            let judged: Option<Vec<_>> =
                (1..=hands as u64).into_par_iter().map(|seed| judged_hand(game, level, seed)).collect();
            let loss = JudgedHand::loss_per_choice(&judged.ok_or("a hand failed")?).ok_or("too few hands")?;
            lines.push(serde_json::to_string(&LevelMark { game, level, hands, loss })?);
        }
    }
    Ok(fs::write(OUTPUT, format!("[\n{}\n]\n", lines.join(",\n")))?)
}
