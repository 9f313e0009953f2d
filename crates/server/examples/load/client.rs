//! One browser's two connections: one for requests, and its live stream.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use futures_util::SinkExt;
use http_body_util::BodyExt;
use hyper::body::Bytes;
use hyper::client::conn::http1::{SendRequest, handshake};
use hyper::{Method, Request, StatusCode, header};
use hyper_util::rt::TokioIo;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

/// Less than the server's, so that a request never races its closing the connection.
const KEEP_ALIVE: Duration = Duration::from_secs(20);

pub struct Client {
    address: SocketAddr,
    pub token: Option<String>,
    connection: Option<(SendRequest<String>, Instant)>,
}

pub struct Answer {
    pub status: StatusCode,
    body: Bytes,
}

impl Answer {
    /// The body, unless the request was refused.
    pub fn text(&self) -> Result<&str> {
        let text = str::from_utf8(&self.body)?;
        ensure!(self.status.is_success(), "{}: {text}", self.status);
        Ok(text)
    }

    pub fn json<T: DeserializeOwned>(&self) -> Result<T> {
        Ok(serde_json::from_str(self.text()?)?)
    }
}

impl Client {
    pub fn new(address: SocketAddr) -> Client {
        Client { address, token: None, connection: None }
    }

    pub async fn get(&mut self, path: &str) -> Result<Answer> {
        self.send(Method::GET, path, String::new()).await.with_context(|| format!("GET {path}"))
    }

    pub async fn post(&mut self, path: &str, body: &Value) -> Result<Answer> {
        self.send(Method::POST, path, body.to_string()).await.with_context(|| format!("POST {path}"))
    }

    async fn send(&mut self, method: Method, path: &str, body: String) -> Result<Answer> {
        let mut sender = match self.connection.take() {
            Some((sender, used_at)) if used_at.elapsed() < KEEP_ALIVE => sender,
            _ => {
                let (sender, connection) = handshake(TokioIo::new(self.connect().await?)).await?;
                tokio::spawn(connection);
                sender
            }
        };
        let mut request = Request::builder().method(method).uri(format!("/api/{path}"));
        request = request.header(header::HOST, self.address.to_string());
        if let Some(token) = &self.token {
            request = request.header(header::AUTHORIZATION, format!("Bearer {token}"));
        }
        sender.ready().await?;
        let (head, body) = sender.send_request(request.body(body)?).await?.into_parts();
        let body = body.collect().await?.to_bytes();
        self.connection = Some((sender, Instant::now()));
        Ok(Answer { status: head.status, body })
    }

    pub async fn open_stream(&self, id: &str) -> Result<WebSocketStream<TcpStream>> {
        let url = format!("ws://{}/api/tables/{id}/live", self.address);
        // The default buffer is 128 KiB, and is cleared for every read.
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let (mut stream, _) = client_async_with_config(url, self.connect().await?, Some(config)).await?;
        stream.send(json!({"token": self.token, "after": null}).to_string().into()).await?;
        Ok(stream)
    }

    async fn connect(&self) -> Result<TcpStream> {
        let socket = TcpStream::connect(self.address).await?;
        socket.set_nodelay(true)?;
        Ok(socket)
    }
}
