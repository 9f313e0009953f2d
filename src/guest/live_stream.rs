//! Keeps the table's live stream open, which shows the bot as present and tells it when to look at the table.
//! It has a thread of its own, so that the server's pings are answered while the program thinks.

use std::io;
use std::net::TcpStream;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use anyhow::{anyhow, bail};
use serde_json::{Value, json};
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{Message, WebSocket};
use url::Url;

use super::invitation::Invitation;
use super::requests::CONNECT_TIMEOUT;
use crate::words::printable;

/// The server pings every ten seconds, so a link that is silent for this long is dead.
const LONGEST_SILENCE: Duration = Duration::from_secs(25);
const FIRST_WAIT: Duration = Duration::from_millis(250);
const LONGEST_WAIT: Duration = Duration::from_secs(5);

pub enum News {
    /// The bot may be on turn, or the match may be over.
    Changed,
    /// A built-in bot has been asked to stand in for this one.
    StoodInFor,
    Disconnected {
        cause: String,
    },
    Reconnected,
    /// The table is deleted, or the seat is no longer the bot's. Nothing follows.
    ShutOut {
        cause: String,
    },
}

/// The thread ends with the process, or once it has news that nobody receives.
pub fn open(invitation: &Invitation, token: &str) -> Receiver<News> {
    let mut url = invitation.api("/live");
    url.set_scheme(if url.scheme() == "https" { "wss" } else { "ws" }).expect("both are special schemes");
    let (news, receiver) = mpsc::channel();
    let hello = json!({ "token": token, "after": null }).to_string();
    thread::spawn(move || Listener { url, hello, news, wait: None }.run());
    receiver
}

struct Listener {
    url: Url,
    hello: String,
    news: Sender<News>,
    /// How long it last waited to connect again; `None` while all is well.
    wait: Option<Duration>,
}

impl Listener {
    fn run(mut self) {
        while let Err(error) = self.listen() {
            let is_new = self.wait.is_none();
            if is_new && self.news.send(News::Disconnected { cause: printable(error) }).is_err() {
                return;
            }
            let wait = self.wait.map_or(FIRST_WAIT, |last| LONGEST_WAIT.min(last * 2));
            self.wait = Some(wait);
            thread::sleep(wait);
        }
    }

    /// An error is a reason to connect again.
    fn listen(&mut self) -> anyhow::Result<()> {
        let mut socket = connect(&self.url)?;
        socket.send(Message::text(&self.hello))?;
        loop {
            let Message::Text(text) = socket.read().map_err(in_plain_words)? else { continue };
            let message: Value = serde_json::from_str(&text)?;
            if message["type"] == "closed" {
                let cause = message["message"].as_str().unwrap_or("the server closed the stream");
                if !matches!(message["code"].as_str(), Some("unknown-table" | "bad-token")) {
                    bail!("{cause}");
                }
                return Ok(self.news.send(News::ShutOut { cause: printable(cause) })?);
            }
            if self.wait.take().is_some() {
                self.news.send(News::Reconnected)?;
            }
            if let Some(news) = news_in(&message) {
                self.news.send(news)?;
            }
        }
    }
}

fn news_in(message: &Value) -> Option<News> {
    match message["type"].as_str()? {
        "snapshot" | "room" => {
            let room = &message["room"];
            let own_seat = room["seats"].as_array()?.iter().find(|seat| seat["seat"] == room["you"]);
            let has_stand_in = own_seat.is_some_and(|seat| seat["stand_in"] == true);
            Some(if has_stand_in { News::StoodInFor } else { News::Changed })
        }
        "frame" => {
            let scene = &message["frame"]["scene"];
            (scene["turn"].is_null() || scene["turn"] == scene["seat"]).then_some(News::Changed)
        }
        _ => None,
    }
}

fn connect(url: &Url) -> anyhow::Result<WebSocket<MaybeTlsStream<TcpStream>>> {
    let mut connected = Err(io::Error::other("the server's name has no address"));
    for address in url.socket_addrs(|| None)? {
        connected = connected.or_else(|_| TcpStream::connect_timeout(&address, CONNECT_TIMEOUT));
    }
    let stream = connected?;
    stream.set_read_timeout(Some(LONGEST_SILENCE))?;
    stream.set_write_timeout(Some(LONGEST_SILENCE))?;
    let (socket, _) = tungstenite::client_tls(url.as_str(), stream)
        .map_err(|error| anyhow!("the live stream did not open: {error}"))?;
    Ok(socket)
}

fn in_plain_words(error: tungstenite::Error) -> anyhow::Error {
    use io::ErrorKind::{TimedOut, WouldBlock};
    match error {
        tungstenite::Error::Io(cause) if matches!(cause.kind(), TimedOut | WouldBlock) => {
            anyhow!("nothing has come for {LONGEST_SILENCE:?}")
        }
        _ => anyhow!("the connection broke"),
    }
}
