//! A client of an evening's routes.

use serde_json::{Value, json};

use crate::client::{Answer, Client, text};
use crate::node::{Node, eventually};

/// The organiser, a guest or a spectator.
#[derive(Clone)]
pub struct Attendee {
    pub api: Client,
    path: String,
}

impl Attendee {
    pub fn organise(node: &Node, plan: Value) -> Attendee {
        let created = node.api.post("/api/evenings", plan).ok();
        let spectator =
            Attendee { api: node.api.clone(), path: format!("/api/evenings/{}", text(&created["id"])) };
        spectator.with_token(Some(text(&created["token"])))
    }

    pub fn with_token(&self, token: Option<String>) -> Attendee {
        let mut other = self.clone();
        other.api.token = token;
        other
    }

    /// A device with a token of its own, which has not joined.
    pub fn device(&self, number: usize) -> Attendee {
        self.with_token(Some(format!("{number:032x}")))
    }

    pub fn guests(&self, count: usize) -> Vec<Attendee> {
        let join = |number| {
            let guest = self.device(number);
            guest.ask(json!({"type": "join", "name": format!("Guest {number}")})).ok();
            guest
        };
        (0..count).map(join).collect()
    }

    pub fn via(&self, node: &Node) -> Attendee {
        Attendee { api: self.api.via(node), path: self.path.clone() }
    }

    pub fn send(&self, method: &str, path: &str) -> Answer {
        self.api.send(method, &format!("{}{path}", self.path), "")
    }

    pub fn look(&self) -> Value {
        self.send("GET", "").ok()
    }

    pub fn ask(&self, request: Value) -> Answer {
        self.try_ask(&request).unwrap()
    }

    pub fn try_ask(&self, request: &Value) -> Result<Answer, ureq::Error> {
        self.api.try_send("POST", &format!("{}/requests", self.path), &[], &request.to_string())
    }

    /// Waits until the latest round is in that phase, and returns the round.
    pub fn until_phase(&self, phase: &str) -> Value {
        eventually(|| {
            self.look()["rounds"].as_array()?.last().filter(|round| round["phase"] == phase).cloned()
        })
    }

    /// Returns the people at each table, as its clients.
    pub fn start(&self, round: usize) -> Vec<Vec<Client>> {
        self.ask(json!({"type": "start-round", "round": round})).ok();
        let people = |table: &Value| {
            let guests = table["seats"].as_array().unwrap().iter().filter_map(|seat| seat["guest"].as_u64());
            guests.map(|guest| self.device(guest as usize).api.at(&table["id"])).collect()
        };
        self.until_phase("playing")["tables"].as_array().unwrap().iter().map(people).collect()
    }
}

/// Makes the next person's move at an evening's table. False once the table has finished so many hands.
fn step_until_hand(players: &[Client], hands: usize) -> bool {
    eventually(|| {
        players.iter().find_map(|player| {
            let seen = player.look();
            if seen["view"]["past"].as_array()?.len() >= hands {
                return Some(false);
            }
            seen["view"]["legal"][0].is_string().then(|| player.play(&seen).ok()).map(|_| true)
        })
    })
}

pub fn play_hands(players: &[Client], hands: usize) {
    while step_until_hand(players, hands) {}
}
