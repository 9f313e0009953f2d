//! Clients that stall, and too many of them.

use std::io::{BufRead, BufReader, ErrorKind, Read, Write};
use std::net::TcpStream;

use alkort_rules::Game;
use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use crate::client::Client;
use crate::node::{Node, PATIENCE, eventually};

const HEALTH: &str = "GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n";

/// All that the server says before it hangs up.
fn answer_to(node: &Node, request: &str) -> String {
    let (mut socket, mut answer) = (node.api.connect(), String::new());
    socket.write_all(request.as_bytes()).unwrap();
    socket.read_to_string(&mut answer).unwrap();
    answer
}

fn is_served(mut socket: &TcpStream) -> bool {
    let _ = socket.write_all(HEALTH.as_bytes());
    let mut answer = Vec::new();
    BufReader::new(socket).read_until(b'}', &mut answer).is_ok() && answer.starts_with(b"HTTP/1.1 200")
}

/// A stream that is read only when the test says so.
fn unread_stream(client: &Client) -> WebSocket<TcpStream> {
    let url = format!("ws://localhost/api/tables/{}/live", client.id.as_ref().unwrap());
    tungstenite::client(url, client.connect()).unwrap().0
}

fn read(stream: &mut WebSocket<TcpStream>) -> Value {
    serde_json::from_str(stream.read().unwrap().to_text().unwrap()).unwrap()
}

#[test]
fn a_request_that_stalls_is_hung_up_on() {
    let node = Node::with(&["--test-read-ms=1000"]);
    assert_eq!(answer_to(&node, ""), "");
    assert_eq!(answer_to(&node, HEALTH.trim_end()), "");
    let answer =
        answer_to(&node, "POST /api/tables HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{");
    assert!(answer.starts_with("HTTP/1.1 408") && answer.contains(r#""code":"timeout""#), "{answer}");
}

#[test]
fn an_answer_that_comes_before_the_body_says_that_the_connection_ends() {
    let node = Node::start();
    let head = |path| format!("POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 2\r\n\r\n");
    let answers = answer_to(&node, &(head("/api/tables") + "{}" + &head("/api/tables/nowhere/moves")));
    let (after_body, before_body) = answers.split_once("HTTP/1.1 404").unwrap();
    assert!(after_body.starts_with("HTTP/1.1 400") && !after_body.contains("connection: close"), "{answers}");
    assert!(before_body.contains("connection: close"), "{answers}");
}

#[test]
fn a_requests_head_has_a_largest_size() {
    let node = Node::start();
    let head = |size: usize, end: &str| {
        let start = "GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nPadding: ";
        answer_to(&node, &format!("{start}{}{end}", "x".repeat(size - start.len() - end.len())))
    };
    assert!(head(65_536, "\r\n\r\n").starts_with("HTTP/1.1 200"));
    assert!(head(65_536, "").starts_with("HTTP/1.1 431"));
}

#[test]
fn a_stream_with_no_greeting_or_no_pongs_is_told_why_it_ends() {
    let node = Node::with(&["--test-read-ms=1000", "--test-heartbeat-ms=50"]);
    let host = node.api.host(Game::Alkort, 2);
    let closed = read(&mut unread_stream(&host));
    assert_eq!([&closed["type"], &closed["code"]], ["closed", "malformed"]);

    // Read below the WebSocket library, which would answer the pings.
    let (mut deaf, mut heard) = (unread_stream(&host), Vec::new());
    deaf.send(Message::text("{}")).unwrap();
    deaf.get_mut().take(10_000).read_to_end(&mut heard).unwrap();
    let heard = String::from_utf8_lossy(&heard);
    assert!(heard.contains(r#""type":"snapshot""#) && heard.contains(r#""code":"too-slow""#), "{heard}");
}

#[test]
fn a_connection_past_the_limit_is_closed_until_another_leaves() {
    let node = Node::with(&["--test-connections=3"]);
    let mut open = Vec::from([(); 3].map(|()| node.api.connect()));
    assert!(open.iter().all(is_served));
    assert!(!is_served(&node.api.connect()));
    assert!(open.iter().all(is_served));
    open.pop();
    eventually(|| is_served(&node.api.connect()).then_some(()));
}

#[test]
fn a_reader_that_falls_behind_is_cut_off_and_the_others_miss_nothing() {
    // With no pings and no timeout, only the backlog can end a stream.
    let node = Node::with(&["--no-rate-limit", "--test-read-ms=3600000", "--test-heartbeat-ms=3600000"]);
    let host = node.api.host(Game::Alkort, 2);
    let mut stalled = unread_stream(&host);
    stalled.send(Message::text(json!({"token": host.token}).to_string())).unwrap();
    assert_eq!(read(&mut stalled)["type"], "snapshot");

    // The system's buffers fill first. With the seat's streams all taken, a free one shows the cut.
    let mut others: Vec<_> = (0..15).map(|_| host.watch()).collect();
    let has_room = || host.stream(None).read()["type"] == "snapshot";
    let mut said = 0;
    while !has_room() {
        assert!(said < 20_000, "the stream was never cut off");
        for _ in 0..100 {
            host.post("/chat", json!({"text": "🂡".repeat(500)})).ok();
            said += 1;
        }
    }
    let closed = std::iter::repeat_with(|| read(&mut stalled)).find(|message| message["type"] == "closed");
    assert_eq!(closed.unwrap()["code"], "too-slow");
    for _ in 0..said {
        others[0].next("chat");
    }
}

#[test]
fn a_client_that_sends_requests_and_never_reads_is_hung_up_on() {
    let node = Node::with(&["--no-rate-limit", "--test-read-ms=1000"]);
    let mut socket = node.api.connect();
    socket.set_write_timeout(Some(PATIENCE)).unwrap();
    let requests = "GET /licenses.txt HTTP/1.1\r\nHost: localhost\r\n\r\n".repeat(1_000);
    let error =
        std::iter::repeat_with(|| socket.write_all(requests.as_bytes())).find_map(Result::err).unwrap();
    assert!(![ErrorKind::WouldBlock, ErrorKind::TimedOut].contains(&error.kind()), "{error}");
}

#[test]
fn an_address_has_so_many_connections_unless_it_is_a_trusted_proxy() {
    rlimit::increase_nofile_limit(8_000).unwrap();
    for (trusted, is_limited) in [("--trusted-proxy=::1", true), ("--trusted-proxy=127.0.0.1", false)] {
        let node = Node::with(&[trusted, "--test-read-ms=3600000"]);
        // Waiting for an answer now and then keeps the queue of new connections short.
        let mut open = Vec::new();
        for _ in 0..20 {
            open.extend((0..100).map(|_| node.api.connect()));
            assert!(is_served(open.last().unwrap()));
        }
        assert_eq!(is_served(&node.api.connect()), !is_limited);
        open.pop();
        eventually(|| is_served(&node.api.connect()).then_some(()));
    }
}

#[test]
fn an_address_has_so_many_streams() {
    rlimit::increase_nofile_limit(8_000).unwrap();
    let node = Node::with(&[]);
    let tables = [(); 6].map(|()| node.api.host(Game::Alkort, 2).spectator());
    let mut open: Vec<_> = tables.iter().cycle().take(1_000).map(Client::watch).collect();
    let refusal = tables[0].stream(None).read();
    assert_eq!(refusal["code"], "too-many-connections");
    assert_eq!(refusal["message"], "the limit is 1000 streams from one address");
    open.pop();
    eventually(|| (tables[0].stream(None).read()["type"] == "snapshot").then_some(()));
}
