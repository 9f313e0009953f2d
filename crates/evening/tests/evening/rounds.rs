use alkort_rules::{Game, Seat};
use alkort_table::{Key, Request, Settings, rematch_start};
use serde_json::json;

use crate::host::{Host, ORGANISER, open, refused, token};

#[test]
fn every_game_is_played_to_the_end_whenever_the_host_dies() {
    for game in Game::ALL {
        let mut host = Host::new(json!({"game": game, "rounds": 2, "hands": 12}), 5);
        let settle = |host: &mut Host| {
            while host.do_one_duty() {
                host.restart();
            }
        };
        for round in 1..=2 {
            assert_eq!(host.ask(ORGANISER, json!({"type": "start-round", "round": round})), Ok(true));
            settle(&mut host);
            for id in host.ids_in_play() {
                assert_eq!(host.latest_round()["phase"], "playing");
                host.play(&id, usize::MAX);
                assert_eq!(host.tables[&id].played.hands().len(), 12);
                settle(&mut host);
            }
        }
        assert!(host.evening.is_over());
        for guest in 0..5 {
            let key = Key::of(&token(guest));
            let points = |table: &alkort_table::Table| Some(table.played.totals()[table.playing_seat(&key)?]);
            assert_eq!(host.standing(guest)["points"], host.tables.values().filter_map(points).sum::<u32>());
            assert_eq!(host.standing(guest)["hands"], 24);
        }
        assert_eq!(host.view("")["standings"].as_array().unwrap().len(), 5, "no bots");
    }
}

#[test]
fn ending_a_round_keeps_the_finished_hands_and_stops_play() {
    let mut host = Host::new(json!({"game": "treikort", "rounds": 2, "hands": 3}), 3);
    host.organise(json!({"type": "start-round", "round": 1}));
    assert_eq!(host.ask(ORGANISER, json!({"type": "start-round", "round": 1})), Ok(false));
    assert_eq!(host.ask(ORGANISER, json!({"type": "start-round", "round": 2})), refused("wrong-round"));
    let id = host.ids_in_play().remove(0);
    host.play(&id, 1);
    assert_eq!(host.score(ORGANISER, (1, 1), 0, json!([])), refused("match-not-over"));
    host.organise(json!({"type": "end-round", "round": 1}));

    assert_eq!((0..3).map(|guest| host.standing(guest)["points"].as_u64().unwrap()).sum::<u64>(), 9);
    let table = &host.tables[&id];
    let on_turn = table.player_at(table.played.turn().unwrap()).unwrap().name.clone();
    let late = Request::Move { version: table.version, choice: table.played.legal_moves()[0] };
    assert_eq!(host.ask_table(&id, &on_turn, late), refused("table-closed"));

    assert_eq!(host.score(&token(0), (1, 1), 1, json!([])), refused("not-organiser"));
    assert_eq!(host.score(ORGANISER, (1, 1), 1, json!([{"tricks": {"N": 9, "E": 0}}])), Ok(true));
    assert_eq!(host.standing(host.lineups()[0][0].unwrap())["points"], 9);
}

#[test]
fn players_cannot_run_an_evenings_table() {
    let mut host = Host::new(json!({"game": "alkort", "rounds": 1, "hands": 2}), 1);
    host.organise(json!({"type": "start-round", "round": 1}));
    let id = host.ids_in_play().remove(0);
    for request in [
        Request::Join { name: String::new(), seat: Some(Seat::West), bot: false },
        Request::Apply { name: String::new(), seat: Seat::North, bot: false },
        Request::PlayOn { version: 1 },
        Request::TakeBack { version: 1 },
        Request::Configure { settings: Settings { hints: Some(true), ..Settings::default() } },
        Request::Leave,
    ] {
        assert_eq!(host.ask_table(&id, &token(0), request), refused("evening-table"));
    }
    host.play(&id, 2);
    let (table, key) = (&host.tables[&id], Key::of(&token(0)));
    assert!(table.is_over() && table.require_host(&key).is_err() && rematch_start(table, &key).is_err());
}

#[test]
fn a_table_with_real_cards_writes_its_own_result() {
    let mut host = Host::new(json!({"game": "alkort", "rounds": 2, "hands": 2, "real_tables": 2}), 8);
    host.organise(json!({"type": "start-round", "round": 1}));
    let [here, elsewhere] = [0, 1].map(|table| token(host.lineups()[table][0].unwrap()));
    let first = json!({"winner": "N", "answer": ["E"]});
    assert_eq!(host.score(&elsewhere, (1, 1), 0, json!([first])), refused("not-organiser"));
    assert_eq!(host.score(&here, (1, 1), 0, json!([first])), Ok(true));
    assert_eq!(host.score(&here, (1, 1), 0, json!([first])), Ok(false));
    assert_eq!(host.score(&here, (1, 1), 0, json!([{"winner": "E"}])), refused("stale-result"));
    assert_eq!(host.score(&here, (1, 1), 1, json!([first, {}])), refused("winner-missing"));
    assert_eq!(host.score(&here, (1, 1), 1, json!([first, first, first])), refused("too-many-hands"));
    assert_eq!(host.score(&here, (1, 9), 1, json!([])), refused("not-found"));

    // Nobody is asked who would deal after the last hand.
    assert_eq!(host.score(&here, (1, 1), 1, json!([first, {"winner": "S"}])), Ok(true));
    host.do_duties();
    assert_eq!(host.latest_round()["phase"], "playing");
    assert_eq!(host.score(ORGANISER, (1, 2), 0, json!([first, first])), Ok(true));
    host.do_duties();
    assert_eq!(host.latest_round()["phase"], "over");
    host.organise(json!({"type": "start-round", "round": 2}));
    assert_eq!(host.score(&here, (1, 1), 2, json!([])), refused("not-organiser"));
}

#[test]
fn an_evening_can_be_cut_short_or_made_longer() {
    let mut host = Host::new(json!({"game": "alkort", "rounds": 5, "hands": 1}), 0);
    assert_eq!(host.ask(ORGANISER, json!({"type": "start-round", "round": 1})), refused("too-few-guests"));
    host.join(0).unwrap();
    (1..=2).for_each(|round| drop(host.seat_only(round)));
    assert_eq!(host.ask(ORGANISER, json!({"type": "replan", "rounds": 1})), refused("bad-plan"));
    host.organise(json!({"type": "replan", "rounds": 2}));
    assert_eq!(host.join(1), refused("evening-over"));
    assert_eq!(host.ask(ORGANISER, json!({"type": "start-round", "round": 3})), refused("evening-over"));
    host.organise(json!({"type": "replan", "rounds": 3}));
    assert_eq!(host.seat_only(3).len(), 1);
}

#[test]
fn an_impossible_plan_is_refused() {
    for (plan, code) in [
        (json!({"game": "alkort", "rounds": 0, "hands": 4}), "bad-plan"),
        (json!({"game": "alkort", "rounds": 31, "hands": 4}), "bad-plan"),
        (json!({"game": "alkort", "rounds": 3, "hands": 13}), "bad-plan"),
        (json!({"game": "treikort", "rounds": 3, "hands": 4}), "bad-plan"),
        (
            json!({"game": "alkort", "rounds": 3, "hands": 4, "same_cards": true, "real_tables": 1}),
            "needs-phones",
        ),
        (json!({"game": "alkort", "rounds": 3, "hands": 4, "title": "a\nb"}), "control-character"),
    ] {
        assert_eq!(open(plan).err().as_deref(), Some(code));
    }
}

#[test]
fn the_organiser_has_the_last_word_on_a_result() {
    let (north, south) = (json!([{"winner": "N"}]), json!([{"winner": "S"}]));
    let mut host = Host::new(json!({"game": "alkort-two", "rounds": 2, "hands": 1, "real_tables": 1}), 2);
    for round in 1..=2 {
        host.organise(json!({"type": "start-round", "round": round}));
        assert_eq!(host.score(&token(0), (round, 1), 0, north.clone()), Ok(true));
        host.do_duties();
        if round == 1 {
            assert_eq!(host.score(&token(0), (1, 1), 1, south.clone()), Ok(true));
            assert_eq!(host.score(ORGANISER, (1, 1), 2, north.clone()), Ok(true));
            assert_eq!(host.score(&token(0), (1, 1), 3, south.clone()), refused("not-organiser"));
        }
    }
    assert_eq!(host.score(&token(0), (2, 1), 1, south.clone()), refused("not-organiser"));
    assert_eq!(host.score(ORGANISER, (2, 1), 1, south), Ok(true));
}
