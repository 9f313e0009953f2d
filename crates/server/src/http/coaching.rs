//! Hints, replays and reviews.

use alkort_bots::Hint;
use alkort_coach::review::Subject;
use alkort_rules::{FileError, Record, RecordError, Seat};
use axum::Json;
use serde::{Deserialize, Serialize};
use tokio::sync::Semaphore;
use utoipa::ToSchema;

use super::AppState;
use super::extract::{AtTable, Body, Client, TableId, parse};
use crate::error::{ApiError, ErrorCode, Result};
use crate::limits::{RECORD_BODY_BYTES, RECORD_MEBIBYTES};
use crate::replay::Replay;
use crate::reviews::{ReviewProgress, Topic};
use crate::secret::Key;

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
    key: Key,
) -> Result<Json<TableHint>> {
    let (version, view) = {
        let table = &hosted.look(Some(&key)).await?.table;
        if !table.hints {
            return Err(ErrorCode::HintsOff.because("the host has not allowed hints at this table"));
        }
        let view = table.played.view(table.playing_seat(&key)).filter(|view| !view.legal.is_empty());
        (table.version, view.ok_or_else(|| ErrorCode::OutOfTurn.because("hints are for your own turn"))?)
    };
    app.rates.hints.spend(&address)?;
    let hint = app.hall.bots.hint(view).await.ok_or_else(|| ApiError::internal("no hint came in time"))?;
    Ok(Json(TableHint { version, hint }))
}

#[derive(Deserialize, ToSchema)]
pub struct HandOfRecord {
    /// As TOML, of at most 1 MiB.
    record: String,
    /// From 1.
    hand: usize,
}

impl HandOfRecord {
    /// Reads the record, and gives it to `then` with the hand's index. Records are read one at a time
    /// and off the async threads, since a long one takes milliseconds.
    async fn read<T: Send + 'static>(
        self,
        then: impl FnOnce(&Record, usize) -> Result<Option<T>> + Send + 'static,
    ) -> Result<T> {
        static READER: Semaphore = Semaphore::const_new(1);
        let HandOfRecord { record, hand } = self;
        if record.len() > RECORD_MEBIBYTES << 20 {
            return Err(RecordError::from(FileError::TooLarge { mebibytes: RECORD_MEBIBYTES }).into());
        }
        let turn = READER.acquire().await.map_err(ApiError::internal)?;
        let reading = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            let record: Record = record.parse()?;
            let hands = record.played.hands().len();
            let answer = if (1..=hands).contains(&hand) { then(&record, hand - 1)? } else { None };
            let unknown = || ErrorCode::UnknownHand.because(format!("the record has no hand {hand}"));
            answer.ok_or_else(|| unknown().with("hands", hands))
        });
        reading.await.map_err(ApiError::internal)?
    }
}

/// The seat that `written` names, if the record's game has it.
fn seat_in(record: &Record, written: &str) -> Result<Seat> {
    let seat = parse(written)?;
    let exists = record.played.rules().game().seats().contains(&seat);
    if exists { Ok(seat) } else { Err(ApiError::of_rules(alkort_rules::DealError::NoSuchSeat { seat })) }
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
    let reading = hand.read(move |record, index| {
        let viewer = seat.map(|seat| seat_in(record, &seat)).transpose()?;
        Ok(Replay::of(record, index, viewer))
    });
    reading.await.map(Json)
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
    let reading = hand.read(move |record, index| {
        let (played, seat) = (&record.played, seat_in(record, &seat)?);
        Ok(Subject::new(played, index, seat).map(|subject| (Topic::of(played, index, seat), subject)))
    });
    let (topic, subject) = reading.await?;
    app.reviews.ask(&app.hall, topic, subject, || app.rates.reviews.spend(&address)).map(Json)
}
