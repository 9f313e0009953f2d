//! Searches everything that clients are sent for cards that they have not seen.

use alkort_rules::{Card, CardSet, Event, Game, Match, Record, Seat};
use serde_json::{Value, json};

use crate::client::{Client, Stream, next_turn};
use crate::play::history;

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
pub fn cards_in(text: &str) -> CardSet {
    text.split(|letter: char| !letter.is_alphanumeric() && !"♣♦♥♠".contains(letter))
        .filter(|&word| word != "as")
        .filter_map(|word| word.parse::<Card>().ok())
        .collect()
}

/// The unseen cards in a message. The parts that may name any card are checked, then left out.
pub fn leaks(text: &str, played: &Match, viewer: Option<Seat>, ladder: &Value) -> CardSet {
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
    /// His seat, and how many hands had been dealt before it became his.
    seat: Option<(Seat, usize)>,
    stream: Stream,
    sent: Vec<(usize, String)>,
    records: Vec<(usize, Record)>,
}

impl Tap {
    fn viewer(&self, played: &Match) -> Option<Seat> {
        self.seat.filter(|&(_, dealt_before)| played.hands().len() > dealt_before).map(|(seat, _)| seat)
    }

    /// Asks for everything, while the table waits for a person.
    fn probe(&mut self, seen: &Value) {
        let (client, version) = (&self.client, seen["version"].as_u64().unwrap() as usize);
        let in_play = seen["view"]["past"].as_array().unwrap().len() + 1;
        let answers = [
            client.get(""),
            client.get("/room"),
            client.get("/hint"),
            client.get(&format!("/hands/{in_play}")),
            client.post("/moves", json!({"version": version, "move": "take:W"})),
        ];
        answers[3].refused(404, "unknown-hand");
        for answer in answers.into_iter().chain([client.get("/invitation")]) {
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

/// Follows one table's match through the eyes of a spectator, and of every client that is added.
pub struct LeakSearch {
    taps: Vec<Tap>,
    moves: usize,
}

impl LeakSearch {
    pub fn of(players: &[Client]) -> LeakSearch {
        let mut search = LeakSearch { taps: Vec::new(), moves: 0 };
        for client in std::iter::once(&players[0].spectator()).chain(players) {
            search.add(client, 0);
        }
        search
    }

    /// He is a spectator for the first `dealt_before` hands.
    pub fn add(&mut self, client: &Client, dealt_before: usize) {
        let seat: Option<Seat> = serde_json::from_value(client.room()["you"].take()).unwrap();
        let (seat, stream) = (seat.map(|seat| (seat, dealt_before)), client.watch());
        self.taps.push(Tap { client: client.clone(), seat, stream, sent: Vec::new(), records: Vec::new() });
    }

    /// Makes the next person's move, which is never to pass up a tribute or the stock. False once the match
    /// is over.
    pub fn step(&mut self, players: &[Client]) -> bool {
        let Some((player, seen)) = next_turn(players) else { return false };
        if seen["view"]["events"].as_array().unwrap().len() < 9 || self.moves.is_multiple_of(7) {
            self.taps.iter_mut().for_each(|tap| tap.probe(&seen));
        }
        self.moves += 1;
        let choice = seen["view"]["legal"].as_array().unwrap().iter().find(|&choice| choice != "pass");
        let answer = player.post("/moves", json!({"version": seen["version"], "move": choice}));
        let version = answer.ok()["version"].as_u64().unwrap() as usize;
        if let Some(tap) = self.taps.iter_mut().find(|tap| tap.client.token == player.token) {
            tap.sent.push((version, answer.text));
        }
        true
    }

    /// Plays the match out and searches all that was sent. `start` is what the table began with. Returns the
    /// whole match.
    pub fn conclude(mut self, players: &[Client], start: &Match) -> Match {
        while self.step(players) {}
        self.taps.iter_mut().for_each(Tap::close);

        let whole = players[0].record().played;
        let history = history(&whole).split_off(history(start).len() - 1);
        let ladder = &players[0].room()["setup"]["ladder"];
        for tap in &self.taps {
            for (version, text) in &tap.sent {
                let viewer = tap.viewer(&history[*version]);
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
        assert!(
            self.taps[1].sent.iter().any(is_caught),
            "the search must find a seat's cards unfit for a spectator"
        );
        whole
    }
}
