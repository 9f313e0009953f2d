//! Bad input, and each limit.

use std::io::{BufRead, BufReader, Write};
use std::net::Shutdown;

use alkort_rules::{Game, Record, Seat};
use serde_json::{Value, json};

use crate::client::{Answer, seats, step};
use crate::node::Node;
use crate::play::practise;

fn new_table() -> Value {
    json!({"game": "alkort-two", "name": "Host", "seats": {"N": "human", "S": "human"}})
}

fn create_with(node: &Node, key: &str, value: Value) -> Answer {
    let mut request = new_table();
    request[key] = value;
    node.api.post("/api/tables", request)
}

#[test]
fn a_bad_request_is_refused_in_the_error_format() {
    let node = Node::start();
    for (key, value, status, code) in [
        ("game", json!("poker"), 422, "not-a-game"),
        ("game", json!(null), 400, "malformed"),
        ("name", json!(7), 400, "malformed"),
        ("name", json!("two\nlines"), 422, "control-character"),
        ("name", json!("\u{1b}[31m\0"), 422, "control-character"),
        ("rules", json!({"rounds": 1}), 422, "unknown-rule"),
        ("rules", json!({"target": 101}), 422, "rule-out-of-range"),
        ("seats", json!({"N": "human"}), 422, "bad-seats"),
        ("seats", json!({"N": "human", "n": "human", "S": "human"}), 422, "bad-seats"),
        ("seats", json!({"N": "random", "S": "random"}), 422, "bad-seats"),
        ("seats", json!({"N": "human", "S": "genius"}), 422, "unknown-level"),
    ] {
        create_with(&node, key, value).refused(status, code);
    }
    for body in ["", "{", "[]", "null", &"[".repeat(10_000)] {
        node.api.send("POST", "/api/tables", body).refused(400, "malformed");
    }
    node.api.get("/api/tables").refused(405, "method-not-allowed");
    node.api.get("/api/nothing").refused(404, "not-found");
    node.api.get("/api/tables/%00").refused(404, "unknown-table");
    node.api.host(Game::Alkort, 1).get("/hands/first").refused(404, "not-found");
}

#[test]
fn names_stay_text() {
    let mut node = Node::start();
    let names = ["Þóra", "Дмитрий", "<b>\"x\"", "'); DROP TABLE entries; -- \\"];
    let host =
        node.api.create(json!({"game": "alkort", "name": names[0], "seats": seats(Game::Alkort, 4, "")}));
    for name in &names[1..] {
        host.join(json!({"name": name}));
    }
    node.restart();
    let (room, record) = (host.via(&node).room(), host.via(&node).record());
    for (seat, name) in Seat::ALL.into_iter().zip(names) {
        assert_eq!(room["seats"][seat.index()]["name"], name);
        assert_eq!(record.players[seat].as_deref(), Some(name));
    }
}

#[test]
fn sizes_are_allowed_up_to_their_limits() {
    let node = Node::start();
    create_with(&node, "name", json!("þ".repeat(40))).ok();
    assert_eq!(create_with(&node, "name", json!("þ".repeat(41))).refused(422, "name-too-long")["limit"], 40);

    let host = node.api.create(new_table());
    let say = |text: &str| host.post("/chat", json!({"text": text}));
    say(&"ð".repeat(500)).ok();
    assert_eq!(say(&"ð".repeat(501)).refused(422, "chat-too-long")["limit"], 500);
    say(" ").refused(422, "chat-empty");

    let request = new_table().to_string();
    let padded =
        |size: usize| node.api.send("POST", "/api/tables", &(" ".repeat(size - request.len()) + &request));
    padded(262_144).ok();
    assert_eq!(padded(262_145).refused(413, "body-too-large")["limit"], 262_144);
    padded(16 << 20).refused(413, "body-too-large");
}

/// Repeats a request until it is limited, which must not be before `allowed` have passed.
fn limited(allowed: usize, code: &str, request: impl Fn() -> Answer) -> Value {
    let answers = std::iter::repeat_with(request).take(allowed * 30);
    let (passed, refusal) =
        answers.enumerate().find(|(_, answer)| answer.status == 429).expect("no limit was met");
    assert!(passed >= allowed, "{passed}");
    assert!(refusal.headers.contains_key("retry-after"));
    refusal.refused(429, code)["limit"].clone()
}

#[test]
fn chat_and_new_tables_have_rates_that_spare_play() {
    let node = Node::with(&[]);
    let players = node.api.table(Game::AlkortTwo, 2);
    assert_eq!(limited(30, "too-much-chat", || players[0].post("/chat", json!({"text": "!"}))), 30);
    players[1].post("/chat", json!({"text": "Enough"})).ok();
    // Refused attempts count too, and wait for no disk.
    assert_eq!(limited(299, "too-many-tables", || create_with(&node, "game", json!("poker"))), 300);
    assert!(step(&players).is_some());
}

#[test]
fn hints_have_a_rate_that_spares_play() {
    let node = Node::with(&[]);
    let players = node.api.table(Game::Treikort, 1);
    while players[0].record().played.finished_hands() == 0 {
        step(&players);
    }
    // The last card needs no search, so the hints outrun the limit even on a busy machine.
    let Record { played, .. } = players[0].record();
    let player = practise(&node.api, &played.rewound(0, 26).unwrap());
    assert_eq!(limited(300, "too-many-hints", || player.get("/hint")), 300);
    player.play(&player.look()).ok();
}

#[test]
fn requests_have_a_rate_unless_it_is_lifted() {
    let (node, lifted) = (Node::with(&[]), Node::start());
    // Sent without waiting for answers, to outrun the limit even on a busy machine.
    let socket = node.api.connect();
    let mut sender = socket.try_clone().unwrap();
    let requests = "GET /api/tables/none HTTP/1.1\r\nHost: localhost\r\n\r\n".repeat(30_000);
    std::thread::spawn(move || sender.write_all(requests.as_bytes()));
    let mut bodies =
        BufReader::new(&socket).lines().map(Result::unwrap).filter(|line| line.starts_with('{')).enumerate();
    let (passed, refusal) = bodies.find(|(_, body)| !body.contains("unknown-table")).unwrap();
    assert!(passed >= 2_000, "{passed}");
    assert!(refusal.contains("too-many-requests") && refusal.contains(r#""limit":12000"#), "{refusal}");
    socket.shutdown(Shutdown::Both).unwrap();
    node.api.get("/healthz").ok();
    assert_eq!(node.api.get("/").status, 200);

    let host = lifted.api.create(new_table());
    for _ in 0..60 {
        host.post("/chat", json!({"text": "!"})).ok();
    }
}

#[test]
fn a_seat_and_the_spectators_have_so_many_streams() {
    let node = Node::start();
    let host = node.api.create(new_table());
    for (client, limit) in [(host.clone(), 16), (host.spectator(), 200)] {
        let open: Vec<_> = (0..limit).map(|_| client.watch()).collect();
        let refusal = client.stream(None).read();
        assert_eq!(refusal["code"], "too-many-connections");
        assert!(refusal["message"].as_str().unwrap().contains(&limit.to_string()));
        drop(open);
        crate::node::eventually(|| (client.stream(None).read()["type"] == "snapshot").then_some(()));
    }
}

#[test]
fn a_log_has_a_longest_length() {
    let mut node = Node::start();
    let host = node.api.create(new_table());
    node.kill();
    node.sql(
        "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 99998)
         INSERT INTO entries SELECT id, 1, 0, (SELECT json_group_array(json_object('type', 'settings', 'hints', json('true'))) FROM n) FROM tables",
    );
    node.restart();
    let say = || host.via(&node).post("/chat", json!({"text": "!"}));
    say().ok();
    assert_eq!(say().refused(422, "too-many-changes")["limit"], 100_000);
}
