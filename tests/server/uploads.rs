//! Large requests, and many of them at once.

use std::io::{BufRead, BufReader, Write};

use alkort_rules::{Game, Match, Record, Rules, Shuffler};
use serde_json::json;

use crate::client::{seats, step};
use crate::node::{Node, eventually};

#[test]
fn unfinished_uploads_hold_only_so_many_bytes_and_hold_up_no_move() {
    for (args, most_held) in [(&[][..], 4), (&["--no-rate-limit"][..], 10)] {
        let node = Node::with(args);
        let players = node.api.table(Game::AlkortTwo, 2);
        let (before, size) = (node.peak_megabytes(), 6 << 20);
        let head = format!("POST /api/replays HTTP/1.1\r\nHost: localhost\r\nContent-Length: {size}\r\n\r\n");
        let (upload, mut sockets) = ([head.into_bytes(), vec![b' '; size - 1]].concat(), Vec::new());
        for _ in 0..40 {
            sockets.push(node.api.connect());
            let _ = sockets.last().unwrap().write_all(&upload);
        }
        step(&players).unwrap();
        node.api.host(Game::Alkort, 1);
        assert!(node.peak_megabytes() - before < 150);

        let status = |mut socket: &std::net::TcpStream| {
            let _ = socket.write_all(b" ");
            BufReader::new(socket).lines().next()?.ok()
        };
        let statuses: Vec<String> = sockets.iter().filter_map(status).collect();
        let count = |code| statuses.iter().filter(|line| line.contains(code)).count();
        assert!((1..=most_held).contains(&count("400")) && count("429") > 0, "{statuses:?}");
        eventually(|| (node.api.send("POST", "/api/replays", &" ".repeat(size)).status == 400).then_some(()));
    }
}

#[test]
fn only_a_records_text_may_be_large() {
    let node = Node::start();
    let before = node.peak_megabytes();
    for (route, count) in
        [("/api/replays", 3_000_000), ("/api/reviews", 3_000_000), ("/api/tables", 1_000_000)]
    {
        let list = format!("[{}1]", "1,".repeat(count));
        for (start, end) in [(r#"{"x": "#, "}"), (r#"{"record": "#, "}"), (r#"{"rules": {"target": "#, "}}")]
        {
            let answer = node.api.send("POST", route, &format!("{start}{list}{end}"));
            assert_eq!(answer.refused(413, "body-too-large")["limit"], 262_144);
        }
    }
    assert!(node.peak_megabytes() - before < 80);
}

/// A record of nearly `bytes`, with no byte to spare, and how many hands it has. The match has no end, because
/// it repeats a round of Treikort in which nobody becomes Pope.
pub fn long_record(bytes: usize) -> (String, usize) {
    let round = |seed| {
        let mut played = Match::new(Rules::new(Game::Treikort));
        for _ in 0..3 {
            Shuffler::from_seed(seed).deal_next(&mut played).unwrap();
            while let Some(&choice) = played.current().unwrap().legal_moves().first() {
                played.play(choice).unwrap();
            }
        }
        played
    };
    let written = Record::new((0..).map(round).find(|played| played.pope().is_none()).unwrap()).to_string();
    let hands = written[written.find("[[hand]]").unwrap()..].replace(" = ", "=").replace("\n\n", "\n");
    let undealt: String = hands.split_inclusive('\n').filter(|line| !line.starts_with("dealer")).collect();
    let start = format!("game=\"treikort\"\n{hands}");
    let rounds = (bytes - start.len()) / undealt.len();
    (start + &undealt.repeat(rounds), 3 * (1 + rounds))
}

#[test]
fn the_largest_record_can_be_played_on_from_its_replay() {
    let node = Node::with(&[]);
    let (record, hands) = long_record(1 << 20);
    let replay = node.api.post("/api/replays", json!({"record": record, "hand": hands})).ok();
    assert!(replay["practice_record"].as_str().unwrap().len() > record.len());
    let (seats, from) = (seats(Game::Treikort, 1, "random"), json!({"hand": hands, "moves": 0}));
    let request = json!({"name": "", "seats": seats, "record": replay["practice_record"], "from": from});
    let answer = step(&[node.api.create(request.clone())]).unwrap();
    assert_eq!(answer["view"]["past"].as_array().unwrap().len(), hands - 1);

    // Such a table takes megabytes of memory, so it counts as many.
    let mut request = request;
    request["game"] = json!("poker");
    let mut statuses =
        std::iter::repeat_with(|| node.api.post("/api/tables", request.clone()).status).take(60);
    assert!(statuses.any(|status| status == 429));
}
