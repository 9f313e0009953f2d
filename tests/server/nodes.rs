//! Several nodes on one PostgreSQL, with no client bound to any of them.

use std::thread;

use alkort_rules::Game;
use serde_json::json;
use sqlx::{Connection, PgConnection};

use crate::client::{Client, finish, next_turn, step};
use crate::cluster::Cluster;
use crate::durability::{check_nothing_lost, long_match, play_until_cut_off, race_a_move};
use crate::node::{Node, QUICK_EVICTION, eventually};

pub fn nodes<const N: usize>(cluster: &Cluster) -> [Node; N] {
    nodes_with(cluster, &[])
}

/// They start at the same moment, so they also race to migrate.
fn nodes_with<const N: usize>(cluster: &Cluster, more_args: &[&str]) -> [Node; N] {
    let url = cluster.url();
    let args = ["--no-rate-limit", "--database", &url, "--test-away-ms=300", "--test-heartbeat-ms=2000"];
    let args = [&args[..], more_args].concat();
    thread::scope(|scope| {
        [(); N].map(|()| scope.spawn(|| Node::with(&args))).map(|node| node.join().unwrap())
    })
}

fn sql(cluster: &Cluster, statement: &'static str) {
    tokio::runtime::Runtime::new().unwrap().block_on(async {
        sqlx::raw_sql(statement)
            .execute(&mut PgConnection::connect(&cluster.url()).await.unwrap())
            .await
            .unwrap();
    });
}

#[test]
#[ignore = "needs PostgreSQL; .ci/run runs it"]
fn postgres_nodes_share_moves_bots_chat_and_deletion() {
    let cluster = Cluster::new();
    let nodes = nodes::<3>(&cluster);
    let host = nodes[0].api.host(Game::Alkort, 2);
    let mut streams = [host.via(&nodes[0]).watch(), host.via(&nodes[2]).watch()];
    let players = [host.clone(), host.via(&nodes[1]).join(json!({"name": "Guest"}))];
    players[1].post("/chat", json!({"text": "Halló"})).ok();
    for node in nodes.iter().cycle() {
        let Some((player, seen)) = next_turn(&players) else { break };
        player.via(node).play(&seen).ok();
    }
    streams.iter_mut().for_each(|stream| stream.until_winners());
    assert_eq!(streams[0].all("frame"), streams[1].all("frame"));
    assert_eq!(json!(streams[1].all("frame").len()), host.look()["version"]);
    assert_eq!(streams[1].all("chat")[0]["line"]["text"], "Halló");

    assert_eq!(host.send("DELETE", "", "").status, 204);
    players[1].get("").refused(404, "unknown-table");
    assert_eq!(streams[1].next("closed")["code"], "unknown-table");
}

#[test]
#[ignore = "needs PostgreSQL; .ci/run runs it"]
fn postgres_settles_races_between_nodes() {
    let cluster = Cluster::new();
    let nodes = nodes::<2>(&cluster);
    let players = nodes[0].api.table(Game::Treikort, 3);
    for _ in 0..15 {
        race_a_move(&players, &nodes);
    }
}

#[test]
#[ignore = "needs PostgreSQL; .ci/run runs it"]
fn postgres_presence_crosses_nodes_and_ends_with_a_killed_one() {
    let cluster = Cluster::new();
    let [stays, mut dies, fresh] = nodes(&cluster);
    let players = stays.api.table(Game::Treikort, 2);
    let mut host = players[0].watch();
    let guest = players[1].via(&dies).watch();
    host.until_seat(1, "connected", true);
    drop(guest);
    host.until_seat(1, "connected", false);
    let _guest = players[1].via(&dies).watch();
    host.until_seat(1, "connected", true);
    stays.outlast_away_delay();
    players[0].ask("/seats/E/stand-in").refused(409, "not-away");

    dies.kill();
    host.until_seat(1, "can_stand_in", true);
    players[0].via(&fresh).ask("/seats/E/stand-in").ok();
    finish(&players[..1]);
}

#[test]
#[ignore = "needs PostgreSQL; .ci/run runs it"]
fn postgres_has_a_killed_nodes_bot_move_once_on_another() {
    let cluster = Cluster::new();
    let [mut dies, second, third] = nodes_with(&cluster, &QUICK_EVICTION);
    let players = dies.api.table(Game::Treikort, 3);
    let (leaver, seen) = next_turn(&players).unwrap();
    let _kept_in_memory = leaver.spectator().watch();
    let mut streams = [&second, &third].map(|node| leaver.spectator().via(node).watch());
    sql(&cluster, r#"ALTER TABLE entries ADD CONSTRAINT held CHECK (changes NOT LIKE '%"moved"%')"#);
    leaver.ask("/leave").ok();
    eventually(|| dies.log().contains("held").then_some(()));
    dies.kill();
    sql(&cluster, "ALTER TABLE entries DROP CONSTRAINT held");

    let frames = streams.each_mut().map(|stream| stream.next("frame"));
    assert_eq!(frames[0], frames[1]);
    let others: Vec<Client> = players
        .iter()
        .filter(|player| player.token != leaver.token)
        .map(|player| player.via(&second))
        .collect();
    // A node drops the table only when its own try at the bot's move has ended.
    drop(streams);
    second.until_tables_in_memory(0);
    third.until_tables_in_memory(0);
    assert_eq!(step(&others).unwrap()["version"], seen["version"].as_u64().unwrap() + 2);
}

#[test]
#[ignore = "needs PostgreSQL; .ci/run runs it"]
fn postgres_players_carry_on_through_another_node_when_theirs_is_killed() {
    let cluster = Cluster::new();
    let mut nodes = nodes::<2>(&cluster);
    let (player, mut acknowledged) = (long_match(&nodes[0].api, Game::Alkort), Vec::new());
    for round in 0..4 {
        let (node, player) = (round % 2, player.via(&nodes[round % 2]));
        acknowledged.extend(step(std::slice::from_ref(&player)));
        let mut elsewhere = player.via(&nodes[1 - node]).watch();
        thread::scope(|scope| {
            scope.spawn(|| play_until_cut_off(&player, &mut acknowledged));
            elsewhere.skip_frames(5 + round);
            nodes[node].kill();
        });
        nodes[node].restart();
    }
    check_nothing_lost(&player.via(&nodes[0]), &acknowledged);
}

#[test]
#[ignore = "needs PostgreSQL; .ci/run runs it"]
fn postgres_restarts_and_the_nodes_recover_what_they_did_not_hear() {
    let cluster = Cluster::new();
    let [writer, listener] = nodes(&cluster);
    let players = writer.api.table(Game::AlkortTwo, 2);
    let mut stream = players[0].via(&listener).watch();
    step(&players);
    let (player, seen) = next_turn(&players).unwrap();

    cluster.stop();
    player.play(&seen).refused(503, "database-unavailable");
    writer.api.get("/healthz").refused(503, "database-unavailable");
    cluster.start();
    eventually(|| (writer.api.get("/healthz").status == 200).then_some(()));
    assert_eq!(player.look(), seen);
    let version = player.play(&seen).ok()["version"].clone();
    stream.until(|message| message["frame"]["version"] == version);

    // An entry that nobody announces, as if its notice came while the listeners were cut off.
    sql(
        &cluster,
        r#"INSERT INTO entries SELECT table_id, max(seq) + 1, max(at),
            '[{"type": "said", "seat": "N", "name": "Host", "text": "unannounced"}]' FROM entries GROUP BY table_id"#,
    );
    cluster.stop();
    cluster.start();
    assert_eq!(stream.next("chat")["line"]["text"], "unannounced");
    finish(&players);
    stream.until_winners();
}
