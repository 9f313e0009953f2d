//! A table is what its log of [`Change`]s adds up to. Nothing here does I/O: a request is answered
//! with the changes that it would make, and those are applied once they are stored.

mod change;
mod play;
mod seating;

use std::collections::VecDeque;

use alkort_bots::Level;
use alkort_rules::{BySeat, Game, Match, Record, Rules, Seat};

pub use change::{Cards, Change, ChatLine, Occupant, Opening, Player};
pub use seating::DEFAULT_LEVEL;

use crate::clock::Millis;
use crate::error::{ApiError, ErrorCode, Result};
use crate::scene::Step;
use crate::secret::Key;

/// How much of the chat a newly opened stream is given.
const CHAT_LINES_KEPT: usize = 100;

#[derive(Clone)]
pub struct Table {
    pub id: String,
    /// How many changes have been applied.
    pub seq: u64,
    /// How many of them changed the game.
    pub version: u64,
    pub played: Match,
    pub seats: BySeat<Occupant>,
    pub waiting: BySeat<Option<Player>>,
    host: Option<Key>,
    pub practice: bool,
    pub hints: bool,
    pub rematch: Option<String>,
    pub chat: VecDeque<ChatLine>,
    /// Since when the player on turn has been able to move.
    pub turn_since: Millis,
}

/// What kind of news an applied change is.
#[derive(Debug, Clone, Copy)]
pub enum Effect {
    Room,
    Step(Step),
    Rewound,
    Chat,
}

impl Effect {
    /// Whether its message describes the room.
    pub fn shows_room(self) -> bool {
        matches!(self, Effect::Room | Effect::Rewound)
    }
}

/// A change that does not fit the log before it. It names no card.
#[derive(Debug, thiserror::Error)]
#[error("change {seq} of table {id} cannot be applied")]
pub struct Corrupt {
    pub id: String,
    pub seq: u64,
}

impl Table {
    /// A table before its first change.
    pub fn blank(id: &str) -> Table {
        Table {
            id: id.to_owned(),
            seq: 0,
            version: 0,
            played: Match::new(Rules::new(Game::Alkort)),
            seats: BySeat::default(),
            waiting: BySeat::default(),
            host: None,
            practice: false,
            hints: false,
            rematch: None,
            chat: VecDeque::new(),
            turn_since: 0,
        }
    }

    pub fn apply(&mut self, change: Change, at: Millis) -> Result<Effect, Corrupt> {
        let effect =
            self.effect_of(change, at).ok_or_else(|| Corrupt { id: self.id.clone(), seq: self.seq })?;
        self.seq += 1;
        match effect {
            Effect::Step(_) | Effect::Rewound => (self.version, self.turn_since) = (self.version + 1, at),
            Effect::Room if self.host_seat().is_none() => {
                let successor = self.players().next().map(|(_, player)| player.key.clone());
                self.host = successor;
            }
            Effect::Room | Effect::Chat => {}
        }
        Ok(effect)
    }

    fn effect_of(&mut self, change: Change, at: Millis) -> Option<Effect> {
        match change {
            Change::Opened(Opening { rules, mut seats, host, hints, record }) => {
                self.played = match &record {
                    Some(record) => record.parse::<Record>().ok()?.played,
                    None => Match::new(rules),
                };
                self.seats = BySeat::from_fn(|seat| seats.remove(&seat).unwrap_or_default());
                (self.host, self.hints, self.practice, self.turn_since) = (host, hints, record.is_some(), at);
            }
            Change::Seated { seat, occupant } => (self.seats[seat], self.waiting[seat]) = (occupant, None),
            Change::Waiting { seat, player } => self.waiting[seat] = Some(player),
            Change::Swapped { from, to } => self.seats.0.swap(from.index(), to.index()),
            Change::StandIn { seat, level } => {
                let Occupant::Human { stand_in, .. } = &mut self.seats[seat] else { return None };
                *stand_in = level;
                if self.played.turn() == Some(seat) {
                    self.turn_since = at;
                }
            }
            Change::Settings { hints } => self.hints = hints,
            Change::Rematch { id } => self.rematch = Some(id),
            Change::Dealt(cards) => {
                self.played.start_hand(cards.into_deal(self.game()).ok()?).ok()?;
                return Some(Effect::Step(Step::Dealt));
            }
            Change::Moved { choice } => return Step::play(&mut self.played, choice).ok().map(Effect::Step),
            Change::TookBack { moves } => {
                self.played = self.played.rewound(self.played.finished_hands(), moves)?;
                return Some(Effect::Rewound);
            }
            Change::Said(line) => {
                if self.chat.len() == CHAT_LINES_KEPT {
                    self.chat.pop_front();
                }
                self.chat.push_back(line);
                return Some(Effect::Chat);
            }
        }
        Some(Effect::Room)
    }

    pub fn game(&self) -> Game {
        self.played.rules().game()
    }

    /// Whether every seat is filled. The first hand is dealt in the same entry of the log.
    pub fn is_started(&self) -> bool {
        self.open_seats().next().is_none()
    }

    fn open_seats(&self) -> impl Iterator<Item = Seat> {
        self.game().seats().iter().copied().filter(|&seat| matches!(self.seats[seat], Occupant::Open))
    }

    /// The person who has the seat or is waiting for it.
    pub fn player_at(&self, seat: Seat) -> Option<&Player> {
        self.seats[seat].player().or(self.waiting[seat].as_ref())
    }

    /// Everyone with a token, latecomers included.
    pub fn players(&self) -> impl Iterator<Item = (Seat, &Player)> {
        Seat::ALL.into_iter().filter_map(|seat| Some((seat, self.player_at(seat)?)))
    }

    pub fn has_one_human(&self) -> bool {
        self.players().count() == 1
    }

    /// The seat that `key` has or is waiting for.
    pub fn seat_of(&self, key: &Key) -> Result<Seat> {
        self.find(key).ok_or_else(ApiError::bad_token)
    }

    fn find(&self, key: &Key) -> Option<Seat> {
        self.players().find(|(_, player)| player.key == *key).map(|(seat, _)| seat)
    }

    /// The seat whose cards `key` may see. A latecomer has none until the next deal.
    pub fn playing_seat(&self, key: &Key) -> Option<Seat> {
        self.find(key).filter(|&seat| self.waiting[seat].is_none())
    }

    pub fn host_seat(&self) -> Option<Seat> {
        self.find(self.host.as_ref()?)
    }

    pub fn require_host(&self, key: &Key) -> Result<Seat> {
        let seat = self.seat_of(key)?;
        if self.host_seat() == Some(seat) {
            Ok(seat)
        } else {
            Err(ErrorCode::NotHost.because("only the table's host may do this"))
        }
    }

    /// The level of the bot or stand-in that moves for `seat`.
    pub fn bot_at(&self, seat: Seat) -> Option<Level> {
        match self.seats[seat] {
            Occupant::Open => None,
            Occupant::Human { stand_in, .. } => stand_in,
            Occupant::Bot { level } => Some(level),
        }
    }

    /// The finished hands, whose cards are open to all.
    pub fn record(&self) -> Record {
        let mut record = Record::new(self.played.first_hands(self.played.finished_hands()));
        record.players = BySeat::from_fn(|seat| match &self.seats[seat] {
            Occupant::Open => None,
            Occupant::Human { player, .. } => Some(player.name.clone()).filter(|name| !name.is_empty()),
            Occupant::Bot { level } => Some(format!("{level} bot")),
        });
        record
    }
}
