//! Tables on a device, through the calls that the page makes.

use alkort_device::{Device, HostInputs};
use serde_json::{Value, json};

struct Page {
    device: Device,
    log: Vec<Value>,
}

impl Page {
    fn try_call(&mut self, name: &str, args: Value) -> Result<Value, String> {
        let inputs = HostInputs {
            now: self.log.len() as i64,
            deal_key: [3; 32],
            bot_seed: 0,
            report_progress: &|_| (),
        };
        let answer = self.device.answer(serde_json::from_value(json!({name: args})).unwrap(), &inputs);
        answer.map(|answer| json!(answer)[name].take()).map_err(|refusal| refusal.code.to_string())
    }

    fn call(&mut self, name: &str, args: Value) -> Value {
        self.try_call(name, args).unwrap()
    }

    fn at(entry: impl FnOnce(&mut Page) -> Value) -> Page {
        let mut page = Page { device: Device::default(), log: Vec::new() };
        page.log = vec![entry(&mut page)];
        page.call("loadTable", json!({"id": "t", "log": page.log}));
        page
    }

    fn at_new_table(east: &str) -> Page {
        let seats = json!({"N": "human", "E": east, "S": "regular"});
        let table = json!({"game": "treikort", "rules": {"rounds": 1}, "name": "Þóra", "seats": seats});
        Page::at(|page| page.call("createTable", table)["entry"].take())
    }

    fn decide(&mut self, token: &str, request: Value) -> Result<Value, String> {
        self.try_call("decide", json!({"id": "t", "token": token, "request": request}))
    }

    /// The messages for the owner, a second person and a spectator.
    fn store(&mut self, decided: &Value) -> Value {
        self.log.push(decided["entry"].clone());
        self.call("apply", json!({"id": "t", "log": [decided["entry"]], "tokens": ["owner", "jon", null]}))
    }

    fn snapshot(&mut self, token: &str) -> Value {
        self.call("snapshot", json!({"id": "t", "token": token}))
    }

    /// A bot's move, or else the first legal one of the person on turn.
    fn next_move(&mut self) -> Option<Value> {
        let by_bot = self.call("decideForBot", json!({"id": "t"}));
        Some(by_bot).filter(|decided| !decided.is_null()).or_else(|| {
            ["owner", "jon"].into_iter().find_map(|token| {
                let seen = self.snapshot(token);
                let choice = seen["scene"]["legal"].get(0)?;
                self.decide(token, json!({"type": "move", "version": seen["version"], "move": choice})).ok()
            })
        })
    }

    fn play_until(&mut self, is_reached: impl Fn(&Value) -> bool) {
        while !is_reached(&self.snapshot("owner")) {
            let decided = self.next_move().unwrap();
            self.store(&decided);
        }
    }
}

#[test]
fn a_table_changes_only_when_the_stored_entry_is_applied() {
    let mut page = Page::at_new_table("regular");
    let before = page.snapshot("owner");
    let decided = page.next_move().unwrap();
    assert_eq!(page.snapshot("owner"), before);
    page.store(&decided);
    assert_eq!(page.snapshot("owner")["summary"], decided["listed"]["summary"]);
    assert_eq!(decided["listed"]["summary"]["version"], before["version"].as_u64().unwrap() + 1);
}

#[test]
fn two_people_play_a_match_and_each_gets_only_his_own_cards() {
    let mut page = Page::at_new_table("human");
    let joined = page.decide("jon", json!({"type": "join", "name": "Jón"})).unwrap();
    page.store(&joined);
    let mut last = Value::Null;
    while let Some(decided) = page.next_move() {
        last = page.store(&decided);
        let hands = ["owner", "jon"].map(|token| page.snapshot(token)["scene"]["hand"].take());
        let latest = |viewer: usize| last[viewer].as_array().unwrap().last().unwrap().to_string();
        for (holder, hand) in hands.iter().enumerate() {
            for card in hand.as_array().unwrap().iter().map(Value::to_string) {
                assert!((0..3).all(|viewer| latest(viewer).contains(&card) == (viewer == holder)), "{card}");
            }
        }
    }
    assert!(last[0][0]["room"]["over"] == true && last[1][0]["summary"]["outcome"].is_string());
    assert!(last[2][0].get("summary").is_none());
}

#[test]
fn help_and_taking_back_are_marked_in_the_log() {
    let mut page = Page::at_new_table("regular");
    let is_on_turn_with = |cards: usize| {
        move |seen: &Value| {
            seen["summary"]["your_turn"] == true && seen["scene"]["hand"].as_array().unwrap().len() == cards
        }
    };
    for (cards, request) in [(9, "take-help"), (5, "take-back")] {
        page.play_until(is_on_turn_with(cards));
        let version = page.snapshot("owner")["version"].take();
        let decided = page.decide("owner", json!({"type": request, "version": version})).unwrap();
        page.store(&decided);
    }
    page.play_until(|seen| seen["summary"]["finished_hands"] == 2);
    page.call("loadTable", json!({"id": "t", "log": page.log}));
    let counted = page.snapshot("owner")["room"]["counted_hands"].take();
    assert_eq!((&counted[0]["helped"], &counted[1]["helped"]), (&json!([1, 4, 5]), &json!([])));
}

#[test]
fn a_daily_hand_is_a_table_that_takes_only_moves_and_is_not_listed() {
    let mut plays = Value::Null;
    let mut page = Page::at(|page| {
        plays = json!([
            page.call("beginSet", json!({"game": "treikort", "day": 20_819, "today": 20_819}))["play"]
        ]);
        page.call("followSet", json!({"plays": plays, "logs": []}))["next"]["first_entry"].take()
    });
    page.play_until(|seen| seen["summary"]["your_turn"] == true);
    let version = page.snapshot("owner")["version"].take();
    for request in [
        json!({"type": "take-back", "version": version}),
        json!({"type": "configure", "settings": {"hints": true}}),
    ] {
        assert_eq!(page.decide("owner", request), Err("not-found".into()));
    }
    assert_eq!(page.try_call("hint", json!({"id": "t", "token": "owner"})), Err("hints-off".into()));
    assert_eq!(page.call("followSet", json!({"plays": plays, "logs": [[page.log]]}))["next"]["number"], 1);

    page.play_until(|seen| seen["room"]["over"] == true);
    assert_eq!(page.snapshot("owner")["room"]["counted_hands"], json!([]));
    assert_eq!(page.call("summarise", json!({"log": page.log}))["summary"], Value::Null);
    let standing = page.call("followSet", json!({"plays": plays, "logs": [[page.log]]}));
    assert_eq!((&standing["next"]["number"], standing["plays"].as_array().unwrap().len()), (&json!(2), 1));
}
