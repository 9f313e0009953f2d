//! Tricks and scores with real cards, for a browser that cannot run the engine itself. Nothing is kept.

use alkort_coach::pad::{Pad, PadScore};
use alkort_coach::rulebook::AskTrick;
use alkort_table::TrickScene;
use axum::Json;

use super::extract::Body;
use crate::error::Result;

/// Who is winning a trick, and why
#[utoipa::path(post, path = "/api/tricks", request_body = AskTrick, responses((status = 200, body = TrickScene)))]
pub async fn trick(Body(trick): Body<AskTrick>) -> Result<Json<TrickScene>> {
    Ok(Json(trick.decide()?))
}

/// The score of a match that is played with real cards
#[utoipa::path(post, path = "/api/pad-scores", request_body = Pad, responses((status = 200, body = PadScore)))]
pub async fn score_pad(Body(pad): Body<Pad>) -> Result<Json<PadScore>> {
    Ok(Json(pad.score()?))
}
