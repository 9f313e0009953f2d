//! Serves the built client.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io::Read;
use std::sync::LazyLock;

use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::read::GzEncoder;
use tokio::sync::OnceCell;

use crate::client::Assets;
use crate::error::{ApiError, Result};

/// Each file is compressed when it is first asked for, so the binary holds it only once.
/// Fonts and pictures are compressed already.
static GZIPPED: LazyLock<HashMap<Cow<'static, str>, OnceCell<Vec<u8>>>> = LazyLock::new(|| {
    let compressible = Assets::iter().filter(|name| !name.ends_with(".woff2") && !name.ends_with(".png"));
    compressible.map(|name| (name, OnceCell::new())).collect()
});

pub async fn serve(method: Method, uri: Uri, request: HeaderMap) -> Result<Response> {
    let name = match uri.path().trim_start_matches('/') {
        // A link to the first screen can come with the end of its sentence stuck to it.
        rest if rest.replace("%20", "").chars().all(|each| ".,;:!)]".contains(each)) => "index.html",
        name => name,
    };
    let file = Assets::get(name)
        .filter(|_| [Method::GET, Method::HEAD].contains(&method))
        .ok_or_else(|| ApiError::not_found("there is no such route; api/openapi.json lists them"))?;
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
    let wants_gzip = accepts(asked(header::ACCEPT_ENCODING), "gzip");
    let packed = if wants_gzip { gzipped(name).await } else { None };
    let encoding = packed.map(|_| [(header::CONTENT_ENCODING, "gzip")]);
    let content_type: Cow<'_, str> = match file.metadata.mimetype() {
        text if text.starts_with("text/") => format!("{text}; charset=utf-8").into(),
        other => other.into(),
    };
    let body = packed.map_or(file.data, Cow::Borrowed);
    Ok((headers, [(header::CONTENT_TYPE, &*content_type)], encoding, body).into_response())
}

async fn gzipped(name: &str) -> Option<&'static [u8]> {
    let (slot, plain) = (GZIPPED.get(name)?, Assets::get(name)?.data);
    let compress = move || {
        let mut packed = Vec::new();
        GzEncoder::new(&*plain, Compression::default()).read_to_end(&mut packed).expect("memory can be read");
        packed
    };
    slot.get_or_try_init(|| tokio::task::spawn_blocking(compress)).await.ok().map(Vec::as_slice)
}

fn accepts(accept_encoding: &str, encoding: &str) -> bool {
    accept_encoding.split(',').any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, "q=1"));
        name.trim().eq_ignore_ascii_case(encoding)
            && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
    })
}
