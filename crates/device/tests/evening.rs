//! An evening that a device keeps by itself.

use std::collections::BTreeMap;

use alkort_device::kept::{Kept, packed};
use alkort_device::{ExtraCall, HostInputs};
use alkort_table::{Entry, Refusal};
use serde_json::{Value, json};

const ID: &str = "evening-a";

fn call(name: &str, args: Value) -> Result<Value, Refusal> {
    let inputs = HostInputs { now: 1, deal_key: [0; 32], bot_seed: 0, report_progress: &|_| () };
    let call: ExtraCall = serde_json::from_value(json!({name: args})).unwrap();
    Ok(json!(call.answer(&inputs)?)[name].take())
}

fn after(log: &[Entry], request: Value) -> Vec<Entry> {
    let entry = call("decideEvening", json!({"log": log, "request": request})).unwrap();
    [log, &[serde_json::from_value(entry).unwrap()]].concat()
}

fn view(log: &[Entry]) -> Result<Value, Refusal> {
    call("eveningView", json!({"id": ID, "log": log, "history": true}))
}

fn seated() -> Vec<Entry> {
    let plan = json!({"game": "alkort-two", "title": "Jól", "rounds": 1, "hands": 1, "real_tables": 100});
    let first = serde_json::from_value(call("createEvening", plan).unwrap()).unwrap();
    let add = |log: Vec<Entry>, name| after(&log, json!({"type": "add-guest", "name": name}));
    after(&["A", "B", "C"].into_iter().fold(vec![first], add), json!({"type": "start-round", "round": 1}))
}

fn won_by(winner: &str) -> Vec<Entry> {
    let hands = json!([{"winner": winner}]);
    after(
        &seated(),
        json!({"type": "score", "round": 1, "table": 1, "revision": 0, "first_dealer": "N", "hands": hands}),
    )
}

#[test]
fn one_entry_holds_a_request_and_all_that_follows_from_it() {
    assert_eq!(view(&seated()).unwrap()["rounds"][0]["phase"], "playing");
    let over = view(&won_by("N")).unwrap();
    assert_eq!((&over["over"], &over["standings"][2]["points"]), (&json!(true), &json!(0.5)));
}

#[test]
fn a_table_on_phones_is_refused() {
    assert!(call("createEvening", json!({"game": "alkort", "rounds": 1, "hands": 1})).is_err());
    assert!(
        call("decideEvening", json!({"log": seated(), "request": {"type": "replan", "real_tables": 1}}))
            .is_err()
    );
}

#[test]
fn a_damaged_evening_still_gives_its_standings() {
    let (mut log, csv) =
        (won_by("N"), |log: &[Entry]| call("eveningCsv", json!({"log": log, "separator": "comma"})));
    log.last_mut().unwrap().changes = "nonsense".to_owned();
    assert_eq!(view(&log).unwrap_err().args["damaged"], true);
    assert_eq!(csv(&log).unwrap(), csv(&seated()).unwrap());
}

#[test]
fn an_import_plays_an_evening_on_or_keeps_both_forms() {
    let kept = |log: Vec<Entry>| Kept { logs: BTreeMap::from([(ID.to_owned(), log)]), ..Kept::default() };
    let exported = |log: Vec<Entry>| kept(Vec::from_iter(packed(&log)));

    let longer = kept(seated()).additions_from(exported(won_by("N"))).unwrap();
    assert_eq!(view(&longer.logs[ID]), view(&won_by("N")));
    assert!(longer.matches.is_empty() && longer.evenings.is_empty());
    assert_eq!(kept(won_by("N")).additions_from(exported(seated())).unwrap(), Kept::default());

    let both = kept(won_by("N")).additions_from(exported(won_by("S"))).unwrap();
    let (id, log) = both.logs.first_key_value().unwrap();
    assert_ne!(id, ID);
    assert_eq!(view(log), view(&won_by("S")));
    assert_eq!(both.evenings[id].joined.as_ref().unwrap().title, "Jól");
}
