use std::sync::Barrier;
use std::thread;
use std::time::Duration;

use alkort_rules::Game;
use serde_json::{Value, json};

use crate::client::{Answer, Client, finish, next_turn, seats, step};
use crate::node::{Node, eventually};
use crate::play::history;

/// Sends the requests at the same moment.
pub fn race<T: Sync>(racers: &[T], request: impl Fn(&T) -> Answer + Sync) -> Vec<Answer> {
    let start = Barrier::new(racers.len());
    let run = |racer| {
        start.wait();
        request(racer)
    };
    thread::scope(|scope| {
        let running: Vec<_> = racers.iter().map(|racer| scope.spawn(move || run(racer))).collect();
        running.into_iter().map(|racer| racer.join().unwrap()).collect()
    })
}

/// Races every legal move twice through each of `nodes`, and checks that one card is played.
pub fn race_a_move(players: &[Client], nodes: &[Node]) {
    let (player, seen) = next_turn(players).unwrap();
    let legal = seen["view"]["legal"].as_array().unwrap();
    let racers: Vec<_> = legal
        .iter()
        .chain(legal)
        .flat_map(|choice| nodes.iter().map(move |node| (player.via(node), choice)))
        .collect();
    let answers = race(&racers, |(player, choice)| {
        player.post("/moves", json!({"version": seen["version"], "move": choice}))
    });
    let (won, lost): (Vec<_>, Vec<_>) = answers.iter().partition(|answer| answer.status == 200);
    assert_eq!(won.len(), 1);
    for answer in lost {
        answer.refused(409, "stale-version");
    }
    assert_eq!(won[0].ok()["version"], seen["version"].as_u64().unwrap() + 1);
    assert!(nodes.iter().all(|node| player.via(node).look() == won[0].ok()));
}

#[test]
fn racing_requests_play_one_card_and_fill_one_seat() {
    let node = [Node::start()];
    let host = node[0].api.host(Game::Treikort, 3);
    let joins = race(&[(); 8], |()| host.post("/join", json!({"name": "Racer", "seat": "E"})));
    assert_eq!(joins.iter().filter(|answer| answer.status == 200).count(), 1);
    assert_eq!(joins.iter().filter(|answer| answer.status == 409).count(), 7);

    let players = node[0].api.table(Game::Treikort, 3);
    for _ in 0..10 {
        race_a_move(&players, &node);
    }
}

/// Plays until the server dies, noting each acknowledged answer.
pub fn play_until_cut_off(player: &Client, acknowledged: &mut Vec<Value>) -> Result<(), ureq::Error> {
    loop {
        let seen = player.try_send("GET", "", &[], "")?.ok();
        if seen["view"]["legal"][0].is_string() {
            let choice = json!({"version": seen["version"], "move": seen["view"]["legal"][0]});
            acknowledged.push(player.try_send("POST", "/moves", &[], &choice.to_string())?.ok());
        } else {
            thread::sleep(Duration::from_millis(1));
        }
    }
}

/// Every acknowledged view must be one that the match really passed through.
pub fn check_nothing_lost(player: &Client, acknowledged: &[Value]) {
    let last = acknowledged.last().expect("moves were made");
    let hands = last["view"]["past"].as_array().unwrap().len();
    while player.record().played.hands().len() <= hands && step(std::slice::from_ref(player)).is_some() {}
    let history = history(&player.record().played);
    for answer in acknowledged {
        let then = &history[answer["version"].as_u64().unwrap() as usize];
        assert_eq!(answer["view"], json!(then.view(Some(alkort_rules::Seat::North))));
    }
}

/// A table of one person and bots that will not end soon.
pub fn long_match(api: &Client, game: Game) -> Client {
    let rules = if game.is_treikort() { json!({"rounds": 100}) } else { json!({"target": 100}) };
    api.create(json!({"game": game, "rules": rules, "name": "", "seats": seats(game, 1, "regular")}))
}

#[test]
fn repeated_kills_in_the_middle_of_play_lose_nothing() {
    let mut node = Node::start();
    let mut tables = Game::ALL.map(|game| (long_match(&node.api, game), Vec::new()));
    for round in 0..12 {
        thread::scope(|scope| {
            let mut streams = Vec::new();
            for (player, acknowledged) in &mut tables {
                let player = player.via(&node);
                acknowledged.extend(step(std::slice::from_ref(&player)));
                streams.push(player.spectator().watch());
                scope.spawn(move || play_until_cut_off(&player, acknowledged));
            }
            streams.iter_mut().for_each(|stream| stream.skip_frames(1 + round));
            node.kill();
        });
        node.restart();
    }
    for (player, acknowledged) in &tables {
        check_nothing_lost(&player.via(&node), acknowledged);
    }
}

const BREAK: &str =
    "CREATE TRIGGER broken BEFORE INSERT ON entries BEGIN SELECT RAISE(FAIL, 'disk full'); END";

#[test]
fn a_database_that_cannot_be_written_fails_the_request_and_spares_the_table() {
    let node = Node::start();
    let players = node.api.table(Game::AlkortTwo, 2);
    let (player, seen) = next_turn(&players).unwrap();
    let mut stream = player.watch();
    node.sql(BREAK);
    player.play(&seen).refused(503, "database-unavailable");
    let request = json!({"game": "alkort", "name": "", "seats": seats(Game::Alkort, 1, "random")});
    node.api.post("/api/tables", request).refused(503, "database-unavailable");
    assert_eq!(player.look(), seen);
    assert!(node.log().contains("disk full"));

    node.sql("DROP TRIGGER broken");
    let version = player.play(&seen).ok()["version"].clone();
    assert_eq!(stream.next("frame")["frame"]["version"], version);
    finish(&players);
}

#[test]
fn a_bot_that_could_not_store_its_move_makes_it_later_or_after_a_crash() {
    const REFUSE_MOVES: &str =
        "CREATE TRIGGER broken BEFORE INSERT ON entries WHEN new.changes LIKE '%\"moved\"%'
        BEGIN SELECT RAISE(FAIL, 'disk full'); END";
    for crashes in [false, true] {
        let mut node = Node::start();
        let players = node.api.table(Game::AlkortTwo, 2);
        let (leaver, seen) = next_turn(&players).unwrap();
        node.sql(REFUSE_MOVES);
        leaver.ask("/leave").ok();
        eventually(|| node.log().contains("disk full").then_some(()));
        if crashes {
            node.restart();
        }
        node.sql("DROP TRIGGER broken");
        let stayer = players.iter().find(|player| player.token != leaver.token).unwrap().via(&node);
        assert!(next_turn(&[stayer]).unwrap().1["version"].as_u64() > seen["version"].as_u64());
    }
}
