//! Making, setting and ending tables.

use alkort_rules::Seat;
use alkort_table::{ChatText, Key, NewTable, Request, Room, rematch_opening};
use axum::Json;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::extract::{AppState, Asker, AtTable, Body, Client, TableId, Viewer};
use super::seats::room_after;
use crate::error::Result;
use crate::secret;

#[derive(Serialize, ToSchema)]
pub struct Created {
    id: String,
    seat: Seat,
    /// The secret that proves the seat. The server cannot show it again.
    token: String,
}

/// Create a table, and sit down as its host
#[utoipa::path(post, path = "/api/tables", request_body = NewTable, responses((status = 201, body = Created)))]
pub async fn create(
    app: AppState,
    Client(address): Client,
    Body(new): Body<NewTable>,
) -> Result<(StatusCode, Json<Created>)> {
    app.rates.tables.spend(&address)?;
    let token = secret::new_token();
    let key = Key::of(&token);
    let (seat, opening) = new.opening(key.clone(), &secret::shuffler)?;
    let id = app.tables.create(opening).await?;
    // Loading the table lets its bots begin.
    drop(app.tables.get(&id).await?.look(Some(&key)).await?);
    Ok((StatusCode::CREATED, Json(Created { id, seat, token })))
}

/// Who sits where, and the table's settings
#[utoipa::path(get, path = "/api/tables/{id}/room", params(TableId), security((), ("token" = [])), responses((status = 200, body = Room)))]
pub async fn room(AtTable(hosted): AtTable, Viewer(key): Viewer) -> Result<Json<Room>> {
    Ok(Json(hosted.look(key.as_ref()).await?.seen_by(key.as_ref()).room()))
}

#[derive(Deserialize, ToSchema)]
pub struct Settings {
    hints: bool,
}

/// As host, allow or forbid hints
#[utoipa::path(post, path = "/api/tables/{id}/settings", params(TableId), security(("token" = [])), request_body = Settings, responses((status = 200, body = Room)))]
pub async fn settings(
    AtTable(hosted): AtTable,
    Asker(key): Asker,
    Body(Settings { hints }): Body<Settings>,
) -> Result<Json<Room>> {
    room_after(&hosted, &key, Request::AllowHints { hints }).await
}

#[derive(Deserialize, ToSchema)]
pub struct Said {
    text: String,
}

/// Say something to the other players
#[utoipa::path(post, path = "/api/tables/{id}/chat", params(TableId), security(("token" = [])), request_body = Said, responses((status = 200, body = Room)))]
pub async fn chat(
    app: AppState,
    AtTable(hosted): AtTable,
    Asker(key): Asker,
    Body(said): Body<Said>,
) -> Result<Json<Room>> {
    let text = ChatText::new(&said.text)?;
    app.rates.chat.spend(&key)?;
    room_after(&hosted, &key, Request::Say { text }).await
}

#[derive(Serialize, ToSchema)]
pub struct Rematch {
    /// The new table, where the same tokens work.
    id: String,
}

/// Play again with the same seats; everyone who asks gets the same table
#[utoipa::path(post, path = "/api/tables/{id}/rematch", params(TableId), security(("token" = [])), responses((status = 200, body = Rematch)))]
pub async fn rematch(
    app: AppState,
    Client(address): Client,
    AtTable(hosted): AtTable,
    Asker(key): Asker,
) -> Result<Json<Rematch>> {
    let opening = {
        let state = hosted.look(Some(&key)).await?;
        if let Some(id) = state.table.rematch.clone() {
            return Ok(Json(Rematch { id }));
        }
        rematch_opening(&state.table, &key)?
    };
    app.rates.tables.spend(&address)?;
    let ours = app.tables.create(opening).await?;
    let link = Request::LinkRematch { id: ours.clone() };
    let id = hosted.carry_out(Some(&key), link).await?.table.rematch.clone().unwrap_or_default();
    if id != ours {
        app.services.store.delete(&ours).await?;
    }
    Ok(Json(Rematch { id }))
}

/// As host, delete the table with its whole log
#[utoipa::path(delete, path = "/api/tables/{id}", params(TableId), security(("token" = [])), responses((status = 204)))]
pub async fn delete(AtTable(hosted): AtTable, Asker(key): Asker) -> Result<StatusCode> {
    hosted.delete(key).await.map(|()| StatusCode::NO_CONTENT)
}
