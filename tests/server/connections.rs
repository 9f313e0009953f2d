//! Clients that stall, and too many of them.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;

use alkort_rules::Game;
use serde_json::Value;
use tungstenite::Message;

use crate::node::{Node, eventually};

const HEALTH: &str = "GET /healthz HTTP/1.1\r\nHost: alkort\r\n\r\n";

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

#[test]
fn a_request_that_stalls_is_hung_up_on() {
    let node = Node::with(&["--test-read-ms=1000"]);
    assert_eq!(answer_to(&node, ""), "");
    assert_eq!(answer_to(&node, HEALTH.trim_end()), "");
    let answer = answer_to(&node, "POST /api/tables HTTP/1.1\r\nHost: alkort\r\nContent-Length: 9\r\n\r\n{");
    assert!(answer.starts_with("HTTP/1.1 408") && answer.contains(r#""code":"timeout""#), "{answer}");
}

#[test]
fn a_stream_with_no_greeting_or_no_pongs_is_told_why_it_ends() {
    let node = Node::with(&["--test-read-ms=1000", "--test-heartbeat-ms=50"]);
    let id = node.api.host(Game::Alkort, 2).id.unwrap();
    let open =
        || tungstenite::client(format!("ws://alkort/api/tables/{id}/live"), node.api.connect()).unwrap().0;

    let closed: Value = serde_json::from_str(open().read().unwrap().to_text().unwrap()).unwrap();
    assert_eq!([&closed["type"], &closed["code"]], ["closed", "malformed"]);

    // Read below the WebSocket library, which would answer the pings.
    let (mut deaf, mut heard) = (open(), Vec::new());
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
