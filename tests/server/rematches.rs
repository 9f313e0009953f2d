//! The same people from match to match.

use std::slice;

use alkort_rules::Game;
use serde_json::json;

use crate::client::{Client, finish};
use crate::node::Node;

fn rematch(player: &Client) -> Client {
    player.at(&player.ask("/rematch").ok()["id"])
}

/// A host and a guest, whose first match is over.
fn after_a_match(node: &Node) -> [Client; 2] {
    let players = node.api.table(Game::AlkortTwo, 2);
    finish(&players);
    players.try_into().ok().unwrap()
}

fn guests_name(host: &Client) -> serde_json::Value {
    json!({"name": host.room()["seats"][1]["name"]})
}

#[test]
fn a_rematch_that_is_over_or_deleted_is_followed_by_another() {
    let node = Node::start();
    let first = node.api.table(Game::AlkortTwo, 1);
    finish(&first);
    let deleted = rematch(&first[0]);
    assert_eq!(deleted.send("DELETE", "", "").status, 204);
    let second = rematch(&first[0]);
    finish(slice::from_ref(&second));

    let third = rematch(&first[0]);
    assert_eq!(third.room()["over"], false);
    assert_eq!(third.room()["follows"], json!([second.id, first[0].id]));
    assert_eq!(rematch(&second).id, third.id);
    assert_eq!(first[0].spectator().get("/rematch").ok()["id"], json!(third.id));

    assert_eq!(second.send("DELETE", "", "").status, 204);
    assert_eq!(rematch(&first[0]).id, third.id);
}

#[test]
fn someone_who_left_the_rematch_is_led_to_it_and_deals_no_other() {
    let node = Node::start();
    let [host, guest] = after_a_match(&node);
    let second = rematch(&host);
    rematch(&guest).ask("/leave").ok();
    assert_eq!(rematch(&guest).id, second.id);
    assert_eq!(guest.get("/rematch").ok()["you"], json!(null));
    finish(slice::from_ref(&second));
    assert_eq!(rematch(&guest).id, second.id);

    let refusal = guest.spectator().post("/join", json!({"name": "Ása"})).refused(409, "continued");
    assert!(refusal.to_string().contains(second.id.as_deref().unwrap()));
}

#[test]
fn a_removed_guest_stays_out_wherever_he_was_removed_and_whatever_is_deleted() {
    let node = Node::start();
    let [host, guest] = after_a_match(&node);
    let second = rematch(&host);
    host.post("/seats/S/remove", guests_name(&host)).ok();
    guest.at(&json!(second.id)).get("").refused(401, "bad-token");
    assert_eq!(second.room()["approval"], true);

    let [host, guest] = after_a_match(&node);
    let second = rematch(&host);
    second.post("/seats/S/remove", guests_name(&second)).ok();
    assert_eq!(second.send("DELETE", "", "").status, 204);
    guest.ask("/rematch").refused(403, "kept-out");
    let room = rematch(&host).room();
    assert_eq!((&room["seats"][1]["kind"], &room["approval"]), (&json!("bot"), &json!(true)));
}

#[test]
fn leaving_and_talking_at_the_finished_table_reach_the_rematch() {
    let node = Node::start();
    let [host, guest] = after_a_match(&node);
    host.post("/chat", json!({"text": "Aftur?"})).ok();
    let second = rematch(&host);
    guest.post("/chat", json!({"text": "Nei, bless"})).ok();
    guest.ask("/leave").ok();

    let seen = second.stream(None).next("snapshot");
    assert_eq!([&seen["chat"][0]["text"], &seen["chat"][1]["text"]], ["Aftur?", "Nei, bless"]);
    assert_eq!([&seen["room"]["seats"][1]["kind"], &seen["room"]["news"][0]["kind"]], ["bot", "left"]);
}
