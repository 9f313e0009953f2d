//! Times random playouts and the solver on one core, in CPU time, and prints a line of JSON for each.
//! `compare.py` runs this beside OpenSpiel and DDS.

use std::hint::black_box;

use alkort_bots::expert::pack::Pack;
use alkort_bots::expert::position::CompactPosition;
use alkort_rules::{Game, Match, Move, Position, Rules, Shuffler};
use alkort_solver::Solver;
use cpu_time::ProcessTime;
use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;

/// The game, the tricks left, and how many deals.
const SOLVES: [(Game, usize, u64); 5] = [
    (Game::Treikort, 9, 3000),
    (Game::AlkortTwo, 9, 3000),
    (Game::AlkortTraditional, 9, 3000),
    (Game::Alkort, 9, 3000),
    (Game::Alkort, 11, 1000),
];
const PLAYOUT_DEALS: u64 = 100;
const PLAYOUTS_A_DEAL: u32 = 5_000;

fn main() {
    let asked = |part| std::env::args().any(|argument| argument == part);
    if !asked("solves") {
        time_playouts("the expert's CompactPosition", compact, play_compact);
        time_playouts("the rules crate's Position", |&start| start, play_position);
    }
    if !asked("playouts") {
        time_solves();
    }
}

/// Whole hands of `alkort`, eleven tricks with the draws, each card chosen at random.
fn time_playouts<P: Copy>(name: &str, prepare: fn(&Position) -> P, play_out: fn(&mut P, &mut SmallRng)) {
    let mut random = SmallRng::seed_from_u64(0);
    let times = (0..PLAYOUT_DEALS).map(|seed| {
        let start = prepare(&position(Game::Alkort, Game::Alkort.tricks(), seed));
        let clock = ProcessTime::now();
        for _ in 0..PLAYOUTS_A_DEAL {
            let mut position = black_box(start);
            play_out(&mut position, &mut random);
            black_box(position);
        }
        clock.elapsed().as_secs_f64() / f64::from(PLAYOUTS_A_DEAL)
    });
    println!("{}", json!({"name": name, "seconds": times.collect::<Vec<_>>()}));
}

fn compact(start: &Position) -> CompactPosition {
    CompactPosition::from_first_lead(Pack::of(start.rules()), start)
}

fn play_compact(position: &mut CompactPosition, random: &mut SmallRng) {
    while !position.is_over() {
        let legal = position.legal();
        position.play(legal.ascending().nth(random.random_range(0..legal.len())).expect("a legal card"));
    }
}

fn play_position(position: &mut Position, random: &mut SmallRng) {
    while let Some(card) = position.legal().iter().choose(random) {
        position.play(card).expect("the card is legal");
    }
}

fn time_solves() {
    for (game, tricks, deals) in SOLVES {
        let times = (0..deals).map(|seed| {
            let start = position(game, tricks, seed);
            let clock = ProcessTime::now();
            black_box(Solver::default().values(&start));
            clock.elapsed().as_secs_f64()
        });
        let name = format!("{game}, {tricks} tricks");
        println!("{}", json!({"name": name, "seconds": times.collect::<Vec<_>>()}));
    }
}

/// A random deal, played at random until so many tricks are left.
fn position(game: Game, tricks: usize, seed: u64) -> Position {
    let mut played = Match::new(Rules::new(game));
    Shuffler::from_seed(seed).deal_next(&mut played).expect("a new match takes a deal");
    let mut position = loop {
        match played.current().and_then(|hand| hand.position()) {
            Some(&position) => break position,
            None => played.play(Move::Pass).expect("a weak hand may pass"),
        }
    };
    let mut random = SmallRng::seed_from_u64(seed);
    while position.tricks_played() + tricks < game.tricks() {
        let card = position.legal().iter().choose(&mut random).expect("the hand is not over");
        position.play(card).expect("the card is legal");
    }
    position
}
