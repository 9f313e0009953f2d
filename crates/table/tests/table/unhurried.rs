use alkort_rules::{Game, Seat::*};
use alkort_table::*;
use serde_json::{Value, json};

use crate::host::*;

const WEEK: Millis = 7 * 24 * 60 * MINUTE;

fn summary(host: &Host, token: &str) -> Value {
    json!(Summary::of(&host.table, &Key::of(token)).unwrap())
}

#[test]
fn nobody_is_away_and_no_bot_stands_in() {
    let mut host = Host::new(Game::Treikort, 3);
    host.join("guest", None).unwrap();
    assert_eq!(host.configure("guest", json!({"unhurried": true})), refused("not-host"));
    host.configure("host", json!({"unhurried": true})).unwrap();
    host.now += WEEK;
    assert_eq!(host.ask("guest", Request::Start { level: DEFAULT_LEVEL }), refused("not-host"));

    host.join("third", None).unwrap();
    host.now += WEEK;
    for seat in [North, East, South] {
        let attendance = host.presence.attendance(&host.table, host.now)[seat];
        assert!(!attendance.away && !attendance.can_stand_in);
        assert_eq!(host.ask("guest", Request::StandIn { seat }), refused("unhurried"));
    }
}

#[test]
fn a_stand_in_gets_up_when_the_table_becomes_unhurried() {
    let mut host = Host::new(Game::AlkortTwo, 2);
    host.join("guest", None).unwrap();
    host.connect("host");
    host.now += MINUTE;
    host.ask("host", Request::StandIn { seat: South }).unwrap();
    host.step_until(|table| table.played.turn() == Some(South));
    assert!(host.bot_turn().is_some());
    host.configure("host", json!({"unhurried": true})).unwrap();
    assert!(host.bot_turn().is_none());
}

#[test]
fn a_summary_agrees_with_the_scene_all_through_every_game() {
    for game in Game::ALL {
        let mut host = Host::new(game, 2);
        assert_eq!(
            [&summary(&host, "host")["hand"], &summary(&host, "host")["score"]],
            [&json!(0), &json!([])]
        );
        host.join("guest", None).unwrap();
        while !host.table.is_over() {
            host.step();
            let (summary, scene) = (summary(&host, "guest"), host.snapshot(Some("guest"))["scene"].take());
            assert_eq!(summary["your_turn"], scene["turn"] == scene["seat"]);
            assert_eq!(summary["hand"], scene["hand_number"]);
            let (counts, sides) = match game {
                Game::Alkort | Game::AlkortTraditional => ("totals", &["E", "S"][..]),
                Game::AlkortTwo => ("totals", &["S", "N"][..]),
                _ => ("titles", &["E", "S", "N"][..]),
            };
            assert_eq!(
                summary["score"],
                sides.iter().map(|side| scene[counts][side].clone()).collect::<Value>()
            );
            let has_won = scene["winners"].as_array().map(|winners| winners.contains(&scene["seat"]));
            assert_eq!(summary["outcome"], json!(has_won.map(|won| if won { "won" } else { "lost" })));
        }
    }
}

#[test]
fn a_latecomer_is_not_on_turn_for_the_bot_and_does_not_win_its_match() {
    let mut host = Host::new(Game::AlkortTwo, 1);
    host.step_until(|table| table.played.turn() == Some(South));
    host.join("late", Some(South)).unwrap();
    assert_eq!(summary(&host, "late")["your_turn"], false);
    host.ask("late", Request::Leave).unwrap();
    host.step_until(Table::is_over);
    host.join("later", Some(South)).unwrap();
    assert_eq!(summary(&host, "later")["outcome"], "over");
}
