use alkort_table::Key;
use serde_json::json;

use crate::host::{Host, ORGANISER, refused, token};

fn playing(guests: usize) -> (Host, String) {
    let mut host = Host::new(json!({"game": "alkort", "rounds": 2, "hands": 3}), guests);
    host.organise(json!({"type": "start-round", "round": 1}));
    let id = host.ids_in_play().remove(0);
    (host, id)
}

#[test]
fn everyone_has_a_name_of_his_own_and_one_place() {
    let mut host = Host::new(json!({"game": "alkort", "rounds": 1, "hands": 1}), 0);
    let join = |name| json!({"type": "join", "name": name});
    assert_eq!(host.ask("a", join(" \u{200b}")), refused("name-empty"));
    assert_eq!(host.ask("a", join("Þóra")), Ok(true));
    assert_eq!(host.ask("a", join("Again")), Ok(false));
    assert_eq!(host.ask("b", join("þóra")), Ok(true));
    assert_eq!(host.view("b")["guests"][1]["name"], "þóra 2");
    assert_eq!(host.view("b")["you"], 1);
}

#[test]
fn the_201st_player_is_refused_until_someone_leaves() {
    let mut host = Host::new(json!({"game": "alkort", "rounds": 1, "hands": 1}), 200);
    assert_eq!(host.join(200), refused("evening-full"));
    host.organise(json!({"type": "attend", "guest": 0, "present": false}));
    assert_eq!(host.join(200), Ok(true));
    assert_eq!(
        host.ask(&token(0), json!({"type": "attend", "guest": 0, "present": true})),
        refused("evening-full")
    );
}

#[test]
fn only_the_organiser_organises() {
    let (mut host, _) = playing(4);
    for request in [
        json!({"type": "add-guest", "name": "Amma"}),
        json!({"type": "attend", "guest": 1, "present": false}),
        json!({"type": "answer-claim", "number": 1, "grant": true}),
        json!({"type": "pair", "guest": 0, "partner": 1}),
        json!({"type": "stand-in", "guest": 1}),
        json!({"type": "rename", "guest": 0, "name": "King"}),
        json!({"type": "remove", "guest": 1}),
        json!({"type": "rest", "guest": 1, "rests": true}),
        json!({"type": "door", "open": false}),
        json!({"type": "replan", "rounds": 9}),
        json!({"type": "start-round", "round": 2}),
        json!({"type": "end-round", "round": 1}),
    ] {
        assert_eq!(host.ask(&token(0), request), refused("not-organiser"));
    }
}

#[test]
fn a_bot_finishes_for_someone_who_leaves_and_a_latecomer_plays_the_next_round() {
    let (mut host, id) = playing(4);
    host.join(4).unwrap();
    host.ask(&token(0), json!({"type": "attend", "guest": 0, "present": false})).unwrap();
    host.organise(json!({"type": "stand-in", "guest": 1}));
    let table = &host.tables[&id];
    assert!(table.seat_of(&Key::of(&token(0))).is_err());
    assert!(table.has_stand_in(table.seat_of(&Key::of(&token(1))).unwrap()));
    assert!(!table.awaits(&Key::of(&token(1))), "a phone that only reconnects leaves the stand-in there");

    host.play(&id, 3);
    host.do_duties();
    assert_eq!(host.standing(0)["hands"], 3);
    let mut seated = host.seat_only(2).remove(0);
    seated.sort_unstable();
    assert_eq!(seated, [Some(1), Some(2), Some(3), Some(4)]);
}

#[test]
fn a_new_device_gets_the_place_from_the_next_deal_once_the_organiser_agrees() {
    let (mut host, id) = playing(4);
    host.ask("new phone", json!({"type": "claim", "guest": 2})).unwrap();
    let number = host.view("new phone")["claims"][0]["number"].clone();
    assert_eq!(host.view("stranger")["claims"], json!([]));
    assert!(host.view("new phone")["you"].is_null());

    host.organise(json!({"type": "answer-claim", "number": number, "grant": true}));
    assert_eq!(
        host.ask(ORGANISER, json!({"type": "answer-claim", "number": number, "grant": true})),
        Ok(false)
    );
    assert_eq!((&host.view("new phone")["you"], &host.view(&token(2))["you"]), (&json!(2), &json!(null)));
    assert!(host.tables[&id].seat_of(&Key::of(&token(2))).is_err());
    assert!(host.tables[&id].playing_seat(&Key::of("new phone")).is_none());
    host.play(&id, 1);
    assert!(host.tables[&id].playing_seat(&Key::of("new phone")).is_some());
}

#[test]
fn a_name_that_is_on_the_list_is_not_added_by_accident() {
    let mut host = Host::new(json!({"game": "alkort", "rounds": 1, "hands": 1}), 0);
    let gunna = json!({"type": "add-guest", "name": "Gunna"});
    assert_eq!(host.ask(ORGANISER, gunna.clone()), Ok(true));
    assert_eq!(host.ask(ORGANISER, gunna), refused("name-taken"));
    assert_eq!(
        host.ask("a", json!({"type": "join", "name": " gunna", "namesake": false})),
        refused("name-taken")
    );
    assert_eq!(host.view("")["guests"].as_array().unwrap().len(), 1);
}

#[test]
fn a_namesake_can_still_ask_for_his_own_place_and_a_request_can_be_withdrawn() {
    let mut host = Host::new(json!({"game": "alkort", "rounds": 1, "hands": 1}), 1);
    host.ask("new phone", json!({"type": "join", "name": token(0)})).unwrap();
    let (claim, withdraw) = (json!({"type": "claim", "guest": 0}), json!({"type": "withdraw-claim"}));
    let grant = |host: &Host| json!({"type": "answer-claim", "number": host.brief(ORGANISER)["claims"][0]["number"], "grant": true});
    host.ask("new phone", claim.clone()).unwrap();
    let too_late = grant(&host);
    assert_eq!(host.ask("stranger", withdraw.clone()), Ok(false));
    assert_eq!(host.ask("new phone", withdraw), Ok(true));
    assert_eq!(host.ask(ORGANISER, too_late), Ok(false));

    host.ask("new phone", claim).unwrap();
    host.organise(grant(&host));
    assert_eq!(host.view("new phone")["you"], 0);
    assert!(host.standing(1).is_null());
}

#[test]
fn the_organiser_renames_removes_and_closes_the_door() {
    let (mut host, id) = playing(4);
    let rename = |name| json!({"type": "rename", "guest": 0, "name": name});
    assert_eq!(host.ask(ORGANISER, rename("Guest 1")), refused("name-taken"));
    host.organise(rename("Þóra"));
    assert_eq!(host.brief(&token(0))["names"]["0"], "Þóra");

    host.organise(json!({"type": "remove", "guest": 1}));
    assert!(host.tables[&id].seat_of(&Key::of(&token(1))).is_err());
    assert_eq!(host.brief(&token(1))["removed"], true);
    assert_eq!(host.join(1), refused("guest-removed"));
    assert_eq!(host.ask("other phone", json!({"type": "claim", "guest": 1})), refused("not-found"));
    host.play(&id, 3);
    host.do_duties();
    assert!(host.standing(1).is_null() && !host.view("").to_string().contains(&token(1)));

    host.organise(json!({"type": "door", "open": false}));
    assert_eq!(host.join(4), refused("door-closed"));
    assert_eq!(host.ask("lost phone", json!({"type": "claim", "guest": 2})), Ok(true));
    host.organise(json!({"type": "door", "open": true}));
    assert_eq!(host.join(4), Ok(true));
}

#[test]
fn a_guest_is_told_what_is_true_of_him() {
    let (mut host, _) = playing(2);
    let situation = |host: &Host, guest| host.brief(&token(guest))["you"]["situation"].take();
    host.join(2).unwrap();
    host.organise(json!({"type": "rest", "guest": 1, "rests": true}));
    assert_eq!([1, 2].map(|guest| situation(&host, guest)), ["playing", "late"]);
    host.organise(json!({"type": "end-round", "round": 1}));
    host.organise(json!({"type": "start-round", "round": 2}));
    host.join(3).unwrap();
    assert_eq!([1, 2, 3].map(|guest| situation(&host, guest)), ["resting", "playing", "too-late"]);
}
