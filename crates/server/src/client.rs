//! The built client, embedded in the binary, and its form as a static site.

use std::borrow::Cow;

use rust_embed::Embed;
use sha2::{Digest, Sha256};
use url::Url;

#[derive(Embed)]
#[folder = "assets"]
pub struct Assets;

/// The part of the content security policy that a page can also state in a tag.
macro_rules! page_policy {
    () => {
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; style-src 'self'; \
         img-src 'self' data:; font-src 'self'; connect-src 'self'; manifest-src 'self'; media-src 'self'; \
         base-uri 'none'; form-action 'self'"
    };
}

/// `'wasm-unsafe-eval'` allows WebAssembly and not JavaScript's `eval`.
pub const CONTENT_SECURITY_POLICY: &str = concat!(page_policy!(), "; frame-ancestors 'none'");

const PAGE: &str = "index.html";
const SERVER_TAG: &str = r#"<meta name="alkort-hosting" content="server" />"#;
const STATIC_TAG_START: &str = r#"<meta name="alkort-hosting" content="static""#;

/// The files that name the version, in the order in which to publish them after all the others.
const VERSIONED: [&str; 3] = ["release.json", PAGE, "service-worker.js"];

/// One file of the static site.
#[derive(Debug)]
pub struct SiteFile {
    /// Relative to the site's folder, with `/` between its parts.
    pub path: Cow<'static, str>,
    pub content: Cow<'static, [u8]>,
}

/// The client for a host that only serves files. `live_server` is where it sends people for live play.
///
/// Written in this order, a site that is being served never names a file that is not there yet.
pub fn static_site(live_server: Option<&Url>) -> Vec<SiteFile> {
    let tags = static_tags(live_server);
    let release: serde_json::Value =
        serde_json::from_slice(&embedded("release.json")).expect("the build writes JSON");
    let built = release["version"].as_str().expect("the build names its version");
    // Installed apps fetch the page again only for a new version, so other tags need another version.
    let version = format!("{built}-{}", hex::encode(&Sha256::digest(&tags)[..4]));

    let unchanged = Assets::iter()
        .filter(|path| !VERSIONED.contains(&&**path))
        .map(|path| SiteFile { content: embedded(&path), path });
    let rewritten = VERSIONED.map(|path| {
        let text = String::from_utf8_lossy(&embedded(path)).replace(built, &version);
        SiteFile { path: path.into(), content: text.replace(SERVER_TAG, &tags).into_bytes().into() }
    });
    unchanged.chain(rewritten).collect()
}

/// Whether `page` is the `index.html` of a site that some version of [`static_site`] made.
pub fn is_static_site(page: &str) -> bool {
    page.contains(STATIC_TAG_START)
}

fn embedded(path: &str) -> Cow<'static, [u8]> {
    Assets::get(path).expect("the built client is whole").data
}

fn static_tags(live_server: Option<&Url>) -> String {
    let attribute = live_server.map_or_else(String::new, |url| {
        let escaped = url.as_str().trim_end_matches('/').replace('&', "&amp;").replace('"', "&quot;");
        format!(r#" data-live-server="{escaped}/""#)
    });
    let policy =
        concat!(r#"<meta http-equiv="Content-Security-Policy" content=""#, page_policy!(), r#"" />"#);
    format!("{STATIC_TAG_START}{attribute} />\n    {policy}")
}
