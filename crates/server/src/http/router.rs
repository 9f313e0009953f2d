//! The routes. Each is declared once, for the router and for the OpenAPI description.

use std::sync::Arc;

use alkort_table::Live;
use axum::extract::Request;
use axum::http::{HeaderValue, header};
use axum::middleware::{self, Next};
use axum::response::Response;
use axum::{Json, Router};
use utoipa::OpenApi;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{Content, Ref, RefOr, ResponseBuilder};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::extract::{AppState, Client};
use super::observe::observe;
use super::origins::refuse_other_sites;
use super::{
    assets, coaching, evenings, lessons, lists, live, play, polls, puzzles, real_cards, requests, seats,
    site, tables,
};
use crate::app::App;
use crate::client::CONTENT_SECURITY_POLICY;
use crate::error::{ErrorBody, ErrorCode, Result, ServerCode};

#[derive(OpenApi)]
#[openapi(
    info(title = "Alkort", description = "Tables at which people and bots play Alkort and Treikort."),
    servers((url = "..")),
    components(schemas(ErrorBody, ErrorCode, Live, live::Hello))
)]
struct Api;

fn api() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::with_openapi(Api::openapi())
        .routes(routes!(site::games))
        .routes(routes!(description))
        .routes(routes!(site::invitation))
        .routes(routes!(lessons::courses))
        .routes(routes!(lessons::question, lessons::answer))
        .routes(routes!(lessons::rulebook))
        .routes(routes!(real_cards::trick))
        .routes(routes!(real_cards::score_pad))
        .routes(routes!(lists::open_tables))
        .routes(routes!(lists::summaries))
        .routes(routes!(tables::create))
        .routes(routes!(requests::ask_table))
        .routes(routes!(tables::room))
        .routes(routes!(tables::settings))
        .routes(routes!(tables::rematch, tables::latest_room))
        .routes(routes!(tables::chat))
        .routes(routes!(play::look, tables::delete))
        .routes(routes!(play::make_move))
        .routes(routes!(play::take_back))
        .routes(routes!(play::skip))
        .routes(routes!(play::record))
        .routes(routes!(play::open_hand))
        .routes(routes!(seats::join))
        .routes(routes!(seats::apply))
        .routes(routes!(seats::answer))
        .routes(routes!(seats::leave))
        .routes(routes!(seats::remove))
        .routes(routes!(seats::start))
        .routes(routes!(seats::change_seat))
        .routes(routes!(seats::set_seat))
        .routes(routes!(seats::stand_in))
        .routes(routes!(seats::reclaim))
        .routes(routes!(puzzles::list_puzzles))
        .routes(routes!(puzzles::play_puzzle))
        .routes(routes!(live::live, polls::poll))
        .routes(routes!(coaching::hint))
        .routes(routes!(coaching::replay))
        .routes(routes!(coaching::review))
        .merge(evenings::routes())
}

fn health() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::default().routes(routes!(site::health))
}

/// The description that is served at `api/openapi.json`.
pub fn openapi() -> utoipa::openapi::OpenApi {
    let mut description = api().merge(health()).into_openapi();
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    let components = description.components.get_or_insert_default();
    components.add_security_scheme("token", bearer);
    let refusal = ResponseBuilder::new()
        .description("A refusal or a failure")
        .content("application/json", Content::new(Some(Ref::from_schema_name("ErrorBody"))))
        .build();
    for item in description.paths.paths.values_mut() {
        for operation in
            [&mut item.get, &mut item.post, &mut item.put, &mut item.delete].into_iter().flatten()
        {
            // OpenAPI requires a description of each answer. A route has only one success, which its
            // summary describes.
            for response in operation.responses.responses.values_mut() {
                if let RefOr::T(success) = response {
                    success.description = "Success".to_owned();
                }
            }
            operation.responses.responses.insert("default".to_owned(), refusal.clone().into());
        }
    }
    description
}

/// This description
#[utoipa::path(get, path = "/api/openapi.json", responses((status = 200, body = Object)))]
async fn description() -> Json<utoipa::openapi::OpenApi> {
    Json(openapi())
}

pub fn router(app: Arc<App>) -> Router {
    Router::from(api().layer(middleware::from_fn_with_state(Arc::clone(&app), limit_rate)).merge(health()))
        .fallback(assets::serve)
        .method_not_allowed_fallback(async || {
            ServerCode::MethodNotAllowed.because("this route does not take that method")
        })
        .layer(middleware::from_fn_with_state(Arc::clone(&app), refuse_other_sites))
        .layer(middleware::map_response(add_headers))
        .layer(middleware::from_fn_with_state(Arc::clone(&app), observe))
        .with_state(app)
}

async fn limit_rate(
    app: AppState,
    Client(address): Client,
    request: Request,
    next: Next,
) -> Result<Response> {
    app.rates.requests.spend(&address)?;
    Ok(next.run(request).await)
}

async fn add_headers(mut response: Response) -> Response {
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // Under `no-referrer` a browser may give the page's own requests the origin `null`.
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
