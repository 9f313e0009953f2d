//! The parts of a request, each refused in the API's own error format.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use alkort_table::{Key, Refusal};
use axum::extract::{ConnectInfo, FromRequest, FromRequestParts, Path, Request};
use axum::http::header;
use axum::http::request::Parts;
use futures_util::TryStreamExt;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use utoipa::IntoParams;

use crate::app::App;
use crate::error::{ApiError, Result, ServerCode};
use crate::limits::{self, Share};
use crate::proxies::{client_address, limited_as};
use crate::tables::HostedTable;

pub type AppState = axum::extract::State<Arc<App>>;

/// Carries a seat's token where a proxy's password has taken `Authorization`.
const TOKEN_HEADER: &str = "alkort-token";

/// A JSON body, whatever its `Content-Type`.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned> FromRequest<Arc<App>> for Body<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Self> {
        let (bytes, _share) = read_body(request, app, limits::BODY_BYTES).await?;
        parse_json(&bytes).map(Body)
    }
}

/// An empty body is `{}`. The bytes count against the client's share as they arrive, so that announcing a
/// large body reserves nothing.
pub async fn read_body(request: Request, app: &Arc<App>, most_bytes: usize) -> Result<(Vec<u8>, Share)> {
    let (mut parts, body) = request.into_parts();
    let Client(address) = Client::from_request_parts(&mut parts, app).await?;
    let reading = async {
        let (mut chunks, mut bytes) = (body.into_data_stream(), Vec::new());
        let mut share = app.capacities.upload_bytes.take(address, 0)?;
        while let Some(chunk) = chunks.try_next().await.map_err(ApiError::malformed)? {
            let size = bytes.len() + chunk.len();
            if size > most_bytes {
                return Err(ServerCode::BodyTooLarge.past_limit(most_bytes, "bytes in a request's body"));
            }
            if size > limits::UNCOUNTED_BODY_BYTES {
                share.grow_to(size)?;
            }
            bytes.extend_from_slice(&chunk);
        }
        Ok((if bytes.is_empty() { b"{}".to_vec() } else { bytes }, share))
    };
    let late = |_| ServerCode::Timeout.because("the request's body did not arrive in time");
    tokio::time::timeout(app.services.delays.read, reading).await.map_err(late)?
}

pub fn parse_json<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Result<T> {
    serde_json::from_slice(bytes).map_err(|error| {
        ApiError::malformed(format!("the JSON is not as expected: {:.300}", error.to_string()))
    })
}

/// Parameters from the path.
pub struct InPath<T>(pub T);

impl<T: DeserializeOwned + Send, S: Sync + Send> FromRequestParts<S> for InPath<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<InPath<T>> {
        let path = <Path<T> as FromRequestParts<S>>::from_request_parts(parts, state).await;
        path.map(|Path(value)| InPath(value)).map_err(ApiError::not_found)
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct TableId {
    /// The table.
    pub id: String,
}

/// The table that the path names.
pub struct AtTable(pub Arc<HostedTable>);

impl FromRequestParts<Arc<App>> for AtTable {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<AtTable> {
        let InPath(TableId { id }) = InPath::from_request_parts(parts, app).await?;
        app.tables.get(&id).await.map(AtTable)
    }
}

fn token_in(parts: &Parts) -> Result<Option<&str>> {
    if let Some(token) = parts.headers.get(TOKEN_HEADER) {
        return Ok(Some(token.to_str().map_err(|_| Refusal::bad_token())?));
    }
    let Some(value) = parts.headers.get(header::AUTHORIZATION) else { return Ok(None) };
    match value.to_str().ok().and_then(|value| value.split_once(' ')) {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => Ok(Some(token.trim())),
        // A proxy's own password is not addressed to us.
        Some((scheme, _)) if scheme.eq_ignore_ascii_case("basic") => Ok(None),
        _ => Err(Refusal::bad_token().into()),
    }
}

/// The key of the request's token, if it has one.
pub struct Viewer(pub Option<Key>);

impl<S: Sync> FromRequestParts<S> for Viewer {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Viewer> {
        Ok(Viewer(token_in(parts)?.map(Key::of)))
    }
}

/// The token that the request must have, where the token itself is to be checked.
pub struct Token(pub String);

impl<S: Sync> FromRequestParts<S> for Token {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Token> {
        Ok(Token(token_in(parts)?.ok_or_else(Refusal::bad_token)?.to_owned()))
    }
}

/// The key of the token that the request must have.
pub struct Asker(pub Key);

impl<S: Sync> FromRequestParts<S> for Asker {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Asker> {
        let Viewer(key) = Viewer::from_request_parts(parts, state).await?;
        Ok(Asker(key.ok_or_else(Refusal::bad_token)?))
    }
}

/// The address that limits count against.
pub struct Client(pub IpAddr);

impl FromRequestParts<Arc<App>> for Client {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Client> {
        let peer =
            ConnectInfo::<SocketAddr>::from_request_parts(parts, app).await.map_err(ApiError::internal)?;
        Ok(Client(limited_as(client_address(&app.operations.trusted_proxies, peer.ip(), &parts.headers))))
    }
}
