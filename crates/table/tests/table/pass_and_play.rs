//! People who share one device, over whole matches of every rule set.

use alkort_bots::{Bot, Level};
use alkort_rules::{BySeat, Card, Event, Game, Phase, Seat, Shuffler};
use alkort_table::{
    Context, Key, NewPassAndPlay, Presence, Refusal, Request, Summary, Table, Update, Viewpoint, bot_turn,
    counted_hands, decide,
};
use serde_json::{Value, json};

struct Device {
    table: Table,
    seed: u64,
    /// What the device itself was told of the last change.
    heard: Vec<Value>,
}

fn key(seat: Seat) -> Key {
    Key::on_device(&seat.to_string())
}

impl Device {
    /// With a bot in the last seat, if there are more than two.
    fn new(game: Game, seed: u64, take_back: bool) -> Device {
        let occupant = |(index, seat): (usize, &Seat)| {
            let is_bot = index > 1 && index + 1 == game.seats().len();
            (seat.to_string(), if is_bot { json!({"bot": "beginner"}) } else { json!({"person": "Jón"}) })
        };
        let seats: serde_json::Map<_, _> = game.seats().iter().enumerate().map(occupant).collect();
        let rules =
            if game.has_pope() { json!({"rounds": 1, "first-pope": "E"}) } else { json!({"target": 2}) };
        let new = json!({"rules": {"game": game, "rules": rules}, "seats": seats, "hints": false, "take_back": take_back});
        let start = serde_json::from_value::<NewPassAndPlay>(new).unwrap().start().unwrap();
        let mut first = Update::first("t", start, 0, &|| Shuffler::from_seed(seed)).unwrap();
        Device { table: first.applied.pop().unwrap().table, seed, heard: Vec::new() }
    }

    fn ask(&mut self, asker: Option<Seat>, request: &Request) -> Result<(), Refusal> {
        let (key, seed) = (asker.map(key), self.seed);
        let context = Context {
            asker: key.as_ref(),
            now: 0,
            presence: &Presence::new(1, 1, 0),
            deals: &|| Shuffler::from_seed(seed),
        };
        self.heard.clear();
        for applied in decide(&self.table, request, &context)?.unwrap().applied {
            self.table = applied.table;
            self.heard.extend(self.viewpoint().message(applied.effect).map(|message| json!(message)));
        }
        Ok(())
    }

    fn viewpoint(&self) -> Viewpoint<'_> {
        Viewpoint { table: &self.table, attendance: BySeat::default(), key: None }
    }

    fn handover(&self) -> Value {
        json!(self.viewpoint().snapshot())["scene"]["handover"].take()
    }

    /// Makes the next move, and gives the person who had to have the device for it.
    fn step(&mut self) -> Option<Seat> {
        let to: Option<Seat> = serde_json::from_value(self.handover()["to"].take()).unwrap();
        assert_eq!(to.is_none(), bot_turn(&self.table, &Presence::new(1, 1, 0), 0).is_some());
        let (version, view) = (self.table.version, self.table.played.view(self.table.played.turn()).unwrap());
        let choice = Bot::new(Level::Beginner, version).choose(&view).unwrap();
        let request = if to.is_some() {
            Request::Move { version, choice }
        } else {
            Request::BotMove { version, choice }
        };
        self.ask(to, &request).unwrap();
        to
    }

    /// The cards that someone holds and that the whole table has not been shown.
    fn secrets(&self) -> Vec<Card> {
        let (game, hand) = (self.table.game(), self.table.played.current().unwrap());
        let is_shown = |card: &Card| {
            hand.events().iter().any(|event| match *event {
                Event::Show { card: shown, .. } => game == Game::Alkort && shown == Some(*card),
                Event::Exchange { cards, .. } => cards.contains(*card),
                _ => false,
            })
        };
        game.seats().iter().flat_map(|&seat| hand.held(seat).iter()).filter(|card| !is_shown(card)).collect()
    }
}

#[test]
fn the_device_hears_no_unseen_card_and_nobody_is_handed_it_for_a_last_card() {
    for (game, seed) in Game::ALL.into_iter().flat_map(|game| (0..3).map(move |seed| (game, seed))) {
        let mut device = Device::new(game, seed, false);
        while !device.table.is_over() {
            let hand = device.table.played.current().unwrap().clone();
            if let Some(person) = device.step() {
                assert!(hand.phase() != Phase::Play || hand.held(person).len() > 1);
            }
            // A frame of the hand before may name any card, since that hand is open.
            let number = device.table.played.hands().len();
            let frames = device.heard.iter().map(|message| &message["frame"]);
            let said: String = frames
                .filter(|frame| frame["scene"]["hand_number"] == number)
                .map(Value::to_string)
                .collect();
            assert!(said.contains("hand_number"));
            for card in device.secrets().into_iter().filter(|_| !device.table.is_over()) {
                assert!(!said.contains(&format!("\"{card}\"")), "{game} {seed}: {card} in {said}");
            }
        }
        assert!(counted_hands(&device.table, &key(Seat::North)).is_empty());
        let summary = json!(Summary::of_pass_and_play(&device.table));
        assert_eq!(summary["winners"], json!(device.table.played.winners()));
        assert_eq!(
            (&summary["others"][0]["name"], &summary["others"][1]["name"]),
            (&json!("Jón"), &json!("Jón 2"))
        );
    }
}

#[test]
fn one_skip_is_everyones() {
    let mut device = Device::new(Game::Alkort, 1, false);
    let hand = |device: &Device| device.table.played.hands().len();
    while device.ask(Some(Seat::North), &Request::Skip { hand: hand(&device) }).is_err() {
        device.step();
    }
    let skipped = hand(&device);
    assert!(device.table.played.current().unwrap().held(Seat::South).len() > 1);
    while hand(&device) == skipped {
        assert_eq!(device.step(), None);
    }
    assert!((0..4).any(|_| device.step().is_some()));
}

#[test]
fn the_last_persons_card_is_taken_back_only_if_allowed_and_nothing_was_drawn() {
    for is_allowed in [false, true] {
        let mut device = Device::new(Game::Alkort, 2, is_allowed);
        let (mut last, mut outcomes) = (None, Vec::new());
        for _ in 0..16 {
            let stock = |device: &Device| json!(device.viewpoint().snapshot())["scene"]["stock"].take();
            let before = stock(&device);
            last = device.step().or(last).filter(|_| stock(&device) == before);
            let mut copy = Device { table: device.table.clone(), seed: 0, heard: Vec::new() };
            let is_taken =
                copy.ask(Some(Seat::North), &Request::TakeBack { version: copy.table.version }).is_ok();
            assert_eq!(is_taken, is_allowed && last.is_some());
            assert_eq!(device.handover()["can_take_back"], is_taken);
            assert!(!is_taken || copy.handover()["to"] == json!(last));
            outcomes.push(is_taken);
        }
        assert!(outcomes.contains(&false) && outcomes.contains(&is_allowed));
    }
}

#[test]
fn it_takes_two_people() {
    let seats = json!({"N": {"person": "Þóra"}, "S": {"bot": "regular"}});
    let new = json!({"rules": {"game": "alkort-two"}, "seats": seats, "hints": false, "take_back": false});
    let refusal = serde_json::from_value::<NewPassAndPlay>(new).unwrap().start().unwrap_err();
    assert_eq!(refusal.code.to_string(), "bad-seats");
}
