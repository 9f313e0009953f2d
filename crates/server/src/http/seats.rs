//! Sitting down, getting up, and bots in people's seats.

use std::sync::Arc;

use alkort_rules::Seat;
use axum::Json;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::extract::{AtTable, Body, InPath, TableId, parse, parse_level};
use crate::error::Result;
use crate::hall::{Hosted, State};
use crate::limits;
use crate::live::Room;
use crate::secret::{self, Key};
use crate::table::{Change, DEFAULT_LEVEL, Player};

/// A player, and his token.
pub fn new_player(name: &str) -> Result<(Player, String)> {
    let token = secret::new_token();
    Ok((Player { name: limits::name(name)?, key: Key::of(&token) }, token))
}

/// Makes a player's change, and answers with the room.
pub async fn arrange(
    hosted: &Arc<Hosted>,
    key: Key,
    decide: impl Fn(&State, &Key) -> Result<Vec<Change>> + Send + Sync + 'static,
) -> Result<Json<Room>> {
    let asker = key.clone();
    let state = hosted.change(Some(&key), move |state| decide(state, &asker)).await?;
    Ok(Json(state.seen_by(Some(&key)).room()))
}

#[derive(Deserialize, ToSchema)]
pub struct Join {
    name: String,
    /// By default the first open seat. A bot's seat is taken over at the next deal.
    #[schema(value_type = Option<Seat>)]
    seat: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Joined {
    seat: Seat,
    /// The secret that proves the seat. The server cannot show it again.
    token: String,
}

/// Sit down
#[utoipa::path(post, path = "/api/tables/{id}/join", params(TableId), request_body = Join, responses((status = 200, body = Joined)))]
pub async fn join(AtTable(hosted): AtTable, Body(join): Body<Join>) -> Result<Json<Joined>> {
    let (player, token) = new_player(&join.name)?;
    let (key, seat) = (player.key.clone(), join.seat.as_deref().map(parse).transpose()?);
    let state = hosted.change(Some(&key), move |state| state.table.join(&player, seat)).await?;
    Ok(Json(Joined { seat: state.table.seat_of(&key)?, token }))
}

/// Give up the seat for good; during play a bot takes it
#[utoipa::path(post, path = "/api/tables/{id}/leave", params(TableId), security(("token" = [])), responses((status = 200, body = Room)))]
pub async fn leave(AtTable(hosted): AtTable, key: Key) -> Result<Json<Room>> {
    arrange(&hosted, key, |state, key| state.table.leave(key)).await
}

#[derive(Deserialize, ToSchema)]
pub struct Start {
    /// By default `regular`.
    level: Option<String>,
}

/// As host, or as a guest when the host is away, fill the open seats with bots
#[utoipa::path(post, path = "/api/tables/{id}/start", params(TableId), security(("token" = [])), request_body = Start, responses((status = 200, body = Room)))]
pub async fn start(AtTable(hosted): AtTable, key: Key, Body(start): Body<Start>) -> Result<Json<Room>> {
    let level = start.level.as_deref().map_or(Ok(DEFAULT_LEVEL), parse_level)?;
    arrange(&hosted, key, move |state, key| {
        state.table.start(key, level, state.table.host_seat().is_some_and(|host| state.is_away(host)))
    })
    .await
}

#[derive(Deserialize, ToSchema)]
pub struct ChangeSeat {
    seat: Seat,
}

/// Before the start, change places with an open seat or a bot
#[utoipa::path(post, path = "/api/tables/{id}/seat", params(TableId), security(("token" = [])), request_body = ChangeSeat, responses((status = 200, body = Room)))]
pub async fn change_seat(
    AtTable(hosted): AtTable,
    key: Key,
    Body(ChangeSeat { seat }): Body<ChangeSeat>,
) -> Result<Json<Room>> {
    arrange(&hosted, key, move |state, key| state.table.change_seat(key, seat)).await
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct WhichSeat {
    seat: Seat,
}

#[derive(Deserialize, ToSchema)]
pub struct SetSeat {
    /// `open`, or a bot's level. During play `open` seats a bot too.
    occupant: String,
}

/// As host, open a seat or give it to a bot; a guest there loses his token
#[utoipa::path(put, path = "/api/tables/{id}/seats/{seat}", params(TableId, WhichSeat), security(("token" = [])), request_body = SetSeat, responses((status = 200, body = Room)))]
pub async fn set_seat(
    AtTable(hosted): AtTable,
    InPath(WhichSeat { seat }): InPath<WhichSeat>,
    key: Key,
    Body(SetSeat { occupant }): Body<SetSeat>,
) -> Result<Json<Room>> {
    let level = (occupant != "open").then(|| parse_level(&occupant)).transpose()?;
    arrange(&hosted, key, move |state, key| state.table.set_seat(key, seat, level)).await
}

/// Have a bot stand in for a player who is away or idle
#[utoipa::path(post, path = "/api/tables/{id}/seats/{seat}/stand-in", params(TableId, WhichSeat), security(("token" = [])), responses((status = 200, body = Room)))]
pub async fn stand_in(
    AtTable(hosted): AtTable,
    InPath(WhichSeat { seat }): InPath<WhichSeat>,
    key: Key,
) -> Result<Json<Room>> {
    arrange(&hosted, key, move |state, key| {
        state.table.stand_in(key, seat, state.attendance[seat].can_stand_in)
    })
    .await
}

/// Take the seat back from a stand-in, as moving or opening a stream also does
#[utoipa::path(post, path = "/api/tables/{id}/reclaim", params(TableId), security(("token" = [])), responses((status = 200, body = Room)))]
pub async fn reclaim(AtTable(hosted): AtTable, key: Key) -> Result<Json<Room>> {
    arrange(&hosted, key, |state, key| state.table.reclaim(key)).await
}
