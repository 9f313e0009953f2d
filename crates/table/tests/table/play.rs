use alkort_bots::Level;
use alkort_rules::{Game, Move, Seat};
use alkort_table::*;
use serde_json::{Value, json};

use crate::host::*;

#[test]
fn a_stored_log_gives_back_the_table_that_was_played_in_every_game() {
    for game in Game::ALL {
        let mut host = Host::new(game, 1);
        host.step_until(|table| table.played.winners().is_some());
        let mut rebuilt = Table::blank("id");
        replay(&mut rebuilt, &host.log, |_, _| ()).unwrap();
        assert_eq!(rebuilt.played, host.table.played);
        assert_eq!(snapshot_of(&rebuilt, Some("host")), host.snapshot(Some("host")));
    }
}

#[test]
fn a_log_with_a_gap_or_a_damaged_entry_is_corrupt() {
    let mut host = Host::new(Game::Treikort, 1);
    (0..3).for_each(|_| host.step());
    let gap = [&host.log[..1], &host.log[2..]].concat();
    assert_eq!(replay(&mut Table::blank("id"), &gap, |_, _| ()).unwrap_err().seq, 2);
    host.log[2].changes = r#"[{"type": "moved", "move": "pass"}]"#.to_owned();
    let corrupt = replay(&mut Table::blank("id"), &host.log, |_, _| ()).unwrap_err();
    assert_eq!(corrupt.to_string(), "change 3 of table id cannot be applied");
}

#[test]
fn the_last_move_of_a_hand_and_the_next_deal_are_one_entry() {
    let mut host = Host::new(Game::Treikort, 1);
    host.step_until(|table| table.played.finished_hands() == 1);
    let changes: Value = serde_json::from_str(&host.log.last().unwrap().changes).unwrap();
    assert_eq!((&changes[0]["type"], &changes[1]["type"]), (&json!("moved"), &json!("dealt")));
}

#[test]
fn a_move_must_be_the_askers_own_legal_and_fresh() {
    let mut host = Host::new(Game::AlkortTwo, 2);
    assert_eq!(host.ask("host", Request::Move { version: 0, choice: Move::Pass }), refused("not-started"));
    host.join("guest", None).unwrap();
    let (mover, other) = if north_is_on_turn(&host.table) { ("host", "guest") } else { ("guest", "host") };
    let request = Request::Move { version: 1, choice: host.table.played.legal_moves()[0] };
    assert_eq!(host.ask("stranger", request.clone()), refused("bad-token"));
    assert_eq!(host.ask(other, request.clone()), refused("out-of-turn"));
    assert_eq!(host.ask(mover, Request::Move { version: 1, choice: Move::Pass }), refused("must-play"));
    assert_eq!(host.ask(mover, request.clone()), Ok(true));
    assert_eq!(host.ask(mover, request), refused("stale-version"));
}

#[test]
fn a_bot_that_answers_late_does_nothing() {
    let mut host = Host::new(Game::Treikort, 1);
    host.step_until(north_is_on_turn);
    let (version, choice) = (host.table.version, host.table.played.legal_moves()[0]);
    assert_eq!(host.ask("", Request::BotMove { version, choice }), Ok(false));
    host.step_until(|table| !north_is_on_turn(table));
    assert_eq!(host.ask("", Request::BotMove { version, choice }), Ok(false));
}

#[test]
fn a_latecomer_sees_no_cards_until_the_next_deal() {
    let mut host = Host::new(Game::Treikort, 1);
    assert_eq!(host.join("guest", None), refused("table-full"));
    assert_eq!(host.join("guest", Some(Seat::North)), refused("seat-taken"));
    host.join("guest", Some(Seat::East)).unwrap();
    assert_eq!(host.snapshot(Some("guest"))["scene"], host.snapshot(None)["scene"]);
    host.step_until(|table| table.played.finished_hands() == 1);
    assert_eq!(host.snapshot(Some("guest"))["scene"]["hand"].as_array().unwrap().len(), 9);
}

#[test]
fn a_live_frame_has_no_move_and_no_other_seats_cards() {
    let mut host = Host::new(Game::Treikort, 1);
    host.step_until(|table| table.played.winners().is_some());
    let mut frames = 0;
    replay(&mut Table::blank("id"), &host.log, |table, effect| {
        let viewpoint = Viewpoint { table, attendance: Default::default(), key: None };
        if let Some(Live::Frame { frame, .. }) = viewpoint.message(effect) {
            assert!(frame.choice.is_none() && frame.cards.is_empty() && frame.scene.hand.is_empty());
            frames += 1;
        }
    })
    .unwrap();
    assert_eq!(frames, host.table.version);
}

#[test]
fn a_stand_in_needs_an_absence_and_an_audience() {
    let mut host = Host::new(Game::AlkortTwo, 2);
    host.join("guest", None).unwrap();
    let seat = host.table.played.turn().unwrap();
    let (absent, present) = if seat == Seat::North { ("host", "guest") } else { ("guest", "host") };
    host.now = MINUTE - 1;
    assert_eq!(host.ask(present, Request::StandIn { seat }), refused("not-away"));
    assert_eq!(host.presence.next_change_at(&host.table, host.now), Some(MINUTE));
    host.now = MINUTE;
    assert_eq!(host.ask(present, Request::StandIn { seat }), Ok(true));
    assert!(host.bot_turn().is_none());
    host.presence.connect(&Key::of(present), host.now);
    assert_eq!(host.bot_turn().unwrap().view.seat, Some(seat));
    assert_eq!(host.ask(absent, Request::Reclaim), Ok(true));
    assert!(host.bot_turn().is_none());
}

#[test]
fn the_sheet_names_a_stand_in_only_for_the_hands_in_which_it_moved() {
    let mut host = Host::new(Game::Treikort, 2);
    host.join("guest", None).unwrap();
    host.connect("guest");
    host.now = MINUTE;
    host.ask("guest", Request::StandIn { seat: Seat::North }).unwrap();
    host.step_until(|table| table.played.finished_hands() == 1);
    host.ask("host", Request::Reclaim).unwrap();
    host.step_until(|table| table.played.finished_hands() == 2);
    let sheet = &host.snapshot(Some("host"))["sheet"];
    assert_eq!((&sheet[0]["stand_ins"], sheet[1].get("stand_ins")), (&json!(["N"]), None));

    let mut told = Vec::new();
    replay(&mut Table::blank("id"), &host.log, |table, effect| {
        let message = json!(Viewpoint { table, attendance: Default::default(), key: None }.message(effect));
        told.extend(message["frame"]["ended"].get("row").cloned());
    })
    .unwrap();
    assert_eq!(&json!(told), sheet);
}

#[test]
fn a_guest_may_start_only_when_the_host_is_away() {
    let mut host = Host::new(Game::Alkort, 4);
    host.join("guest", None).unwrap();
    assert_eq!(host.ask("guest", Request::Start { level: Level::Beginner }), refused("not-host"));
    host.now = MINUTE;
    assert_eq!(host.ask("guest", Request::Start { level: Level::Beginner }), Ok(true));
    assert!(host.table.played.turn().is_some());
}

#[test]
fn a_take_back_returns_to_the_players_last_turn() {
    let mut host = Host::new(Game::Treikort, 1);
    host.step_until(north_is_on_turn);
    let take_back = |host: &mut Host| host.ask("host", Request::TakeBack { version: host.table.version });
    assert_eq!(take_back(&mut host), refused("nothing-to-take-back"));
    let before = host.table.played.clone();
    host.step();
    host.step_until(north_is_on_turn);
    assert_eq!(take_back(&mut host), Ok(true));
    assert_eq!(host.table.played, before);
    host.join("guest", Some(Seat::East)).unwrap();
    assert_eq!(take_back(&mut host), refused("cannot-take-back"));
}

#[test]
fn skipping_needs_a_settled_result_and_ends_with_its_hand() {
    let mut host = Host::new(Game::Alkort, 1);
    assert_eq!(host.ask("host", Request::Skip { hand: 1 }), refused("not-decided"));
    host.step_until(|table| Scene::of(&table.played.view(None).unwrap()).decided.is_some());
    let (hand, decided) = (host.table.played.hands().len(), host.snapshot(None)["scene"]["decided"].clone());
    assert_eq!(host.ask("host", Request::Skip { hand }), Ok(true));
    assert_eq!(host.ask("host", Request::Skip { hand }), Ok(false));
    while host.table.played.finished_hands() < hand {
        assert!(host.bot_turn().is_some());
        host.step();
    }
    assert_eq!(host.table.played.hand(hand - 1).unwrap().moves().len(), 44);
    assert_eq!(host.snapshot(None)["sheet"][hand - 1]["won_by"], decided);
    assert_eq!(host.ask("host", Request::Skip { hand }), Ok(false));
    host.step_until(north_is_on_turn);
    assert!(host.bot_turn().is_none());
}

#[test]
fn names_and_chat_are_one_short_line() {
    let name = |text: &str| Player::new(text, Key::of("")).map(|player| player.name);
    assert_eq!(name("  Þóra ").unwrap(), "Þóra");
    assert!(name(&"þ".repeat(40)).is_ok());
    assert_eq!(name(&"þ".repeat(41)).unwrap_err().code.to_string(), "name-too-long");
    for (text, code) in
        [(" ", "chat-empty"), ("a\nb", "control-character"), (&"x".repeat(501), "chat-too-long")]
    {
        assert_eq!(Host::new(Game::Alkort, 1).say("host", text), refused(code));
    }
}

#[test]
fn only_players_hear_the_chat() {
    let mut host = Host::new(Game::Alkort, 4);
    host.ask("host", Request::Say { text: "Halló".to_owned(), id: None }).unwrap();
    assert_eq!(host.snapshot(Some("host"))["chat"], json!([{"seat": "N", "name": "Þóra", "text": "Halló"}]));
    assert_eq!(host.snapshot(None)["chat"], json!([]));
}
