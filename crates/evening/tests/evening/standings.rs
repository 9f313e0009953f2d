use serde_json::{Value, json};

use crate::host::{Host, ORGANISER};

pub fn on_real_cards(game: &str, hands: usize, names: &[&str]) -> Host {
    let mut host = Host::new(json!({"game": game, "rounds": 2, "hands": hands}), 0);
    names.iter().for_each(|name| host.organise(json!({"type": "add-guest", "name": name})));
    host.organise(json!({"type": "start-round", "round": 1}));
    host
}

#[test]
fn points_come_first_then_rounds_won_then_fewer_hands() {
    let mut host = on_real_cards("alkort-two", 3, &["A", "B", "C", "D", "E", "F", "G", "H"]);
    let (north, south) = (json!({"winner": "N"}), json!({"winner": "S"}));
    let results =
        [json!([north, north, south]), json!([north]), json!([north, south]), json!([north, south])];
    for (table, hands) in (1..).zip(results) {
        host.score(ORGANISER, (1, table), 0, hands).unwrap();
    }
    host.organise(json!({"type": "end-round", "round": 1}));
    let places = |seats: &Vec<Option<usize>>| {
        seats.iter().map(|guest| host.standing(guest.unwrap())["place"].clone()).collect::<Value>()
    };
    assert_eq!(host.lineups().iter().map(places).collect::<Value>(), json!([[1, 7], [2, 8], [3, 3], [3, 3]]));
}

#[test]
fn someone_who_must_rest_gets_the_rounds_average() {
    let mut host = on_real_cards("treikort", 3, &["A", "B", "C", "D"]);
    let hand = json!({"tricks": {"N": 4, "E": 4}});
    host.score(ORGANISER, (1, 1), 0, json!([hand, hand, hand])).unwrap();
    host.do_duties();
    let resting = host.standing(host.latest_round()["resting"][0].as_u64().unwrap() as usize);
    assert_eq!((&resting["points"], &resting["hands"]), (&json!(9), &json!(0)));
}

#[test]
fn a_rest_is_not_rounded_up_to_a_win() {
    let mut host = on_real_cards("alkort", 1, &["A", "B", "C", "D", "E"]);
    host.score(ORGANISER, (1, 1), 0, json!([{"winner": "N"}])).unwrap();
    host.do_duties();
    let resting = host.standing(host.resting()[0]);
    assert_eq!((&resting["points"], &resting["place"]), (&json!(0.5), &json!(5)));
}

#[test]
fn a_correction_or_an_early_end_drops_no_hand() {
    let mut host = on_real_cards("alkort", 6, &["A", "B", "C", "D"]);
    let (corrected, north) =
        (json!({"winner": "E", "answer": ["E"]}), json!({"winner": "N", "answer": ["E"]}));
    host.score(ORGANISER, (1, 1), 0, json!([corrected, north, north, {"winner": "N"}])).unwrap();
    host.organise(json!({"type": "end-round", "round": 1}));
    let row = host.standing(host.lineups()[0][0].unwrap());
    assert_eq!((&row["points"], &row["hands"]), (&json!(3), &json!(4)));
}

#[test]
fn a_round_waits_for_its_pope_while_the_tricks_count() {
    let mut host = on_real_cards("treikort", 3, &["A", "B", "C"]);
    let mut hands = [(4, 5), (5, 4), (4, 4)].map(|(north, east)| json!({"tricks": {"N": north, "E": east}}));
    let east = host.lineups()[0][1].unwrap();
    for (revision, phase, rounds_won) in [(0, "playing", 0), (1, "over", 1)] {
        host.score(ORGANISER, (1, 1), revision, json!(hands)).unwrap();
        host.do_duties();
        assert_eq!(host.latest_round()["phase"], phase);
        assert_eq!(host.latest_round()["tables"][0]["waits_for_pope"], phase == "playing");
        assert_eq!(
            (&host.standing(east)["points"], &host.standing(east)["rounds_won"]),
            (&json!(13), &json!(rounds_won))
        );
        hands[2]["answer"] = json!(["E"]);
    }
}
