use std::collections::BTreeSet;

use alkort_rules::{Game, Record};
use serde_json::{Value, json};

use crate::client::{finish, next_turn, step, text};
use crate::node::{Node, QUICK_EVICTION};
use crate::play::{case, practise};

#[test]
fn a_stream_resumes_exactly_in_every_phase() {
    let node = Node::start();
    let read = |name| case(name).parse::<Record>().unwrap().played;
    let mut phases = BTreeSet::new();
    for start in
        [read("legal/treikort-awaiting-tribute"), read("legal/alkort-two-exchange").rewound(0, 0).unwrap()]
    {
        let person = [practise(&node.api, &start)];
        let mut steady = person[0].watch();
        let (mut after, mut resumed) = (steady.last_seq(), Vec::new());
        let mut scene = steady.all("snapshot")[0]["scene"].clone();
        loop {
            let turn = next_turn(&person);
            let mut stream = person[0].stream(after);
            stream.next("room");
            assert!(stream.all("snapshot").is_empty());
            after = stream.last_seq();
            resumed.extend(stream.all("frame"));
            scene = resumed.last().map_or(scene, |message: &Value| message["frame"]["scene"].clone());
            assert_eq!(person[0].stream(None).read()["scene"], scene);
            phases.insert(text(&scene["phase"]["kind"]));
            let Some((player, seen)) = turn else { break };
            player.play(&seen).ok();
        }
        steady.until_winners();
        assert_eq!(resumed, steady.all("frame"));
    }
    assert_eq!(Vec::from_iter(phases), ["give", "over", "play", "stock", "tribute"]);
}

#[test]
fn a_stream_resumes_from_the_waiting_room_across_a_crash() {
    let mut node = Node::start();
    let host = node.api.host(Game::AlkortTwo, 2);
    let mut steady = host.watch();
    let after = steady.last_seq();
    let players = [host.clone(), host.join(json!({"name": "Guest"}))];
    players[1].post("/chat", json!({"text": "Sæl"})).ok();
    finish(&players);
    steady.until_winners();

    node.restart();
    let mut resumed = host.via(&node).stream(after);
    resumed.until_winners();
    assert_eq!((resumed.all("frame"), resumed.all("chat")), (steady.all("frame"), steady.all("chat")));
    assert_eq!(host.via(&node).stream(Some(1_000_000)).read()["type"], "snapshot");
}

#[test]
fn a_table_leaves_memory_only_when_nobody_watches() {
    let node = Node::with(&QUICK_EVICTION);
    let players = node.api.table(Game::AlkortTwo, 2);
    let mut stream = players[0].watch();
    node.outlast_eviction_delay();
    let version = step(&players).unwrap()["version"].clone();
    stream.until(|message| message["frame"]["version"] == version);

    // Only a table that is read from the log again can show this.
    node.sql("UPDATE entries SET changes = replace(changes, 'Host', 'Reloaded')");
    node.outlast_eviction_delay();
    assert_eq!(players[0].room()["seats"][0]["name"], "Host");
    drop(stream);
    node.until_tables_in_memory(0);
    assert_eq!(players[0].room()["seats"][0]["name"], "Reloaded");
    assert_eq!(players[0].look()["version"], version);
}

#[test]
fn chat_is_for_the_seated_and_stays_text() {
    let node = Node::start();
    let players = node.api.table(Game::AlkortTwo, 2);
    let (mut seated, mut spectator) = (players[0].watch(), players[0].spectator().watch());
    let said = json!({"text": "<script>alert('Þóra')</script> \"Дмитрий\""});
    players[0].spectator().post("/chat", said.clone()).refused(401, "bad-token");
    players[1].post("/chat", said.clone()).ok();
    let line = json!({"seat": "S", "name": "Guest 1", "text": said["text"]});
    assert_eq!(seated.next("chat")["line"], line);
    assert_eq!(players[0].stream(None).read()["chat"], json!([line]));

    step(&players);
    let mut replayed = players[0].spectator().stream(Some(1));
    for stream in [&mut spectator, &mut replayed, &mut players[0].spectator().watch()] {
        step(&players);
        stream.until(|message| message["frame"]["dealt"] == false);
        assert!(!stream.heard.concat().contains("script"));
    }
}

#[test]
fn a_quiet_stream_has_heartbeats_and_a_bad_one_is_told_why_it_ends() {
    let node = Node::with(&["--test-heartbeat-ms=20"]);
    let (host, stranger) = (node.api.host(Game::Alkort, 2), node.api.host(Game::Alkort, 2));
    let mut stream = host.watch();
    assert_eq!([stream.read(), stream.read()], [json!({"type": "ping"}), json!({"type": "ping"})]);

    assert_eq!(stranger.at(&json!(host.id)).stream(None).read()["code"], "bad-token");
    assert_eq!(host.at(&json!("nothing")).stream(None).read()["code"], "unknown-table");
    assert_eq!(host.greet("hello").read()["code"], "malformed");
    host.get("/live").refused(400, "malformed");
}
