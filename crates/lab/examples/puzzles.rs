//! Makes the puzzle set, the same every time:
//! `cargo run --release -p alkort-lab --example puzzles`.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::error::Error;
use std::fs;

use alkort_coach::puzzle::{Attempt, Puzzle, Status, obvious_card};
use alkort_rules::{BySeat, Card, CardSet, Game, Match, Move, Position, Rules, Shuffler};
use alkort_solver::{Limits, Solver};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha12Rng;

const GAMES: [Game; 2] = [Game::Alkort, Game::Treikort];
/// For each difficulty: the tricks left, and the fewest turns at which the player can go wrong.
const DIFFICULTIES: [(usize, usize); 5] = [(3, 1), (4, 2), (5, 2), (5, 3), (6, 4)];
/// For each game and difficulty.
const PUZZLES: usize = 20;
const MOST_OF_ONE_IDEA: usize = 4;
const PLAYOUTS: usize = 2000;

fn main() -> Result<(), Box<dyn Error>> {
    let mut solver = Solver::new(1 << 20);
    let mut seeds = 1..;
    let mut set = String::new();
    for difficulty in 1..=DIFFICULTIES.len() as u8 {
        let mut puzzles = Vec::new();
        for game in GAMES {
            let mut ideas = HashMap::new();
            let found = seeds.by_ref().filter_map(|seed| find(&mut solver, game, difficulty, seed));
            let varied = found.filter(|(_, idea)| {
                *ideas.entry(*idea).and_modify(|count| *count += 1).or_insert(1) <= MOST_OF_ONE_IDEA
            });
            puzzles.extend(varied.take(PUZZLES).map(|(puzzle, _)| puzzle));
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

/// The ending that `seed` leads to, if it makes a puzzle of that difficulty.
fn find(solver: &mut Solver, game: Game, difficulty: u8, seed: u64) -> Option<(Puzzle, Idea)> {
    let (tricks, fewest_pitfalls) = DIFFICULTIES[usize::from(difficulty) - 1];
    let played = ending(game, tricks, seed);
    let position = *played.current()?.position()?;
    let seat = position.turn()?;
    let value = solver.value(&position, seat, Limits::NONE)? as u32;
    let need = value - position.side_tricks(seat);
    let decides_the_hand = game.is_treikort() || value as usize == game.tricks() / 2 + 1;
    if (need as usize) < tricks / 2 || !decides_the_hand {
        return None;
    }

    let puzzle = Puzzle { id: format!("{game}-{seed}"), difficulty, need, played };
    let mut attempt = Attempt::new(&puzzle);
    let (winning, obvious) = (attempt.winning_cards(), obvious_card(&position)?);
    if winning.contains(obvious) || winning.len() * 2 > tricks {
        return None;
    }
    let mut pitfalls = 0;
    while attempt.status() == Status::Playing {
        let winning = attempt.winning_cards();
        pitfalls += usize::from(winning != attempt.position().legal());
        attempt.play(position.rules().ranking().sorted(winning).pop()?).ok()?;
    }
    (pitfalls >= fewest_pitfalls).then(|| (puzzle, idea(&position, attempt.cards()[0], obvious)))
}

fn idea(position: &Position, card: Card, obvious: Card) -> Idea {
    let ranking = position.rules().ranking();
    Idea {
        turn: position.trick().cards().len(),
        takes_over: position.trick().beaten_by().contains(card),
        lowest: position.legal().iter().all(|other| ranking.strength(other) >= ranking.strength(card)),
        instead_of_a_seven: obvious.is_seven(),
    }
}

/// A deal played at random to some turn of the first of the last `tricks`.
fn ending(game: Game, tricks: usize, seed: u64) -> Match {
    let mut random = ChaCha12Rng::seed_from_u64(seed);
    let mut played = Match::new(Rules::new(game));
    Shuffler::from_seed(seed).deal_next(&mut played).expect("a new match takes a deal");
    let seats = game.seats().len();
    for _ in 0..(game.tricks() - tricks) * seats + random.random_range(0..seats) {
        let choice: Move = *played.legal_moves().choose(&mut random).expect("the hand is not over");
        played.play(choice).expect("the move is legal");
    }
    played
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
