//! Making puzzles from seeds. A seed always gives the same one, so a puzzle's id is all that need be kept.

use alkort_rules::{Game, Match, Move, Rules, Shuffler};
use alkort_solver::{Limits, Solver};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha12Rng;

use super::{Attempt, Puzzle, Status, obvious_card};

pub const GAMES: [Game; 2] = [Game::Alkort, Game::Treikort];
/// For each difficulty: the tricks left, and the fewest turns at which the player can go wrong.
pub const DIFFICULTIES: [(usize, usize); 5] = [(3, 1), (4, 2), (5, 2), (5, 3), (6, 4)];

/// The difficulties of a week's puzzles, from a Thursday, as 1970 began. The hardest falls on a Saturday.
const WEEK: [u8; 7] = [3, 3, 4, 2, 1, 2, 2];
/// Each day looks through seeds of its own, beyond those of the set and of any device. It needs a few hundred.
const FIRST_DAILY_SEED: u64 = 1 << 56;
const SEEDS_A_DAY: u64 = 1 << 20;

impl Puzzle {
    /// It is the same for everyone, and no other day has it. `day` counts from 1970.
    pub fn of_day(day: u32) -> Puzzle {
        let (game, difficulty) = (GAMES[day as usize % GAMES.len()], WEEK[day as usize % WEEK.len()]);
        let first = FIRST_DAILY_SEED + u64::from(day) * SEEDS_A_DAY;
        Puzzle::from_seeds(game, difficulty, first..).next().expect("the seeds never run out")
    }

    /// One of the set, or one that was made from the seed in its id.
    pub fn with_id(id: &str) -> Option<Puzzle> {
        if let Some(puzzle) = Puzzle::all().iter().find(|puzzle| puzzle.id == id) {
            return Some(puzzle.clone());
        }
        let [game, difficulty, seed] = id.split('-').collect::<Vec<_>>()[..] else { return None };
        let seed = seed.parse().ok()?;
        Puzzle::from_seeds(game.parse().ok()?, difficulty.parse().ok()?, seed..=seed).next()
    }

    /// The puzzles among the endings that `seeds` lead to. There are none of another game or difficulty.
    pub fn from_seeds(
        game: Game,
        difficulty: u8,
        seeds: impl Iterator<Item = u64>,
    ) -> impl Iterator<Item = Puzzle> {
        let exists = GAMES.contains(&game) && (1..=DIFFICULTIES.len()).contains(&difficulty.into());
        let mut solver = Solver::default();
        seeds.take_while(move |_| exists).filter_map(move |seed| find(&mut solver, game, difficulty, seed))
    }
}

/// The ending that `seed` leads to, if it makes a puzzle of that difficulty.
fn find(solver: &mut Solver, game: Game, difficulty: u8, seed: u64) -> Option<Puzzle> {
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

    let puzzle = Puzzle { id: format!("{game}-{difficulty}-{seed}"), difficulty, need, played };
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
    (pitfalls >= fewest_pitfalls).then_some(puzzle)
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
