//! The built client, embedded in the binary, and its form as a static site.

use std::borrow::Cow;
use std::sync::LazyLock;

use alkort_bots::networks;
use alkort_rules::Game;
use rust_embed::Embed;
use serde::Deserialize;
use sha2::{Digest, Sha256};
use url::Url;

#[derive(Embed)]
#[folder = "assets"]
struct Assets;

/// What the build says of itself in `release.json`.
#[derive(Deserialize)]
struct Release {
    version: String,
    /// All but those in [`VERSIONED`].
    files: Vec<ReleaseFile>,
}

#[derive(Deserialize)]
struct ReleaseFile {
    path: String,
}

static RELEASE: LazyLock<Release> =
    LazyLock::new(|| serde_json::from_slice(&embedded("release.json")).expect("the build writes this"));

pub fn paths() -> impl Iterator<Item = &'static str> {
    RELEASE.files.iter().map(|file| file.path.as_str()).chain(VERSIONED)
}

/// The file at one of the [`paths`]. The bots already have their networks, so those are not embedded twice.
pub fn embedded(path: &str) -> Cow<'static, [u8]> {
    let network = networks::TRAINED.map(Game::name).into_iter().find(|name| is_network_file(path, name));
    match network {
        Some(name) => networks::embedded_file(name).map(Cow::Borrowed),
        None => Assets::get(path).map(|file| file.data),
    }
    .expect("the built client is whole")
}

pub fn media_type(path: &str) -> String {
    match Assets::get(path).as_ref().map(|file| file.metadata.mimetype()) {
        Some(text) if text.starts_with("text/") => format!("{text}; charset=utf-8"),
        Some(other) => other.to_owned(),
        None => "application/octet-stream".to_owned(),
    }
}

/// The build calls a network `static/NAME-HASH.bin`.
fn is_network_file(path: &str, name: &str) -> bool {
    const HASH_CHARS: usize = 8;
    let hash = path.strip_prefix(&format!("static/{name}-")).and_then(|rest| rest.strip_suffix(".bin"));
    hash.is_some_and(|hash| hash.len() == HASH_CHARS)
}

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
    let built = RELEASE.version.as_str();
    // Installed apps fetch the page again only for a new version, so other tags need another version.
    let version = format!("{built}-{}", hex::encode(&Sha256::digest(&tags)[..4]));

    let unchanged = paths()
        .filter(|path| !VERSIONED.contains(path))
        .map(|path| SiteFile { path: path.into(), content: embedded(path) });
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

fn static_tags(live_server: Option<&Url>) -> String {
    let attribute = live_server.map_or_else(String::new, |url| {
        let escaped = url.as_str().trim_end_matches('/').replace('&', "&amp;").replace('"', "&quot;");
        format!(r#" data-live-server="{escaped}/""#)
    });
    let policy =
        concat!(r#"<meta http-equiv="Content-Security-Policy" content=""#, page_policy!(), r#"" />"#);
    format!("{STATIC_TAG_START}{attribute} />\n    {policy}")
}
