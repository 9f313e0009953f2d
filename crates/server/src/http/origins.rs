//! Keeps other sites' pages out. A browser lets any page send a simple `POST` or open a WebSocket to any
//! server that it can reach, but says where the request comes from. A program says nothing, and is let in.

use axum::extract::Request;
use axum::http::{HeaderMap, header};
use axum::middleware::Next;
use axum::response::Response;
use url::{Host, Url};

use super::extract::AppState;
use crate::error::{Result, ServerCode};

/// Middleware for every request.
pub async fn refuse_other_sites(app: AppState, request: Request, next: Next) -> Result<Response> {
    let headers = request.headers();
    if let Some(own_name) = &app.private_name
        && text_of(headers, "host").is_some_and(|host| !names_this_computer(host, own_name))
    {
        return Err(ServerCode::ForeignHost.because(
            "this server answers only to localhost; to reach it by another name, start it with --public-url",
        ));
    }
    // A browser keeps the answer to a read from another site's page, but not a WebSocket's messages.
    let only_reads = request.method().is_safe() && !headers.contains_key(header::UPGRADE);
    if !only_reads && is_from_another_origin(headers, app.base_url.as_deref()) {
        return Err(ServerCode::OtherOrigin.because(
            "this comes from another site's page; if that is this server's own address, give it as --public-url",
        ));
    }
    Ok(next.run(request).await)
}

/// A value that is not text is empty, and so matches nothing.
fn text_of<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}

/// Another site can point its own name at 127.0.0.1, and its page then counts as this server's own.
fn names_this_computer(host: &str, own_name: &str) -> bool {
    Url::parse(&format!("http://{host}")).is_ok_and(|url| match url.host() {
        Some(Host::Domain(name)) => {
            name.eq_ignore_ascii_case(own_name)
                || name.trim_end_matches('.').rsplit('.').next() == Some("localhost")
        }
        Some(Host::Ipv4(address)) => address.is_loopback() || address.is_unspecified(),
        Some(Host::Ipv6(address)) => address.to_canonical().is_loopback(),
        None => false,
    })
}

fn is_from_another_origin(headers: &HeaderMap, base_url: Option<&str>) -> bool {
    if let Some(site) = text_of(headers, "sec-fetch-site") {
        return !["same-origin", "none"].contains(&site);
    }
    // Browsers leave that header out over plain HTTP, and some do for every WebSocket.
    let Some(origin) = text_of(headers, "origin") else { return false };
    let Ok(origin) = Url::parse(origin) else { return true };
    // A proxy may have ended the TLS, and may have put its own name for the server in `Host`.
    let hosts = ["host", "x-forwarded-host"].into_iter().filter_map(|name| text_of(headers, name));
    let mut own =
        hosts.map(|host| format!("{}://{host}", origin.scheme())).chain(base_url.map(str::to_owned));
    !own.any(|url| Url::parse(&url).is_ok_and(|url| url.origin() == origin.origin()))
}
