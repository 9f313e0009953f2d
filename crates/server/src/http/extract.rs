//! The parts of a request, each refused in the API's own error format.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::Arc;

use alkort_table::{Key, Refusal};
use axum::body::Bytes;
use axum::extract::{ConnectInfo, DefaultBodyLimit, FromRequest, FromRequestParts, Path, Request};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use utoipa::IntoParams;

use crate::app::App;
use crate::error::{ApiError, Result, ServerCode};
use crate::limits;
use crate::proxies::client_address;
use crate::tables::HostedTable;

pub type AppState = axum::extract::State<Arc<App>>;

/// Carries a seat's token where a proxy's password has taken `Authorization`.
const TOKEN_HEADER: &str = "alkort-token";

/// A JSON body, whatever its `Content-Type`. An empty one is `{}`.
pub struct Body<T, const MOST_BYTES: usize = { limits::BODY_BYTES }>(pub T);

impl<T: DeserializeOwned, const MOST_BYTES: usize> FromRequest<Arc<App>> for Body<T, MOST_BYTES> {
    type Rejection = ApiError;

    async fn from_request(mut request: Request, app: &Arc<App>) -> Result<Self> {
        DefaultBodyLimit::max(MOST_BYTES).apply(&mut request);
        let too_large = || ServerCode::BodyTooLarge.past_limit(MOST_BYTES, "bytes in a request's body");
        let bytes = tokio::time::timeout(app.services.delays.read, Bytes::from_request(request, app))
            .await
            .map_err(|_| ServerCode::Timeout.because("the request's body did not arrive in time"))?
            .map_err(|refusal| match refusal.status() {
                StatusCode::PAYLOAD_TOO_LARGE => too_large(),
                _ => ApiError::malformed(refusal),
            })?;
        parse_json(if bytes.is_empty() { b"{}" } else { &bytes }).map(Body)
    }
}

pub fn parse_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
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

/// The key of the request's token, if it has one.
pub struct Viewer(pub Option<Key>);

impl<S: Sync> FromRequestParts<S> for Viewer {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Viewer> {
        if let Some(token) = parts.headers.get(TOKEN_HEADER) {
            let token = token.to_str().map_err(|_| Refusal::bad_token())?;
            return Ok(Viewer(Some(Key::of(token))));
        }
        let Some(value) = parts.headers.get(header::AUTHORIZATION) else { return Ok(Viewer(None)) };
        match value.to_str().ok().and_then(|value| value.split_once(' ')) {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
                Ok(Viewer(Some(Key::of(token.trim()))))
            }
            // A proxy's own password is not addressed to us.
            Some((scheme, _)) if scheme.eq_ignore_ascii_case("basic") => Ok(Viewer(None)),
            _ => Err(Refusal::bad_token().into()),
        }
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
        Ok(Client(match client_address(&app.operations.trusted_proxies, peer.ip(), &parts.headers) {
            // One household or school has a whole /64.
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        }))
    }
}
