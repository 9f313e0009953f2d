//! Puzzles. Nothing is stored: each request brings all the player's cards so far.

use alkort_coach::puzzle::{Attempt, AttemptError, Puzzle, Status};
use alkort_rules::{Card, Game, IllegalMove, Match, Move, Seat};
use axum::Json;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::extract::{Body, InPath, parse};
use crate::clock;
use crate::error::{ApiError, ErrorCode, Result};
use crate::replay::ReplayStep;
use crate::scene::Setup;

const MILLIS_A_DAY: u64 = 24 * 60 * 60 * 1000;

#[derive(Serialize, ToSchema)]
pub struct PuzzleInfo {
    id: String,
    game: Game,
    #[schema(minimum = 1, maximum = 5)]
    difficulty: u8,
    /// The player's side must take this many of the last `of` tricks.
    need: u32,
    of: u32,
}

#[derive(Serialize, ToSchema)]
pub struct PuzzleList {
    /// The id of today's puzzle. The day changes at midnight UTC.
    daily: String,
    /// Easiest first.
    puzzles: Vec<PuzzleInfo>,
}

/// Every puzzle, and the puzzle of the day
#[utoipa::path(get, path = "/api/puzzles", responses((status = 200, body = PuzzleList)))]
pub async fn list_puzzles() -> Json<PuzzleList> {
    let info = |puzzle: &Puzzle| PuzzleInfo {
        id: puzzle.id.clone(),
        game: puzzle.game(),
        difficulty: puzzle.difficulty,
        need: puzzle.need,
        of: puzzle.tricks_left(),
    };
    Json(PuzzleList {
        daily: Puzzle::of_day(clock::now() as u64 / MILLIS_A_DAY).id.clone(),
        puzzles: Puzzle::all().iter().map(info).collect(),
    })
}

#[derive(Deserialize, ToSchema)]
pub struct PuzzleMoves {
    /// The player's own cards so far.
    #[serde(default)]
    #[schema(value_type = Vec<Move>)]
    moves: Vec<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum PuzzleStatus {
    Playing,
    Solved,
    Failed,
}

#[derive(Serialize, ToSchema)]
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
    steps: Vec<ReplayStep>,
    /// After a wrong card, best play to the end of the hand.
    refutation: Vec<ReplayStep>,
}

/// Play a puzzle; the solver plays every other seat
#[utoipa::path(post, path = "/api/puzzles/{id}", params(("id" = String, Path)), request_body = PuzzleMoves, responses((status = 200, body = PuzzleAttempt)))]
pub async fn play_puzzle(
    InPath(id): InPath<String>,
    Body(body): Body<PuzzleMoves>,
) -> Result<Json<PuzzleAttempt>> {
    let puzzle = Puzzle::all().iter().find(|puzzle| puzzle.id == id);
    let puzzle = puzzle.ok_or_else(|| ErrorCode::NotFound.because("there is no such puzzle"))?;
    let state = tokio::task::spawn_blocking(move || PuzzleAttempt::after(puzzle, &body.moves));
    state.await.map_err(ApiError::internal)?.map(Json)
}

impl PuzzleAttempt {
    fn after(puzzle: &Puzzle, moves: &[String]) -> Result<PuzzleAttempt> {
        let (seat, mut attempt) = (puzzle.seat(), Attempt::new(puzzle));
        for written in moves {
            let Move::Play(card) = parse(written)? else {
                return Err(ApiError::of_rules(IllegalMove::MustPlay { seat }));
            };
            attempt.play(card).map_err(|error| match error {
                AttemptError::Illegal(illegal) => ApiError::of_rules(illegal),
                AttemptError::Over => ErrorCode::OutOfTurn.because(error),
            })?;
        }
        let mut played = puzzle.played.clone();
        let start =
            ReplayStep::of(&played, Some(seat), None, None, events(&played)).ok_or_else(unplayable)?;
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
            steps: std::iter::once(start).chain(steps(&mut played, attempt.cards(), seat)?).collect(),
            refutation: steps(&mut played, &attempt.refutation(), seat)?,
        })
    }
}

fn steps(played: &mut Match, cards: &[Card], seat: Seat) -> Result<Vec<ReplayStep>> {
    let step = |&card| {
        let (choice, by, events_before) = (Move::Play(card), played.turn(), events(played));
        played.play(choice).ok()?;
        ReplayStep::of(played, Some(seat), Some(choice), by, events_before)
    };
    cards.iter().map(step).collect::<Option<_>>().ok_or_else(unplayable)
}

fn events(played: &Match) -> usize {
    played.current().map_or(0, |hand| hand.events().len())
}

fn unplayable() -> ApiError {
    ApiError::internal("the rules refused a puzzle's line")
}
