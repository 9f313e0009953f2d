//! The changes that make up a table's log. These are stored as JSON, so every later version must read them.

use std::collections::{BTreeMap, BTreeSet};

use alkort_bots::Level;
use alkort_rules::{BySeat, Card, Deal, DealError, Game, Move, Rules, Seat};
use serde::{Deserialize, Serialize};

use crate::evening_place::EveningPlace;
use crate::key::Key;
use crate::names::tidy_name;
use crate::refusal::Refusal;

/// Milliseconds since 1970. Wall-clock time, because hosts and restarts must agree on it.
pub type Millis = i64;

/// The bot that takes a seat when nobody chose a level.
pub const DEFAULT_LEVEL: Level = Level::Regular;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    pub key: Key,
    /// An outside program, by its own word. It moves over the API as a person does.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bot: bool,
}

impl Player {
    pub fn new(name: &str, key: Key) -> Result<Player, Refusal> {
        Ok(Player { name: tidy_name(name)?, key, bot: false })
    }
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Occupant {
    #[default]
    Open,
    Human {
        player: Player,
        stand_in: Option<Level>,
    },
    Bot {
        level: Level,
    },
}

impl Occupant {
    pub fn human(player: Player) -> Occupant {
        Occupant::Human { player, stand_in: None }
    }

    pub fn player(&self) -> Option<&Player> {
        match self {
            Occupant::Human { player, .. } => Some(player),
            Occupant::Open | Occupant::Bot { .. } => None,
        }
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct ChatLine {
    pub seat: Seat,
    pub name: String,
    pub text: String,
    /// As its sender gave it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<u32>,
}

/// The chat that a rematch begins with.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct EarlierChat {
    /// The latest.
    pub lines: Vec<ChatLine>,
    pub said: usize,
    /// How many of all the lines each seat's player may not read.
    pub withheld: BTreeMap<Seat, usize>,
    pub is_withheld_from_newcomers: bool,
}

/// A setting that is off unless the host turns it on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Switch {
    /// Newcomers must apply for a seat.
    Approval,
    /// Anyone can find the table, while a person is there and a seat is to be had.
    Listed,
    /// Nobody can say anything.
    ChatOff,
    /// The table waits for every player, however long he takes.
    Unhurried,
    /// The people share one device. It is set only at the start.
    PassAndPlay,
    /// Those who share a device may take a card back.
    TakeBack,
}

/// How a table begins.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct TableStart {
    #[serde(flatten)]
    pub rules: Rules,
    pub seats: BTreeMap<Seat, Occupant>,
    pub host: Option<Key>,
    pub hints: bool,
    /// The record that a practice table goes on from.
    pub record: Option<String>,
    /// Those that are on.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub switches: BTreeSet<Switch>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub kept_out: Vec<Key>,
    /// The tables that this one is a rematch of, newest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub follows: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chat: Option<Box<EarlierChat>>,
    /// Those that the match before left unanswered. Each is stored as a change of its own.
    #[serde(skip)]
    pub applications: Vec<(Seat, Player)>,
    #[serde(rename = "fixture", default, skip_serializing_if = "Option::is_none")]
    pub evening_place: Option<Box<EveningPlace>>,
    /// The table plays one deal that others play too, so nothing but moves can be asked of it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub single_hand: bool,
}

impl TableStart {
    /// With no host, and every setting off.
    pub fn new(rules: Rules, seats: BTreeMap<Seat, Occupant>) -> TableStart {
        TableStart {
            rules,
            seats,
            host: None,
            hints: false,
            record: None,
            switches: BTreeSet::new(),
            kept_out: Vec::new(),
            follows: Vec::new(),
            chat: None,
            applications: Vec::new(),
            evening_place: None,
            single_hand: false,
        }
    }
}

/// Every card of a deal. It has no `Debug`, so that it cannot reach a log line.
#[derive(Clone, Serialize, Deserialize)]
pub struct DealtCards {
    dealer: Seat,
    hands: BTreeMap<Seat, Vec<Card>>,
    stock: Option<Vec<Card>>,
}

impl DealtCards {
    pub fn of(deal: &Deal) -> DealtCards {
        let hands = deal.game().seats().iter().map(|&seat| (seat, deal.hands()[seat].iter().collect()));
        DealtCards {
            dealer: deal.dealer(),
            hands: hands.collect(),
            stock: deal.stock().map(<[Card]>::to_vec),
        }
    }

    pub fn into_deal(mut self, game: Game) -> Result<Deal, DealError> {
        let hands = BySeat::from_fn(|seat| self.hands.remove(&seat).unwrap_or_default());
        Deal::new(game, self.dealer, &hands, self.stock.as_deref())
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Change {
    /// Always the first, and only there.
    Opened(TableStart),
    /// Replaces whoever had the seat or was waiting for it.
    Seated {
        seat: Seat,
        occupant: Occupant,
    },
    /// A latecomer will have the seat from the next deal.
    Waiting {
        seat: Seat,
        player: Player,
    },
    Swapped {
        from: Seat,
        to: Seat,
    },
    /// The seat's player loses it, and his key is kept out.
    Removed {
        seat: Seat,
    },
    Applied {
        seat: Seat,
        player: Player,
    },
    Declined {
        seat: Seat,
    },
    /// The seat's player goes on with another key.
    GivenBack {
        seat: Seat,
        key: Key,
    },
    /// With no seat, the role waits for the first player to appear.
    Host {
        seat: Option<Seat>,
    },
    StandIn {
        seat: Seat,
        level: Option<Level>,
    },
    Settings {
        hints: bool,
    },
    Switched {
        switch: Switch,
        on: bool,
    },
    Dealt(DealtCards),
    Moved {
        #[serde(rename = "move")]
        choice: Move,
    },
    /// The current hand goes back to its first `moves` moves.
    TookBack {
        moves: usize,
    },
    /// A bot plays the rest of this seat's cards in the current hand.
    Skipped {
        seat: Seat,
    },
    /// The seat's player had a hint or the tutor in that trick. The stock and the tribute are trick 0.
    Helped {
        seat: Seat,
        hand: usize,
        trick: usize,
    },
    /// A match that ended with no Pope gets one more round.
    PlayedOn,
    Said(ChatLine),
    Rematch {
        id: String,
    },
    /// This is the latest table again. The players who are `gone` had left the deleted one.
    RematchDeleted {
        gone: Vec<Key>,
        kept_out: Vec<Key>,
    },
    /// A table with a fixed number of hands has played them, or been stopped.
    Closed,
    /// The deals that it shared with other tables are open to all.
    Revealed,
}
