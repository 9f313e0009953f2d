use alkort_rules::{Game, Seat::*};
use alkort_table::*;
use serde_json::{Value, json};

use crate::host::*;

fn listed(game: Game, humans: usize) -> Host {
    let mut host = Host::new(game, humans);
    host.connect("host");
    host.configure("host", json!({"listed": true})).unwrap();
    host
}

fn listing(host: &Host) -> Value {
    json!(Listing::of(&host.table, &host.presence, host.now))
}

#[test]
fn a_listed_table_starts_at_once_and_a_newcomer_sits_down_at_the_next_deal() {
    for game in Game::ALL {
        let mut host = listed(game, game.seats().len());
        let shown = listing(&host);
        assert_eq!([&shown["hand"], &shown["free"]], [1, game.seats().len() - 1]);
        assert_eq!(shown["people"], json!(["Þóra"]));

        host.join("guest", None).unwrap();
        assert_eq!(host.snapshot(Some("guest"))["scene"]["hand"], json!([]));
        host.step_until(|table| table.played.finished_hands() == 1);
        assert!(host.table.is_over() || host.table.playing_seat(&Key::of("guest")).is_some());
    }
}

#[test]
fn a_table_is_shown_only_with_a_person_present_and_a_seat_to_be_had() {
    let mut host = Host::new(Game::Alkort, 1);
    host.connect("host");
    assert!(listing(&host).is_null());
    host.configure("host", json!({"listed": true})).unwrap();
    host.ask("robot", Request::Join { name: "Robbi".to_owned(), seat: None, bot: true }).unwrap();
    host.connect("robot");
    assert_eq!([&listing(&host)["people"], &listing(&host)["free"]], [&json!(["Þóra"]), &json!(2)]);

    host.disconnect("host");
    assert!(listing(&host).is_null());
    host.presence.note_request(&host.table, &Key::of("host"), host.now);
    assert!(listing(&host).is_object());
    host.now += MINUTE;
    assert!(listing(&host).is_null());

    host.ask("robot", Request::StandIn { seat: North }).unwrap();
    host.connect("host");
    assert!(listing(&host).is_null());
    host.ask("host", Request::Reclaim).unwrap();
    host.join("third", None).unwrap();
    assert!(listing(&host).is_object());
    host.join("fourth", None).unwrap();
    assert!(listing(&host).is_null());
    assert_eq!(host.join("fifth", None), refused("table-full"));
}

#[test]
fn a_finished_match_leaves_the_list_and_its_rematch_is_on_it() {
    let mut host = listed(Game::Treikort, 1);
    host.step_until(Table::is_over);
    assert!(listing(&host).is_null());
    let start = rematch_start(&host.table, &Key::of("host")).unwrap();
    host.keep(Update::first("next", start, 0, &deals).unwrap());
    assert_eq!(listing(&host)["id"], "next");
    assert_eq!(host.say("host", "Halló"), refused("chat-off"));
}

#[test]
fn only_the_host_unlists_and_turns_the_chat_on() {
    let mut host = listed(Game::Alkort, 1);
    host.join("guest", None).unwrap();
    assert_eq!(host.say("guest", "Halló"), refused("chat-off"));
    assert_eq!(host.configure("guest", json!({"chat": true})), refused("not-host"));
    assert_eq!(host.configure("guest", json!({"listed": false})), refused("not-host"));
    host.configure("host", json!({"chat": true})).unwrap();
    assert_eq!(host.configure("host", json!({"listed": true})), Ok(false));
    assert_eq!(host.say("guest", "Halló"), Ok(true));

    host.configure("host", json!({"listed": false})).unwrap();
    assert!(listing(&host).is_null());
    host.configure("host", json!({"listed": true, "chat": true})).unwrap();
    assert_eq!(host.say("guest", "Aftur"), Ok(true));
}

#[test]
fn strangers_get_neither_the_earlier_chat_nor_the_way_to_earlier_matches() {
    let mut host = Host::new(Game::AlkortTwo, 1);
    host.step_until(Table::is_over);
    let start = rematch_start(&host.table, &Key::of("host")).unwrap();
    host.keep(Update::first("next", start, 0, &deals).unwrap());
    host.say("host", "Between us").unwrap();
    assert_eq!(host.room("stranger")["follows"], json!(["id"]));

    host.configure("host", json!({"listed": true})).unwrap();
    host.configure("host", json!({"listed": false})).unwrap();
    host.join("stranger", Some(South)).unwrap();
    let seen = host.snapshot(Some("stranger"));
    assert_eq!([&seen["chat"], &seen["room"]["follows"]], [&json!([]); 2]);
}

#[test]
fn a_stranger_cannot_give_away_the_seat_of_someone_who_has_stepped_out() {
    let mut host = listed(Game::Alkort, 1);
    host.join("stranger", None).unwrap();
    host.disconnect("host");
    host.apply("accomplice", North).unwrap();
    assert_eq!(host.answer("stranger", true), refused("not-host"));
    host.answer("host", false).unwrap();

    host.apply("new phone", East).unwrap();
    assert_eq!(host.answer("host", true), Ok(true));
}
