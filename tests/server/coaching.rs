//! Hints, replays and reviews.

use alkort_rules::{Game, Record, View};
use serde_json::{Value, json};

use crate::client::{Client, finish, next_turn, step};
use crate::node::{Node, eventually};

/// East throws K♦ under the queen.
const RECORD: &str = r#"
game = "treikort"
players = {E = "Þóra <b>"}
[[hand]]
dealer = "E"
N = "QC 2S AC AD JC 6C 6D 8C 7C"
E = "KD 2H 4C AH JD JH 6H 8D 7D"
S = "8S 9H 9D AS JS 6S 8H 7H 7S"
moves = "QC KD 8H"
"#;

fn reviewed(api: &Client, request: &Value) -> Value {
    eventually(|| Some(api.post("/api/reviews", request.clone()).ok()).filter(|it| it["review"].is_object()))
}

#[test]
fn a_hint_is_that_of_the_seats_own_view_and_changes_nothing() {
    let node = Node::start();
    let players = node.api.table(Game::Alkort, 1);
    let (player, seen) = next_turn(&players).unwrap();
    let view: View = serde_json::from_value(seen["view"].clone()).unwrap();
    let mut expected = json!(alkort_bots::hint(&view).unwrap());
    expected["version"] = seen["version"].clone();
    assert_eq!(player.get("/hint").ok(), expected);
    assert_eq!(player.look(), seen);
    player.spectator().get("/hint").refused(401, "bad-token");
}

#[test]
fn among_people_hints_need_the_hosts_leave_and_the_askers_turn() {
    let node = Node::start();
    let players = node.api.table(Game::AlkortTwo, 2);
    let (on_turn, _) = next_turn(&players).unwrap();
    let waiting = players.iter().find(|player| player.token != on_turn.token).unwrap();
    on_turn.get("/hint").refused(403, "hints-off");
    players[0].post("/settings", json!({"hints": true})).ok();
    on_turn.get("/hint").ok();
    waiting.get("/hint").refused(422, "out-of-turn");
}

#[test]
fn a_replay_has_the_deal_and_every_move_with_all_cards_open() {
    let node = Node::start();
    let replay = node.api.post("/api/replays", json!({"record": RECORD, "hand": 1})).ok();
    assert_eq!(replay["players"], json!({"N": "", "E": "Þóra <b>", "S": ""}));
    assert_eq!(
        json!([replay["setup"]["game"], replay["hands"], replay["sheet"]]),
        json!(["treikort", 1, []])
    );
    let steps = replay["steps"].as_array().unwrap();
    let moves: Vec<_> = steps.iter().map(|step| json!([step["by"], step["move"]])).collect();
    assert_eq!(json!(moves), json!([[null, null], ["N", "QC"], ["E", "KD"], ["S", "8H"]]));
    assert_eq!([&steps[1]["cards"]["E"][0], &steps[2]["cards"]["E"][0]], ["KD", "2H"]);
    assert_eq!(steps[3]["events"][1], json!({"type": "trick", "seat": "N"}));
    assert_eq!(steps[3]["scene"]["last_trick"]["winner"], "N");
}

#[test]
fn a_tables_record_replays_its_finished_hands_and_no_other() {
    let node = Node::start();
    let players = node.api.table(Game::AlkortTraditional, 1);
    let last_hand = || {
        let record = players[0].get("/record").text;
        node.api.post(
            "/api/replays",
            json!({"record": record, "hand": players[0].record().played.hands().len().max(1)}),
        )
    };
    step(&players);
    last_hand().refused(404, "unknown-hand");
    finish(&players);
    let replay = last_hand().ok();
    let end = replay["steps"].as_array().unwrap().last().unwrap();
    assert_eq!(replay["sheet"].as_array().unwrap().len(), replay["hands"]);
    assert!(end["scene"]["winners"].is_array());

    let shown_to = |seat: Option<&str>| {
        let asked = json!({"record": players[0].get("/record").text, "hand": 1, "seat": seat});
        let steps = node.api.post("/api/replays", asked).ok()["steps"].take();
        let events = steps.as_array().unwrap().iter().flat_map(|step| step["events"].as_array().unwrap());
        events.filter(|event| event["type"] == "show" && event["card"].is_string()).count()
    };
    assert_eq!([shown_to(None), shown_to(Some("N"))], [0, 2]);
}

#[test]
fn a_review_is_polled_and_then_remembered_however_the_record_is_written() {
    let node = Node::start();
    let request = json!({"record": RECORD, "hand": 1, "seat": "E"});
    assert_eq!(
        node.api.post("/api/reviews", request.clone()).ok(),
        json!({"done": 0, "total": 1, "review": null})
    );
    let answer = reviewed(&node.api, &request);
    let (review, decision) = (&answer["review"], &answer["review"]["decisions"][0]);
    assert_eq!(json!([answer["done"], review["unit"], review["result"]]), json!([1, "tricks", null]));
    assert_eq!(json!([decision["move"], decision["best"], decision["mistake"]]), json!([2, "8D", true]));
    // Against open hands the king makes no difference: hindsight and judgement stay apart.
    assert_eq!([&decision["open_hands"]["played"], &decision["open_hands"]["best"]], [3, 3]);

    let retyped = RECORD.replace("Þóra", "Jón").replace("QC KD", "q♣, k♦");
    assert_eq!(
        node.api.post("/api/reviews", json!({"record": retyped, "hand": 1, "seat": "e"})).ok(),
        answer
    );
    assert_ne!(reviewed(&node.api, &json!({"record": RECORD, "hand": 1, "seat": "S"})), answer);
}

#[test]
fn a_bad_record_gets_the_error_that_check_gives() {
    let node = Node::start();
    let padded = |bytes: usize| format!("{RECORD}{}", "\n".repeat(bytes - RECORD.len()));
    for route in ["/api/replays", "/api/reviews"] {
        let ask =
            |record: &str, hand| node.api.post(route, json!({"record": record, "hand": hand, "seat": "E"}));
        let illegal = ask(&RECORD.replace("QC KD", "7C KD"), 1);
        assert_eq!(
            illegal.refused(422, "opening-seven"),
            json!({"hand": 1, "move": 1, "seat": "N", "card": "7C"})
        );
        assert_eq!(
            illegal.json()["error"]["message"],
            "hand 1, move 1: North cannot lead 7♣ before winning a trick"
        );
        ask(RECORD, 0).refused(404, "unknown-hand");
        ask(RECORD, 2).refused(404, "unknown-hand");
        ask(&padded(1 << 20), 1).ok();
        assert_eq!(ask(&padded((1 << 20) + 1), 1).refused(422, "too-large")["mebibytes"], 1);
        node.api.post(route, json!({"hand": 1})).refused(400, "malformed");
    }
    node.api
        .post("/api/reviews", json!({"record": RECORD, "hand": 1, "seat": "W"}))
        .refused(422, "no-such-seat");
}

#[test]
fn new_reviews_are_limited_for_each_address_and_polling_is_not() {
    let node = Node::with(&[]);
    // South has not moved yet, so each of these is new and takes no work.
    let ask = |rounds: u32| {
        let record =
            RECORD.replace("QC KD 8H", "").replace("[[hand]]", &format!("rules.rounds = {rounds}\n[[hand]]"));
        node.api.post("/api/reviews", json!({"record": record, "hand": 1, "seat": "S"}))
    };
    let (allowed, refusal) = (1..=100).map(ask).enumerate().find(|(_, answer)| answer.status != 200).unwrap();
    assert!(allowed >= 30);
    assert_eq!(refusal.refused(429, "too-many-reviews")["limit"], 15);
    ask(1).ok();
}

#[test]
fn so_many_reviews_may_wait() {
    let node = Node::start();
    // A whole hand takes far longer to review than to ask for.
    let mut played = RECORD.parse::<Record>().unwrap().played;
    while let Some(&choice) = played.legal_moves().first() {
        played.play(choice).unwrap();
    }
    let record = Record::new(played).to_string();
    let ask = |(rounds, seat): (u32, &str)| {
        let record = record.replace("rounds = 3", &format!("rounds = {rounds}"));
        node.api.post("/api/reviews", json!({"record": record, "hand": 1, "seat": seat}))
    };
    let topics = (1..=100).flat_map(|rounds| ["N", "E", "S"].map(|seat| (rounds, seat)));
    let (allowed, refusal) = topics.map(ask).enumerate().find(|(_, answer)| answer.status != 200).unwrap();
    assert!(allowed >= 100);
    assert_eq!(refusal.refused(429, "too-many-reviews")["limit"], 100);
    ask((1, "N")).ok();
}
