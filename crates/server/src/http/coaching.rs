//! Hints, replays and reviews.

use alkort_coach::replay::{HandOfRecord, Replay};
use alkort_rules::Seat;
use alkort_table::{Request, TableHint, hint_view};
use axum::Json;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use utoipa::ToSchema;

use super::extract::{AppState, Asker, AtTable, Client, TableId};
use super::record_body::RecordBody;
use crate::error::{ApiError, Result};
use crate::limits::RECORD_BODY_BYTES;
use crate::reviews::{ReviewId, ReviewProgress};

/// On your turn, expert's move from your own view, and a reason
#[utoipa::path(get, path = "/api/tables/{id}/hint", params(TableId), security(("token" = [])), responses((status = 200, body = TableHint)))]
pub async fn hint(
    app: AppState,
    Client(address): Client,
    AtTable(hosted): AtTable,
    Asker(key): Asker,
) -> Result<Json<TableHint>> {
    let (version, view) = {
        let table = &hosted.look(Some(&key)).await?.table;
        (table.version, hint_view(table, &key)?)
    };
    app.rates.hints.spend(&address)?;
    hosted.carry_out(Some(&key), Request::TakeHelp { version }).await?;
    let hint =
        app.services.bots.hint(view).await.ok_or_else(|| ApiError::internal("no hint came in time"))?;
    Ok(Json(TableHint { version, hint }))
}

#[derive(Deserialize, ToSchema)]
pub struct AskReplay {
    #[serde(flatten)]
    hand: HandOfRecord,
    /// Whose scenes and events to give; a spectator's if absent.
    #[schema(value_type = Option<Seat>)]
    seat: Option<String>,
}

/// One hand of a record, step by step with every card open
#[utoipa::path(post, path = "/api/replays", request_body = AskReplay, responses((status = 200, body = Replay)))]
pub async fn replay(body: RecordBody<RECORD_BODY_BYTES>) -> Result<Response> {
    body.read(|AskReplay { hand, seat }| Ok(Json(hand.read()?.replay(seat.as_deref())?).into_response()))
        .await
}

#[derive(Deserialize, ToSchema)]
pub struct AskReview {
    #[serde(flatten)]
    hand: HandOfRecord,
    #[schema(value_type = Seat)]
    seat: String,
}

/// Judge one seat's choices in a hand; repeat the request until the review is there
#[utoipa::path(post, path = "/api/reviews", request_body = AskReview, responses((status = 200, body = ReviewProgress)))]
pub async fn review(
    app: AppState,
    Client(address): Client,
    body: RecordBody<RECORD_BODY_BYTES>,
) -> Result<Json<ReviewProgress>> {
    let reading = body.read(|AskReview { hand, seat }| {
        let hand = hand.read()?;
        let seat = hand.seat(&seat)?;
        Ok((ReviewId::of(&hand.record.played, hand.index, seat), hand.subject(seat)))
    });
    let (id, subject) = reading.await?;
    app.reviews.ask(id, subject, || app.rates.reviews.spend(&address)).map(Json)
}
