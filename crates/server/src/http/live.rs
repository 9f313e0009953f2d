//! The WebSocket that carries a table's live updates.

use std::convert::Infallible;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use alkort_table::{Key, Live};
use axum::body::{Body, Bytes};
use axum::extract::Request;
use axum::http::Method;
use axum::response::Response;
use futures_util::{SinkExt, StreamExt};
use hyper_tungstenite::tungstenite::error::ProtocolError;
use hyper_tungstenite::tungstenite::protocol::WebSocketConfig;
use hyper_tungstenite::tungstenite::{self, Message};
use hyper_tungstenite::{HyperWebsocket, HyperWebsocketStream as WebSocket};
use serde::Deserialize;
use tokio::time::{Instant, sleep, timeout};
use utoipa::ToSchema;

use super::extract::{AppState, Client, InPath, TableId, parse_json};
use crate::app::App;
use crate::config::Delays;
use crate::error::{ApiError, Result, ServerCode};
use crate::tables::{Outgoing, subscribe, text_of};

/// A client sends only its greeting. The default buffers would take 256 KiB a stream.
const INCOMING_BYTES: usize = 512;
/// Just enough for a heartbeat's two pings to leave in one packet with what follows.
const HELD_BACK_BYTES: usize = 32;
/// How long a last message may take to send.
const CLOSING_TIMEOUT: Duration = Duration::from_secs(1);

/// The client's first and only message on the WebSocket.
#[derive(Deserialize, ToSchema)]
pub struct Hello {
    /// Null for a spectator.
    token: Option<String>,
    /// The last `seq` that the client has; null for a snapshot.
    after: Option<u64>,
}

/// Open the WebSocket: send a `Hello`, then read `Live` messages
#[utoipa::path(get, path = "/api/tables/{id}/live", params(TableId), responses((status = 101)))]
pub async fn live(
    axum::extract::State(app): AppState,
    Client(address): Client,
    InPath(TableId { id }): InPath<TableId>,
    request: Request,
) -> Result<Response> {
    let (response, upgraded) = upgrade(request)
        .map_err(|refusal| ApiError::malformed(format!("this route is a WebSocket: {refusal}")))?;
    let counted = app.connections.token();
    tokio::spawn(async move {
        let Ok(mut socket) = upgraded.await else { return };
        // A browser cannot read the status of a refused upgrade, so refusals travel on the socket.
        let why =
            match app.services.closing.run_until_cancelled(stream(&app, &mut socket, address, &id)).await {
                Some(Err(why)) => why,
                None => ApiError::shutting_down(),
            };
        let closed = Live::Closed { code: why.code, message: why.message };
        let closing = async {
            socket.send(Message::Text(text_of(&closed))).await?;
            socket.send(Message::Close(None)).await?;
            // Closing with input unread would reset the connection, and could lose those two.
            while socket.next().await.transpose()?.is_some() {}
            Ok::<(), tungstenite::Error>(())
        };
        timeout(CLOSING_TIMEOUT, closing).await.ok();
        drop(counted);
    });
    Ok(response)
}

/// The answer that agrees to a WebSocket, and the socket that comes once it has been sent.
fn upgrade(request: Request) -> Result<(Response, HyperWebsocket), ProtocolError> {
    if request.method() != Method::GET {
        return Err(ProtocolError::WrongHttpMethod);
    }
    if !hyper_tungstenite::is_upgrade_request(&request) {
        return Err(ProtocolError::MissingUpgradeWebSocketHeader);
    }
    let config = WebSocketConfig::default()
        .read_buffer_size(INCOMING_BYTES)
        .write_buffer_size(HELD_BACK_BYTES)
        .max_frame_size(Some(INCOMING_BYTES))
        .max_message_size(Some(INCOMING_BYTES));
    let (response, upgraded) = hyper_tungstenite::upgrade(request, Some(config))?;
    Ok((response.map(|_| Body::empty()), upgraded))
}

fn too_slow() -> ApiError {
    ServerCode::TooSlow.because("the stream has stalled or fallen behind; connect again")
}

/// Ends only with a reason to close.
async fn stream(app: &Arc<App>, socket: &mut WebSocket, address: IpAddr, id: &str) -> Result<Infallible> {
    let _share = app.capacities.streams.take(address, 1)?;
    let Delays { heartbeat, read, .. } = app.services.delays;
    let Ok(Some(Ok(Message::Text(hello)))) = timeout(read, socket.next()).await else {
        return Err(ApiError::malformed(r#"begin with {"token": …, "after": …}"#));
    };
    let Hello { token, after } = parse_json(hello.as_bytes())?;
    // Boxed, so that a stream does not carry the room for this for as long as it is open.
    let opening = Box::pin(async {
        subscribe(&app.tables.get(id).await?, token.as_deref().map(Key::of), after, None).await
    });
    let (mut subscription, first) = opening.await?;

    for text in first {
        send(socket, [Message::Text(text)], read).await?;
    }
    let mut next_ping = pin!(sleep(heartbeat));
    let mut heard_at = Instant::now();
    loop {
        let news = tokio::select! {
            outgoing = subscription.queue.recv() => match outgoing.ok_or_else(too_slow)? {
                Outgoing::Message(text) => Some(Message::Text(text)),
                Outgoing::Close(why) => return Err(*why),
            },
            incoming = socket.next() => match incoming {
                Some(Ok(Message::Pong(_) | Message::Ping(_))) => {
                    heard_at = Instant::now();
                    continue;
                }
                _ => return Err(ApiError::malformed("a stream takes only its first message")),
            },
            () = &mut next_ping => None,
        };
        // A ping that is nearly due shares the packet of the news, since packets are much of a server's work.
        let now = Instant::now();
        let is_ping_due = next_ping.deadline() <= now + heartbeat / 5;
        if is_ping_due {
            if now - heard_at > read {
                return Err(too_slow());
            }
            next_ping.as_mut().reset(now + heartbeat);
        }
        // A page cannot see the protocol's ping. The server needs that one's pong, but only every other time.
        let pings = [
            is_ping_due.then(|| Message::Text(text_of(&Live::Ping))),
            (is_ping_due && now - heard_at > heartbeat).then(|| Message::Ping(Bytes::new())),
        ];
        send(socket, pings.into_iter().chain([news]).flatten(), read).await?;
    }
}

async fn send(
    socket: &mut WebSocket,
    messages: impl IntoIterator<Item = Message>,
    within: Duration,
) -> Result<()> {
    let sending = async {
        for message in messages {
            socket.feed(message).await?;
        }
        socket.flush().await
    };
    timeout(within, sending).await.ok().and_then(Result::ok).ok_or_else(too_slow)
}
