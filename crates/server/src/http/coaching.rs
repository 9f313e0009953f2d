//! Hints, replays and reviews.

use alkort_bots::Hint;
use alkort_coach::replay::{ChosenHand, HandOfRecord, Replay};
use alkort_rules::Seat;
use alkort_table::{Refusal, hint_view};
use axum::Json;
use serde::{Deserialize, Serialize};
use tokio::sync::Semaphore;
use utoipa::ToSchema;

use super::extract::{AppState, Asker, AtTable, Body, Client, TableId};
use crate::error::{ApiError, Result};
use crate::limits::RECORD_BODY_BYTES;
use crate::reviews::{ReviewId, ReviewProgress};

#[derive(Serialize, ToSchema)]
pub struct TableHint {
    /// The version that the hint is for.
    version: u64,
    #[serde(flatten)]
    hint: Hint,
}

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
    let hint =
        app.services.bots.hint(view).await.ok_or_else(|| ApiError::internal("no hint came in time"))?;
    Ok(Json(TableHint { version, hint }))
}

/// Records are read one at a time and off the async threads, since a long one takes milliseconds.
async fn with_hand<T: Send + 'static>(
    hand: HandOfRecord,
    work: impl FnOnce(ChosenHand) -> Result<T, Refusal> + Send + 'static,
) -> Result<T> {
    static READER: Semaphore = Semaphore::const_new(1);
    let turn = READER.acquire().await.map_err(ApiError::internal)?;
    let reading = tokio::task::spawn_blocking(move || {
        let _turn = turn;
        work(hand.read()?)
    });
    Ok(reading.await.map_err(ApiError::internal)??)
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
pub async fn replay(
    Body(AskReplay { hand, seat }): Body<AskReplay, RECORD_BODY_BYTES>,
) -> Result<Json<Replay>> {
    with_hand(hand, move |hand| hand.replay(seat.as_deref())).await.map(Json)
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
    Body(AskReview { hand, seat }): Body<AskReview, RECORD_BODY_BYTES>,
) -> Result<Json<ReviewProgress>> {
    let reading = with_hand(hand, move |hand| {
        let seat = hand.seat(&seat)?;
        Ok((ReviewId::of(&hand.record.played, hand.index, seat), hand.subject(seat)))
    });
    let (id, subject) = reading.await?;
    app.reviews.ask(id, subject, || app.rates.reviews.spend(&address)).map(Json)
}
