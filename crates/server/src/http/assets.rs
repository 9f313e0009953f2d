//! The built client, embedded in the binary.

use std::borrow::Cow;

use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use rust_embed::Embed;

use crate::error::{ErrorCode, Result};

#[derive(Embed)]
#[folder = "assets"]
struct Assets;

/// Each encoding that the build writes beside a text file, best first, with its suffix.
const ENCODINGS: [(&str, &str); 2] = [("br", "br"), ("gzip", "gz")];

pub async fn serve(method: Method, uri: Uri, request: HeaderMap) -> Result<Response> {
    let name = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        name => name,
    };
    let file = Assets::get(name)
        .filter(|_| [Method::GET, Method::HEAD].contains(&method))
        .ok_or_else(|| ErrorCode::NotFound.because("there is no such route; api/openapi.json lists them"))?;
    let asked = |name| request.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();

    // Weak, because it is the same for every encoding.
    let tag = format!("W/\"{}\"", hex::encode(&file.metadata.sha256_hash()[..12]));
    // The names under static/ change with their contents.
    let caching =
        if name.starts_with("static/") { "public, max-age=31536000, immutable" } else { "no-cache" };
    let headers =
        [(header::ETAG, &*tag), (header::CACHE_CONTROL, caching), (header::VARY, "accept-encoding")];
    if asked(header::IF_NONE_MATCH).contains(&tag) {
        return Ok((StatusCode::NOT_MODIFIED, headers).into_response());
    }
    let packed = ENCODINGS
        .into_iter()
        .filter(|(encoding, _)| accepts(asked(header::ACCEPT_ENCODING), encoding))
        .find_map(|(encoding, suffix)| Some((encoding, Assets::get(&format!("{name}.{suffix}"))?.data)));
    let encoding = packed.as_ref().map(|&(encoding, _)| [(header::CONTENT_ENCODING, encoding)]);
    let content_type: Cow<'_, str> = match file.metadata.mimetype() {
        text if text.starts_with("text/") => format!("{text}; charset=utf-8").into(),
        other => other.into(),
    };
    let body = packed.map_or(file.data, |(_, data)| data);
    Ok((headers, [(header::CONTENT_TYPE, &*content_type)], encoding, body).into_response())
}

fn accepts(accept_encoding: &str, encoding: &str) -> bool {
    accept_encoding.split(',').any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, "q=1"));
        name.trim().eq_ignore_ascii_case(encoding)
            && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
    })
}
