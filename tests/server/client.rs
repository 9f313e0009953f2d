//! A client of the public API.

use std::net::{Shutdown, TcpStream};
use std::sync::{Arc, mpsc};
use std::time::Instant;

use alkort_rules::{Game, Record};
use serde_json::{Value, json};
use tungstenite::Message;
use ureq::Agent;
use ureq::http::{HeaderMap, Request};

use crate::node::{Node, PATIENCE, eventually};

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Answer {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }

    #[track_caller]
    pub fn ok(&self) -> Value {
        assert!([200, 201].contains(&self.status), "{}: {}", self.status, self.text);
        self.json()
    }

    /// Returns the error's arguments.
    #[track_caller]
    pub fn refused(&self, status: u16, code: &str) -> Value {
        let error = &self.json()["error"];
        assert_eq!((self.status, error["code"].as_str()), (status, Some(code)), "{}", self.text);
        assert!(error["message"].as_str().is_some_and(|message| !message.is_empty()));
        error["args"].clone()
    }
}

/// Paths are taken from the client's table, or from the root if it has none.
#[derive(Clone)]
pub struct Client {
    agent: Agent,
    pub url: String,
    pub id: Option<String>,
    pub token: Option<String>,
    /// Whether its streams poll, as a page does that has no WebSocket.
    pub polls: bool,
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("not text: {value}")).to_owned()
}

/// The `seats` of a new table: so many humans, then `level` bots.
pub fn seats(game: Game, humans: usize, level: &str) -> Value {
    let occupants = std::iter::repeat_n("human", humans).chain(std::iter::repeat(level));
    game.seats().iter().map(ToString::to_string).zip(occupants).collect()
}

impl Client {
    pub fn new(url: &str) -> Client {
        let config =
            Agent::config_builder().http_status_as_error(false).proxy(None).timeout_global(Some(PATIENCE));
        Client { agent: config.build().into(), url: url.to_owned(), id: None, token: None, polls: false }
    }

    pub fn via(&self, node: &Node) -> Client {
        Client { url: node.api.url.clone(), ..self.clone() }
    }

    pub fn polling(&self) -> Client {
        Client { polls: true, ..self.clone() }
    }

    pub fn spectator(&self) -> Client {
        Client { token: None, ..self.clone() }
    }

    pub fn at(&self, id: &Value) -> Client {
        Client { id: Some(text(id)), ..self.clone() }
    }

    fn address(&self, path: &str) -> String {
        let table = self.id.as_ref().map(|id| format!("/api/tables/{id}")).unwrap_or_default();
        format!("{}{table}{path}", self.url)
    }

    pub fn try_send(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &str,
    ) -> Result<Answer, ureq::Error> {
        let mut request = Request::builder().method(method).uri(self.address(path));
        let bearer = self.token.as_ref().map(|token| format!("Bearer {token}"));
        for &(name, value) in headers.iter().chain(&bearer.as_deref().map(|value| ("authorization", value))) {
            request = request.header(name, value);
        }
        let answer = match method {
            "GET" | "DELETE" => self.agent.run(request.body(()).unwrap()),
            _ => self.agent.run(request.body(body).unwrap()),
        };
        let (head, mut body) = answer?.into_parts();
        let text = String::from_utf8_lossy(&body.read_to_vec()?).into_owned();
        Ok(Answer { status: head.status.as_u16(), headers: head.headers, text })
    }

    pub fn send(&self, method: &str, path: &str, body: &str) -> Answer {
        self.try_send(method, path, &[], body).unwrap()
    }

    pub fn get(&self, path: &str) -> Answer {
        self.send("GET", path, "")
    }

    pub fn post(&self, path: &str, body: Value) -> Answer {
        self.send("POST", path, &body.to_string())
    }

    /// A request that needs no body.
    pub fn ask(&self, path: &str) -> Answer {
        self.send("POST", path, "")
    }

    pub fn create(&self, body: Value) -> Client {
        let answer = self.post("/api/tables", body);
        assert_eq!(answer.status, 201, "{}", answer.text);
        Client { token: Some(text(&answer.json()["token"])), ..self.at(&answer.json()["id"]) }
    }

    pub fn join(&self, body: Value) -> Client {
        Client { token: Some(text(&self.spectator().post("/join", body).ok()["token"])), ..self.clone() }
    }

    /// The host of a short match whose other human seats are still open.
    pub fn host(&self, game: Game, humans: usize) -> Client {
        let rules = if game.is_treikort() { json!({"rounds": 1}) } else { json!({"target": 2}) };
        self.create(
            json!({"game": game, "rules": rules, "name": "Host", "seats": seats(game, humans, "random")}),
        )
    }

    /// The people at a short match that has started, in seat order.
    pub fn table(&self, game: Game, humans: usize) -> Vec<Client> {
        let mut players = vec![self.host(game, humans)];
        for number in 1..humans {
            players.push(players[0].join(json!({"name": format!("Guest {number}")})));
        }
        players
    }

    pub fn look(&self) -> Value {
        self.get("").ok()
    }

    pub fn room(&self) -> Value {
        self.get("/room").ok()
    }

    pub fn record(&self) -> Record {
        self.get("/record").text.parse().unwrap()
    }

    /// Sends the first legal move of what `look` gave.
    pub fn play(&self, seen: &Value) -> Answer {
        self.post("/moves", json!({"version": seen["version"], "move": seen["view"]["legal"][0]}))
    }

    pub fn stream(&self, after: Option<u64>) -> Stream {
        match self.polls {
            true => self.keep_polling(after),
            false => self.greet(&json!({"token": self.token, "after": after}).to_string()),
        }
    }

    /// Polls until the stream is dropped. A refusal is read as a stream's last message.
    fn keep_polling(&self, mut after: Option<u64>) -> Stream {
        let (client, (sender, messages)) = (self.clone(), mpsc::channel());
        std::thread::spawn(move || {
            let mut mark = Value::Null;
            while let body = json!({"after": after, "mark": mark}).to_string()
                && let Ok(answer) = client.try_send("POST", "/live", &[], &body)
            {
                let mut answer = answer.json();
                let Some(batch) = answer["messages"].as_array() else {
                    answer["error"]["type"] = "closed".into();
                    return sender.send(answer["error"].to_string());
                };
                for message in batch {
                    after = message["seq"].as_u64().or(after);
                    sender.send(message.to_string())?;
                }
                mark = answer["mark"].take();
            }
            Ok(())
        });
        Stream { tcp: None, messages, heard: Vec::new() }
    }

    pub fn connect(&self) -> TcpStream {
        let socket = TcpStream::connect(self.url.trim_start_matches("http://")).unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        socket
    }

    /// Opens a stream that is read, and whose pings are answered, while the test does other things.
    pub fn greet(&self, hello: &str) -> Stream {
        let tcp = Arc::new(self.connect());
        let (shared, url) = (Arc::clone(&tcp), self.address("/live").replacen("http", "ws", 1));
        let (hello, (sender, messages)) = (Message::text(hello), mpsc::channel());
        std::thread::spawn(move || {
            let (mut socket, _) = tungstenite::client(url, &*shared).unwrap();
            socket.send(hello).unwrap();
            while let Ok(message) = socket.read() {
                if let Message::Text(text) = message {
                    let _ = sender.send(text.to_string());
                }
            }
        });
        Stream { tcp: Some(tcp), messages, heard: Vec::new() }
    }

    /// A stream that has had its snapshot, and so misses nothing from now on.
    pub fn watch(&self) -> Stream {
        let mut stream = self.stream(None);
        assert_eq!(stream.read()["type"], "snapshot");
        stream
    }
}

/// Waits until one of `players` is on turn, and returns him with what he sees; `None` once the
/// match is over.
pub fn next_turn(players: &[Client]) -> Option<(&Client, Value)> {
    let mut looks = players.iter().cycle().map(|player| (player, player.look()));
    let is_due =
        |(_, seen): &(_, Value)| seen["view"]["legal"][0].is_string() || seen["view"]["winners"].is_array();
    let (player, seen) = eventually(|| looks.by_ref().take(players.len()).find(is_due));
    seen["view"]["winners"].is_null().then_some((player, seen))
}

/// Makes the next human move, and returns the answer.
pub fn step(players: &[Client]) -> Option<Value> {
    next_turn(players).map(|(player, seen)| player.play(&seen).ok())
}

pub fn finish(players: &[Client]) {
    while step(players).is_some() {}
}

pub struct Stream {
    tcp: Option<Arc<TcpStream>>,
    messages: mpsc::Receiver<String>,
    /// Every message read so far, as it was sent.
    pub heard: Vec<String>,
}

impl Drop for Stream {
    fn drop(&mut self) {
        let _ = self.tcp.as_ref().map(|tcp| tcp.shutdown(Shutdown::Both));
    }
}

impl Stream {
    /// Hangs up, and waits until the server has noticed and done the same.
    pub fn close(self) {
        self.tcp.as_ref().unwrap().shutdown(Shutdown::Write).unwrap();
        let end = std::iter::repeat_with(|| self.messages.recv_timeout(PATIENCE)).find_map(Result::err);
        assert_eq!(end, Some(mpsc::RecvTimeoutError::Disconnected));
    }

    pub fn read(&mut self) -> Value {
        let text = self.messages.recv_timeout(PATIENCE);
        let text = text.unwrap_or_else(|error| panic!("{error} after {:?}", self.heard.last()));
        let message = serde_json::from_str(&text).unwrap();
        self.heard.push(text);
        message
    }

    pub fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        let deadline = Instant::now() + PATIENCE;
        let messages = std::iter::repeat_with(|| self.read());
        messages
            .take_while(|_| Instant::now() < deadline)
            .find(|message| wanted(message))
            .expect("it never came")
    }

    pub fn next(&mut self, kind: &str) -> Value {
        self.until(|message| message["type"] == kind)
    }

    pub fn skip_frames(&mut self, count: usize) {
        for _ in 0..count {
            self.next("frame");
        }
    }

    /// Waits until the room says `field` of the seat at `index`.
    pub fn until_seat(&mut self, index: usize, field: &str, value: bool) {
        self.until(|message| message["room"]["seats"][index][field] == value);
    }

    pub fn until_winners(&mut self) {
        self.until(|message| message["frame"]["scene"]["winners"].is_array());
    }

    /// The messages of one type heard so far.
    pub fn all(&self, kind: &str) -> Vec<Value> {
        let messages = self.heard.iter().map(|text| serde_json::from_str::<Value>(text).unwrap());
        messages.filter(|message| message["type"] == kind).collect()
    }

    pub fn last_seq(&self) -> Option<u64> {
        self.heard.iter().rev().find_map(|text| serde_json::from_str::<Value>(text).unwrap()["seq"].as_u64())
    }
}
