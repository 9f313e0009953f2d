//! Everything sent to one seat and to a spectator is searched for cards that they have not seen.

use alkort_rules::{Card, CardSet, Event, Game, Match, Record, Seat};
use serde_json::{Value, json};

use crate::client::{Client, Stream, next_turn};
use crate::node::Node;
use crate::play::{case, history, practise};

/// What `viewer` has seen of the hand in play, worked out from the rules and not from the views.
fn seen(played: &Match, viewer: Option<Seat>) -> CardSet {
    let Some(hand) = played.current() else { return CardSet::EMPTY };
    let (game, index) = (played.rules().game(), played.hands().len() - 1);
    let mut seen = CardSet::EMPTY;
    if let Some(viewer) = viewer {
        for moves in 0..=hand.moves().len() {
            seen = seen | played.rewound(index, moves).unwrap().current().unwrap().held(viewer);
        }
    }
    hand.events().iter().fold(seen, |seen, event| match *event {
        Event::Play { card, .. } => seen.with(card),
        Event::Exchange { cards, .. } => seen | cards,
        Event::Show { seat, card }
            if game == Game::Alkort || viewer.is_some() && game.partner_of(seat) == viewer =>
        {
            seen.with(card.unwrap())
        }
        _ => seen,
    })
}

/// Every word that reads as a card, in letters or with a suit symbol. "as" is not the ace of spades.
fn cards_in(text: &str) -> CardSet {
    text.split(|letter: char| !letter.is_alphanumeric() && !"♣♦♥♠".contains(letter))
        .filter(|&word| word != "as")
        .filter_map(|word| word.parse::<Card>().ok())
        .collect()
}

/// The unseen cards in a message. The parts that may name any card are checked, then left out.
fn leaks(text: &str, played: &Match, viewer: Option<Seat>, ladder: &Value) -> CardSet {
    let mut message: Value = serde_json::from_str(text).unwrap();
    let mut take = |pointer| message.pointer_mut(pointer).map(Value::take).filter(|part| !part.is_null());
    for sent in [take("/room/setup/ladder"), take("/setup/ladder")].into_iter().flatten() {
        assert_eq!(&sent, ladder);
    }
    if take("/frame/ended").is_some() {
        assert_eq!(played.turn(), None);
    }
    let before = played.first_hands(played.hands().len().saturating_sub(1));
    let previous = cards_in(&json!(take("/view/previous")).to_string()) - seen(&before, viewer);
    previous | (cards_in(&message.to_string()) - seen(played, viewer))
}

/// All that one client is sent, each with the version that the table had.
struct Tap {
    client: Client,
    stream: Stream,
    sent: Vec<(usize, String)>,
    records: Vec<(usize, Record)>,
}

impl Tap {
    fn new(client: Client) -> Tap {
        Tap { stream: client.watch(), client, sent: Vec::new(), records: Vec::new() }
    }

    /// Asks for everything, while the table waits for a person.
    fn probe(&mut self, seen: &Value) {
        let (client, version) = (&self.client, seen["version"].as_u64().unwrap() as usize);
        let in_play = seen["view"]["past"].as_array().unwrap().len() + 1;
        let answers = [
            client.get(""),
            client.get("/room"),
            client.get("/invitation"),
            client.get(&format!("/hands/{in_play}")),
            client.post("/moves", json!({"version": version, "move": "take:W"})),
        ];
        answers[3].refused(404, "unknown-hand");
        for answer in answers {
            assert!(cards_in(&format!("{:?}", answer.headers.values().collect::<Vec<_>>())).is_empty());
            self.sent.push((version, answer.text));
        }
        self.sent.push((version, client.watch().heard.remove(0)));
        self.records.push((version, client.record()));
    }

    /// Adds the stream, and its replay from as far back as a stream resumes.
    fn close(&mut self) {
        self.stream.until_winners();
        let mut replayed =
            self.client.stream(self.stream.last_seq().map(|seq| seq.saturating_sub(1_000).max(1)));
        replayed.until_winners();
        for stream in [&self.stream, &replayed] {
            let mut version = 0;
            for text in &stream.heard {
                let message: Value = serde_json::from_str(text).unwrap();
                version =
                    message["frame"]["version"].as_u64().or(message["version"].as_u64()).unwrap_or(version);
                self.sent.push((version as usize, text.clone()));
            }
        }
    }
}

/// Plays the match out. `start` is what the table began with.
fn check(node: &Node, players: &[Client], start: &Match) {
    let room = players[0].room();
    let viewer: Seat = serde_json::from_value(room["you"].clone()).unwrap();
    let mut taps = [Tap::new(players[0].clone()), Tap::new(players[0].spectator())];
    let mut probes = 0..;
    while let Some((player, seen)) = next_turn(players) {
        if seen["view"]["events"].as_array().unwrap().len() < 9 || probes.next().unwrap() % 7 == 0 {
            taps.iter_mut().for_each(|tap| tap.probe(&seen));
        }
        let answer = player.play(&seen);
        if player.token == players[0].token {
            taps[0].sent.push((answer.ok()["version"].as_u64().unwrap() as usize, answer.text));
        }
    }
    taps.iter_mut().for_each(Tap::close);

    let history = history(&players[0].record().played).split_off(history(start).len() - 1);
    let ladder = &room["setup"]["ladder"];
    for (tap, viewer) in taps.iter().zip([Some(viewer), None]) {
        for (version, text) in &tap.sent {
            assert_eq!(
                leaks(text, &history[*version], viewer, ladder),
                CardSet::EMPTY,
                "{viewer:?} got {text}"
            );
            assert!(players.iter().all(|player| !text.contains(player.token.as_ref().unwrap())));
        }
        for (version, record) in &tap.records {
            assert_eq!(record.played, history[*version].first_hands(history[*version].finished_hands()));
        }
    }
    let is_caught =
        |(version, text): &(usize, String)| !leaks(text, &history[*version], None, ladder).is_empty();
    assert!(taps[0].sent.iter().any(is_caught), "the search must find a seat's cards unfit for a spectator");
    assert_eq!(node.log(), "");
}

#[test]
fn nobody_is_sent_an_unseen_card() {
    let node = Node::start();
    for game in Game::ALL {
        check(&node, &node.api.table(game, 2), &Match::new(alkort_rules::Rules::new(game)));
    }
}

#[test]
fn nor_in_the_tribute_or_when_the_stock_is_taken() {
    let node = Node::start();
    let read = |name| case(name).parse::<Record>().unwrap().played;
    let exchange = read("legal/alkort-traditional-exchange").rewound(0, 0).unwrap();
    for start in [read("legal/treikort-awaiting-tribute"), exchange] {
        check(&node, &[practise(&node.api, &start)], &start);
    }
}

#[test]
fn tokens_are_neither_stored_nor_logged() {
    let mut node = Node::start();
    let players = node.api.table(Game::AlkortTwo, 2);
    players[1].watch();
    crate::client::step(&players);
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
