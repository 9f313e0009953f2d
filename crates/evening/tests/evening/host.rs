//! A host of an evening and its tables, with seeded deals.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};

use alkort_evening::*;
use alkort_rules::Shuffler;
use alkort_table::{Entry, Key, Presence, Table};
use serde_json::{Value, json};

pub const ORGANISER: &str = "organiser";

pub struct Host {
    pub evening: Evening,
    pub log: Vec<Entry>,
    pub tables: BTreeMap<String, Table>,
    counter: AtomicU64,
}

pub fn open(plan: Value) -> Result<Host, String> {
    let new = serde_json::from_value(plan).unwrap();
    let Update { entry, evening } =
        Update::first("id", &new, Key::of(ORGANISER), 0).map_err(|refusal| refusal.code.to_string())?;
    Ok(Host { evening, log: vec![entry], tables: BTreeMap::new(), counter: AtomicU64::new(0) })
}

/// Guest `n` has the token and the name `guest n`.
pub fn token(guest: usize) -> String {
    format!("guest {guest}")
}

pub fn refused(code: &str) -> Result<bool, String> {
    Err(code.to_owned())
}

impl Host {
    pub fn new(plan: Value, guests: usize) -> Host {
        let mut host = open(plan).unwrap();
        for guest in 0..guests {
            host.join(guest).unwrap();
        }
        host
    }

    fn next_number(&self) -> u64 {
        self.counter.fetch_add(1, Ordering::Relaxed)
    }

    fn keep(&mut self, update: Update) {
        self.evening = update.evening;
        self.log.push(update.entry);
    }

    /// Whether the request did anything, or the code of its refusal.
    pub fn ask(&mut self, token: &str, request: Value) -> Result<bool, String> {
        let (new_id, new_secret) = (|| self.next_number().to_string(), || [self.next_number() as u8; 32]);
        let context = Context { asker: &Key::of(token), now: 0, new_id: &new_id, new_secret: &new_secret };
        let consequence = decide(&self.evening, &serde_json::from_value(request).unwrap(), &context);
        match consequence.map_err(|refusal| refusal.code.to_string())? {
            Consequence::Nothing => return Ok(false),
            Consequence::Store(update) => self.keep(*update),
            Consequence::Order(id, order) => {
                self.ask_table(&id, "", alkort_table::Request::Order(order))?;
            }
        }
        Ok(true)
    }

    pub fn organise(&mut self, request: Value) {
        assert_eq!(self.ask(ORGANISER, request), Ok(true));
        self.do_duties();
    }

    pub fn join(&mut self, guest: usize) -> Result<bool, String> {
        self.ask(&token(guest), json!({"type": "join", "name": token(guest)}))
    }

    pub fn ask_table(
        &mut self,
        id: &str,
        token: &str,
        request: alkort_table::Request,
    ) -> Result<bool, String> {
        self.ask_table_as(id, Some(&Key::of(token)), request)
    }

    fn ask_table_as(
        &mut self,
        id: &str,
        asker: Option<&Key>,
        request: alkort_table::Request,
    ) -> Result<bool, String> {
        let deals = || Shuffler::from_seed(self.next_number());
        let context =
            alkort_table::Context { asker, now: 0, presence: &Presence::new(1, 1, 0), deals: &deals };
        let update = alkort_table::decide(&self.tables[id], &request, &context);
        let Some(mut update) = update.map_err(|refusal| refusal.code.to_string())? else { return Ok(false) };
        self.tables.insert(id.to_owned(), update.applied.pop().unwrap().table);
        Ok(true)
    }

    /// False if there is none.
    pub fn do_one_duty(&mut self) -> bool {
        let duty = self.evening.tables_in_play().into_iter().find_map(|(number, id)| {
            Some((id.to_owned(), table_duty(&self.evening, number, self.tables.get(id))?))
        });
        match duty.or_else(|| Some((String::new(), Duty::RoundNews(round_duty(&self.evening)?)))) {
            None => return false,
            Some((id, Duty::Open(start))) => {
                let deals = || Shuffler::from_seed(self.next_number());
                let table = alkort_table::Update::first(&id, *start, 0, &deals).unwrap().applied.pop();
                assert!(self.tables.insert(id, table.unwrap().table).is_none(), "a table is made once");
            }
            Some((id, Duty::Order(order))) => {
                let request = alkort_table::Request::Order(order);
                assert_eq!(self.ask_table(&id, "", request.clone()), Ok(true));
                assert_eq!(self.ask_table(&id, "", request), Ok(false), "a second host changes nothing");
            }
            Some((_, Duty::RoundNews(news))) => {
                self.keep(news.update(&self.evening, 0).unwrap().unwrap());
                assert!(news.update(&self.evening, 0).unwrap().is_none(), "a second host changes nothing");
            }
        }
        true
    }

    pub fn do_duties(&mut self) {
        while self.do_one_duty() {}
    }

    /// Forgets all but the logs.
    pub fn restart(&mut self) {
        let mut replayed = None;
        self.log.iter().for_each(|entry| Evening::replay("id", &mut replayed, entry).unwrap());
        self.evening = replayed.unwrap();
    }

    pub fn ids_in_play(&self) -> Vec<String> {
        self.evening.tables_in_play().into_iter().map(|(_, id)| id.to_owned()).collect()
    }

    /// Makes any legal move for whoever is on turn, until the table has finished so many hands.
    pub fn play(&mut self, id: &str, hands: usize) {
        while !self.tables[id].is_over() && self.tables[id].played.finished_hands() < hands {
            let table = &self.tables[id];
            let (seat, legal, version) =
                (table.played.turn().unwrap(), table.played.legal_moves(), table.version);
            let choice = legal[self.next_number() as usize % legal.len()];
            let (asker, request) = match table.bot_at(seat) {
                Some(_) => (None, alkort_table::Request::BotMove { version, choice }),
                None => (
                    table.player_at(seat).map(|player| player.key.clone()),
                    alkort_table::Request::Move { version, choice },
                ),
            };
            assert_eq!(self.ask_table_as(id, asker.as_ref(), request), Ok(true));
        }
    }

    pub fn view(&self, token: &str) -> Value {
        json!(EveningView::of(&self.evening, Some(&Key::of(token)), &[], true))
    }

    pub fn brief(&self, token: &str) -> Value {
        json!(EveningBrief::of(&self.evening, Some(&Key::of(token)), &[]))
    }

    pub fn add_guests(&mut self, count: usize) {
        for _ in 0..count {
            self.organise(json!({"type": "add-guest", "name": "Amma", "namesake": true}));
        }
    }

    pub fn resting(&self) -> Vec<usize> {
        serde_json::from_value(self.latest_round()["resting"].take()).unwrap()
    }

    pub fn latest_round(&self) -> Value {
        self.view("")["rounds"][0].clone()
    }

    /// The guests at each table of the latest round, in the order of the seats.
    pub fn lineups(&self) -> Vec<Vec<Option<usize>>> {
        let guests = |table: &Value| {
            table["seats"]
                .as_array()
                .unwrap()
                .iter()
                .map(|seat| seat["guest"].as_u64().map(|id| id as usize))
                .collect()
        };
        self.latest_round()["tables"].as_array().unwrap().iter().map(guests).collect()
    }

    /// Seats a round and ends it unplayed.
    pub fn seat_only(&mut self, round: usize) -> Vec<Vec<Option<usize>>> {
        assert_eq!(self.ask(ORGANISER, json!({"type": "start-round", "round": round})), Ok(true));
        self.organise(json!({"type": "end-round", "round": round}));
        self.lineups()
    }

    pub fn score(
        &mut self,
        token: &str,
        (round, table): (usize, usize),
        revision: u64,
        hands: Value,
    ) -> Result<bool, String> {
        let request = json!({"type": "score", "round": round, "table": table, "revision": revision, "first_dealer": "N", "hands": hands});
        self.ask(token, request)
    }

    pub fn standing(&self, guest: usize) -> Value {
        let view = self.view("");
        view["standings"]
            .as_array()
            .unwrap()
            .iter()
            .find(|row| row["guest"] == guest)
            .cloned()
            .unwrap_or_default()
    }
}
