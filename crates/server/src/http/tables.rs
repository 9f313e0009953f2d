//! Making, setting and ending tables.

use std::num::NonZeroU32;
use std::sync::Arc;

use alkort_rules::Seat;
use alkort_table::{
    ChatText, EarlierRematch, Key, NewTable, Refusal, Request, Room, Switch, Table, rematch_opening,
};
use axum::Json;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::extract::{AppState, Asker, AtTable, Body, Client, TableId, Viewer};
use super::record_body::RecordBody;
use super::seats::{chosen_or_new, room_after};
use crate::app::App;
use crate::error::{ApiError, Result, ServerCode};
use crate::limits::{BYTES_COUNTED_AS_A_TABLE, NEW_TABLE_BODY_BYTES};
use crate::secret;
use crate::tables::HostedTable;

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
        Ok((table.opening(Key::of(&token), &secret::shuffler)?.1, token))
    });
    let (opening, token) = reading.await?;
    let (id, key) = (secret::id_for(&token), Key::of(&token));
    let hosted = match find_table(&app, &id).await? {
        Some((made_by_earlier_try, _)) => made_by_earlier_try,
        None => {
            // This also fails if another try has only just stored the table.
            let stored = app.tables.create(&id, opening).await;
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

#[derive(Deserialize, ToSchema)]
pub struct Settings {
    hints: Option<bool>,
    /// Newcomers must apply for a seat.
    approval: Option<bool>,
    /// Anyone can find the table. Listing it fills its open seats with bots, and turns `chat` off unless
    /// that is given too.
    listed: Option<bool>,
    /// The players may chat.
    chat: Option<bool>,
    /// Nobody counts as away, and no bot stands in.
    unhurried: Option<bool>,
}

/// As host, change the settings that are given
#[utoipa::path(post, path = "/api/tables/{id}/settings", params(TableId), security(("token" = [])), request_body = Settings, responses((status = 200, body = Room)))]
pub async fn settings(
    app: AppState,
    AtTable(hosted): AtTable,
    Asker(key): Asker,
    Body(settings): Body<Settings>,
) -> Result<Json<Room>> {
    if settings.listed == Some(true) && !app.listing {
        return Err(ServerCode::ListingOff.because("this server keeps no list of open tables"));
    }
    let given = [
        (Switch::Approval, settings.approval),
        (Switch::Listed, settings.listed),
        (Switch::ChatOff, settings.chat.map(|on| !on)),
        (Switch::Unhurried, settings.unhurried),
    ];
    let switches: Vec<_> = given.into_iter().filter_map(|(switch, on)| Some((switch, on?))).collect();
    if let Some(hints) = settings.hints {
        hosted.carry_out(Some(&key), Request::AllowHints { hints }).await?;
    } else if switches.is_empty() {
        return Err(ApiError::malformed("the body names no setting"));
    }
    room_after(&hosted, &key, Request::Switch { switches }).await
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

/// Play again with the same seats; everyone who asks gets the same table, until that is over or deleted
#[utoipa::path(post, path = "/api/tables/{id}/rematch", params(TableId), security(("token" = [])), responses((status = 200, body = Rematch)))]
pub async fn rematch(
    app: AppState,
    Client(address): Client,
    AtTable(mut hosted): AtTable,
    Asker(key): Asker,
) -> Result<Json<Rematch>> {
    loop {
        let (opening, linked) = {
            let table = &hosted.look(Some(&key)).await?.table;
            (rematch_opening(table, &key)?, table.rematch.clone())
        };
        if let Some(id) = linked.clone() {
            let (earlier, table) = find_table(&app, &id).await?.unzip();
            match (EarlierRematch::of(table.as_ref(), &key), earlier) {
                (EarlierRematch::InPlay, _) => return Ok(Json(Rematch { id })),
                (EarlierRematch::Over, Some(earlier)) => {
                    hosted = earlier;
                    continue;
                }
                _ => {}
            }
        }
        app.rates.tables.spend(&address)?;
        let ours = secret::new_id();
        app.tables.create(&ours, opening).await?;
        let link = Request::LinkRematch { id: ours.clone(), replaces: linked };
        let id = hosted.carry_out(Some(&key), link).await?.table.rematch.clone().unwrap_or_default();
        if id != ours {
            app.services.store.delete(&ours).await?;
        }
        return Ok(Json(Rematch { id }));
    }
}

/// A table and a copy of how it stands, unless it has been deleted.
async fn find_table(app: &App, id: &str) -> Result<Option<(Arc<HostedTable>, Table)>> {
    let finding = async {
        let hosted = app.tables.get(id).await?;
        let table = hosted.look(None).await?.table.clone();
        Ok::<_, ApiError>((hosted, table))
    };
    match finding.await {
        Err(error) if error.code == Refusal::unknown_table().code.to_string() => Ok(None),
        found => found.map(Some),
    }
}

/// As host, delete the table with its whole log
#[utoipa::path(delete, path = "/api/tables/{id}", params(TableId), security(("token" = [])), responses((status = 204)))]
pub async fn delete(AtTable(hosted): AtTable, Asker(key): Asker) -> Result<StatusCode> {
    hosted.delete(key).await.map(|()| StatusCode::NO_CONTENT)
}
