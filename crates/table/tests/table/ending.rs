//! Playing on for a Pope, and the reasons that a table gives.

use alkort_bots::{Bot, Level};
use alkort_rules::{Game, Record, Seat, Tally};
use alkort_table::{
    DealerReason, ExtraRound, Key, PopeReason, Request, SheetRow, Table, rematch_start, replay,
};
use serde_json::json;

use crate::host::{Host, refused};

/// Two people and a bot, at the end of a match in which nobody took a title.
fn ended_with_no_pope() -> Host {
    let ended = |seed| {
        let mut host = Host { seed, ..Host::new(Game::Treikort, 2) };
        host.join("guest", None).unwrap();
        // A bot would be Pope nearly every time against people who play their first card.
        while let Some(seat) = host.table.played.turn() {
            let view = host.table.played.view(Some(seat)).unwrap();
            let (version, choice) = (host.table.version, Bot::new(Level::Regular, 0).choose(&view).unwrap());
            let request = match seat {
                Seat::South => Request::BotMove { version, choice },
                _ => Request::Move { version, choice },
            };
            host.ask(if seat == Seat::East { "guest" } else { "host" }, request).unwrap();
        }
        host
    };
    let has_no_title = |host: &Host| host.table.played.titles().unwrap().iter().all(|(_, count)| count == 0);
    (0..200).map(ended).find(has_no_title).expect("some deals give no Pope")
}

fn case(name: &str) -> Vec<SheetRow> {
    let file = format!("{}/../rules/tests/cases/ending/{name}.toml", env!("CARGO_MANIFEST_DIR"));
    SheetRow::all(&std::fs::read_to_string(file).unwrap().parse::<Record>().unwrap().played)
}

#[test]
fn the_host_plays_on_once_and_everyone_is_told_why() {
    let mut host = ended_with_no_pope();
    let request = Request::PlayOn { version: host.table.version };
    assert_eq!(host.room("guest")["can_play_on"], true);
    assert_eq!(host.ask("guest", request.clone()), refused("not-host"));
    assert_eq!(host.ask("host", request.clone()), Ok(true));
    assert_eq!(host.ask("host", request), refused("stale-version"));
    assert_eq!(host.ask("host", Request::PlayOn { version: host.table.version }), refused("cannot-play-on"));

    let seen = host.snapshot(Some("guest"));
    assert_eq!(
        seen["scene"]["round"],
        json!({"number": 4, "hand": 1, "hands_left": 2, "extra": "played-on"})
    );
    assert_eq!(
        (&seen["room"]["over"], &seen["room"]["setup"]["rules"]["rounds"]),
        (&json!(false), &json!(4))
    );

    host.step_until(Table::is_over);
    let mut replayed = Table::blank("id");
    replay(&mut replayed, &host.log, |_, _| ()).unwrap();
    assert_eq!(replayed.played, host.table.played);
    assert_eq!(rematch_start(&replayed, &Key::of("host")).unwrap().rules.rounds(), Some(3));
}

#[test]
fn a_match_that_has_a_rematch_stays_over() {
    let mut host = ended_with_no_pope();
    host.ask("guest", Request::LinkRematch { id: "next".to_owned(), seq: host.table.seq }).unwrap();
    assert_eq!(host.ask("host", Request::PlayOn { version: host.table.version }), refused("cannot-play-on"));
}

#[test]
fn the_sheet_says_why_a_match_goes_on_and_who_began_as_pope() {
    for (name, reason) in [
        ("treikort-late-pope-reigns-a-round", ExtraRound::NewPope),
        ("treikort-to-a-title", ExtraRound::NoTitle),
    ] {
        let rows = case(name);
        assert_eq!((rows[rows.len() - 4].goes_on, rows[rows.len() - 1].goes_on), (Some(reason), None));
    }
    let rows = case("treikort-first-pope-stays");
    assert!(rows[0].pope_before.is_some());
    assert_eq!((rows[0].pope_reason, rows[2].pope_reason), (None, Some(PopeReason::ThirteenAgain)));
}

#[test]
fn a_new_pope_had_thirteen_alone_or_more_or_sooner() {
    let reason = |tricks: [u32; 3]| {
        PopeReason::of(Seat::North, None, Tally::from_fn(Game::Treikort, |seat| tricks[seat.index()]))
    };
    assert_eq!(reason([13, 12, 2]), PopeReason::Thirteen);
    assert_eq!(reason([14, 13, 0]), PopeReason::MoreTricks);
    assert_eq!(reason([13, 13, 1]), PopeReason::FirstToThirteen);
}

#[test]
fn the_reason_for_each_dealer_fits_the_hand_before() {
    for game in [Game::Alkort, Game::Treikort] {
        let mut host = Host::new(game, 1);
        assert_eq!(host.snapshot(None)["scene"]["dealer_reason"], "lot");
        for finished in 1..3 {
            host.step_until(|table| table.played.finished_hands() == finished);
            let (view, row) = (
                host.table.played.view(None).unwrap(),
                SheetRow::of(&host.table.played, finished - 1).unwrap(),
            );
            let expected = match game.partner_of(view.dealer) {
                None => DealerReason::PassesLeft,
                Some(partner) if row.tricks[partner] == row.tricks[view.dealer] => DealerReason::LevelLosers,
                Some(_) => DealerReason::FewerTricks,
            };
            assert_eq!(DealerReason::of(&view), Some(expected));
        }
    }
}
