//! A host of a few lines, with a made-up clock and seeded deals.

use alkort_bots::Bot;
use alkort_rules::{Game, Seat, Shuffler};
use alkort_table::*;
use serde_json::{Value, json};

pub const MINUTE: Millis = 60_000;

pub struct Host {
    pub table: Table,
    pub log: Vec<Entry>,
    pub presence: Presence,
    pub now: Millis,
    /// Of the hands that are still to be dealt.
    pub seed: u64,
}

pub fn deals() -> Shuffler {
    Shuffler::from_seed(1)
}

impl Host {
    /// The host's token is "host". `humans` seats are for people, and the rest for bots.
    pub fn new(game: Game, humans: usize) -> Host {
        let occupant = |index| if index < humans { "human" } else { "regular" };
        let seats: Value =
            game.seats().iter().enumerate().map(|(index, seat)| (seat.name(), occupant(index))).collect();
        let new: NewTable =
            serde_json::from_value(json!({"game": game, "name": "Þóra", "seats": seats})).unwrap();
        let (_, start) = new.start(Key::of("host"), &deals).unwrap();
        let presence = Presence::new(MINUTE, 2 * MINUTE, 0);
        let mut host = Host { table: Table::blank("id"), log: Vec::new(), presence, now: 0, seed: 1 };
        host.keep(Update::first("id", start, 0, &deals).unwrap());
        host
    }

    pub fn keep(&mut self, mut update: Update) {
        self.table = update.applied.pop().unwrap().table;
        self.log.push(update.entry);
    }

    /// Whether the request changed anything, or the code of its refusal.
    pub fn ask(&mut self, token: &str, request: Request) -> Result<bool, String> {
        let (key, deals) = (Key::of(token), || Shuffler::from_seed(self.seed));
        let context = Context { asker: Some(&key), now: self.now, presence: &self.presence, deals: &deals };
        let update = decide(&self.table, &request, &context).map_err(|refusal| refusal.code.to_string())?;
        Ok(update.map(|update| self.keep(update)).is_some())
    }

    pub fn join(&mut self, token: &str, seat: Option<Seat>) -> Result<bool, String> {
        self.ask(token, Request::Join { name: token.to_owned(), seat, bot: false })
    }

    pub fn apply(&mut self, token: &str, seat: Seat) -> Result<bool, String> {
        self.ask(token, Request::Apply { name: token.to_owned(), seat, bot: false })
    }

    /// Answers the first application.
    pub fn answer(&mut self, token: &str, grant: bool) -> Result<bool, String> {
        let number = self.room(token)["applications"][0]["number"].as_u64().unwrap();
        self.ask(token, Request::Answer { number, grant })
    }

    pub fn say(&mut self, token: &str, text: &str) -> Result<bool, String> {
        self.ask(token, Request::Say { text: text.to_owned(), id: None })
    }

    pub fn configure(&mut self, token: &str, settings: Value) -> Result<bool, String> {
        self.ask(token, Request::Configure { settings: serde_json::from_value(settings).unwrap() })
    }

    pub fn disconnect(&mut self, token: &str) {
        self.presence.disconnect(&Key::of(token), self.now);
    }

    pub fn connect(&mut self, token: &str) {
        self.presence.connect(&Key::of(token), self.now);
    }

    pub fn room(&self, token: &str) -> Value {
        let attendance = self.presence.attendance(&self.table, self.now);
        json!(Viewpoint { table: &self.table, attendance, key: Some(&Key::of(token)) }.room())
    }

    pub fn bot_turn(&self) -> Option<BotTurn> {
        bot_turn(&self.table, &self.presence, self.now)
    }

    /// One move: a bot's if one is due, or else that of the person on turn.
    pub fn step(&mut self) {
        let request = match self.bot_turn() {
            Some(BotTurn { level, version, view }) => {
                Request::BotMove { version, choice: Bot::new(level, 0).choose(&view).unwrap() }
            }
            None => Request::Move { version: self.table.version, choice: self.table.played.legal_moves()[0] },
        };
        let key = self.table.player_at(self.table.played.turn().unwrap()).map(|player| player.key.clone());
        let deals = || Shuffler::from_seed(self.seed);
        let context = Context { asker: key.as_ref(), now: self.now, presence: &self.presence, deals: &deals };
        self.keep(decide(&self.table, &request, &context).unwrap().unwrap());
    }

    pub fn step_until(&mut self, done: impl Fn(&Table) -> bool) {
        while !done(&self.table) {
            self.step();
        }
    }

    pub fn snapshot(&self, token: Option<&str>) -> Value {
        snapshot_of(&self.table, token)
    }
}

pub fn snapshot_of(table: &Table, token: Option<&str>) -> Value {
    json!(Viewpoint { table, attendance: Default::default(), key: token.map(Key::of).as_ref() }.snapshot())
}

pub fn refused(code: &str) -> Result<bool, String> {
    Err(code.to_owned())
}

pub fn north_is_on_turn(table: &Table) -> bool {
    table.played.turn() == Some(Seat::North)
}
