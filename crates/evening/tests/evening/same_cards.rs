use alkort_rules::Game;
use alkort_table::{Key, Table, Viewpoint};
use serde_json::{Value, json};

use crate::host::{Host, ORGANISER, refused, token};

fn started(game: Game, guests: usize) -> Host {
    let mut host = Host::new(json!({"game": game, "rounds": 2, "hands": 3, "same_cards": true}), guests);
    host.organise(json!({"type": "start-round", "round": 1}));
    host
}

fn view(table: &Table, token: &str) -> Value {
    json!(Viewpoint { table, attendance: Default::default(), key: Some(&Key::of(token)) }.view())["view"]
        .take()
}

#[test]
fn every_table_of_a_round_has_the_same_deals_and_the_next_round_others() {
    for game in Game::ALL {
        let mut host = started(game, 6);
        let deals_of_round = |host: &mut Host| {
            let deals = host.ids_in_play().into_iter().map(|id| {
                host.play(&id, 3);
                let cards =
                    |hand: &alkort_rules::Hand| (hand.deal().hands(), hand.deal().stock().map(<[_]>::to_vec));
                host.tables[&id].played.hands().map(cards).collect::<Vec<_>>()
            });
            deals.collect::<Vec<_>>()
        };
        let first = deals_of_round(&mut host);
        assert!(first.len() > 1 && first.iter().all(|deals| *deals == first[0]));
        host.do_duties();
        host.organise(json!({"type": "start-round", "round": 2}));
        assert_ne!(deals_of_round(&mut host)[0], first[0]);
    }
}

#[test]
fn a_hand_is_shown_only_to_those_who_played_it_until_the_round_is_over() {
    let mut host = started(Game::Alkort, 8);
    let [fast, slow] = <[String; 2]>::try_from(host.ids_in_play()).unwrap();
    let [stays, moves] = [0, 1].map(|seat| host.lineups()[0][seat].unwrap());
    host.play(&fast, 1);
    host.ask("new phone", json!({"type": "claim", "guest": moves})).unwrap();
    let number = host.view(ORGANISER)["claims"][0]["number"].clone();
    host.organise(json!({"type": "answer-claim", "number": number, "grant": true}));
    assert!(view(&host.tables[&fast], "new phone").is_null());
    host.play(&fast, 3);
    host.do_duties();

    let table = &host.tables[&fast];
    let (stays, newcomer) = (Key::of(&token(stays)), Key::of("new phone"));
    assert!(table.record_for(Some(&stays)).is_ok());
    assert!(view(table, "new phone")["hand"].is_array() && view(table, "new phone")["previous"].is_null());
    assert!(
        table.open_hand_for(Some(&newcomer), 3).is_ok() && table.open_hand_for(Some(&newcomer), 2).is_err()
    );
    let other_table = Key::of(&token(host.lineups()[1][0].unwrap()));
    for key in
        [None, Some(&other_table), Some(&Key::of(ORGANISER)), Some(&Key::of(&token(moves))), Some(&newcomer)]
    {
        assert!(table.record_for(key).is_err() && table.open_hand_for(key, 1).is_err());
    }

    host.play(&slow, 3);
    host.do_duties();
    assert!(host.tables.values().all(|table| table.record_for(None).is_ok()));
}

#[test]
fn each_is_scored_against_those_who_held_his_cards() {
    let mut host = started(Game::AlkortTwo, 6);
    assert_eq!(host.ask(ORGANISER, json!({"type": "add-guest", "name": "Amma"})), refused("needs-phones"));
    host.organise(json!({"type": "end-round", "round": 1}));
    let (north, south, stroka) =
        (json!({"winner": "N"}), json!({"winner": "S"}), json!({"winner": "N", "run": 7}));
    // Only the first table has played the third hand.
    for (table, hands) in
        [(1, json!([stroka, north, south])), (2, json!([north, north])), (3, json!([south, north]))]
    {
        assert_eq!(host.score(ORGANISER, (1, table), 1, hands), Ok(true));
    }
    let points = |seats: &Vec<Option<usize>>| {
        seats.iter().map(|guest| host.standing(guest.unwrap())["points"].clone()).collect::<Value>()
    };
    assert_eq!(
        host.lineups().iter().map(points).collect::<Value>(),
        json!([[225, 75], [150, 150], [75, 225]])
    );
}

#[test]
fn a_fast_table_gains_nothing_from_hands_that_no_other_has_played() {
    let mut host = Host::new(json!({"game": "alkort", "rounds": 1, "hands": 4, "same_cards": true}), 12);
    let lineups = host.seat_only(1);
    let (north, east) = (json!({"winner": "N"}), json!({"winner": "E"}));
    host.score(ORGANISER, (1, 1), 1, json!([north, east, east, east])).unwrap();
    host.score(ORGANISER, (1, 2), 1, json!([east])).unwrap();
    let of_seats = |key: &str| {
        let row = |seats: &Vec<Option<usize>>| {
            seats[..2].iter().map(|guest| host.standing(guest.unwrap())[key].clone()).collect::<Value>()
        };
        lineups.iter().map(row).collect::<Value>()
    };
    assert_eq!(of_seats("points"), json!([[400, 0], [0, 400], [200, 200]]));
    assert_eq!(of_seats("place"), json!([[1, 5], [5, 1], [9, 9]]), "the third table played no hand");
}

#[test]
fn one_table_has_nobody_to_compare_with() {
    let mut host = Host::new(json!({"game": "alkort", "rounds": 1, "hands": 3, "same_cards": true}), 4);
    let start = json!({"type": "start-round", "round": 1});
    assert_eq!(host.ask(ORGANISER, start.clone()), refused("needs-two-tables"));
    host.join(4).unwrap();
    assert_eq!(host.ask(ORGANISER, start), Ok(true));
}
