//! The game itself.

use alkort_rules::Move;
use alkort_table::{OpenHand, Request, Room, TableView, parse};
use axum::Json;
use axum::http::header;
use axum::response::IntoResponse;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::extract::{Asker, AtTable, Body, InPath, TableId, Viewer};
use super::seats::room_after;
use crate::error::Result;
use crate::threads::off_async_threads;

/// All that the token's seat knows; with no token, what a spectator knows
#[utoipa::path(get, path = "/api/tables/{id}", params(TableId), security((), ("token" = [])), responses((status = 200, body = TableView)))]
pub async fn look(AtTable(hosted): AtTable, Viewer(key): Viewer) -> Result<Json<TableView>> {
    Ok(Json(hosted.look(key.as_ref()).await?.seen_by(key.as_ref()).view()))
}

#[derive(Deserialize, ToSchema)]
pub struct MakeMove {
    /// The version that the move answers.
    version: u64,
    #[serde(rename = "move")]
    #[schema(value_type = Move)]
    choice: String,
}

/// Make a move; the answer comes once it is on disk
#[utoipa::path(post, path = "/api/tables/{id}/moves", params(TableId), security(("token" = [])), request_body = MakeMove, responses((status = 200, body = TableView)))]
pub async fn make_move(
    AtTable(hosted): AtTable,
    Asker(key): Asker,
    Body(MakeMove { version, choice }): Body<MakeMove>,
) -> Result<Json<TableView>> {
    let request = Request::Move { version, choice: parse(&choice)? };
    Ok(Json(hosted.carry_out(Some(&key), request).await?.seen_by(Some(&key)).view()))
}

#[derive(Deserialize, ToSchema)]
pub struct TakeBack {
    version: u64,
}

/// As the only human, undo your last move of the hand in play
#[utoipa::path(post, path = "/api/tables/{id}/take-back", params(TableId), security(("token" = [])), request_body = TakeBack, responses((status = 200, body = TableView)))]
pub async fn take_back(
    AtTable(hosted): AtTable,
    Asker(key): Asker,
    Body(TakeBack { version }): Body<TakeBack>,
) -> Result<Json<TableView>> {
    let request = Request::TakeBack { version };
    Ok(Json(hosted.carry_out(Some(&key), request).await?.seen_by(Some(&key)).view()))
}

#[derive(Deserialize, ToSchema)]
pub struct Skip {
    /// The hand in play, from 1.
    hand: usize,
}

/// Once a hand's result is settled, have a bot play the rest of your cards
#[utoipa::path(post, path = "/api/tables/{id}/skip", params(TableId), security(("token" = [])), request_body = Skip, responses((status = 200, body = Room)))]
pub async fn skip(
    AtTable(hosted): AtTable,
    Asker(key): Asker,
    Body(Skip { hand }): Body<Skip>,
) -> Result<Json<Room>> {
    room_after(&hosted, &key, Request::Skip { hand }).await
}

/// The record of the finished hands
#[utoipa::path(get, path = "/api/tables/{id}/record", params(TableId), responses((status = 200, body = String, content_type = "application/toml")))]
pub async fn record(AtTable(hosted): AtTable) -> Result<impl IntoResponse> {
    let record = hosted.record().await?;
    let name = format!("{}-{:.6}.toml", record.played.rules().game(), hosted.id);
    let headers = [
        (header::CONTENT_TYPE, "application/toml; charset=utf-8".to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\"")),
    ];
    Ok((headers, off_async_threads(move || record.to_string()).await))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct WhichHand {
    /// From 1.
    number: usize,
}

/// A finished hand with its cards face up
#[utoipa::path(get, path = "/api/tables/{id}/hands/{number}", params(TableId, WhichHand), responses((status = 200, body = OpenHand)))]
pub async fn open_hand(
    AtTable(hosted): AtTable,
    InPath(WhichHand { number }): InPath<WhichHand>,
) -> Result<Json<OpenHand>> {
    Ok(Json(OpenHand::numbered(&hosted.look(None).await?.table.played, number)?))
}
