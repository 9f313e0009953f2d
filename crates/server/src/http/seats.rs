//! Sitting down, getting up, and bots in people's seats.

use std::sync::Arc;

use alkort_rules::Seat;
use alkort_table::{DEFAULT_LEVEL, Key, Player, Request, Room, parse, parse_level};
use axum::Json;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::extract::{Asker, AtTable, Body, InPath, TableId};
use crate::error::Result;
use crate::secret;
use crate::tables::HostedTable;

/// Carries out a player's request, and answers with the room.
pub async fn room_after(hosted: &Arc<HostedTable>, key: &Key, request: Request) -> Result<Json<Room>> {
    Ok(Json(hosted.carry_out(Some(key), request).await?.seen_by(Some(key)).room()))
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
    let token = secret::new_token();
    let key = Key::of(&token);
    let player = Player::new(&join.name, key.clone())?;
    let seat = join.seat.as_deref().map(parse).transpose()?;
    let state = hosted.carry_out(Some(&key), Request::Join { player, seat }).await?;
    Ok(Json(Joined { seat: state.table.seat_of(&key)?, token }))
}

/// Give up the seat for good; during play a bot takes it
#[utoipa::path(post, path = "/api/tables/{id}/leave", params(TableId), security(("token" = [])), responses((status = 200, body = Room)))]
pub async fn leave(AtTable(hosted): AtTable, Asker(key): Asker) -> Result<Json<Room>> {
    room_after(&hosted, &key, Request::Leave).await
}

#[derive(Deserialize, ToSchema)]
pub struct Start {
    /// By default `regular`.
    level: Option<String>,
}

/// As host, or as a guest when the host is away, fill the open seats with bots
#[utoipa::path(post, path = "/api/tables/{id}/start", params(TableId), security(("token" = [])), request_body = Start, responses((status = 200, body = Room)))]
pub async fn start(
    AtTable(hosted): AtTable,
    Asker(key): Asker,
    Body(start): Body<Start>,
) -> Result<Json<Room>> {
    let level = start.level.as_deref().map_or(Ok(DEFAULT_LEVEL), parse_level)?;
    room_after(&hosted, &key, Request::Start { level }).await
}

#[derive(Deserialize, ToSchema)]
pub struct ChangeSeat {
    seat: Seat,
}

/// Before the start, change places with an open seat or a bot
#[utoipa::path(post, path = "/api/tables/{id}/seat", params(TableId), security(("token" = [])), request_body = ChangeSeat, responses((status = 200, body = Room)))]
pub async fn change_seat(
    AtTable(hosted): AtTable,
    Asker(key): Asker,
    Body(ChangeSeat { seat }): Body<ChangeSeat>,
) -> Result<Json<Room>> {
    room_after(&hosted, &key, Request::ChangeSeat { seat }).await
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
    Asker(key): Asker,
    Body(SetSeat { occupant }): Body<SetSeat>,
) -> Result<Json<Room>> {
    let level = (occupant != "open").then(|| parse_level(&occupant)).transpose()?;
    room_after(&hosted, &key, Request::SetSeat { seat, level }).await
}

/// Have a bot stand in for a player who is away or idle
#[utoipa::path(post, path = "/api/tables/{id}/seats/{seat}/stand-in", params(TableId, WhichSeat), security(("token" = [])), responses((status = 200, body = Room)))]
pub async fn stand_in(
    AtTable(hosted): AtTable,
    InPath(WhichSeat { seat }): InPath<WhichSeat>,
    Asker(key): Asker,
) -> Result<Json<Room>> {
    room_after(&hosted, &key, Request::StandIn { seat }).await
}

/// Take the seat back from a stand-in, as moving or opening a stream also does
#[utoipa::path(post, path = "/api/tables/{id}/reclaim", params(TableId), security(("token" = [])), responses((status = 200, body = Room)))]
pub async fn reclaim(AtTable(hosted): AtTable, Asker(key): Asker) -> Result<Json<Room>> {
    room_after(&hosted, &key, Request::Reclaim).await
}
