//! Sitting down, getting up, and bots in people's seats.

use alkort_rules::Seat;
use alkort_table::{DEFAULT_LEVEL, Key, Request, Room, parse, parse_level};
use axum::Json;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::extract::{Asker, AtTable, Body, InPath, TableId};
use super::requests::Asking;
use super::token::chosen_or_new;
use crate::error::Result;

#[derive(Deserialize, ToSchema)]
pub struct Join {
    name: String,
    /// By default the first open seat. A bot's seat is taken over at the next deal.
    #[schema(value_type = Option<Seat>)]
    seat: Option<String>,
    /// 32 to 128 random hexadecimal digits to be the token. The request is then safe to repeat.
    token: Option<String>,
    /// The player is a program, and everyone is told so.
    #[serde(default)]
    bot: bool,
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
    let token = chosen_or_new(join.token)?;
    let key = Key::of(&token);
    let seat = join.seat.as_deref().map(parse).transpose()?;
    let state = hosted.carry_out(Some(&key), Request::Join { name: join.name, seat, bot: join.bot }).await?;
    Ok(Json(Joined { seat: state.table.seat_of(&key)?, token }))
}

#[derive(Deserialize, ToSchema)]
pub struct Apply {
    name: String,
    seat: Seat,
    /// 32 to 128 random hexadecimal digits, which become the seat's token if it is granted.
    token: String,
    /// The player is a program, and everyone is told so.
    #[serde(default)]
    bot: bool,
}

/// Ask for a seat where the host approves newcomers, or for your own seat back
#[utoipa::path(post, path = "/api/tables/{id}/applications", params(TableId), request_body = Apply, responses((status = 200, body = Room)))]
pub async fn apply(
    asking: Asking,
    Body(Apply { name, seat, token, bot }): Body<Apply>,
) -> Result<Json<Room>> {
    let key = Key::of(&chosen_or_new(Some(token))?);
    asking.room_after(&key, Request::Apply { name, seat, bot }).await
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct WhichApplication {
    /// As the room lists it.
    number: u64,
}

#[derive(Deserialize, ToSchema)]
pub struct AnswerApplication {
    grant: bool,
}

/// Grant or decline an application; during play the seat is the applicant's from the next deal
#[utoipa::path(post, path = "/api/tables/{id}/applications/{number}", operation_id = "answer_application", params(TableId, WhichApplication), security(("token" = [])), request_body = AnswerApplication, responses((status = 200, body = Room)))]
pub async fn answer(
    asking: Asking,
    InPath(WhichApplication { number }): InPath<WhichApplication>,
    Asker(key): Asker,
    Body(AnswerApplication { grant }): Body<AnswerApplication>,
) -> Result<Json<Room>> {
    asking.room_after(&key, Request::Answer { number, grant }).await
}

/// Give up the seat for good; during play a bot takes it
#[utoipa::path(post, path = "/api/tables/{id}/leave", params(TableId), security(("token" = [])), responses((status = 200, body = Room)))]
pub async fn leave(asking: Asking, Asker(key): Asker) -> Result<Json<Room>> {
    asking.room_after(&key, Request::Leave).await
}

#[derive(Deserialize, ToSchema)]
pub struct Start {
    /// By default `regular`.
    level: Option<String>,
}

/// As host, or as a guest when the host is away, fill the open seats with bots
#[utoipa::path(post, path = "/api/tables/{id}/start", params(TableId), security(("token" = [])), request_body = Start, responses((status = 200, body = Room)))]
pub async fn start(asking: Asking, Asker(key): Asker, Body(start): Body<Start>) -> Result<Json<Room>> {
    let level = start.level.as_deref().map_or(Ok(DEFAULT_LEVEL), parse_level)?;
    asking.room_after(&key, Request::Start { level }).await
}

#[derive(Deserialize, ToSchema)]
pub struct ChangeSeat {
    seat: Seat,
}

/// Before the start, change places with an open seat or a bot
#[utoipa::path(post, path = "/api/tables/{id}/seat", params(TableId), security(("token" = [])), request_body = ChangeSeat, responses((status = 200, body = Room)))]
pub async fn change_seat(
    asking: Asking,
    Asker(key): Asker,
    Body(ChangeSeat { seat }): Body<ChangeSeat>,
) -> Result<Json<Room>> {
    asking.room_after(&key, Request::ChangeSeat { seat }).await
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
    /// Refuse with `seat-taken` if a person has the seat.
    #[serde(default)]
    unless_taken: bool,
}

/// As host, open a seat or give it to a bot; a guest there loses his token
#[utoipa::path(put, path = "/api/tables/{id}/seats/{seat}", params(TableId, WhichSeat), security(("token" = [])), request_body = SetSeat, responses((status = 200, body = Room)))]
pub async fn set_seat(
    asking: Asking,
    InPath(WhichSeat { seat }): InPath<WhichSeat>,
    Asker(key): Asker,
    Body(SetSeat { occupant, unless_taken }): Body<SetSeat>,
) -> Result<Json<Room>> {
    let level = (occupant != "open").then(|| parse_level(&occupant)).transpose()?;
    asking.room_after(&key, Request::SetSeat { seat, level, unless_taken }).await
}

#[derive(Deserialize, ToSchema)]
pub struct Remove {
    /// The guest's name, so that nobody who has just taken his place is removed.
    name: String,
}

/// As host, remove a guest and keep him out; newcomers then need approval
#[utoipa::path(post, path = "/api/tables/{id}/seats/{seat}/remove", params(TableId, WhichSeat), security(("token" = [])), request_body = Remove, responses((status = 200, body = Room)))]
pub async fn remove(
    asking: Asking,
    InPath(WhichSeat { seat }): InPath<WhichSeat>,
    Asker(key): Asker,
    Body(Remove { name }): Body<Remove>,
) -> Result<Json<Room>> {
    asking.room_after(&key, Request::Remove { seat, name }).await
}

/// Have a bot stand in for a player who is away or idle
#[utoipa::path(post, path = "/api/tables/{id}/seats/{seat}/stand-in", params(TableId, WhichSeat), security(("token" = [])), responses((status = 200, body = Room)))]
pub async fn stand_in(
    asking: Asking,
    InPath(WhichSeat { seat }): InPath<WhichSeat>,
    Asker(key): Asker,
) -> Result<Json<Room>> {
    asking.room_after(&key, Request::StandIn { seat }).await
}

/// Take the seat back from a stand-in, as moving or opening a stream also does
#[utoipa::path(post, path = "/api/tables/{id}/reclaim", params(TableId), security(("token" = [])), responses((status = 200, body = Room)))]
pub async fn reclaim(asking: Asking, Asker(key): Asker) -> Result<Json<Room>> {
    asking.room_after(&key, Request::Reclaim).await
}
