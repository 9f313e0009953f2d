//! Puzzles as a screen shows them. Nothing is kept: each request brings all the player's cards so far.

use alkort_rules::{Card, Game, IllegalMove, Match, Move, Seat};
use alkort_table::{Frame, Millis, Refusal, RefusalCode, Setup, Step, parse};
use serde::Serialize;

use crate::puzzle::{Attempt, AttemptError, Puzzle, Status};

const MILLIS_A_DAY: u64 = 24 * 60 * 60 * 1000;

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
    /// The id of today's puzzle. The day changes at midnight UTC.
    daily: String,
    /// Easiest first.
    puzzles: Vec<PuzzleInfo>,
}

impl PuzzleList {
    pub fn at(now: Millis) -> PuzzleList {
        let info = |puzzle: &Puzzle| PuzzleInfo {
            id: puzzle.id.clone(),
            game: puzzle.game(),
            difficulty: puzzle.difficulty,
            need: puzzle.need,
            of: puzzle.tricks_left(),
        };
        PuzzleList {
            daily: Puzzle::of_day(now.max(0) as u64 / MILLIS_A_DAY).id.clone(),
            puzzles: Puzzle::all().iter().map(info).collect(),
        }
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
        let puzzle = Puzzle::all().iter().find(|puzzle| puzzle.id == id);
        let puzzle = puzzle.ok_or_else(|| RefusalCode::NotFound.because("there is no such puzzle"))?;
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
