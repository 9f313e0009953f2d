//! What the server says of itself.

use std::fmt::Write;

use alkort_table::Catalogue;
use axum::Json;
use qrcode::{Color, QrCode};
use serde::Serialize;
use utoipa::ToSchema;

use super::extract::{AppState, AtTable, TableId};
use crate::app::App;
use crate::error::Result;

#[derive(Serialize, ToSchema)]
pub struct Games {
    #[serde(flatten)]
    catalogue: Catalogue,
    /// Where other devices reach this server; null if they cannot.
    #[schema(required)]
    base_url: Option<String>,
    /// Whether hosts may list their tables publicly.
    listing: bool,
}

/// The rule sets and bots on offer
#[utoipa::path(get, path = "/api/games", responses((status = 200, body = Games)))]
pub async fn games(app: AppState) -> Json<Games> {
    Json(Games { catalogue: Catalogue::whole(), base_url: app.base_url.clone(), listing: app.listing })
}

/// A QR code, without its quiet zone.
#[derive(Serialize, ToSchema)]
pub struct Qr {
    /// Modules a side.
    size: usize,
    /// The dark modules as an SVG path, one unit each.
    path: String,
}

impl Qr {
    fn of(url: &str) -> Option<Qr> {
        let code = QrCode::new(url).ok()?;
        let (size, mut path) = (code.width(), String::new());
        for (index, _) in
            code.into_colors().into_iter().enumerate().filter(|&(_, color)| color == Color::Dark)
        {
            write!(path, "M{} {}h1v1h-1z", index % size, index / size).ok()?;
        }
        Some(Qr { size, path })
    }
}

#[derive(Serialize, ToSchema)]
pub struct Invitation {
    /// Null when the server listens only on loopback and has no public URL.
    #[schema(required)]
    url: Option<String>,
    #[schema(required)]
    qr: Option<Qr>,
}

impl Invitation {
    /// `route` is that of a screen of the page.
    pub fn to(app: &App, route: &str) -> Invitation {
        let url = app.base_url.as_ref().map(|base| format!("{base}#/{route}"));
        Invitation { qr: url.as_deref().and_then(Qr::of), url }
    }
}

/// The link that brings guests to the table
#[utoipa::path(get, path = "/api/tables/{id}/invitation", params(TableId), responses((status = 200, body = Invitation)))]
pub async fn invitation(app: AppState, AtTable(hosted): AtTable) -> Result<Json<Invitation>> {
    let id = hosted.look(None).await?.table.id.clone();
    Ok(Json(Invitation::to(&app, &format!("t/{id}"))))
}

#[derive(Serialize, ToSchema)]
pub struct Health {
    /// Always `alkort`.
    server: &'static str,
    version: &'static str,
}

/// Succeeds while the database can be read and written
#[utoipa::path(get, path = "/healthz", responses((status = 200, body = Health)))]
pub async fn health(app: AppState) -> Result<Json<Health>> {
    app.services.store.check_health().await?;
    Ok(Json(Health { server: "alkort", version: env!("CARGO_PKG_VERSION") }))
}
