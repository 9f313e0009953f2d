//! The game itself.

use alkort_rules::Move;
use alkort_table::{Key, OpenHand, Request, Room, TableView, parse};
use axum::Json;
use axum::http::header;
use axum::response::IntoResponse;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::extract::{Asker, AtTable, Body, InPath, TableId, Viewer};
use super::requests::Asking;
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
    asking: Asking,
    Asker(key): Asker,
    Body(MakeMove { version, choice }): Body<MakeMove>,
) -> Result<Json<TableView>> {
    asking.view_after(&key, Request::Move { version, choice: parse(&choice)? }).await
}

#[derive(Deserialize, ToSchema)]
pub struct TakeBack {
    version: u64,
}

/// As the only human, undo your last move of the hand in play
#[utoipa::path(post, path = "/api/tables/{id}/take-back", params(TableId), security(("token" = [])), request_body = TakeBack, responses((status = 200, body = TableView)))]
pub async fn take_back(
    asking: Asking,
    Asker(key): Asker,
    Body(TakeBack { version }): Body<TakeBack>,
) -> Result<Json<TableView>> {
    asking.view_after(&key, Request::TakeBack { version }).await
}

#[derive(Deserialize, ToSchema)]
pub struct Skip {
    /// The hand in play, from 1.
    hand: usize,
}

/// Once a hand's result is settled, have a bot play the rest of your cards
#[utoipa::path(post, path = "/api/tables/{id}/skip", params(TableId), security(("token" = [])), request_body = Skip, responses((status = 200, body = Room)))]
pub async fn skip(asking: Asking, Asker(key): Asker, Body(Skip { hand }): Body<Skip>) -> Result<Json<Room>> {
    asking.room_after(&key, Request::Skip { hand }).await
}

/// The record of the finished hands
#[utoipa::path(get, path = "/api/tables/{id}/record", params(TableId), security((), ("token" = [])), responses((status = 200, body = String, content_type = "application/toml")))]
pub async fn record(AtTable(hosted): AtTable, viewer: Result<Viewer>) -> Result<impl IntoResponse> {
    let record = hosted.record(key_if_any(viewer).as_ref()).await?;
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
#[utoipa::path(get, path = "/api/tables/{id}/hands/{number}", params(TableId, WhichHand), security((), ("token" = [])), responses((status = 200, body = OpenHand)))]
pub async fn open_hand(
    AtTable(hosted): AtTable,
    InPath(WhichHand { number }): InPath<WhichHand>,
    viewer: Result<Viewer>,
) -> Result<Json<OpenHand>> {
    Ok(Json(hosted.look(None).await?.table.open_hand_for(key_if_any(viewer).as_ref(), number)?))
}

/// Finished hands need a token only while they are sealed, so a bad one counts as none.
fn key_if_any(viewer: Result<Viewer>) -> Option<Key> {
    viewer.ok().and_then(|Viewer(key)| key)
}
