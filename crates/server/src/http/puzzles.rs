//! Puzzles. Nothing is stored: each request brings all the player's cards so far.

use alkort_coach::puzzle_play::{PuzzleAttempt, PuzzleList};
use alkort_rules::Move;
use axum::Json;
use axum::extract::Query;
use axum::extract::rejection::QueryRejection;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::extract::{AppState, Body, InPath};
use crate::error::{ApiError, Result};

const MILLIS_A_DAY: i64 = 24 * 60 * 60 * 1000;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct WhichDay {
    /// The date where the player is, in days since 1970. By default it is the date in UTC.
    day: Option<u32>,
}

/// Every puzzle, and the puzzle of the day
#[utoipa::path(get, path = "/api/puzzles", params(WhichDay), responses((status = 200, body = PuzzleList)))]
pub async fn list_puzzles(
    app: AppState,
    which: Result<Query<WhichDay>, QueryRejection>,
) -> Result<Json<PuzzleList>> {
    let in_utc = (app.services.clock.now() / MILLIS_A_DAY) as u32;
    let day = which.map_err(ApiError::malformed)?.day.unwrap_or(in_utc);
    Ok(Json(tokio::task::spawn_blocking(move || PuzzleList::on(day)).await.map_err(ApiError::internal)?))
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
