//! Games that wait: unhurried tables, and all of a player's tables in one request.

use std::time::UNIX_EPOCH;

use alkort_rules::Game;
use serde_json::{Value, json};

use crate::client::{Answer, Client, finish, next_turn};
use crate::cluster::Cluster;
use crate::node::{Node, eventually};
use crate::nodes::nodes;

fn ask_after(node: &Node, seats: &[Client]) -> Answer {
    let tables: Value = seats.iter().map(|seat| json!({"id": seat.id, "token": seat.token})).collect();
    node.api.post("/api/summaries", json!({"tables": tables}))
}

fn summary(node: &Node, seat: &Client) -> Value {
    ask_after(node, std::slice::from_ref(seat)).ok()["tables"][0]["summary"].take()
}

#[test]
fn one_request_tells_of_every_table_and_a_lost_one_spoils_no_other() {
    let node = Node::start();
    let now = || UNIX_EPOCH.elapsed().unwrap().as_millis() as u64;
    let before = now();
    let (playing, finished) = (node.api.table(Game::AlkortTwo, 2), node.api.table(Game::Treikort, 1));
    let dealing = before..=now();
    finish(&finished);
    let rematch = finished[0].ask("/rematch").ok()["id"].take();
    let (on_turn, seen) = next_turn(&playing).unwrap();
    let mut impostor = on_turn.clone();
    impostor.token = finished[0].token.clone();
    let asked = [on_turn.clone(), on_turn.at(&json!("nowhere")), impostor, finished[0].clone()];

    let tables = ask_after(&node, &asked).ok()["tables"].take();
    let other = if seen["view"]["seat"] == "N" { ["S", "Guest 1"] } else { ["N", "Host"] };
    let at = tables[0]["summary"]["at"].as_u64().unwrap();
    assert!(dealing.contains(&at));
    let expected = json!({"game": "alkort-two", "version": seen["version"], "your_turn": true, "hand": 1,
        "score": [0, 0], "others": [{"seat": other[0], "name": other[1]}], "outcome": null, "rematch": null,
        "finished_hands": 0, "tricks": [], "level": null, "practice": false, "at": at});
    assert_eq!(tables[0], json!({"id": on_turn.id, "summary": expected}));
    assert_eq!([&tables[1]["error"]["code"], &tables[2]["error"]["code"]], ["unknown-table", "bad-token"]);
    assert!(tables[2]["summary"].is_null() && tables[3]["summary"]["outcome"].is_string());
    assert_eq!(tables[3]["summary"]["rematch"], rematch);

    assert_eq!(ask_after(&node, &[]).ok(), json!({"tables": []}));
    assert_eq!(ask_after(&node, &vec![on_turn.clone(); 100]).ok()["tables"][99]["summary"], expected);
    assert_eq!(ask_after(&node, &vec![on_turn.clone(); 101]).refused(400, "malformed")["limit"], 100);
}

#[test]
fn asking_is_no_sign_of_presence_and_an_unhurried_table_waits_through_a_restart() {
    let mut node = Node::with(&["--no-rate-limit", "--test-away-ms=300"]);
    let players = node.api.table(Game::AlkortTwo, 2);
    eventually(|| {
        summary(&node, &players[1]);
        (players[0].room()["seats"][1]["can_stand_in"] == true).then_some(())
    });
    players[0].ask("/seats/S/stand-in").ok();
    assert_eq!(players[0].post("/settings", json!({"unhurried": true})).ok()["seats"][1]["stand_in"], false);

    node.restart();
    let host = players[0].via(&node);
    assert_eq!(host.room()["unhurried"], true);
    host.ask("/seats/S/stand-in").refused(409, "unhurried");
}

#[test]
#[ignore = "needs PostgreSQL; .ci/run runs it"]
fn postgres_tells_of_a_move_on_another_node_at_once_and_fails_as_a_whole() {
    let cluster = Cluster::new();
    let [played_on, asked] = nodes(&cluster);
    let players = played_on.api.table(Game::AlkortTwo, 2);
    for _ in 0..10 {
        let (player, seen) = next_turn(&players).unwrap();
        assert_eq!(summary(&asked, player)["your_turn"], true);
        let version = player.play(&seen).ok()["version"].take();
        assert_eq!(summary(&asked, player)["version"], version);
    }
    cluster.stop();
    ask_after(&asked, &players).refused(503, "database-unavailable");
    cluster.start();
}
