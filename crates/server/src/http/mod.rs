//! The routes. Each is declared once, for the router and for the OpenAPI description.

mod assets;
mod coaching;
mod extract;
mod lessons;
mod live;
mod play;
mod puzzles;
mod seats;
mod site;
mod tables;

use std::sync::Arc;

use axum::Router;
use axum::extract::Request;
use axum::http::{HeaderValue, header};
use axum::middleware::{self, Next};
use axum::response::Response;
use tokio_util::task::TaskTracker;
use utoipa::OpenApi;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{Content, Ref, ResponseBuilder};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use extract::Client;

use crate::client::CONTENT_SECURITY_POLICY;
use crate::error::{ErrorBody, ErrorCode, Result};
use crate::hall::Hall;
use crate::limits::Rates;
use crate::live::Live;
use crate::operations::{self, Metrics, Operations};
use crate::reviews::Reviews;

/// What every handler can reach.
pub struct App {
    pub hall: Arc<Hall>,
    pub rates: Rates,
    pub reviews: Arc<Reviews>,
    /// Ends in a slash.
    pub base_url: Option<String>,
    /// Open connections, streams included.
    pub connections: TaskTracker,
    pub operations: Operations,
    pub metrics: Metrics,
}

type AppState = axum::extract::State<Arc<App>>;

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
        .routes(routes!(site::description))
        .routes(routes!(site::invitation))
        .routes(routes!(lessons::courses))
        .routes(routes!(lessons::question, lessons::answer))
        .routes(routes!(tables::create))
        .routes(routes!(tables::room))
        .routes(routes!(tables::settings))
        .routes(routes!(tables::rematch))
        .routes(routes!(tables::chat))
        .routes(routes!(play::look, tables::delete))
        .routes(routes!(play::make_move))
        .routes(routes!(play::take_back))
        .routes(routes!(play::record))
        .routes(routes!(play::open_hand))
        .routes(routes!(seats::join))
        .routes(routes!(seats::leave))
        .routes(routes!(seats::start))
        .routes(routes!(seats::change_seat))
        .routes(routes!(seats::set_seat))
        .routes(routes!(seats::stand_in))
        .routes(routes!(seats::reclaim))
        .routes(routes!(puzzles::list_puzzles))
        .routes(routes!(puzzles::play_puzzle))
        .routes(routes!(live::live))
        .routes(routes!(coaching::hint))
        .routes(routes!(coaching::replay))
        .routes(routes!(coaching::review))
}

fn health() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::default().routes(routes!(site::health))
}

/// The description that is served at `api/openapi.json`.
pub fn openapi() -> utoipa::openapi::OpenApi {
    let mut description = api().merge(health()).into_openapi();
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    description.components.get_or_insert_default().add_security_scheme("token", bearer);
    let refusal = ResponseBuilder::new()
        .description("A refusal or a failure")
        .content("application/json", Content::new(Some(Ref::from_schema_name("ErrorBody"))))
        .build();
    for item in description.paths.paths.values_mut() {
        for operation in
            [&mut item.get, &mut item.post, &mut item.put, &mut item.delete].into_iter().flatten()
        {
            operation.responses.responses.insert("default".to_owned(), refusal.clone().into());
        }
    }
    description
}

pub fn router(app: Arc<App>) -> Router {
    Router::from(api().layer(middleware::from_fn_with_state(Arc::clone(&app), limit_rate)).merge(health()))
        .fallback(assets::serve)
        .method_not_allowed_fallback(async || {
            ErrorCode::MethodNotAllowed.because("this route does not take that method")
        })
        .layer(middleware::map_response(add_headers))
        .layer(middleware::from_fn_with_state(Arc::clone(&app), operations::observe))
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
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
