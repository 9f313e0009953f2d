//! The parts of a request, each refused in the API's own error format.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::str::FromStr;
use std::sync::Arc;

use alkort_bots::Level;
use axum::body::Bytes;
use axum::extract::{
    ConnectInfo, DefaultBodyLimit, FromRequest, FromRequestParts, OptionalFromRequestParts, Path, Request,
};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use utoipa::IntoParams;

use super::App;
use crate::error::{ApiError, ErrorCode, Result};
use crate::hall::Hosted;
use crate::limits;
use crate::operations::client_address;
use crate::secret::Key;

/// A JSON body, whatever its `Content-Type`. An empty one is `{}`.
pub struct Body<T, const MOST_BYTES: usize = { limits::BODY_BYTES }>(pub T);

impl<T: DeserializeOwned, const MOST_BYTES: usize> FromRequest<Arc<App>> for Body<T, MOST_BYTES> {
    type Rejection = ApiError;

    async fn from_request(mut request: Request, app: &Arc<App>) -> Result<Self> {
        DefaultBodyLimit::max(MOST_BYTES).apply(&mut request);
        let too_large = || limits::exceeded(ErrorCode::BodyTooLarge, MOST_BYTES, "bytes in a request's body");
        let bytes = tokio::time::timeout(app.hall.delays.read, Bytes::from_request(request, app))
            .await
            .map_err(|_| ErrorCode::Timeout.because("the request's body did not arrive in time"))?
            .map_err(|refusal| match refusal.status() {
                StatusCode::PAYLOAD_TOO_LARGE => too_large(),
                _ => ErrorCode::Malformed.because(refusal),
            })?;
        parse_json(if bytes.is_empty() { b"{}" } else { &bytes }).map(Body)
    }
}

pub fn parse_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    serde_json::from_slice(bytes).map_err(|error| {
        ErrorCode::Malformed.because(format!("the JSON is not as expected: {:.300}", error.to_string()))
    })
}

/// A card, move, seat or game.
pub fn parse<T: FromStr<Err = alkort_rules::ParseError>>(text: &str) -> Result<T> {
    text.parse().map_err(ApiError::of_rules)
}

pub fn parse_level(text: &str) -> Result<Level> {
    text.parse().map_err(|error| ErrorCode::UnknownLevel.because(error))
}

/// Parameters from the path.
pub struct InPath<T>(pub T);

impl<T: DeserializeOwned + Send, S: Sync + Send> FromRequestParts<S> for InPath<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<InPath<T>> {
        let path = <Path<T> as FromRequestParts<S>>::from_request_parts(parts, state).await;
        path.map(|Path(value)| InPath(value)).map_err(|refusal| ErrorCode::NotFound.because(refusal))
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct TableId {
    /// The table.
    pub id: String,
}

/// The table that the path names.
pub struct AtTable(pub Arc<Hosted>);

impl FromRequestParts<Arc<App>> for AtTable {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<AtTable> {
        let InPath(TableId { id }) = InPath::from_request_parts(parts, app).await?;
        app.hall.table(&id).await.map(AtTable)
    }
}

impl<S: Sync> OptionalFromRequestParts<S> for Key {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Option<Key>> {
        let Some(value) = parts.headers.get(header::AUTHORIZATION) else { return Ok(None) };
        match value.to_str().ok().and_then(|value| value.split_once(' ')) {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => Ok(Some(Key::of(token.trim()))),
            // A proxy's own password is not addressed to us.
            Some((scheme, _)) if scheme.eq_ignore_ascii_case("basic") => Ok(None),
            _ => Err(ApiError::bad_token()),
        }
    }
}

impl<S: Sync> FromRequestParts<S> for Key {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Key> {
        <Key as OptionalFromRequestParts<S>>::from_request_parts(parts, state)
            .await?
            .ok_or_else(ApiError::bad_token)
    }
}

/// The address that limits count against.
pub struct Client(pub IpAddr);

impl FromRequestParts<Arc<App>> for Client {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Client> {
        let peer =
            ConnectInfo::<SocketAddr>::from_request_parts(parts, app).await.map_err(ApiError::internal)?;
        Ok(Client(match client_address(&app.operations.trusted_proxies, peer.ip(), &parts.headers) {
            // One household or school has a whole /64.
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        }))
    }
}
