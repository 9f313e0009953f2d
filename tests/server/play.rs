use alkort_rules::{Game, Match, Record, Seat};
use serde_json::{Value, json};

use crate::client::{Client, finish, next_turn, seats, step};
use crate::node::Node;

/// The match at each version, from 0, given that nothing was taken back.
pub fn history(played: &Match) -> Vec<Match> {
    let states = played.hands().enumerate().flat_map(|(index, hand)| {
        (0..=hand.moves().len()).map(move |moves| played.rewound(index, moves).unwrap())
    });
    std::iter::once(Match::new(played.rules())).chain(states).collect()
}

pub fn case(name: &str) -> String {
    std::fs::read_to_string(format!("{}/crates/rules/tests/cases/{name}.toml", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

/// A practice table at which the person is on turn.
pub fn practise(api: &Client, played: &Match) -> Client {
    let mut seats = seats(played.rules().game(), 0, "regular");
    seats[played.turn().unwrap().to_string()] = json!("human");
    api.create(json!({"name": "", "seats": seats, "record": Record::new(played.clone()).to_string()}))
}

#[test]
fn people_play_every_rule_set_to_its_end_and_each_stream_tells_it_all() {
    let node = Node::start();
    for game in Game::ALL {
        let mut players = vec![node.api.host(game, game.seats().len())];
        let mut streams = [players[0].spectator().watch(), players[0].watch()];
        assert_eq!(players[0].look(), json!({"version": 0, "view": null}));
        for _ in 1..game.seats().len() {
            players.push(players[0].join(json!({"name": "Guest"})));
        }
        finish(&players);

        let played = players[0].spectator().record().played;
        let history = history(&played);
        for (player, &seat) in players.iter().zip(game.seats()) {
            assert_eq!(player.look(), json!({"version": history.len() - 1, "view": played.view(Some(seat))}));
        }
        for (stream, viewer) in streams.iter_mut().zip([None, Some(Seat::North)]) {
            stream.until_winners();
            check_frames(&stream.all("frame"), &history[1..], viewer);
            let first_frame =
                stream.heard.iter().position(|text| text.contains(r#""type":"frame""#)).unwrap();
            assert!(stream.heard[first_frame - 1].contains(r#""started":true"#));
        }
        let sheet = players[0].stream(None).read()["sheet"].clone();
        let rows =
            streams[0].all("frame").into_iter().map(|message| message["frame"]["ended"]["row"].clone());
        assert_eq!(sheet, rows.filter(Value::is_object).collect::<Value>());
    }
}

fn check_frames(messages: &[Value], history: &[Match], viewer: Option<Seat>) {
    assert_eq!(messages.len(), history.len());
    let mut events = Vec::new();
    for (index, (message, played)) in messages.iter().zip(history).enumerate() {
        let (frame, scene, hand) = (&message["frame"], &message["frame"]["scene"], played.current().unwrap());
        assert_eq!(
            (&frame["version"], &frame["dealt"]),
            (&json!(index + 1), &json!(hand.moves().is_empty()))
        );
        if hand.moves().is_empty() {
            events.clear();
        }
        events.extend(frame["events"].as_array().unwrap().clone());
        assert_eq!(json!(events), json!(hand.events_seen_by(viewer)));
        assert_eq!(scene["hand_number"], played.hands().len());
        assert_eq!(scene["phase"], json!(hand.phase()));
        assert_eq!(frame["ended"]["row"]["points"], json!(hand.points()));
        for &seat in played.rules().game().seats() {
            assert_eq!(scene["held"][seat.to_string()], hand.held(seat).len());
            if let Some(cards) = frame["ended"]["cards"][seat.to_string()].as_array() {
                assert_eq!(cards.len(), played.rules().game().tricks());
            }
        }
    }
}

#[test]
fn every_level_plays_a_match_with_a_person() {
    let node = Node::start();
    for level in node.api.get("/api/games").ok()["levels"].as_array().unwrap() {
        let seats = json!({"N": level, "S": "human"});
        let person = node
            .api
            .create(json!({"game": "alkort-two", "rules": {"target": 1}, "name": "", "seats": seats}));
        finish(std::slice::from_ref(&person));
        assert!(person.record().played.winners().is_some());
    }
    assert_eq!(node.log(), "");
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    let node = Node::start();
    let waiting = node.api.host(Game::Treikort, 2);
    waiting.post("/moves", json!({"version": 0, "move": "KD"})).refused(422, "not-started");

    let players = node.api.table(Game::Treikort, 3);
    let (mover, seen) = next_turn(&players).unwrap();
    let other = players.iter().find(|player| player.token != mover.token).unwrap();
    let (version, foreign) = (&seen["version"], &other.look()["view"]["hand"][0]);
    let not_held =
        mover.post("/moves", json!({"version": version, "move": foreign})).refused(422, "not-held");
    assert_eq!(not_held, json!({"seat": seen["view"]["seat"], "card": foreign}));
    other.post("/moves", json!({"version": version, "move": foreign})).refused(422, "out-of-turn");
    other.post("/moves", json!({"version": 7, "move": foreign})).refused(409, "stale-version");
    mover.post("/moves", json!({"version": version, "move": "pass"})).refused(422, "must-play");
    mover.post("/moves", json!({"version": version, "move": "ZZ"})).refused(422, "not-a-move");
    mover.post("/moves", json!({"move": "KD"})).refused(400, "malformed");
    mover.spectator().play(&seen).refused(401, "bad-token");
    waiting.at(&json!(mover.id)).play(&seen).refused(401, "bad-token");
    waiting.at(&json!(mover.id)).get("").refused(401, "bad-token");
    mover.at(&json!("0".repeat(24))).play(&seen).refused(404, "unknown-table");

    other.post("/chat", json!({"text": "Chat makes no move stale"})).ok();
    assert_eq!(mover.look(), seen);
    let lower_case = seen["view"]["legal"][0].as_str().unwrap().to_lowercase();
    mover.post("/moves", json!({"version": version, "move": lower_case})).ok();
    mover.play(&seen).refused(409, "stale-version");
}

#[test]
fn the_only_human_takes_moves_back_and_that_survives_a_crash() {
    let mut node = Node::start();
    let person = node.api.table(Game::Alkort, 1);
    let take_back = |seen: &Value| person[0].post("/take-back", json!({"version": seen["version"]}));
    let (_, first) = next_turn(&person).unwrap();
    take_back(&first).refused(422, "nothing-to-take-back");
    step(&person);
    let (_, second) = next_turn(&person).unwrap();
    step(&person);
    let (_, third) = next_turn(&person).unwrap();

    let mut stream = person[0].watch();
    let back = take_back(&third).ok();
    assert_eq!(back, json!({"version": third["version"].as_u64().unwrap() + 1, "view": second["view"]}));
    assert_eq!(stream.next("snapshot")["events"], second["view"]["events"]);
    take_back(&third).refused(409, "stale-version");
    let back = take_back(&back).ok();
    assert_eq!(back["view"], first["view"]);
    node.restart();
    assert_eq!(person[0].via(&node).look(), back);

    let pair = node.api.table(Game::AlkortTwo, 2);
    let seen = step(&pair).unwrap();
    assert_eq!(pair[0].room()["can_take_back"], false);
    pair[0].post("/take-back", json!({"version": seen["version"]})).refused(422, "cannot-take-back");
}

#[test]
fn a_practice_table_goes_on_from_a_record() {
    let (node, record) = (Node::start(), case("legal/treikort-match-1"));
    let then = record.parse::<Record>().unwrap().played.rewound(1, 4).unwrap();
    let mut request = json!({"name": "", "seats": seats(Game::Treikort, 0, "regular"), "record": record, "from": {"hand": 2, "moves": 4}});
    request["seats"][then.turn().unwrap().to_string()] = json!("human");
    let person = node.api.create(request.clone());
    assert_eq!(person.look()["view"], json!(then.view(then.turn())));
    assert_eq!(person.room()["practice"], true);
    person.post("/join", json!({"name": "Guest"})).refused(409, "practice-table");

    let with = |key: &str, value: Value| {
        let mut request = request.clone();
        request[key] = value;
        node.api.post("/api/tables", request)
    };
    with("from", json!({"hand": 2, "moves": 99})).refused(422, "unknown-position");
    with("from", json!({"hand": 0, "moves": 0})).refused(422, "unknown-position");
    with("seats", seats(Game::Treikort, 2, "regular")).refused(422, "bad-seats");
    with("game", json!("alkort")).refused(400, "malformed");
    let place = with("record", json!(case("illegal/treikort-opening-seven"))).refused(422, "opening-seven");
    assert!(place["hand"].is_u64() && place["move"] == 1);
}

#[test]
fn a_rematch_is_one_new_table_for_the_same_tokens() {
    let node = Node::start();
    let players = node.api.table(Game::AlkortTwo, 2);
    players[0].ask("/rematch").refused(409, "match-not-over");
    finish(&players);
    let mut stream = players[1].watch();
    let ids = std::thread::scope(|scope| {
        [0, 1]
            .map(|index| &players[index])
            .map(|player| scope.spawn(|| player.ask("/rematch").ok()))
            .map(|asked| asked.join().unwrap())
    });
    assert_eq!(ids[0], ids[1]);
    stream.until(|message| message["room"]["rematch"] == ids[0]["id"]);
    let again: Vec<Client> = players.iter().map(|player| player.at(&ids[0]["id"])).collect();
    assert_eq!((&again[1].room()["you"], &again[1].look()["version"]), (&json!("S"), &json!(1)));
    assert_eq!(again[0].room()["setup"], players[0].room()["setup"]);
    assert_eq!(step(&again).unwrap()["version"], 2);
}
