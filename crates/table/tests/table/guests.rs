use alkort_bots::Level;
use alkort_rules::{Game, Record, Seat::*};
use alkort_table::*;
use serde_json::{Value, json};

use crate::host::*;

fn pluck(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|each| each[field].clone()).collect()
}

fn with_guests(game: Game, humans: usize, guests: &[&str]) -> Host {
    let mut host = Host::new(game, humans);
    for guest in guests {
        host.join(guest, None).unwrap();
    }
    host
}

fn remove(name: &str) -> Request {
    Request::Remove { seat: East, name: name.to_owned() }
}

#[test]
fn a_repeated_join_takes_one_seat() {
    let mut host = with_guests(Game::Alkort, 4, &["guest"]);
    assert_eq!(host.join("guest", None), Ok(false));
    assert_eq!(host.join("guest", Some(West)), Ok(false));
    assert_eq!(host.table.players().count(), 2);
}

#[test]
fn the_host_evicts_only_whom_he_saw() {
    let mut host = with_guests(Game::Alkort, 4, &["guest"]);
    let add_bot = Request::SetSeat { seat: East, level: Some(Level::Regular), unless_taken: true };
    assert_eq!(host.ask("host", add_bot), refused("seat-taken"));
    assert_eq!(host.ask("host", remove("someone else")), refused("seat-taken"));
    assert_eq!(host.ask("guest", remove("guest")), refused("not-host"));
    assert_eq!(host.ask("host", remove("guest")), Ok(true));
    assert_eq!(host.ask("host", remove("guest")), Ok(false));
    assert_eq!(host.room("host")["seats"][1]["kind"], "open");
}

#[test]
fn a_removed_guest_stays_out_and_no_newcomer_reads_the_old_chat() {
    let mut host = with_guests(Game::Alkort, 4, &["guest", "friend"]);
    host.connect("host");
    host.ask("host", remove("guest")).unwrap();
    host.say("host", "Good riddance").unwrap();
    assert_eq!(host.join("guest", None), refused("kept-out"));
    assert_eq!(host.apply("guest", East), refused("kept-out"));
    assert_eq!(host.join("disguised", None), refused("approval-needed"));
    host.apply("disguised", East).unwrap();
    assert_eq!(host.answer("friend", true), refused("not-host"));
    host.answer("host", false).unwrap();
    assert_eq!(host.room("disguised")["you"], json!(null));

    host.apply("disguised", East).unwrap();
    host.answer("host", true).unwrap();
    host.ask("disguised", Request::ChangeSeat { seat: West }).unwrap();
    host.say("host", "Welcome").unwrap();
    assert_eq!(pluck(&host.snapshot(Some("disguised"))["chat"], "text"), json!(["Welcome"]));
    assert_eq!(pluck(&host.snapshot(Some("friend"))["chat"], "text"), json!(["Good riddance", "Welcome"]));
}

#[test]
fn an_answer_is_for_the_application_that_was_seen() {
    let mut host = with_guests(Game::Alkort, 4, &["guest"]);
    host.apply("first", East).unwrap();
    assert_eq!(host.apply("first", East), Ok(false));
    let number = host.room("host")["applications"][0]["number"].as_u64().unwrap();
    host.apply("second", East).unwrap();
    assert_eq!(host.ask("host", Request::Answer { number, grant: true }), Ok(false));
}

#[test]
fn the_role_of_host_passes_only_to_someone_present_and_everyone_is_told() {
    let mut host = with_guests(Game::Alkort, 4, &["absent", "present"]);
    host.connect("present");
    host.ask("host", Request::Leave).unwrap();
    let room = host.room("absent");
    assert_eq!(room["host"], "S");
    assert_eq!(pluck(&room["news"], "kind"), json!(["joined", "joined", "host", "left"]));
    assert_eq!(pluck(&room["news"], "name"), json!(["absent", "present", "present", "Þóra"]));

    host.ask("present", Request::Leave).unwrap();
    assert_eq!(host.room("absent")["host"], json!(null));
    assert!(host.table.awaits(&Key::of("absent")));
    host.ask("absent", Request::Reclaim).unwrap();
    assert_eq!(host.room("absent")["host"], "E");
}

#[test]
fn in_an_old_log_the_first_player_succeeds_a_host_who_leaves() {
    let mut host = with_guests(Game::Alkort, 4, &["guest"]);
    let changes = r#"[{"type": "seated", "seat": "N", "occupant": {"kind": "open"}}]"#.to_owned();
    let left = Entry { seq: host.table.seq, at: 0, changes };
    replay(&mut host.table, &[left], |_, _| ()).unwrap();
    assert_eq!(host.table.host_seat(), Some(East));
}

#[test]
fn a_guest_is_offered_the_start_as_soon_as_the_host_is_away() {
    let mut host = with_guests(Game::Alkort, 4, &["guest"]);
    host.connect("guest");
    assert_eq!(host.room("guest")["can_start"], false);
    host.now = host.presence.next_change_at(&host.table, host.now).unwrap();
    assert_eq!((host.now, &host.room("guest")["can_start"]), (MINUTE, &json!(true)));
}

#[test]
fn a_seat_given_back_shows_no_card_until_the_next_deal() {
    let mut host = with_guests(Game::Treikort, 2, &["guest"]);
    host.connect("host");
    host.apply("new browser", North).unwrap();
    assert_eq!(host.answer("guest", true), refused("not-away"));
    host.presence.disconnect(&Key::of("host"), host.now);
    assert_eq!(host.answer("guest", true), Ok(true));
    assert_eq!(host.ask("host", Request::Reclaim), refused("bad-token"));

    let room = host.room("new browser");
    assert_eq!([&room["you"], &room["host"], &room["seats"][0]["next_name"]], ["N", "N", "Þóra"]);
    assert_eq!(host.ask("new browser", Request::Reclaim), Ok(false));
    while host.table.played.finished_hands() == 0 {
        assert_eq!(host.snapshot(Some("new browser"))["scene"], host.snapshot(None)["scene"]);
        host.step();
    }
    assert_eq!(host.snapshot(Some("new browser"))["scene"]["hand"].as_array().unwrap().len(), 9);
}

#[test]
fn a_seat_given_back_outside_play_is_his_at_once() {
    let mut host = with_guests(Game::Alkort, 4, &["guest"]);
    host.apply("new browser", East).unwrap();
    host.answer("host", true).unwrap();
    assert_eq!(host.table.playing_seat(&Key::of("new browser")), Some(East));
}

#[test]
fn a_latecomer_can_call_a_stand_in_and_be_removed() {
    let mut host = Host::new(Game::Treikort, 1);
    host.join("late", Some(East)).unwrap();
    host.now = MINUTE;
    assert_eq!(host.ask("late", Request::StandIn { seat: North }), Ok(true));
    assert_eq!(host.ask("host", remove("late")), Ok(true));
    assert!(host.table.has_one_human());
}

#[test]
fn hands_are_credited_to_who_played_them() {
    let mut host = with_guests(Game::Treikort, 2, &["Jón"]);
    // Each leaves or comes with most of a hand played.
    let is_late_in =
        |hand: usize, table: &Table| table.played.hand(hand - 1).is_some_and(|hand| hand.moves().len() > 20);
    host.step_until(|table| is_late_in(2, table));
    host.ask("Jón", Request::Leave).unwrap();
    host.step_until(|table| is_late_in(3, table));
    host.join("Ása", Some(East)).unwrap();
    host.step_until(Table::is_over);
    host.ask("host", Request::Leave).unwrap();

    let last = host.table.played.finished_hands();
    let record: Record = host.table.record().to_string().parse().unwrap();
    assert_eq!(record.players[North].as_deref(), Some("Þóra"));
    assert_eq!(record.players[East], Some(format!("Jón (1–2), regular bot (3), Ása (4–{last})")));
    let former = &host.room("Ása")["former"];
    assert_eq!(pluck(former, "name"), json!(["Jón", null, "Þóra"]));
    assert_eq!(pluck(former, "last_hand"), json!([2, 3, last]));
}

#[test]
fn a_hand_that_was_left_early_is_the_bots() {
    let mut host = with_guests(Game::Treikort, 2, &["Jón"]);
    host.ask("Jón", Request::Leave).unwrap();
    host.step_until(|table| table.played.finished_hands() == 1);
    assert_eq!(host.table.record().players[East].as_deref(), Some("regular bot"));
}

#[test]
fn a_deciding_hand_that_a_bot_finishes_for_him_is_his() {
    let mut host = with_guests(Game::Treikort, 2, &["guest"]);
    let mut undisturbed = with_guests(Game::Treikort, 2, &["guest"]);
    undisturbed.step_until(Table::is_over);
    let last_hand = undisturbed.table.played.hands().len();
    host.step_until(|table| table.played.hands().len() == last_hand);
    host.apply("new browser", North).unwrap();
    assert_eq!(json!(Summary::of(&host.table, &Key::of("guest")).unwrap())["applicants"][0]["seat"], "N");
    assert_eq!(host.room("guest")["applications"][0]["awaits"], json!(["E"]));
    host.answer("guest", true).unwrap();
    host.step_until(|table| table.played.finished_hands() == last_hand);

    assert!(host.table.is_over());
    let has_won = host.table.played.winners().unwrap().contains(&North);
    let outcome = Summary::of(&host.table, &Key::of("new browser")).unwrap().outcome;
    assert_eq!(outcome, Some(if has_won { Outcome::Won } else { Outcome::Lost }));
    assert_eq!(host.table.record().players[North].as_deref(), Some("Þóra"));
    assert_eq!(host.snapshot(None)["sheet"][last_hand - 1]["stand_ins"], json!(["N"]));
}

#[test]
fn a_request_that_nobody_can_answer_awaits_nobody() {
    let mut host = Host::new(Game::Treikort, 1);
    host.now = 2 * MINUTE;
    host.apply("new browser", North).unwrap();
    assert_eq!(host.snapshot(None)["room"]["applications"][0]["awaits"], json!([]));
}

#[test]
fn a_line_of_chat_with_an_id_is_said_once() {
    let mut host = with_guests(Game::Treikort, 2, &["guest"]);
    let line = |id| Request::Say { text: "Halló".to_owned(), id };
    let tries = [("host", Some(7)), ("host", Some(7)), ("guest", Some(7)), ("host", None), ("host", None)];
    assert_eq!(tries.map(|(who, id)| host.ask(who, line(id)).unwrap()), [true, false, true, true, true]);
}

#[test]
fn a_rematch_begins_with_the_latecomers_the_chat_and_the_requests() {
    let mut host = Host::new(Game::Treikort, 1);
    host.step_until(Table::is_over);
    let (key, seq) = (Key::of("host"), host.table.seq);
    host.say("host", "Aftur?").unwrap();
    host.join("late", Some(South)).unwrap();
    host.apply("new browser", North).unwrap();
    let start = rematch_start(&host.table, &key).unwrap();

    let link = |seq| Request::LinkRematch { id: "next".to_owned(), seq };
    assert_eq!(host.ask("host", link(seq)), Ok(false));
    assert_eq!(host.ask("host", link(host.table.seq)), Ok(true));
    assert_eq!(host.join("later", Some(East)), refused("continued"));
    assert_eq!(host.apply("new browser", North), refused("continued"));
    assert!(rematch_start(&host.table, &key).is_err());

    host.keep(Update::first("next", start, 0, &deals).unwrap());
    assert_eq!(host.table.playing_seat(&Key::of("late")), Some(South));
    let seen = host.snapshot(Some("late"));
    assert_eq!((&seen["chat"][0]["text"], &seen["lines_said"]), (&json!("Aftur?"), &json!(1)));
    assert_eq!(seen["room"]["follows"], json!(["id"]));
    assert_eq!(seen["room"]["applications"][0]["name"], "new browser");
    assert_eq!(host.snapshot(None)["chat"], json!([]));
}
