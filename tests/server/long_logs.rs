//! Tables whose logs have grown as long as they may.

use alkort_rules::Game;
use serde_json::json;

use crate::client::{Client, finish, next_turn, seats, step};
use crate::node::Node;
use crate::uploads::long_record;

/// Restarts `node` with `count` copies of `change` added to the log of its only table, a hundred to an entry.
fn lengthen(node: &mut Node, table: &Client, change: &str, count: u64) {
    let seq = table.watch().last_seq().unwrap();
    node.kill();
    let statement = format!(
        "WITH RECURSIVE n (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < {count})
        INSERT INTO entries SELECT id, {seq} + min(i), 0, json_group_array(json('{change}'))
        FROM tables, n GROUP BY i / 100"
    );
    node.sql(statement.leak());
    node.restart();
}

const CHAT: &str = r#"{"type": "said", "seat": "N", "name": "Host", "text": "!"}"#;

#[test]
fn chat_and_seating_cannot_keep_a_match_from_its_start_or_its_end() {
    let mut node = Node::start();
    let host = node.api.host(Game::Alkort, 4);
    let [guest, leaver] = ["Guest", "Leaver"].map(|name| host.join(json!({"name": name})));
    lengthen(&mut node, &host, CHAT, 100_000);
    let [host, guest, leaver] = [host, guest, leaver].map(|player| player.via(&node));
    host.post("/chat", json!({"text": "!"})).refused(422, "too-many-changes");
    host.spectator().post("/join", json!({"name": "Late"})).refused(422, "too-many-changes");

    leaver.ask("/leave").ok();
    host.ask("/start").ok();
    step(&[host.clone(), guest.clone()]);
    guest.ask("/leave").ok();
    finish(std::slice::from_ref(&host));
    host.ask("/rematch").ok();
}

#[test]
fn resuming_reads_only_the_end_of_the_log() {
    let mut node = Node::start();
    let host = node.api.host(Game::Alkort, 2);
    lengthen(&mut node, &host, CHAT, 5_000);
    let host = host.via(&node);
    let seq = host.watch().last_seq().unwrap();
    node.sql("DELETE FROM entries WHERE seq < 3700");
    for gap in [1, 1_000] {
        let mut resumed = host.stream(Some(seq - gap));
        resumed.next("room");
        assert_eq!(resumed.all("chat").len() as u64, gap);
    }
    assert_eq!(host.stream(Some(seq - 1_001)).read()["type"], "snapshot");
}

#[test]
fn take_backs_end_before_the_moves_do_and_resume_as_one_snapshot() {
    let mut node = Node::start();
    let (record, hands) = long_record(200_000);
    let (seats, from) = (seats(Game::Treikort, 1, "random"), json!({"hand": hands, "moves": 0}));
    let player = node.api.create(json!({"name": "", "seats": seats, "record": record, "from": from}));
    next_turn(std::slice::from_ref(&player));
    lengthen(&mut node, &player, r#"{"type": "took-back", "moves": 0}"#, 100_000);

    let player = [player.via(&node)];
    let mut resumed = player[0].stream(Some(99_500));
    assert!(resumed.read()["seq"].as_u64() > Some(100_000));
    step(&player);
    let (_, seen) = next_turn(&player).unwrap();
    player[0].post("/take-back", json!({"version": seen["version"]})).refused(422, "too-many-changes");
    player[0].play(&seen).ok();
}
