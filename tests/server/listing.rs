//! The public list of open tables.

use alkort_rules::Game;
use serde_json::{Value, json};

use crate::client::{Client, finish, seats};
use crate::cluster::Cluster;
use crate::node::{Node, eventually};
use crate::nodes::nodes;

fn open_tables(node: &Node) -> Vec<Value> {
    serde_json::from_value(node.api.get("/api/open-tables").ok()["tables"].take()).unwrap()
}

fn until_people(node: &Node, expected: Value) {
    let people = || open_tables(node).iter().map(|table| table["people"].clone()).collect::<Value>();
    eventually(|| (people() == expected).then_some(()));
}

fn list(host: &Client, listed: bool) -> Value {
    host.post("/settings", json!({"listed": listed})).ok()
}

#[test]
fn a_stranger_finds_a_table_and_plays_there() {
    let node = Node::start();
    let host = node.api.host(Game::Treikort, 3);
    let _stream = host.watch();
    assert_eq!(open_tables(&node), [] as [Value; 0]);
    let room = list(&host, true);
    assert_eq!([&room["listed"], &room["started"], &room["chat"]], [true, true, false]);
    let expected = json!({"id": host.id, "game": "treikort", "people": ["Host"], "hand": 1, "free": 2,
        "approval": false, "unhurried": false});
    assert_eq!(open_tables(&node), [expected]);

    let stranger = node.api.at(&open_tables(&node)[0]["id"]).join(json!({"name": "Jón"}));
    stranger.post("/chat", json!({"text": "Halló"})).refused(403, "chat-off");
    host.post("/settings", json!({"chat": true})).ok();
    stranger.post("/chat", json!({"text": "Halló"})).ok();
    finish(&[host, stranger]);
    assert_eq!(open_tables(&node), [] as [Value; 0]);
}

#[test]
fn the_host_unlists_keeps_someone_out_and_deletes() {
    let node = Node::start();
    let host = node.api.host(Game::Alkort, 1);
    list(&host, true);
    let pest = host.join(json!({"name": "Pest"}));
    host.post("/seats/E/remove", json!({"name": "Pest"})).ok();
    host.spectator().post("/join", json!({"name": "Pest", "token": pest.token})).refused(403, "kept-out");
    assert_eq!(open_tables(&node)[0]["approval"], true);

    list(&host, false);
    assert_eq!(open_tables(&node).len(), 0);
    list(&host, true);
    assert_eq!(open_tables(&node).len(), 1);
    assert_eq!(host.send("DELETE", "", "").status, 204);
    assert_eq!(open_tables(&node).len(), 0);
}

#[test]
fn a_table_is_listed_only_while_a_person_is_there_even_after_a_restart() {
    let mut node = Node::with(&["--test-away-ms=300", "--test-evict-ms=100"]);
    let host = node.api.host(Game::Alkort, 1);
    list(&host, true);
    let _bot = host.join(json!({"name": "Robbi", "bot": true})).watch();
    until_people(&node, json!([]));
    let stream = host.watch();
    until_people(&node, json!([["Host"]]));
    drop(stream);
    until_people(&node, json!([]));

    node.restart();
    assert_eq!(open_tables(&node).len(), 0);
    let _stream = host.via(&node).watch();
    until_people(&node, json!([["Host"]]));
}

#[test]
fn the_list_has_at_most_fifty_tables_and_no_practice() {
    let node = Node::start();
    let seats = seats(Game::AlkortTwo, 1, "random");
    let practice = node.api.create(json!({"name": "", "record": "game = 'alkort-two'", "seats": seats}));
    practice.post("/settings", json!({"listed": true})).refused(409, "practice-table");
    for _ in 0..51 {
        list(&node.api.host(Game::AlkortTwo, 1), true);
    }
    assert_eq!(open_tables(&node).len(), 50);
}

#[test]
fn an_operator_switches_listing_off_also_for_tables_that_were_listed() {
    let mut before = Node::start();
    let host = before.api.host(Game::Alkort, 1);
    list(&host, true);
    assert_eq!(before.api.get("/api/games").ok()["listing"], true);
    before.kill();

    let node = Node::with(&["--no-listing", "--database", before.file("tables.sqlite").to_str().unwrap()]);
    let host = host.via(&node);
    let _stream = host.watch();
    assert_eq!(open_tables(&node).len(), 0);
    assert_eq!(node.api.get("/api/games").ok()["listing"], false);
    list(&host, false);
    host.post("/settings", json!({"listed": true})).refused(403, "listing-off");
}

#[test]
#[ignore = "needs PostgreSQL; .ci/run runs it"]
fn postgres_lists_a_table_on_every_node_while_any_sees_a_person_there() {
    let cluster = Cluster::new();
    let [mut first, second, onlooker] = nodes(&cluster);
    let host = first.api.host(Game::Alkort, 1);
    let _at_first = host.watch();
    list(&host.via(&second), true);
    until_people(&onlooker, json!([["Host"]]));
    let guest = host.via(&second).join(json!({"name": "Jón"}));
    let at_second = guest.watch();
    for node in [&first, &second, &onlooker] {
        until_people(node, json!([["Host", "Jón"]]));
    }

    list(&host, false);
    until_people(&onlooker, json!([]));
    list(&host, true);
    until_people(&onlooker, json!([["Host", "Jón"]]));
    drop(at_second);
    first.kill();
    until_people(&onlooker, json!([]));
    let _back = host.via(&second).watch();
    until_people(&onlooker, json!([["Host", "Jón"]]));
    assert_eq!(host.via(&onlooker).send("DELETE", "", "").status, 204);
    until_people(&second, json!([]));
}
