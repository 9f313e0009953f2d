//! Programs that say so when they join.

use alkort_rules::{Game, Seat};
use serde_json::json;

use crate::client::finish;
use crate::node::Node;

#[test]
fn a_bot_is_labelled_in_the_room_the_record_and_the_rematch() {
    let mut node = Node::start();
    let host = node.api.host(Game::AlkortTwo, 2);
    let bot = host.join(json!({"name": "Robbi", "bot": true}));
    node.restart();
    let players = [host.via(&node), bot.via(&node)];
    let _stream = players[1].watch();
    let seats = players[0].spectator().room()["seats"].take();
    assert_eq!([&seats[0]["bot"], &seats[1]["bot"], &seats[1]["connected"]], [false, true, true]);

    finish(&players);
    assert_eq!(players[0].record().players[Seat::South].as_deref(), Some("Robbi [bot]"));
    let rematch = players[0].at(&players[0].ask("/rematch").ok()["id"]);
    assert_eq!(rematch.room()["seats"][1]["bot"], true);
}

#[test]
fn the_role_of_host_passes_over_a_bot() {
    let node = Node::start();
    let host = node.api.host(Game::Alkort, 4);
    let bot = host.join(json!({"name": "Robbi", "bot": true}));
    let _before = bot.watch();
    assert!(host.ask("/leave").ok()["host"].is_null());
    assert!(bot.ask("/reclaim").ok()["host"].is_null());
    let room = bot.join(json!({"name": "Jón"})).room();
    assert_eq!([&room["host"], &room["you"]], ["N", "N"]);
}
