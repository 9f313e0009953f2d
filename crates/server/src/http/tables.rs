//! Making, setting and ending tables.

use std::num::NonZeroU32;

use alkort_rules::Seat;
use alkort_table::{Key, NewTable, Request, Room, Settings, rematch_start, require_finished};
use axum::Json;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::extract::{AppState, Asker, AtTable, Body, Client, TableId, Viewer};
use super::record_body::RecordBody;
use super::requests::Asking;
use super::token::chosen_or_new;
use crate::error::Result;
use crate::limits::{BYTES_COUNTED_AS_A_TABLE, NEW_TABLE_BODY_BYTES};
use crate::secret;

#[derive(Deserialize, ToSchema)]
pub struct Create {
    #[serde(flatten)]
    table: NewTable,
    /// 32 to 128 random hexadecimal digits to be the token. A repeat with it gives the same table.
    token: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Created {
    id: String,
    seat: Seat,
    /// The secret that proves the seat. The server cannot show it again.
    token: String,
}

/// Create a table, and sit down as its host
#[utoipa::path(post, path = "/api/tables", request_body = Create, responses((status = 201, body = Created)))]
pub async fn create(
    app: AppState,
    Client(address): Client,
    body: RecordBody<NEW_TABLE_BODY_BYTES>,
) -> Result<(StatusCode, Json<Created>)> {
    let tables = NonZeroU32::MIN.saturating_add((body.size() / BYTES_COUNTED_AS_A_TABLE) as u32);
    app.rates.tables.spend_many(&address, tables)?;
    let reading = body.read(|Create { table, token }| {
        let token = chosen_or_new(token)?;
        Ok((table.start(Key::of(&token), &secret::shuffler)?.1, token))
    });
    let (start, token) = reading.await?;
    let (id, key) = (secret::id_for(&token), Key::of(&token));
    let hosted = match app.tables.find(&id).await? {
        Some((made_by_earlier_try, _)) => made_by_earlier_try,
        None => {
            // This also fails if another try has only just stored the table.
            let stored = app.tables.create(&id, start).await;
            // Loading the table lets its bots begin.
            app.tables.get(&id).await.or_else(|missing| stored.and(Err(missing)))?
        }
    };
    let seat = hosted.look(Some(&key)).await?.table.seat_of(&key)?;
    Ok((StatusCode::CREATED, Json(Created { id, seat, token })))
}

/// Who sits where, and the table's settings
#[utoipa::path(get, path = "/api/tables/{id}/room", params(TableId), security((), ("token" = [])), responses((status = 200, body = Room)))]
pub async fn room(AtTable(hosted): AtTable, Viewer(key): Viewer) -> Result<Json<Room>> {
    Ok(Json(hosted.look(key.as_ref()).await?.seen_by(key.as_ref()).room()))
}

/// As host, change the settings that are given
#[utoipa::path(post, path = "/api/tables/{id}/settings", params(TableId), security(("token" = [])), request_body = Settings, responses((status = 200, body = Room)))]
pub async fn settings(
    asking: Asking,
    Asker(key): Asker,
    Body(settings): Body<Settings>,
) -> Result<Json<Room>> {
    asking.room_after(&key, Request::Configure { settings }).await
}

#[derive(Deserialize, ToSchema)]
pub struct Said {
    text: String,
}

/// Say something to the other players
#[utoipa::path(post, path = "/api/tables/{id}/chat", params(TableId), security(("token" = [])), request_body = Said, responses((status = 200, body = Room)))]
pub async fn chat(asking: Asking, Asker(key): Asker, Body(Said { text }): Body<Said>) -> Result<Json<Room>> {
    asking.room_after(&key, Request::Say { text, id: None }).await
}

#[derive(Serialize, ToSchema)]
pub struct Rematch {
    /// The new table, where the same tokens work.
    id: String,
}

/// Play again with the same seats; whoever asks while a later match is in play gets that table
#[utoipa::path(post, path = "/api/tables/{id}/rematch", params(TableId), security(("token" = [])), responses((status = 200, body = Rematch)))]
pub async fn rematch(
    app: AppState,
    Client(address): Client,
    AtTable(hosted): AtTable,
    Asker(key): Asker,
) -> Result<Json<Rematch>> {
    require_finished(&hosted.look(Some(&key)).await?.table, &key)?;
    loop {
        let (latest, table) = app.tables.latest_after(&hosted).await?;
        if !table.is_over() || table.seat_of(&key).is_err() {
            return Ok(Json(Rematch { id: table.id }));
        }
        let (start, id) = (rematch_start(&table, &key)?, secret::new_id());
        app.rates.tables.spend(&address)?;
        app.tables.create(&id, start).await?;
        let link = Request::LinkRematch { id: id.clone(), seq: table.seq };
        if latest.carry_out(Some(&key), link).await?.table.rematch.as_ref() == Some(&id) {
            return Ok(Json(Rematch { id }));
        }
        app.services.store.delete(&id).await?;
    }
}

/// The room of the latest match that the table's people have gone on to, or of this one if there is none
#[utoipa::path(get, path = "/api/tables/{id}/rematch", params(TableId), security((), ("token" = [])), responses((status = 200, body = Room)))]
pub async fn latest_room(app: AppState, AtTable(hosted): AtTable, Viewer(key): Viewer) -> Result<Json<Room>> {
    let (latest, _) = app.tables.latest_after(&hosted).await?;
    Ok(Json(latest.look(None).await?.seen_by(key.as_ref()).room()))
}

/// As host, delete the table with its whole log
#[utoipa::path(delete, path = "/api/tables/{id}", params(TableId), security(("token" = [])), responses((status = 204)))]
pub async fn delete(app: AppState, AtTable(hosted): AtTable, Asker(key): Asker) -> Result<StatusCode> {
    // A damaged table cannot be looked at, but can be deleted.
    if let Ok(Some((_, table))) = app.tables.find(&hosted.id).await {
        table.require_host(&key)?;
        app.tables.unlink(&table).await?;
    }
    hosted.delete(key).await.map(|()| StatusCode::NO_CONTENT)
}
