//! Measures what each bot level loses a choice, which sets the scale of the rating:
//! `cargo run --release -p alkort-lab --example levels -- HANDS`.

use std::error::Error;
use std::{env, fs};

use alkort_bots::{Bot, Level};
use alkort_coach::progress::{JudgedHand, MeasuredLevel};
use alkort_rules::{Game, Match, Rules, Seat, Shuffler};
use rayon::prelude::*;
use serde_json::json;

const MARKS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../coach/src/progress/levels.json");
/// Each hand's choices and rated loss, from which the tests draw careers.
const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../coach/tests/levels.jsonl");
/// A first hand of traditional Treikort is played as one of Treikort is.
const GAMES: [Game; 4] = [Game::Alkort, Game::Treikort, Game::AlkortTraditional, Game::AlkortTwo];
const JUDGED: Seat = Seat::North;
/// `expert` loses so little that a few hands settle its figure.
const EXPERTS_SHARE_OF_HANDS: usize = 5;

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
    let (mut marks, mut samples) = (Vec::new(), String::new());
    for (game, level) in GAMES.into_iter().flat_map(|game| Level::LADDER.map(|level| (game, level))) {
        let hands = if level == Level::Expert { most_hands / EXPERTS_SHARE_OF_HANDS } else { most_hands };
        let judged: Option<Vec<_>> =
            (1..=hands as u64).into_par_iter().map(|seed| judged_hand(game, level, seed)).collect();
        let judged = judged.ok_or("a hand failed")?;
        let loss = JudgedHand::loss_per_choice(game, &judged).ok_or("too few hands")?;
        marks.push(serde_json::to_string(&MeasuredLevel { game, level, hands, loss })?);
        let each: Vec<_> = judged
            .iter()
            .map(|hand| (hand.choices, (hand.rated_loss(game) * 1000.0).round() / 1000.0))
            .collect();
        samples += &format!("{}\n", json!([game, level, each]));
    }
    fs::write(SAMPLES, samples)?;
    Ok(fs::write(MARKS, format!("[\n{}\n]\n", marks.join(",\n")))?)
}
