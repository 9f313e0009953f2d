//! Live updates by long polling.

use alkort_rules::Game;
use serde_json::{Value, json};

use crate::client::{Client, finish, step};
use crate::cluster::Cluster;
use crate::node::{Node, eventually};

/// Polls once, and moves `cursor` on. Returns the messages.
fn poll(client: &Client, cursor: &mut Value) -> Vec<Value> {
    let answer = client.post("/live", cursor.clone()).ok();
    let messages = answer["messages"].as_array().unwrap().clone();
    if let Some(seq) = messages.iter().rev().find_map(|message| message["seq"].as_u64()) {
        cursor["after"] = seq.into();
    }
    cursor["mark"] = answer["mark"].clone();
    messages
}

#[test]
fn polls_get_what_a_socket_gets_through_a_whole_match_and_after_a_crash() {
    let mut node = Node::start();
    let players = node.api.table(Game::Alkort, 2);
    let (mut socket, mut polled) = (players[0].watch(), players[0].polling().watch());
    players[1].post("/chat", json!({"text": "Sæl"})).ok();
    finish(&players);
    [&mut socket, &mut polled].into_iter().for_each(|stream| stream.until_winners());
    // Bots may have moved between the two snapshots.
    let after = polled.all("snapshot")[0]["seq"].as_u64();
    let mut frames = socket.all("frame");
    frames.retain(|frame| frame["seq"].as_u64() > after);
    let played = |frames: Vec<Value>| Vec::from_iter(frames.into_iter().map(|mut each| each["frame"].take()));
    assert_eq!(
        (played(polled.all("frame")), polled.all("chat")),
        (played(frames.clone()), socket.all("chat"))
    );

    node.restart();
    let mut resumed = players[0].via(&node).polling().stream(after);
    resumed.until_winners();
    assert_eq!(played(resumed.all("frame")), played(frames));
}

/// One player polls at each of `nodes` in turn.
fn check_waiting(nodes: &[&Node]) {
    let players = nodes[0].api.table(Game::AlkortTwo, 2);
    let mut pollers = nodes.iter().cycle().map(|node| players[0].via(node));
    let (mut cursor, mut next) = (json!({}), move || pollers.next().unwrap());
    assert_eq!(poll(&next(), &mut cursor)[0]["type"], "snapshot");
    let mut other = players[1].watch();
    let ping = [json!({"type": "ping"})];
    eventually(|| (poll(&next(), &mut cursor) == ping).then_some(()));
    let version = step(&players).unwrap()["version"].clone();
    assert_eq!(poll(&next(), &mut cursor)[0]["frame"]["version"], version);
    assert_eq!(poll(&next(), &mut cursor), ping);

    // Presence changes no `seq`, and still reaches a client that is between two polls.
    other.next("frame");
    let rooms = other.all("room");
    assert!(
        rooms.iter().skip(1).all(|message| message["room"]["seats"][0]["connected"] == true),
        "{rooms:?}"
    );
    other.close();
    eventually(|| {
        poll(&next(), &mut cursor)
            .into_iter()
            .find(|message| message["room"]["seats"][1]["connected"] == false)
    });
    players[1].watch().until(|message| message["room"]["seats"][0]["connected"] == false);
}

#[test]
fn a_poll_waits_for_news_and_its_player_stays_connected_until_he_stops() {
    check_waiting(&[&Node::with(&["--test-heartbeat-ms=4000"])]);
}

#[test]
#[ignore = "needs PostgreSQL; .ci/run runs it"]
fn postgres_polls_may_go_to_any_node() {
    let cluster = Cluster::new();
    let nodes = [(); 2].map(|()| Node::with(&["--test-heartbeat-ms=4000", "--database", &cluster.url()]));
    check_waiting(&nodes.each_ref());
}

#[test]
fn only_a_first_poll_takes_the_seat_back_from_a_stand_in() {
    let node = Node::with(&["--test-idle-ms=1"]);
    let players = node.api.table(Game::Alkort, 4);
    let seen = players[0].look();
    let turn = seen["view"]["turn"].as_str().unwrap();
    let index = "NESW".find(turn).unwrap();
    let (idle, mut cursor) = (&players[index], json!({}));
    poll(idle, &mut cursor);
    eventually(|| {
        (players[(index + 1) % 4].ask(&format!("/seats/{turn}/stand-in")).status == 200).then_some(())
    });
    poll(idle, &mut cursor);
    assert_eq!(idle.room()["seats"][index]["stand_in"], true);
    poll(idle, &mut json!({"after": cursor["after"]}));
    assert_eq!(idle.room()["seats"][index]["stand_in"], false);
}

#[test]
fn a_poll_is_refused_and_limited_as_a_stream_is() {
    let node =
        Node::with(&["--metrics-listen=127.0.0.1:0", "--log-format=json", "--test-heartbeat-ms=3600000"]);
    let (host, stranger) = (node.api.host(Game::Alkort, 3), node.api.host(Game::Alkort, 2));
    stranger.at(&json!(host.id)).ask("/live").refused(401, "bad-token");
    host.at(&json!("nothing")).ask("/live").refused(404, "unknown-table");
    host.post("/live", json!({"after": "then"})).refused(400, "malformed");

    let guest = host.join(json!({"name": "Guest"}));
    let mut waiting = guest.polling().watch();
    eventually(|| node.metrics().contains("alkort_streams 1\n").then_some(()));
    guest.ask("/leave").ok();
    assert_eq!(waiting.next("closed")["code"], "bad-token");

    // Polls that have been answered take no room.
    (0..20).for_each(|_| drop(host.ask("/live").ok()));
    let _open: Vec<_> = (0..16).map(|_| host.watch()).collect();
    assert_eq!(host.ask("/live").refused(429, "too-many-connections")["limit"], 16);
}
