//! Serves the built client.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io::Read;
use std::sync::LazyLock;

use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::read::GzEncoder;
use sha2::{Digest, Sha256};
use tokio::sync::OnceCell;

use crate::client;
use crate::error::{ApiError, Result};

struct Asset {
    content: Cow<'static, [u8]>,
    media_type: String,
    /// Weak, because it is the same for every encoding.
    tag: String,
    /// Made when it is first asked for, so the binary holds each file only once.
    gzipped: OnceCell<Vec<u8>>,
}

static ASSETS: LazyLock<HashMap<&str, Asset>> = LazyLock::new(|| {
    let asset = |path| {
        let content = client::embedded(path);
        let tag = format!("W/\"{}\"", hex::encode(&Sha256::digest(&content)[..12]));
        (path, Asset { content, media_type: client::media_type(path), tag, gzipped: OnceCell::new() })
    };
    client::paths().map(asset).collect()
});

pub async fn serve(method: Method, uri: Uri, request: HeaderMap) -> Result<Response> {
    let name = match uri.path().trim_start_matches('/') {
        // A link to the first screen can come with the end of its sentence stuck to it.
        rest if rest.replace("%20", "").chars().all(|each| ".,;:!)]".contains(each)) => "index.html",
        name => name,
    };
    let asset = ASSETS
        .get(name)
        .filter(|_| [Method::GET, Method::HEAD].contains(&method))
        .ok_or_else(|| ApiError::not_found("there is no such route; api/openapi.json lists them"))?;
    let asked = |name| request.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();

    // The names under static/ change with their contents.
    let caching =
        if name.starts_with("static/") { "public, max-age=31536000, immutable" } else { "no-cache" };
    let headers =
        [(header::ETAG, &*asset.tag), (header::CACHE_CONTROL, caching), (header::VARY, "accept-encoding")];
    if asked(header::IF_NONE_MATCH).contains(&asset.tag) {
        return Ok((StatusCode::NOT_MODIFIED, headers).into_response());
    }
    let is_compressed = [".gzip", ".png", ".woff2"].iter().any(|ending| name.ends_with(ending));
    let wants_gzip = !is_compressed && accepts(asked(header::ACCEPT_ENCODING), "gzip");
    let packed = if wants_gzip { gzipped(asset).await } else { None };
    let encoding = packed.map(|_| [(header::CONTENT_ENCODING, "gzip")]);
    let body = packed.unwrap_or(&asset.content);
    Ok((headers, [(header::CONTENT_TYPE, &*asset.media_type)], encoding, body).into_response())
}

async fn gzipped(asset: &'static Asset) -> Option<&'static [u8]> {
    let compress = move || {
        let mut packed = Vec::new();
        GzEncoder::new(&*asset.content, Compression::default())
            .read_to_end(&mut packed)
            .expect("memory can be read");
        packed
    };
    asset.gzipped.get_or_try_init(|| tokio::task::spawn_blocking(compress)).await.ok().map(Vec::as_slice)
}

fn accepts(accept_encoding: &str, encoding: &str) -> bool {
    accept_encoding.split(',').any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, "q=1"));
        name.trim().eq_ignore_ascii_case(encoding)
            && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
    })
}
