//! A table's live updates by long polling, for a client whose WebSocket does not get through.

use axum::Json;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use utoipa::ToSchema;

use super::extract::{AppState, AtTable, Body, Client, TableId, Viewer};
use crate::error::{ApiError, Result};
use crate::tables;

#[derive(Deserialize, ToSchema)]
pub struct Poll {
    /// The last `seq` that the client has; null for a snapshot.
    after: Option<u64>,
    /// From the last answer. Without it the poll is answered at once, as a stream that has just opened.
    mark: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Polled {
    /// Never empty, and never `closed`.
    #[schema(value_type = Vec<alkort_table::Live>)]
    messages: Vec<Box<RawValue>>,
    /// Stands for all that the client now has.
    mark: String,
}

/// Wait for the next `Live` messages, without a WebSocket
#[utoipa::path(
    post,
    path = "/api/tables/{id}/live",
    params(TableId),
    request_body = Poll,
    responses((status = 200, body = Polled)),
    security((), ("token" = []))
)]
pub async fn poll(
    app: AppState,
    Client(address): Client,
    AtTable(hosted): AtTable,
    Viewer(key): Viewer,
    Body(Poll { after, mark }): Body<Poll>,
) -> Result<Json<Polled>> {
    let _share = app.capacities.streams.take(address, 1)?;
    let polling = tables::poll(&hosted, key, after, mark);
    let (texts, mark) =
        app.services.closing.run_until_cancelled(polling).await.ok_or_else(ApiError::shutting_down)??;
    let messages: Result<_, _> = texts.iter().map(|text| RawValue::from_string(text.to_string())).collect();
    Ok(Json(Polled { messages: messages.map_err(ApiError::internal)?, mark }))
}
