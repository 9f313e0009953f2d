//! PostgreSQL connections that stop answering, and are never closed.

use std::time::{Duration, Instant};

use alkort_rules::Game;
use serde_json::json;

use crate::client::{finish, next_turn, step};
use crate::cluster::Cluster;
use crate::durability::race;
use crate::node::{Node, eventually};
use crate::relay::Relay;

const TIME_LIMIT: Duration = Duration::from_secs(3);

fn node_behind(relay: &Relay, heartbeat: &str) -> Node {
    let limit = format!("--test-database-ms={}", TIME_LIMIT.as_millis());
    Node::with(&["--no-rate-limit", "--database", &relay.url, &limit, heartbeat])
}

#[test]
#[ignore = "needs PostgreSQL; .ci/run runs it"]
fn postgres_falling_silent_in_a_write_or_a_read_costs_one_request() {
    let cluster = Cluster::new();
    let relay = Relay::to(&cluster);
    let node = node_behind(&relay, "--test-heartbeat-ms=60000");
    let players = node.api.table(Game::AlkortTwo, 2);
    let (player, seen) = next_turn(&players).unwrap();
    relay.silence_at(r#""moved""#);
    player.play(&seen).refused(503, "database-unavailable");
    player.play(&seen).ok();

    relay.silence_at(&"f".repeat(24));
    let absent = node.api.at(&json!("f".repeat(24)));
    absent.get("").refused(503, "database-unavailable");
    absent.get("").refused(404, "unknown-table");
    finish(&players);
}

#[test]
#[ignore = "needs PostgreSQL; .ci/run runs it"]
fn postgres_falling_silent_to_a_listener_loses_no_news() {
    let cluster = Cluster::new();
    let relay = Relay::to(&cluster);
    let listener = node_behind(&relay, "--test-heartbeat-ms=300");
    let writer = Node::with(&["--no-rate-limit", "--database", &cluster.url()]);
    let players = writer.api.table(Game::AlkortTwo, 2);
    let mut stream = players[0].spectator().via(&listener).watch();
    eventually(|| relay.silence_listeners().then_some(()));
    let version = step(&players).unwrap()["version"].clone();
    stream.until(|message| message["frame"]["version"] == version);
    eventually(|| listener.log().contains("cannot hear the other nodes").then_some(()));
}

#[test]
#[ignore = "needs PostgreSQL; .ci/run runs it"]
fn postgres_pausing_fails_a_tables_waiting_requests_together() {
    let cluster = Cluster::new();
    let relay = Relay::to(&cluster);
    let node = node_behind(&relay, "--test-heartbeat-ms=60000");
    let players = node.api.table(Game::AlkortTwo, 2);
    let (player, seen) = next_turn(&players).unwrap();

    relay.silence_all(true);
    let began = Instant::now();
    let request = |&number: &usize| match number % 4 {
        0 => node.api.get("/healthz"),
        1 => player.play(&seen),
        _ => player.get(""),
    };
    for answer in race(&Vec::from_iter(0..16), request) {
        answer.refused(503, "database-unavailable");
    }
    // One after another they would take twelve times the limit.
    assert!(began.elapsed() < 4 * TIME_LIMIT, "{:?}", began.elapsed());

    relay.silence_all(false);
    eventually(|| (node.api.get("/healthz").status == 200 && player.get("").status == 200).then_some(()));
    finish(&players);
}
