//! One match of Alkort as its people see it, with the checks that no move is lost.

use std::net::SocketAddr;
use std::time::Duration;

use alkort_rules::{Card, Event, Move, Record, Seat, View};
use anyhow::{Context, Result, bail, ensure};
use futures_util::StreamExt;
use futures_util::stream::{LocalBoxStream, SelectAll};
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::{Instant, timeout};
use tokio_tungstenite::tungstenite::{self, Message};

use crate::client::Client;
use crate::run::Players;

/// A table that is silent for this long has hung.
const PATIENCE: Duration = Duration::from_secs(30);

#[derive(Deserialize)]
struct Seated {
    id: Option<String>,
    token: String,
}

/// The parts of a stream's messages that are needed to play.
#[derive(Deserialize)]
struct Live {
    #[serde(rename = "type")]
    kind: String,
    version: Option<u64>,
    scene: Option<Scene>,
    frame: Option<Frame>,
}

#[derive(Deserialize)]
struct Frame {
    version: u64,
    events: Vec<Event>,
    scene: Scene,
}

#[derive(Default, Deserialize)]
struct Scene {
    hand_number: u32,
    turn: Option<Seat>,
    legal: Vec<Move>,
    winners: Option<Vec<Seat>>,
}

/// What one seat's stream has shown.
#[derive(Default)]
struct Screen {
    version: u64,
    scene: Scene,
    cards: Vec<Card>,
}

fn cards_played(events: &[Event]) -> impl Iterator<Item = Card> {
    events.iter().filter_map(|event| match *event {
        Event::Play { card, .. } => Some(card),
        _ => None,
    })
}

/// The people's streams, in seat order.
pub struct Screens {
    streams: SelectAll<LocalBoxStream<'static, (usize, tungstenite::Result<Message>)>>,
    seats: Vec<Screen>,
}

impl Screens {
    /// Reads one message, and answers a ping. It may be cancelled.
    async fn read(&mut self) -> Result<()> {
        let (seat, message) = self.streams.next().await.context("the streams ended")?;
        let Message::Text(text) = message? else { return Ok(()) };
        let (live, screen): (Live, _) = (serde_json::from_str(&text)?, &mut self.seats[seat]);
        match (live.kind.as_str(), live.frame, live.version.zip(live.scene)) {
            ("frame", Some(Frame { version, events, scene }), _) => {
                ensure!(version == screen.version + 1, "a stream went from {} to {version}", screen.version);
                screen.cards.extend(cards_played(&events));
                (screen.version, screen.scene) = (version, scene);
            }
            ("snapshot", _, Some(now)) if screen.version == 0 => (screen.version, screen.scene) = now,
            ("ping" | "room", ..) => {}
            _ => bail!("a stream said {text}"),
        }
        Ok(())
    }

    /// Reads until every seat has `version`, and the next deal if a hand has ended.
    async fn reach(&mut self, version: u64) -> Result<()> {
        let is_behind = |Screen { version: has, scene, .. }: &Screen| {
            *has < version || scene.turn.is_none() && scene.winners.is_none()
        };
        let reading = async {
            while self.seats.iter().any(is_behind) {
                self.read().await?;
            }
            Ok(())
        };
        timeout(PATIENCE, reading).await.with_context(|| format!("version {version} never came"))?
    }

    /// Keeps the streams alive until `wait` is over.
    pub async fn idle<T>(&mut self, wait: impl Future<Output = T>) -> Result<T> {
        tokio::pin!(wait);
        loop {
            tokio::select! {
                outcome = &mut wait => return Ok(outcome),
                read = self.read() => read?,
            }
        }
    }
}

pub struct Table {
    pub id: String,
    clients: Vec<Client>,
    pub screens: Screens,
}

impl Table {
    pub async fn open(address: SocketAddr, players: Players, target: u32) -> Result<Table> {
        let (others, people) = match players {
            Players::People => ("human", 4),
            Players::Experts => ("expert", 1),
        };
        let mut clients: Vec<_> = (0..people).map(|_| Client::new(address)).collect();
        let seats = json!({"N": "human", "E": others, "S": others, "W": others});
        let new_table =
            json!({"game": "alkort", "rules": {"target": target}, "name": "Host", "seats": seats});
        let Seated { id, token } = clients[0].post("tables", &new_table).await?.json()?;
        let id = id.context("the new table has no id")?;
        clients[0].token = Some(token);
        for guest in &mut clients[1..] {
            let joined = guest.post(&format!("tables/{id}/join"), &json!({"name": "Guest"})).await?;
            guest.token = Some(joined.json::<Seated>()?.token);
        }
        let mut screens = Screens { streams: SelectAll::new(), seats: Vec::new() };
        for (seat, client) in clients.iter().enumerate() {
            let stream = client.open_stream(&id).await?;
            screens.streams.push(stream.map(move |message| (seat, message)).boxed_local());
            screens.seats.push(Screen::default());
        }
        screens.reach(1).await?;
        Ok(Table { id, clients, screens })
    }

    fn host(&self) -> &Screen {
        &self.screens.seats[0]
    }

    pub fn hand_number(&self) -> u32 {
        self.host().scene.hand_number
    }

    pub fn is_over(&self) -> bool {
        self.host().scene.winners.is_some()
    }

    fn mover(&self) -> Option<usize> {
        self.host().scene.turn.map(Seat::index).filter(|&seat| seat < self.clients.len())
    }

    pub fn waits_for_bot(&self) -> bool {
        self.mover().is_none()
    }

    pub async fn see_bot_move(&mut self) -> Result<()> {
        self.screens.reach(self.host().version + 1).await
    }

    /// Plays a random legal card, and returns the time when every seat had it.
    pub async fn play(&mut self, random: &mut ChaCha8Rng) -> Result<Instant> {
        let seat = self.mover().context("no person is on turn")?;
        let Screen { version, scene, cards } = &self.screens.seats[seat];
        let (version, place) = (*version, cards.len());
        let choice = *scene.legal.choose(random).context("the seat on turn has no move")?;
        let (path, body) = (format!("tables/{}/moves", self.id), json!({"version": version, "move": choice}));
        let sending =
            async { timeout(PATIENCE, self.clients[seat].post(&path, &body)).await??.text().map(drop) };
        let seeing = async { self.screens.reach(version + 1).await.map(|()| Instant::now()) };
        let ((), seen_at) = tokio::try_join!(sending, seeing)?;
        let shows_it = |screen: &Screen| screen.cards.get(place).copied() == choice.card();
        ensure!(self.screens.seats.iter().all(shows_it), "a seat was shown another move than {choice}");
        Ok(seen_at)
    }

    pub fn leave(mut self) -> Witnessed {
        let (is_over, people) = (self.is_over(), self.clients.len());
        let Screen { version, cards, .. } = self.screens.seats.swap_remove(0);
        Witnessed { id: self.id, version, cards, is_over, has_bots: people == 1 }
    }
}

/// A match as far as its host saw it.
pub struct Witnessed {
    pub id: String,
    version: u64,
    pub cards: Vec<Card>,
    pub is_over: bool,
    has_bots: bool,
}

impl Witnessed {
    /// Checks that the server has the same cards in the same order.
    pub async fn check_stored(&self, address: SocketAddr) -> Result<()> {
        let (mut client, path) = (Client::new(address), format!("tables/{}", self.id));
        let mut now: Value = client.get(&path).await?.json()?;
        let view: View = serde_json::from_value(now["view"].take())?;
        let record: Record = client.get(&format!("{path}/record")).await?.text()?.parse()?;
        // A finished match's last hand is in both, and bots may end a hand between the two requests.
        let finished = record.played.hands().take(view.hand_index()).map(|hand| hand.events());
        let stored: Vec<Card> = finished.chain([&view.events[..]]).flat_map(cards_played).collect();
        let is_whole = if self.has_bots {
            // They may have moved before the stream opened, and after it closed.
            let missed = 0..Seat::ALL.len().min(stored.len() + 1);
            now["version"].as_u64() >= Some(self.version)
                && missed.into_iter().any(|missed| stored[missed..].starts_with(&self.cards))
        } else {
            now["version"] == self.version && stored == self.cards
        };
        ensure!(is_whole, "table {} was not stored as it was played", self.id);
        Ok(())
    }
}
