//! Databases that have lost entries, or hold some that cannot be read.

use std::process::Command;

use alkort_rules::Game;
use serde_json::json;

use crate::client::{Client, finish, next_turn, seats, step};
use crate::cluster::Cluster;
use crate::evening_client::{Attendee, play_hands};
use crate::node::{Node, eventually};

const LOSE_TWO_ENTRIES: &str =
    "DELETE FROM entries WHERE seq IN (SELECT seq FROM entries ORDER BY seq DESC LIMIT 2)";

/// `lose` takes the last two moves out of the database while `node` has them in memory.
fn check_going_back(mut node: Node, lose: impl Fn(&Node)) {
    let players = node.api.table(Game::Treikort, 3);
    step(&players);
    let kept = players[0].look();
    let mut stream = players[0].watch();
    step(&players);
    let lost = step(&players).unwrap()["version"].clone();
    let lost_seq = stream.until(|message| message["frame"]["version"] == lost)["seq"].as_u64();
    let (player, seen) = next_turn(&players).unwrap();

    lose(&node);
    player.play(&seen).refused(409, "stale-version");
    assert_eq!(stream.next("snapshot")["version"], kept["version"]);
    assert_eq!(players[0].look(), kept);

    // Someone who was away meanwhile has had changes that are now other ones.
    for _ in 0..3 {
        step(&players);
    }
    assert_eq!(players[0].stream(lost_seq).read()["type"], "snapshot");
    let before = players[0].look();
    node.restart();
    assert_eq!(players[0].via(&node).look(), before);
}

#[test]
fn a_table_goes_back_with_a_database_that_has_lost_its_last_moves() {
    check_going_back(Node::start(), |node| node.sql(LOSE_TWO_ENTRIES));
}

#[test]
#[ignore = "needs PostgreSQL; .ci/run runs it"]
fn postgres_coming_back_two_turns_behind_takes_its_tables_back() {
    let cluster = Cluster::new();
    check_going_back(Node::with(&["--no-rate-limit", "--database", &cluster.url()]), |_| {
        let psql = Command::new("psql").args(["--command", LOSE_TWO_ENTRIES, &cluster.url()]).output();
        assert!(psql.unwrap().status.success());
    });
}

fn into_the_second_hand(node: &Node) -> [Client; 2] {
    let seats = seats(Game::AlkortTwo, 2, "");
    let host =
        node.api.create(json!({"game": "alkort-two", "rules": {"target": 100}, "name": "", "seats": seats}));
    let players = [host.clone(), host.join(json!({"name": "Guest"}))];
    while host.record().played.finished_hands() == 0 {
        step(&players);
    }
    step(&players);
    step(&players);
    players
}

#[test]
fn a_table_with_a_damaged_row_can_be_exported_and_deleted() {
    for damage in [
        "UPDATE entries SET changes = 'nonsense' WHERE seq = (SELECT max(seq) FROM entries)",
        "UPDATE entries SET changes = CAST(x'5bfffe5d' AS TEXT) WHERE seq = (SELECT max(seq) FROM entries)",
        "DELETE FROM entries WHERE seq = (SELECT max(seq) - 1 FROM entries)",
    ] {
        let mut node = Node::start();
        let players = into_the_second_hand(&node);
        let record = players[0].record();
        node.sql(damage);
        node.restart();
        let [host, guest] = players.map(|player| player.via(&node));
        assert!(host.get("").text.contains("damaged"));
        host.post("/chat", json!({"text": "?"})).refused(500, "internal");
        assert_eq!(host.stream(None).read()["code"], "internal");
        assert_eq!(host.spectator().record(), record);
        guest.send("DELETE", "", "").refused(403, "not-host");
        assert_eq!(host.send("DELETE", "", "").status, 204);
        host.get("").refused(404, "unknown-table");
    }
}

#[test]
fn a_table_whose_first_row_is_damaged_can_still_be_deleted_by_its_host() {
    let mut node = Node::start();
    let players = node.api.table(Game::AlkortTwo, 2);
    node.sql("UPDATE entries SET changes = substr(changes, 5) WHERE seq = 0");
    node.restart();
    players[0].via(&node).get("/record").refused(500, "internal");
    players[1].via(&node).send("DELETE", "", "").refused(401, "bad-token");
    assert_eq!(players[0].via(&node).send("DELETE", "", "").status, 204);
}

#[test]
fn an_evening_with_a_damaged_row_can_be_exported_and_deleted() {
    for (damage, has_standings) in [
        ("UPDATE entries SET changes = 'nonsense' WHERE changes LIKE '%round-seated%' AND seq > 5", true),
        ("UPDATE entries SET changes = 'nonsense' WHERE table_id LIKE 'ev%' AND seq = 0", false),
    ] {
        let mut node = Node::start();
        let organiser = Attendee::organise(&node, json!({"game": "alkort-two", "rounds": 2, "hands": 1}));
        organiser.guests(2);
        let first = organiser.start(1).remove(0);
        play_hands(&first, 1);
        organiser.until_phase("over");
        let (standings, second) =
            (organiser.send("GET", "/standings.csv").text, organiser.start(2).remove(0));
        let bystander = node.api.table(Game::AlkortTwo, 2);
        node.sql(damage);
        node.restart();
        let organiser = organiser.via(&node);
        assert_eq!(organiser.send("GET", "/brief").refused(500, "internal")["damaged"], true);
        assert_eq!(organiser.send("GET", "/standings.csv").text == standings, has_standings);
        organiser.device(0).send("DELETE", "").refused(403, "not-organiser");
        assert_eq!(organiser.send("DELETE", "").status, 204);
        organiser.send("GET", "").refused(404, "unknown-evening");
        for players in [first, second] {
            players[0].via(&node).get("").refused(404, "unknown-table");
        }
        bystander[0].via(&node).look();
    }
}

#[test]
fn a_row_with_an_impossible_time_does_no_harm() {
    for damage in
        ["UPDATE entries SET at = 9223372036854775807", "UPDATE entries SET at = -9223372036854775808"]
    {
        let mut node = Node::start();
        let players = node.api.table(Game::AlkortTwo, 2);
        node.sql(damage);
        node.restart();
        step(&Vec::from_iter(players.iter().map(|player| player.via(&node)))).unwrap();
        assert_eq!(node.log(), "");
    }
}

#[test]
fn damaged_rows_do_not_stop_the_sweep() {
    let mut node = Node::with(&["--no-rate-limit", "--retention-days=1"]);
    let [abandoned, finished] = [(); 2].map(|()| node.api.table(Game::AlkortTwo, 2));
    finish(&finished);
    node.sql(
        "UPDATE entries SET at = 0;
        INSERT INTO tables VALUES ('0', 0), ('00', 0), (CAST(x'30ff' AS TEXT), 0);
        INSERT INTO entries VALUES ('0', 0, 0, CAST(x'fffe' AS TEXT))",
    );
    node.restart();
    eventually(|| (abandoned[0].via(&node).get("").status == 404).then_some(()));
    finished[0].via(&node).look();
}
