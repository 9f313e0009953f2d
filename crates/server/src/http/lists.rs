//! Several tables at once: those that are open to anyone, and one player's own.

use std::num::NonZeroU32;

use alkort_table::{Key, Listing, RefusalCode, Summary};
use axum::Json;
use futures_util::{StreamExt, stream};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::extract::{AppState, Body, Client};
use crate::app::App;
use crate::clock::millis;
use crate::error::{ApiError, Result, ServerCode};
use crate::limits::SUMMARIES_A_REQUEST;

/// So that one request does not take all the database's connections.
const TABLES_READ_AT_ONCE: usize = 4;

#[derive(Serialize, ToSchema)]
pub struct OpenTables {
    tables: Vec<Listing>,
}

/// The listed tables that have a person present and a seat to be had
#[utoipa::path(get, path = "/api/open-tables", responses((status = 200, body = OpenTables)))]
pub async fn open_tables(app: AppState) -> Result<Json<OpenTables>> {
    if !app.listing {
        return Ok(Json(OpenTables { tables: Vec::new() }));
    }
    let services = &app.services;
    let alive_after = services.clock.now() - millis(services.delays.lease());
    Ok(Json(OpenTables { tables: services.listings.of_all_nodes(&services.store, alive_after).await? }))
}

#[derive(Deserialize, ToSchema)]
pub struct HeldSeat {
    /// The table.
    id: String,
    token: String,
}

#[derive(Deserialize, ToSchema)]
pub struct AskSummaries {
    /// At most 100.
    tables: Vec<HeldSeat>,
}

/// It has either a `summary` or an `error`.
#[derive(Serialize, ToSchema)]
pub struct TableSummary {
    id: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    summary: Option<Summary>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<ApiError>,
}

#[derive(Serialize, ToSchema)]
pub struct Summaries {
    /// In the order asked.
    tables: Vec<TableSummary>,
}

/// Whose turn it is and the score at each of a player's tables; asking does not make him present there
#[utoipa::path(post, path = "/api/summaries", request_body = AskSummaries, responses((status = 200, body = Summaries)))]
pub async fn summaries(
    app: AppState,
    Client(address): Client,
    Body(AskSummaries { tables: seats }): Body<AskSummaries>,
) -> Result<Json<Summaries>> {
    if seats.len() > SUMMARIES_A_REQUEST {
        return Err(RefusalCode::Malformed.past_limit(SUMMARIES_A_REQUEST, "tables in one request").into());
    }
    if let Some(count) = NonZeroU32::new(seats.len() as u32) {
        app.rates.requests.spend_many(&address, count)?;
    }
    let mut answers = stream::iter(seats).map(|seat| answer(&app, seat)).buffered(TABLES_READ_AT_ONCE);
    let mut tables = Vec::new();
    while let Some(answer) = answers.next().await {
        tables.push(answer?);
    }
    Ok(Json(Summaries { tables }))
}

/// A database that fails ends the whole request, or each table would wait out the time limit in turn.
async fn answer(app: &App, HeldSeat { id, token }: HeldSeat) -> Result<TableSummary> {
    match summary(app, &id, &Key::of(&token)).await {
        Ok(summary) => Ok(TableSummary { id, summary: Some(summary), error: None }),
        Err(error) if error.is(ServerCode::DatabaseUnavailable) => Err(error),
        Err(error) => Ok(TableSummary { id, summary: None, error: Some(error) }),
    }
}

async fn summary(app: &App, id: &str, key: &Key) -> Result<Summary> {
    Ok(Summary::of(&app.tables.get(id).await?.look(None).await?.table, key)?)
}
