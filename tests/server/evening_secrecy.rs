//! With the same cards at every table, a deal is shown only to those who play it, until the round is over.

use alkort_rules::{CardSet, Game, Seat};
use serde_json::{Value, json};

use crate::client::{Client, Stream};
use crate::evening_client::{Attendee, play_hands};
use crate::leak_search::{cards_in, leaks};
use crate::node::{Node, eventually};
use crate::play::history;

/// Everything that a client can get from a table.
fn probe(client: &Client, version: &Value) -> Vec<String> {
    let mut sent: Vec<String> =
        ["", "/room", "/record", "/hands/1", "/hands/2", "/hands/3", "/hint", "/invitation"]
            .map(|path| client.get(path).text)
            .into();
    for (path, body) in [
        ("/join", json!({"name": "Spy", "seat": "N"})),
        ("/applications", json!({"name": "Spy", "seat": "N", "token": "f".repeat(32)})),
        ("/seat", json!({"seat": "S"})),
        ("/take-back", json!({"version": version})),
        ("/rematch", json!({})),
    ] {
        let answer = client.post(path, body);
        assert!(answer.status >= 400, "{path}: {}", answer.text);
        sent.push(answer.text);
    }
    for after in [None, Some(1)] {
        let mut stream = client.stream(after);
        // The room as it is now comes last.
        let now = client.spectator().watch().last_seq();
        stream.until(|message| message["type"] == "closed" || message["seq"].as_u64() >= now);
        sent.append(&mut stream.heard);
    }
    sent
}

/// The cards that a text names, apart from those of the ranking.
fn cards_named(text: &str) -> CardSet {
    let Ok(mut message) = serde_json::from_str::<Value>(text) else { return cards_in(text) };
    for ladder in ["/room/setup/ladder", "/setup/ladder", "/score/setup/ladder"] {
        message.pointer_mut(ladder).map(Value::take);
    }
    cards_in(&message.to_string())
}

fn until_over(stream: &mut Stream) {
    stream.until(|message| message["room"]["over"] == true);
}

#[test]
fn nobody_else_is_sent_a_card_of_a_table_that_has_run_ahead() {
    let node = Node::start();
    for game in Game::ALL {
        let plan = json!({"game": game, "rounds": 1, "hands": 3, "same_cards": true});
        let organiser = Attendee::organise(&node, plan);
        let guests = organiser.guests(2 * game.seats().len());
        let [fast, slow] = <[Vec<Client>; 2]>::try_from(organiser.start(1)).ok().unwrap();
        let at_fast = |token: &Option<String>| {
            let mut client = fast[0].clone();
            client.token.clone_from(token);
            client
        };
        let outsiders = [&None, &organiser.api.token, &slow[0].token].map(at_fast);
        let (mut watching, mut sent) = (outsiders[0].watch(), Vec::new());
        for hands in 1..=3 {
            play_hands(&fast, hands);
            sent.extend(outsiders.iter().flat_map(|client| probe(client, &fast[0].look()["version"])));
        }
        until_over(&mut watching);
        eventually(|| (organiser.look()["rounds"][0]["tables"][0]["finished"] == true).then_some(()));
        for attendee in [&organiser, &organiser.with_token(None), &guests[0]] {
            sent.extend(
                ["", "/brief", "/rounds/1/tables/1", "/standings.csv"]
                    .map(|path| attendee.send("GET", path).text),
            );
        }
        for text in sent.iter().chain(&watching.heard) {
            assert_eq!(cards_named(text), CardSet::EMPTY, "{text}");
            assert!(!text.contains("shared_deals"), "{text}");
        }
        let own = probe(&fast[0], &json!(0));
        assert!(
            own.iter().any(|text| !cards_named(text).is_empty()),
            "the search must find a player's own cards"
        );

        play_hands(&slow, 3);
        organiser.until_phase("over");
        let first_deal = |client: &Client| client.spectator().record().played.hand(0).unwrap().deal().clone();
        assert_eq!(first_deal(&fast[0]), first_deal(&slow[0]));
    }
    assert_eq!(node.log(), "");
}

#[test]
fn a_new_device_in_a_seat_is_sent_nothing_of_the_deals_before_it() {
    let node = Node::start();
    let organiser =
        Attendee::organise(&node, json!({"game": "treikort", "rounds": 1, "hands": 3, "same_cards": true}));
    organiser.guests(6);
    let [mut fast, slow] = <[Vec<Client>; 2]>::try_from(organiser.start(1)).ok().unwrap();
    play_hands(&fast, 1);

    let (old, device) = (fast.remove(0), organiser.device(99));
    let guest = usize::from_str_radix(old.token.as_ref().unwrap(), 16).unwrap();
    let number = device.ask(json!({"type": "claim", "guest": guest})).ok()["claims"][0]["number"].take();
    organiser.ask(json!({"type": "answer-claim", "number": number, "grant": true})).ok();
    let mut new = old.clone();
    new.token = device.api.token;
    eventually(|| (new.get("").status == 200).then_some(()));
    old.get("").refused(401, "bad-token");
    for text in probe(&new, &json!(0)) {
        assert_eq!(cards_named(&text), CardSet::EMPTY, "{text}");
    }

    play_hands(&fast, 2);
    let (version, room) = (new.look()["version"].take(), new.room());
    let sent = probe(&new, &version);
    fast.push(new);
    play_hands(&fast, 3);
    play_hands(&slow, 3);
    organiser.until_phase("over");

    // All that he was sent must fit what his seat had seen of the third hand.
    let now = history(&fast[0].record().played).swap_remove(version.as_u64().unwrap() as usize);
    let seat: Option<Seat> = serde_json::from_value(room["you"].clone()).unwrap();
    for text in &sent {
        let message: Value = serde_json::from_str(text).expect("the record is refused");
        assert!(message["view"]["previous"].is_null() && message["frame"]["ended"].is_null(), "{text}");
        assert_eq!(leaks(text, &now, seat, &room["setup"]["ladder"]), CardSet::EMPTY, "{text}");
    }
    assert!(sent.iter().any(|text| !cards_named(text).is_empty()));
}
