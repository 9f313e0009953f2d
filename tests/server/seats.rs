use std::slice;

use alkort_rules::Game;
use serde_json::{Value, json};

use crate::client::{Answer, Client, finish, next_turn, seats, step};
use crate::node::{Node, QUICK_EVICTION, eventually};

fn each_seat(room: &Value, field: &str) -> Value {
    room["seats"].as_array().unwrap().iter().map(|seat| seat[field].clone()).collect()
}

fn put(client: &Client, seat: &str, occupant: &str) -> Answer {
    client.send("PUT", &format!("/seats/{seat}"), &json!({"occupant": occupant}).to_string())
}

#[test]
fn guests_choose_seats_and_the_host_starts_with_bots() {
    let node = Node::start();
    let host = node.api.host(Game::Alkort, 4);
    let guest = host.join(json!({"name": "Þóra", "seat": "S"}));
    host.post("/join", json!({"name": "Late", "seat": "S"})).refused(409, "seat-taken");
    guest.post("/seat", json!({"seat": "N"})).refused(409, "seat-taken");
    assert_eq!(guest.post("/seat", json!({"seat": "W"})).ok()["you"], "W");

    for answer in [
        guest.ask("/start"),
        put(&guest, "E", "random"),
        guest.post("/settings", json!({"hints": true})),
        guest.send("DELETE", "", ""),
    ] {
        answer.refused(403, "not-host");
    }
    put(&host, "N", "random").refused(422, "cannot-remove-host");
    put(&host, "E", "genius").refused(422, "unknown-level");
    assert_eq!(put(&host, "E", "random").ok()["hints"], false);
    assert_eq!(host.post("/settings", json!({"hints": true})).ok()["hints"], true);
    let room = host.post("/start", json!({"level": "beginner"})).ok();
    assert_eq!(each_seat(&room, "level"), json!([null, "random", "beginner", null]));
    assert_eq!((&room["started"], &guest.look()["view"]["seat"]), (&json!(true), &json!("W")));
    guest.post("/seat", json!({"seat": "S"})).refused(409, "already-started");
    host.post("/join", json!({"name": "Late"})).refused(409, "table-full");
    node.api
        .host(Game::AlkortTwo, 2)
        .post("/join", json!({"name": "", "seat": "E"}))
        .refused(422, "no-such-seat");
}

#[test]
fn a_removed_guest_loses_his_token_and_a_bot_plays_on() {
    let node = Node::start();
    let players = node.api.table(Game::AlkortTwo, 2);
    let mut stream = players[1].watch();
    assert_eq!(each_seat(&put(&players[0], "S", "open").ok(), "kind"), json!(["human", "bot"]));
    assert_eq!(stream.next("closed")["code"], "bad-token");
    assert!(stream.all("frame").is_empty());
    players[1].get("").refused(401, "bad-token");
    finish(&players[..1]);
}

#[test]
fn a_latecomer_sees_no_cards_until_the_next_deal() {
    let node = Node::start();
    let host = node.api.table(Game::Treikort, 1);
    next_turn(&host);
    let late = host[0].join(json!({"name": "Late", "seat": "E"}));
    let mut stream = late.watch();
    assert_eq!((&late.room()["you"], &late.room()["seats"][1]["next_name"]), (&json!("E"), &json!("Late")));
    late.post("/join", json!({"name": "Later", "seat": "E"})).refused(409, "seat-taken");
    // Taking back would now show the host's cards to someone who is watching.
    assert_eq!(host[0].room()["can_take_back"], false);
    eventually(|| {
        let seen = late.look();
        if seen["view"]["past"][0].is_object() {
            return Some(());
        }
        assert_eq!((&seen["view"]["seat"], &seen["view"]["hand"]), (&json!(null), &json!([])));
        let seen = host[0].look();
        (seen["view"]["legal"][0].is_string() && seen["view"]["past"] == json!([]))
            .then(|| host[0].play(&seen).ok());
        None
    });
    let dealt = stream.until(|message| message["frame"]["scene"]["seat"] == "E");
    assert_eq!(
        (&dealt["frame"]["dealt"], &dealt["frame"]["scene"]["hand_number"]),
        (&json!(true), &json!(2))
    );
    let mut replayed = late.stream(Some(1));
    assert_eq!(replayed.until(|message| message["frame"]["scene"]["seat"] == "E"), dealt);
    finish(&[host[0].clone(), late]);
}

#[test]
fn a_table_outlives_its_host_and_is_deleted_by_the_next() {
    let mut node = Node::start();
    let players = node.api.table(Game::Treikort, 2);
    assert_eq!(players[0].ask("/leave").ok()["host"], "E");
    players[0].get("").refused(401, "bad-token");
    finish(&players[1..]);

    let mut stream = players[1].spectator().watch();
    assert_eq!(players[1].send("DELETE", "", "").status, 204);
    assert_eq!(stream.next("closed")["code"], "unknown-table");
    players[1].get("").refused(404, "unknown-table");
    node.restart();
    players[1].via(&node).get("/record").refused(404, "unknown-table");
}

#[test]
fn a_guest_can_start_when_the_host_is_away() {
    let node = Node::with(&["--test-away-ms=50"]);
    let host = node.api.host(Game::Treikort, 3);
    let (stream, guest) = (host.watch(), host.join(json!({"name": "Guest"})));
    node.outlast_away_delay();
    guest.ask("/start").refused(403, "not-host");
    drop(stream);
    eventually(|| (guest.ask("/start").status == 200).then_some(()));
}

#[test]
fn a_bot_stands_in_for_someone_away_until_he_returns() {
    let node = Node::with(&["--test-away-ms=100"]);
    let players = node.api.table(Game::Treikort, 2);
    let (first_tab, second_tab, mut host) = (players[1].watch(), players[1].watch(), players[0].watch());
    first_tab.close();
    node.outlast_away_delay();
    players[0].ask("/seats/E/stand-in").refused(409, "not-away");
    drop(second_tab);
    host.until_seat(1, "connected", false);
    if players[0].room()["seats"][1]["can_stand_in"] == false {
        host.until_seat(1, "can_stand_in", true);
    }
    players[0].spectator().ask("/seats/E/stand-in").refused(401, "bad-token");
    assert_eq!(players[0].ask("/seats/E/stand-in").ok()["seats"][1]["stand_in"], true);
    for _ in 0..3 {
        step(&players[..1]);
    }
    host.until_seat(1, "stand_in", true);
    let _returned = players[1].watch();
    host.until_seat(1, "stand_in", false);
    assert!(players[1].look()["view"]["hand"].as_array().unwrap().len() < 9);
    finish(&players);
}

#[test]
fn a_bot_stands_in_for_someone_idle_on_turn_only() {
    let node = Node::with(&["--test-idle-ms=50"]);
    let players = node.api.table(Game::AlkortTwo, 2);
    let _streams = [players[0].watch(), players[1].watch()];
    let turn = usize::from(players[0].look()["view"]["turn"] == "S");
    let (idle, other) = (&players[turn], &players[1 - turn]);
    let stand_in = |index: usize| format!("/seats/{}/stand-in", ["N", "S"][index]);
    eventually(|| (other.room()["seats"][turn]["can_stand_in"] == true).then_some(()));
    idle.ask(&stand_in(1 - turn)).refused(409, "not-away");
    other.ask(&stand_in(turn)).ok();
    assert!(next_turn(slice::from_ref(other)).is_some());
    assert_eq!(idle.ask("/reclaim").ok()["seats"][turn]["stand_in"], false);
}

#[test]
fn a_stand_in_waits_while_nobody_is_present() {
    let node = Node::with(&[&["--test-away-ms=50"][..], &QUICK_EVICTION].concat());
    let players = node.api.table(Game::AlkortTwo, 2);
    let (mut host, spectator) = (players[0].watch(), players[0].spectator());
    eventually(|| (players[0].ask("/seats/S/stand-in").status == 200).then_some(()));
    host.until_seat(1, "stand_in", true);
    next_turn(&players[..1]);
    players[0].ask("/leave").ok();
    let before = eventually(|| Some(spectator.look()).filter(|seen| seen["view"]["turn"] == "S"));
    let watching = spectator.watch();
    node.outlast_eviction_delay();
    // A bot that had begun to think would keep the table in memory until it had moved.
    drop(watching);
    node.until_tables_in_memory(0);
    assert_eq!(spectator.look(), before);
    players[1].play(&players[1].look()).ok();
    assert_eq!(players[1].room()["seats"][1]["stand_in"], false);
}

#[test]
fn creating_and_joining_with_a_chosen_token_are_safe_to_repeat() {
    let node = Node::start();
    let (first, second) = ("a".repeat(32), "b".repeat(32));
    let new = json!({"game": "alkort", "name": "Jón", "seats": seats(Game::Alkort, 4, ""), "token": first});
    let (host, again) = (node.api.create(new.clone()), node.api.create(new));
    assert_eq!((&host.id, &host.token), (&again.id, &Some(first)));

    let join = json!({"name": "Jón", "token": second});
    assert_eq!(host.post("/join", join.clone()).ok(), host.post("/join", join).ok());
    host.join(json!({"name": "\u{200b}"}));
    assert_eq!(each_seat(&host.room(), "name"), json!(["Jón", "Jón 2", "", null]));
    host.post("/join", json!({"name": "", "token": "guessable"})).refused(400, "malformed");
}

#[test]
fn a_vacant_role_of_host_goes_to_the_first_who_comes_back() {
    let node = Node::start();
    let players = node.api.table(Game::Treikort, 2);
    let mut host = players[0].watch();
    let visit = players[1].watch();
    host.until_seat(1, "connected", true);
    drop(visit);
    host.until_seat(1, "connected", false);
    assert_eq!(players[0].ask("/leave").ok()["host"], json!(null));
    players[1].stream(None).until(|message| message["room"]["host"] == "E");
}
