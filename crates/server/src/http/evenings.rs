//! Card evenings.

use std::sync::Arc;

use alkort_evening::{
    Evening, EveningBrief, EveningPad, EveningView, NewEvening, Request, Separator, standings_csv,
};
use alkort_table::Key;
use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{FromRequestParts, Query};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use tower_http::compression::CompressionLayer;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::extract::{AppState, Body, Client, InPath, Token, Viewer};
use super::site::Invitation;
use super::token::chosen_or_new;
use crate::app::App;
use crate::error::{ApiError, Result};
use crate::evenings::{self, HostedEvening};

pub fn routes() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::default()
        .routes(routes!(create_evening))
        .routes(routes!(look_at_evening, delete_evening))
        .routes(routes!(evening_brief))
        .routes(routes!(ask_evening))
        .routes(routes!(evening_invitation))
        .routes(routes!(evening_pad))
        .routes(routes!(evening_standings))
        .layer(CompressionLayer::new())
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct EveningId {
    /// The evening.
    id: String,
}

/// The evening that the path names.
struct AtEvening(Arc<HostedEvening>);

impl FromRequestParts<Arc<App>> for AtEvening {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<AtEvening> {
        let InPath(EveningId { id }) = InPath::from_request_parts(parts, app).await?;
        app.evenings.get(&id).await.map(AtEvening)
    }
}

#[derive(Deserialize, ToSchema)]
struct CreateEvening {
    #[serde(flatten)]
    evening: NewEvening,
    /// 32 to 128 random hexadecimal digits to be the token. A repeat with it gives the same evening.
    token: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct CreatedEvening {
    id: String,
    /// The organiser's secret. The server cannot show it again.
    token: String,
}

/// Create an evening, as its organiser
#[utoipa::path(post, path = "/api/evenings", request_body = CreateEvening, responses((status = 201, body = CreatedEvening)))]
async fn create_evening(
    app: AppState,
    Client(address): Client,
    Body(CreateEvening { evening, token }): Body<CreateEvening>,
) -> Result<(StatusCode, Json<CreatedEvening>)> {
    app.rates.tables.spend(&address)?;
    let token = chosen_or_new(token)?;
    let id = evenings::id_for(&token);
    app.evenings.create(&id, &evening, Key::of(&token)).await?;
    Ok((StatusCode::CREATED, Json(CreatedEvening { id, token })))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Known {
    /// The `seq` that the client has. If nothing has changed the answer is 204, except to the organiser.
    seq: Option<u64>,
}

impl Known {
    /// The organiser also follows the tables' progress, which is not in the log.
    fn is_all(&self, evening: &Evening, key: Option<&Key>) -> bool {
        self.seq == Some(evening.seq) && !key.is_some_and(|key| evening.is_organiser(key))
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Extent {
    /// False leaves out the earlier rounds, and each guest's points in them.
    history: Option<bool>,
}

impl Extent {
    fn has_history(asked: Result<Query<Extent>, QueryRejection>) -> Result<bool> {
        Ok(asked.map_err(ApiError::malformed)?.history.unwrap_or(true))
    }
}

/// The guests, the tables and the standings
#[utoipa::path(get, path = "/api/evenings/{id}", params(EveningId, Known, Extent), security((), ("token" = [])), responses((status = 200, body = EveningView), (status = 204)))]
async fn look_at_evening(
    AtEvening(hosted): AtEvening,
    Viewer(key): Viewer,
    known: Result<Query<Known>, QueryRejection>,
    extent: Result<Query<Extent>, QueryRejection>,
) -> Result<Response> {
    let (known, history) = (known.map_err(ApiError::malformed)?, Extent::has_history(extent)?);
    let latest = hosted.look().await?;
    if known.is_all(&latest.evening, key.as_ref()) {
        return Ok(StatusCode::NO_CONTENT.into_response());
    }
    Ok(Json(latest.seen_by(key.as_ref(), history)).into_response())
}

/// One's own place and the leaders, in a few kilobytes; ask again every few seconds
#[utoipa::path(get, path = "/api/evenings/{id}/brief", params(EveningId, Known), security((), ("token" = [])), responses((status = 200, body = EveningBrief), (status = 204)))]
async fn evening_brief(
    AtEvening(hosted): AtEvening,
    Viewer(key): Viewer,
    known: Result<Query<Known>, QueryRejection>,
) -> Result<Response> {
    let (known, latest) = (known.map_err(ApiError::malformed)?, hosted.look().await?);
    if known.is_all(&latest.evening, key.as_ref()) {
        return Ok(StatusCode::NO_CONTENT.into_response());
    }
    Ok(Json(latest.brief_for(key.as_ref())).into_response())
}

/// Join, leave, score or organise. A guest makes up his token: 32 to 128 random hexadecimal digits
#[utoipa::path(post, path = "/api/evenings/{id}/requests", params(EveningId, Extent), security(("token" = [])), request_body = Request, responses((status = 200, body = EveningView)))]
async fn ask_evening(
    app: AppState,
    Client(address): Client,
    AtEvening(hosted): AtEvening,
    Token(token): Token,
    extent: Result<Query<Extent>, QueryRejection>,
    Body(request): Body<Request>,
) -> Result<Json<EveningView>> {
    let (key, history) = (Key::of(&chosen_or_new(Some(token))?), Extent::has_history(extent)?);
    if let Request::StartRound { .. } = request {
        app.rates.rounds.spend(&address)?;
    }
    Ok(Json(hosted.carry_out(&app.tables, key.clone(), request).await?.seen_by(Some(&key), history)))
}

/// As organiser, delete the evening and all its tables
#[utoipa::path(delete, path = "/api/evenings/{id}", params(EveningId), security(("token" = [])), responses((status = 204)))]
async fn delete_evening(
    app: AppState,
    AtEvening(hosted): AtEvening,
    Token(token): Token,
) -> Result<StatusCode> {
    hosted.delete(Arc::clone(&app.tables), &token).await.map(|()| StatusCode::NO_CONTENT)
}

/// The link that brings guests to the evening
#[utoipa::path(get, path = "/api/evenings/{id}/invitation", params(EveningId), responses((status = 200, body = Invitation)))]
async fn evening_invitation(app: AppState, AtEvening(hosted): AtEvening) -> Result<Json<Invitation>> {
    Ok(Json(Invitation::to(&app, &format!("e/{}", hosted.look().await?.evening.id))))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct WhichTable {
    /// From 1.
    round: usize,
    /// From 1.
    table: usize,
}

/// One table's result, hand by hand
#[utoipa::path(get, path = "/api/evenings/{id}/rounds/{round}/tables/{table}", params(EveningId, WhichTable), security((), ("token" = [])), responses((status = 200, body = EveningPad)))]
async fn evening_pad(
    AtEvening(hosted): AtEvening,
    InPath(WhichTable { round, table }): InPath<WhichTable>,
    Viewer(key): Viewer,
) -> Result<Json<EveningPad>> {
    Ok(Json(EveningPad::of(&hosted.look().await?.evening, key.as_ref(), round, table)?))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Dialect {
    #[param(inline)]
    separator: Option<Separator>,
}

/// The standings, for a spreadsheet; of a damaged evening, those before the damage
#[utoipa::path(get, path = "/api/evenings/{id}/standings.csv", params(EveningId, Dialect), responses((status = 200, body = String, content_type = "text/csv")))]
async fn evening_standings(
    AtEvening(hosted): AtEvening,
    dialect: Result<Query<Dialect>, QueryRejection>,
) -> Result<impl IntoResponse> {
    let separator = dialect.map_err(ApiError::malformed)?.separator.unwrap_or_default();
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"standings.csv\""),
    ];
    let evening = hosted.lock_latest().await?.readable_evening()?;
    Ok((headers, standings_csv(&evening, separator)))
}
