//! Puzzles as a screen shows them. Nothing is kept: each request brings all the player's cards so far.

use alkort_rules::{Card, Game, IllegalMove, Match, Move, Seat};
use alkort_table::{Frame, Refusal, RefusalCode, Setup, Step, parse};
use serde::Serialize;

use crate::daily::Day;
use crate::puzzle::{Attempt, AttemptError, Puzzle, Status};

#[derive(Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct PuzzleInfo {
    id: String,
    game: Game,
    #[cfg_attr(feature = "internal-openapi", schema(minimum = 1, maximum = 5))]
    difficulty: u8,
    /// The player's side must take this many of the last `of` tricks.
    need: u32,
    of: u32,
}

#[derive(Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct PuzzleList {
    /// The id of the day's puzzle.
    daily: String,
    /// Easiest first, the day's among them.
    puzzles: Vec<PuzzleInfo>,
}

impl PuzzleList {
    pub fn on(day: Day) -> PuzzleList {
        let info = |puzzle: &Puzzle| PuzzleInfo {
            id: puzzle.id.clone(),
            game: puzzle.game(),
            difficulty: puzzle.difficulty,
            need: puzzle.need,
            of: puzzle.tricks_left(),
        };
        let daily = Puzzle::of_day(day);
        let mut puzzles: Vec<PuzzleInfo> = Puzzle::all().iter().chain([&daily]).map(info).collect();
        puzzles.sort_by_key(|puzzle| puzzle.difficulty);
        PuzzleList { daily: daily.id, puzzles }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum PuzzleStatus {
    Playing,
    Solved,
    Failed,
}

#[derive(Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct PuzzleAttempt {
    setup: Setup,
    /// The player's.
    seat: Seat,
    difficulty: u8,
    need: u32,
    of: u32,
    status: PuzzleStatus,
    /// How many of the needed tricks are taken after `steps`.
    taken: u32,
    /// The puzzle's position, then every seat's cards since.
    steps: Vec<Frame>,
    /// After a wrong card, best play to the end of the hand.
    refutation: Vec<Frame>,
}

impl PuzzleAttempt {
    /// Puzzle `id` after the player's `moves`. The solver plays every other seat.
    pub fn after(id: &str, moves: &[String]) -> Result<PuzzleAttempt, Refusal> {
        let puzzle =
            &Puzzle::with_id(id).ok_or_else(|| RefusalCode::NotFound.because("there is no such puzzle"))?;
        let (seat, mut attempt) = (puzzle.seat(), Attempt::new(puzzle));
        for written in moves {
            let Move::Play(card) = parse(written)? else {
                return Err(Refusal::of_rules(IllegalMove::MustPlay { seat }));
            };
            attempt.play(card).map_err(|error| match error {
                AttemptError::Illegal(illegal) => Refusal::of_rules(illegal),
                AttemptError::Over => RefusalCode::OutOfTurn.because(error),
            })?;
        }
        let mut played = puzzle.played.clone();
        let start = Frame::with_every_card_open(Some(seat), &played, Step::Standing);
        Ok(PuzzleAttempt {
            setup: Setup::of(played.rules()),
            seat,
            difficulty: puzzle.difficulty,
            need: puzzle.need,
            of: puzzle.tricks_left(),
            status: match attempt.status() {
                Status::Playing => PuzzleStatus::Playing,
                Status::Solved => PuzzleStatus::Solved,
                Status::Failed => PuzzleStatus::Failed,
            },
            taken: attempt.taken(),
            steps: start.into_iter().chain(frames(&mut played, attempt.cards(), seat)?).collect(),
            refutation: frames(&mut played, &attempt.refutation(), seat)?,
        })
    }
}

fn frames(played: &mut Match, cards: &[Card], seat: Seat) -> Result<Vec<Frame>, Refusal> {
    let mut frames = Vec::new();
    for &card in cards {
        let step = Step::play(played, Move::Play(card)).map_err(Refusal::of_rules)?;
        frames.extend(Frame::with_every_card_open(Some(seat), played, step));
    }
    Ok(frames)
}
