//! The puzzle routes. The puzzles themselves are proved in the solver's tests.

use serde_json::{Value, json};

use crate::client::{Answer, text};
use crate::node::Node;

/// North has led 2♦. East holds 2♥ 9♠ 7♦ and needs all three tricks. Only 9♠ will do; West then takes
/// the trick, and East must overtake him to lead the seven.
fn play(node: &Node, moves: Value) -> Answer {
    node.api.post("/api/puzzles/alkort-1221", json!({"moves": moves}))
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

#[test]
fn every_listed_puzzle_opens_at_the_players_turn_and_one_is_todays() {
    let node = Node::start();
    let listed = node.api.get("/api/puzzles").ok();
    assert!(list(&listed["puzzles"]).iter().any(|puzzle| puzzle["id"] == listed["daily"]));
    for puzzle in list(&listed["puzzles"]) {
        let state = node.api.ask(&format!("/api/puzzles/{}", text(&puzzle["id"]))).ok();
        assert_eq!((&state["need"], &state["of"]), (&puzzle["need"], &puzzle["of"]));
        assert_eq!((&state["setup"]["game"], &state["status"]), (&puzzle["game"], &json!("playing")));
        let [start] = list(&state["steps"]) else { panic!("{state}") };
        assert_eq!(json!([start["move"], start["by"], start["events"]]), json!([null, null, []]));
        assert_eq!(start["scene"]["turn"], state["seat"]);
        assert_eq!(json!(list(&start["cards"][text(&state["seat"])]).len()), puzzle["of"]);
        assert_eq!(json!(list(&start["scene"]["legal"]).len()), puzzle["of"]);
    }
}

#[test]
fn each_answer_goes_on_from_the_one_before_until_the_tricks_are_taken() {
    let node = Node::start();
    let (moves, mut before) = (["9♠", "2h", "7D"], Vec::new());
    for (count, status) in ["playing", "playing", "playing", "solved"].into_iter().enumerate() {
        let state = play(&node, json!(moves[..count])).ok();
        assert_eq!(json!([state["status"], state["taken"], state["refutation"]]), json!([status, count, []]));
        assert!(list(&state["steps"]).starts_with(&before));
        before = list(&state["steps"]).to_vec();
    }
    assert_eq!(before.len(), 12);
    assert_eq!(json!([before[1]["move"], before[1]["by"]]), json!(["9S", "E"]));
    assert_eq!(before[3]["events"][1], json!({"type": "trick", "seat": "W"}));
}

#[test]
fn a_wrong_card_fails_at_once_and_is_played_out() {
    let node = Node::start();
    let state = play(&node, json!(["2H"])).ok();
    assert_eq!(
        json!([state["status"], state["taken"], state["steps"][1]["move"]]),
        json!(["failed", 0, "2H"])
    );
    assert_eq!((list(&state["steps"]).len(), list(&state["refutation"]).len()), (2, 10));
    let tricks = &state["refutation"][9]["scene"]["tricks"];
    assert_eq!(tricks["E"].as_u64().unwrap() + tricks["W"].as_u64().unwrap(), 5);
}

#[test]
fn bad_requests_are_refused_with_their_cause() {
    let node = Node::start();
    node.api.ask("/api/puzzles/alkort-0").refused(404, "not-found");
    for (moves, status, code) in [
        (json!("9S"), 400, "malformed"),
        (json!(["nine"]), 422, "not-a-move"),
        (json!(["pass"]), 422, "must-play"),
        (json!(["4S"]), 422, "not-held"),
        (json!(["2H", "9S"]), 422, "out-of-turn"),
        (json!(["9S", "2H", "7D", "7D"]), 422, "out-of-turn"),
    ] {
        play(&node, moves).refused(status, code);
    }
}
