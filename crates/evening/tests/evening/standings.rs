use alkort_evening::{Separator, standings_csv};
use serde_json::{Value, json};

use crate::host::{Host, ORGANISER};

fn on_real_cards(game: &str, hands: usize, names: &[&str]) -> Host {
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
fn names_stay_text_in_a_spreadsheet() {
    let names = ["Þóra", "=1+1", "+354", "-1", "@me", "007", "Jón \"sterki\", yngri", "a;=1+1", "＝2"];
    let host = on_real_cards("treikort", 3, &names);
    let csv = String::from_utf8(standings_csv(&host.evening, Separator::Comma)).unwrap();
    let cells =
        ["Þóra", "'=1+1", "'+354", "'-1", "'@me", "'007", "Jón \"\"sterki\"\", yngri", "a;'=1+1", "'＝2"];
    let rows = cells.map(|name| format!("1,\"{name}\",0,0,0,\"\"\r\n")).concat();
    assert_eq!(
        csv,
        format!("\u{feff}\"place\",\"name\",\"points\",\"rounds won\",\"hands\",\"round 1\"\r\n{rows}")
    );
    let icelandic = String::from_utf8(standings_csv(&host.evening, Separator::Semicolon)).unwrap();
    assert!(icelandic.contains("\r\n1;\"Þóra\";0;"));
}
