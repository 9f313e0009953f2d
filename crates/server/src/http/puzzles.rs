//! Puzzles. Nothing is stored: each request brings all the player's cards so far.

use alkort_coach::puzzle_play::{PuzzleAttempt, PuzzleList};
use alkort_rules::Move;
use axum::Json;
use serde::Deserialize;
use utoipa::ToSchema;

use super::extract::{AppState, Body, InPath};
use crate::error::{ApiError, Result};

/// Every puzzle, and the puzzle of the day
#[utoipa::path(get, path = "/api/puzzles", responses((status = 200, body = PuzzleList)))]
pub async fn list_puzzles(app: AppState) -> Json<PuzzleList> {
    Json(PuzzleList::at(app.services.clock.now()))
}

#[derive(Deserialize, ToSchema)]
pub struct PuzzleMoves {
    /// The player's own cards so far.
    #[serde(default)]
    #[schema(value_type = Vec<Move>)]
    moves: Vec<String>,
}

/// Play a puzzle; the solver plays every other seat
#[utoipa::path(post, path = "/api/puzzles/{id}", params(("id" = String, Path)), request_body = PuzzleMoves, responses((status = 200, body = PuzzleAttempt)))]
pub async fn play_puzzle(
    InPath(id): InPath<String>,
    Body(body): Body<PuzzleMoves>,
) -> Result<Json<PuzzleAttempt>> {
    let attempt = tokio::task::spawn_blocking(move || PuzzleAttempt::after(&id, &body.moves));
    Ok(Json(attempt.await.map_err(ApiError::internal)??))
}
