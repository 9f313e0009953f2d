//! Whatever a player asks of a table, by one route. The other routes that change a table are adapters to it.

use std::net::IpAddr;
use std::sync::Arc;

use alkort_table::{Key, Request, Room, TableView};
use axum::Json;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;

use super::extract::{AtTable, Body, Client, TableId, Token};
use super::token::chosen_or_new;
use crate::app::App;
use crate::error::{ApiError, Result, ServerCode};
use crate::tables::HostedTable;

/// The table that a route names, and the client that is asking.
pub struct Asking {
    app: Arc<App>,
    address: IpAddr,
    hosted: Arc<HostedTable>,
}

impl FromRequestParts<Arc<App>> for Asking {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Asking> {
        let Client(address) = Client::from_request_parts(parts, app).await?;
        let AtTable(hosted) = AtTable::from_request_parts(parts, app).await?;
        Ok(Asking { app: Arc::clone(app), address, hosted })
    }
}

impl Asking {
    /// Carries the request out, and answers with the room.
    pub async fn room_after(&self, key: &Key, request: Request) -> Result<Json<Room>> {
        self.require_allowed(key, &request)?;
        let state = self.hosted.carry_out(Some(key), request.clone()).await?;
        let (room, has_rematch) = (state.seen_by(Some(key)).room(), state.table.rematch.is_some());
        drop(state);
        if has_rematch && request.concerns_later_matches() {
            self.app.tables.pass_on(&self.hosted, key, request).await?;
        }
        Ok(Json(room))
    }

    /// Carries the request out, and answers with the asker's view.
    pub async fn view_after(&self, key: &Key, request: Request) -> Result<Json<TableView>> {
        self.require_allowed(key, &request)?;
        Ok(Json(self.hosted.carry_out(Some(key), request).await?.seen_by(Some(key)).view()))
    }

    /// The limits that are this server's own, and not the table's.
    fn require_allowed(&self, key: &Key, request: &Request) -> Result<()> {
        match request {
            Request::Apply { .. } => self.app.rates.tables.spend(&self.address),
            Request::Say { .. } => self.app.rates.chat.spend(key),
            Request::Configure { settings } if settings.listed == Some(true) && !self.app.listing => {
                Err(ServerCode::ListingOff.because("this server keeps no list of open tables"))
            }
            _ => Ok(()),
        }
    }
}

/// Ask anything of a table. A newcomer makes up his token: 32 to 128 random hexadecimal digits
#[utoipa::path(post, path = "/api/tables/{id}/requests", params(TableId), security(("token" = [])), request_body = Request, responses((status = 200, body = Room)))]
pub async fn ask_table(
    asking: Asking,
    Token(token): Token,
    Body(request): Body<Request>,
) -> Result<Json<Room>> {
    let is_newcomer = matches!(request, Request::Join { .. } | Request::Apply { .. });
    let token = if is_newcomer { chosen_or_new(Some(token))? } else { token };
    asking.room_after(&Key::of(&token), request).await
}
