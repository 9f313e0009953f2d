//! Makes the puzzle set, the same every time:
//! `cargo run --release -p alkort-lab --example puzzles`.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::error::Error;
use std::fs;

use alkort_coach::puzzle::{Attempt, DIFFICULTIES, GAMES, Puzzle, obvious_card};
use alkort_rules::{BySeat, Card, CardSet, Position};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha12Rng;

/// For each game and difficulty.
const PUZZLES: usize = 20;
const MOST_OF_ONE_IDEA: usize = 4;
const PLAYOUTS: usize = 2000;

fn main() -> Result<(), Box<dyn Error>> {
    let mut seeds = 1..;
    let mut set = String::new();
    for difficulty in 1..=DIFFICULTIES.len() as u8 {
        let mut puzzles = Vec::new();
        for game in GAMES {
            let mut ideas = HashMap::new();
            let varied = Puzzle::from_seeds(game, difficulty, seeds.by_ref()).filter(|puzzle| {
                *ideas.entry(idea(puzzle)).and_modify(|count| *count += 1).or_insert(1) <= MOST_OF_ONE_IDEA
            });
            // Devices know the set's puzzles by these shorter ids.
            let renamed = |puzzle: Puzzle| Puzzle {
                id: puzzle.id.replacen(&format!("-{difficulty}-"), "-", 1),
                ..puzzle
            };
            puzzles.extend(varied.take(PUZZLES).map(renamed));
        }
        puzzles.sort_by_cached_key(|puzzle| Reverse(flukes(puzzle)));
        for puzzle in &puzzles {
            set += &(serde_json::to_string(puzzle)? + "\n");
        }
    }
    Ok(fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/../coach/src/puzzle/set.jsonl"), set)?)
}

/// What a puzzle's first card does, so that the set does not teach one trick over and over.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Idea {
    turn: usize,
    takes_over: bool,
    lowest: bool,
    instead_of_a_seven: bool,
}

fn idea(puzzle: &Puzzle) -> Idea {
    let position = puzzle.position();
    let winning = position.rules().ranking().sorted(Attempt::new(puzzle).winning_cards());
    let (card, obvious) = (winning[winning.len() - 1], obvious_card(position).expect("a card is due"));
    let ranking = position.rules().ranking();
    Idea {
        turn: position.trick().cards().len(),
        takes_over: position.trick().beaten_by().contains(card),
        lowest: position.legal().iter().all(|other| ranking.strength(other) >= ranking.strength(card)),
        instead_of_a_seven: obvious.is_seven(),
    }
}

/// How often the tricks are taken with everyone playing at random. It orders puzzles of one difficulty.
fn flukes(puzzle: &Puzzle) -> usize {
    let (position, seat) = (puzzle.position(), puzzle.seat());
    let mut random = ChaCha12Rng::seed_from_u64(0);
    let endings = (0..PLAYOUTS).map(|_| played_at_random(*position, &mut random));
    endings.filter(|end| end.side_tricks(seat) >= position.side_tricks(seat) + puzzle.need).count()
}

/// Plays out an ending, in which nothing is drawn and any card may be led.
fn played_at_random(mut position: Position, random: &mut ChaCha12Rng) -> Position {
    let mut hands: BySeat<Vec<Card>> = BySeat::from_fn(|seat| {
        let held = position.held(seat);
        (held - CardSet::SEVENS).iter().chain(held & CardSet::SEVENS).collect()
    });
    while let Some(seat) = position.turn() {
        let chosen = random.random_range(0..hands[seat].len());
        position.play(hands[seat].swap_remove(chosen)).expect("the card is legal");
    }
    position
}
