//! The game itself.

use alkort_rules::{Move, View};
use axum::Json;
use axum::http::header;
use axum::response::IntoResponse;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::extract::{AtTable, Body, InPath, TableId, parse};
use crate::error::{ErrorCode, Result};
use crate::scene::OpenHand;
use crate::secret::Key;
use crate::table::Table;

#[derive(Serialize, ToSchema)]
pub struct TableView {
    /// Grows with every deal, move and take-back.
    version: u64,
    /// Null until every seat is filled.
    #[schema(required)]
    view: Option<View>,
}

impl TableView {
    fn of(table: &Table, key: Option<&Key>) -> Json<TableView> {
        let seat = key.and_then(|key| table.playing_seat(key));
        Json(TableView { version: table.version, view: table.played.view(seat) })
    }
}

/// All that the token's seat knows; with no token, what a spectator knows
#[utoipa::path(get, path = "/api/tables/{id}", params(TableId), security((), ("token" = [])), responses((status = 200, body = TableView)))]
pub async fn look(AtTable(hosted): AtTable, key: Option<Key>) -> Result<Json<TableView>> {
    Ok(TableView::of(&hosted.look(key.as_ref()).await?.table, key.as_ref()))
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
    key: Key,
    Body(MakeMove { version, choice }): Body<MakeMove>,
) -> Result<Json<TableView>> {
    let (mover, choice) = (key.clone(), parse::<Move>(&choice)?);
    let state = hosted.change(Some(&key), move |state| state.table.play(&mover, version, choice)).await?;
    Ok(TableView::of(&state.table, Some(&key)))
}

#[derive(Deserialize, ToSchema)]
pub struct TakeBack {
    version: u64,
}

/// As the only human, undo your last move of the hand in play
#[utoipa::path(post, path = "/api/tables/{id}/take-back", params(TableId), security(("token" = [])), request_body = TakeBack, responses((status = 200, body = TableView)))]
pub async fn take_back(
    AtTable(hosted): AtTable,
    key: Key,
    Body(TakeBack { version }): Body<TakeBack>,
) -> Result<Json<TableView>> {
    let asker = key.clone();
    let state = hosted.change(Some(&key), move |state| state.table.take_back(&asker, version)).await?;
    Ok(TableView::of(&state.table, Some(&key)))
}

/// The record of the finished hands
#[utoipa::path(get, path = "/api/tables/{id}/record", params(TableId), responses((status = 200, body = String, content_type = "application/toml")))]
pub async fn record(AtTable(hosted): AtTable) -> Result<impl IntoResponse> {
    let (record, name) = {
        let table = &hosted.look(None).await?.table;
        (table.record(), format!("{}-{:.6}.toml", table.game(), table.id))
    };
    let headers = [
        (header::CONTENT_TYPE, "application/toml; charset=utf-8".to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\"")),
    ];
    Ok((headers, record.to_string()))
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
    let state = hosted.look(None).await?;
    let hand = number.checked_sub(1).and_then(|index| OpenHand::of(&state.table.played, index));
    hand.map(Json).ok_or_else(|| {
        ErrorCode::UnknownHand.because(format!("hand {number} has not been played to its end"))
    })
}
