//! No seat and no spectator is sent a card that they have not seen, and no secret is kept or repeated.

use alkort_rules::{CardSet, Game, Match, Move, Record, Rules, Seat};
use alkort_table::Key;
use serde_json::{Value, json};

use crate::client::{Client, finish, next_turn, step};
use crate::leak_search::{LeakSearch, leaks};
use crate::node::Node;
use crate::play::{case, practise};

fn check(node: &Node, players: &[Client], start: &Match) -> Match {
    let whole = LeakSearch::of(players).conclude(players, start);
    assert_eq!(node.log(), "");
    whole
}

fn unplayed(game: Game) -> Match {
    Match::new(Rules::new(game))
}

fn tribute_and_exchange() -> [Match; 2] {
    let read = |name| case(name).parse::<Record>().unwrap().played;
    [
        read("legal/treikort-awaiting-tribute"),
        read("legal/alkort-traditional-exchange").rewound(0, 0).unwrap(),
    ]
}

#[test]
fn nobody_is_sent_an_unseen_card() {
    let node = Node::start();
    for game in Game::ALL {
        check(&node, &node.api.table(game, 2), &unplayed(game));
    }
}

#[test]
fn nor_by_long_polling() {
    let node = Node::start();
    for game in Game::ALL {
        check(&node, &node.api.polling().table(game, 2), &unplayed(game));
    }
    for start in tribute_and_exchange() {
        check(&node, &[practise(&node.api.polling(), &start)], &start);
    }
}

/// Such deals are rare, so people are put in every seat of a practice table behind the server's back.
#[test]
fn nor_in_any_seat_in_the_tribute_or_when_the_stock_is_taken() {
    for start in tribute_and_exchange() {
        let mut node = Node::start();
        let (table, seats) = (practise(&node.api, &start), start.rules().game().seats());
        node.kill();
        let token = |seat: &Seat| format!("token-of-{seat}");
        let person = |seat| json!({"kind": "human", "player": {"name": "", "key": Key::of(&token(seat))}});
        let people: Value = seats.iter().map(|seat| (seat.to_string(), person(seat))).collect();
        let edit = format!("json_set(changes, '$[0].seats', json('{people}'), '$[0].hints', json('false'))");
        node.sql(format!("UPDATE entries SET changes = {edit}").leak());
        node.restart();
        let client = |seat| {
            let mut client = table.via(&node);
            client.token = Some(token(seat));
            client
        };
        let whole = check(&node, &Vec::from_iter(seats.iter().map(client)), &start);
        let first = whole.hand(start.finished_hands()).unwrap().moves()[0];
        assert!(matches!(first, Move::Take(_) | Move::Keep(_)), "{first}");
    }
}

#[test]
fn nor_at_a_practice_table_with_hints() {
    let node = Node::start();
    for start in tribute_and_exchange() {
        check(&node, &[practise(&node.api, &start)], &start);
    }
}

#[test]
fn nor_after_a_take_back() {
    let node = Node::start();
    for start in tribute_and_exchange() {
        let player = [practise(&node.api, &start)];
        let viewers = [(player[0].clone(), start.turn()), (player[0].spectator(), None)];
        let mut streams = viewers.each_ref().map(|(client, _)| client.watch());
        let (before, ladder) = (streams[0].last_seq(), player[0].room()["setup"]["ladder"].take());
        step(&player);
        let version = next_turn(&player).unwrap().1["version"].take();
        player[0].post("/take-back", json!({"version": version})).ok();
        for ((client, viewer), stream) in viewers.iter().zip(&mut streams) {
            for sent in [stream.next("snapshot"), client.stream(before).read(), client.look()] {
                assert_eq!(leaks(&sent.to_string(), &start, *viewer, &ladder), CardSet::EMPTY, "{sent}");
            }
        }
    }
}

#[test]
fn nor_in_a_rematch() {
    let node = Node::start();
    let players = node.api.table(Game::AlkortTwo, 2);
    finish(&players);
    let again: Vec<Client> =
        players.iter().map(|player| player.at(&player.ask("/rematch").ok()["id"])).collect();
    check(&node, &again, &unplayed(Game::AlkortTwo));
}

#[test]
fn nor_when_people_change_seats_leave_and_come_back() {
    let node = Node::start();
    let host = node.api.host(Game::Alkort, 4);
    let [leaver, removed] = ["Leaver", "Removed"].map(|name| host.join(json!({"name": name})));
    host.post("/seat", json!({"seat": "W"})).ok();
    let mut search = LeakSearch::of(std::slice::from_ref(&host));
    host.ask("/start").ok();
    let everyone = [host.clone(), leaver.clone(), removed.clone()];
    for _ in 0..5 {
        search.step(&everyone);
    }

    let mut lost_streams = [leaver.watch(), removed.watch()];
    leaver.ask("/leave").ok();
    host.send("PUT", "/seats/S", r#"{"occupant": "random"}"#).ok();
    for (stream, gone) in lost_streams.iter_mut().zip([&leaver, &removed]) {
        assert_eq!(stream.next("closed")["code"], "bad-token");
        assert_eq!(gone.stream(Some(1)).read()["code"], "bad-token");
        gone.get("").refused(401, "bad-token");
    }
    // He knows East's cards, so he must not see South's too.
    let returned = host.join(json!({"name": "Leaver", "seat": "S"}));
    search.add(&returned, 1);
    search.conclude(&[host, returned], &unplayed(Game::Alkort));
}

#[test]
fn tokens_are_neither_stored_nor_logged() {
    let mut node = Node::start();
    let players = node.api.table(Game::AlkortTwo, 2);
    players[1].watch();
    step(&players);
    node.kill();
    let files =
        ["tables.sqlite", "tables.sqlite-wal", "log"].map(|name| std::fs::read(node.file(name)).unwrap());
    let kept = String::from_utf8_lossy(&files.concat()).into_owned();
    assert!(kept.contains("Guest 1"));
    assert!(players.iter().all(|player| !kept.contains(player.token.as_ref().unwrap())));
}

#[test]
fn a_restart_does_not_repeat_a_deal() {
    let mut node = Node::start();
    let deal = |node: &Node| {
        node.api
            .table(Game::Alkort, 4)
            .iter()
            .map(|player| player.look()["view"]["hand"].clone())
            .collect::<Value>()
    };
    let first = deal(&node);
    node.restart();
    assert_ne!(deal(&node), first);
}
