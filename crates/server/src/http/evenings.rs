//! Card evenings.

use std::sync::Arc;

use alkort_evening::{EveningPad, EveningView, NewEvening, Request, Separator, standings_csv};
use alkort_table::Key;
use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{FromRequestParts, Query};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::extract::{AppState, Asker, Body, Client, InPath, Token, Viewer};
use super::seats::chosen_or_new;
use super::site::Invitation;
use crate::app::App;
use crate::error::{ApiError, Result};
use crate::evenings::{self, HostedEvening};

pub fn routes() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::default()
        .routes(routes!(create_evening))
        .routes(routes!(look_at_evening, delete_evening))
        .routes(routes!(ask_evening))
        .routes(routes!(evening_invitation))
        .routes(routes!(evening_pad))
        .routes(routes!(evening_standings))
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

/// The guests, the tables and the standings; ask again every few seconds
#[utoipa::path(get, path = "/api/evenings/{id}", params(EveningId, Known), security((), ("token" = [])), responses((status = 200, body = EveningView), (status = 204)))]
async fn look_at_evening(
    AtEvening(hosted): AtEvening,
    Viewer(key): Viewer,
    known: Result<Query<Known>, QueryRejection>,
) -> Result<Response> {
    let (seq, evening) = (known.map_err(ApiError::malformed)?.seq, hosted.look().await?);
    if seq == Some(evening.seq) && !key.as_ref().is_some_and(|key| evening.is_organiser(key)) {
        return Ok(StatusCode::NO_CONTENT.into_response());
    }
    Ok(Json(EveningView::of(&evening, key.as_ref(), &hosted.progress())).into_response())
}

/// Join, leave, score or organise. A guest makes up his token: 32 to 128 random hexadecimal digits
#[utoipa::path(post, path = "/api/evenings/{id}/requests", params(EveningId), security(("token" = [])), request_body = Request, responses((status = 200, body = EveningView)))]
async fn ask_evening(
    app: AppState,
    Client(address): Client,
    AtEvening(hosted): AtEvening,
    Token(token): Token,
    Body(request): Body<Request>,
) -> Result<Json<EveningView>> {
    let key = Key::of(&chosen_or_new(Some(token))?);
    if let Request::StartRound { .. } = request {
        app.rates.rounds.spend(&address)?;
    }
    let evening = hosted.carry_out(key.clone(), request).await?;
    Ok(Json(EveningView::of(&evening, Some(&key), &hosted.progress())))
}

/// As organiser, delete the evening and all its tables
#[utoipa::path(delete, path = "/api/evenings/{id}", params(EveningId), security(("token" = [])), responses((status = 204)))]
async fn delete_evening(AtEvening(hosted): AtEvening, Asker(key): Asker) -> Result<StatusCode> {
    hosted.delete(&key).await.map(|()| StatusCode::NO_CONTENT)
}

/// The link that brings guests to the evening
#[utoipa::path(get, path = "/api/evenings/{id}/invitation", params(EveningId), responses((status = 200, body = Invitation)))]
async fn evening_invitation(app: AppState, AtEvening(hosted): AtEvening) -> Result<Json<Invitation>> {
    Ok(Json(Invitation::to(&app, &format!("e/{}", hosted.look().await?.id))))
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
    Ok(Json(EveningPad::of(&*hosted.look().await?, key.as_ref(), round, table)?))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Dialect {
    #[param(inline)]
    separator: Option<Separator>,
}

/// The standings, for a spreadsheet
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
    Ok((headers, standings_csv(&*hosted.look().await?, separator)))
}
