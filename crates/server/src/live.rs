//! The messages of a live stream, each built for one viewer.

use alkort_rules::{BySeat, Event, Seat};
use axum::extract::ws::Utf8Bytes;
use serde::Serialize;
use utoipa::ToSchema;

use crate::scene::{Frame, Scene, Setup, SheetRow};
use crate::secret::Key;
use crate::table::{ChatLine, Effect, Occupant, Table};

#[derive(Debug, Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum SeatKind {
    Open,
    Human,
    Bot,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct SeatInfo {
    seat: Seat,
    #[schema(inline)]
    kind: SeatKind,
    #[schema(required)]
    name: Option<String>,
    /// Of the bot, or of the stand-in.
    #[schema(required)]
    level: Option<String>,
    connected: bool,
    stand_in: bool,
    /// The player has been away, or idle on turn, for long enough.
    can_stand_in: bool,
    /// A latecomer who takes over at the next deal.
    #[schema(required)]
    next_name: Option<String>,
}

/// Who sits where, and the table's settings.
#[derive(Debug, Serialize, ToSchema)]
pub struct Room {
    id: String,
    setup: Setup,
    seats: Vec<SeatInfo>,
    #[schema(required)]
    host: Option<Seat>,
    started: bool,
    practice: bool,
    hints: bool,
    /// The id of the follow-up table, where the same tokens work.
    #[schema(required)]
    rematch: Option<String>,
    /// The token's seat, also while it waits for the next deal.
    #[schema(required)]
    you: Option<Seat>,
    /// The viewer is the table's only human.
    can_take_back: bool,
}

/// A message on the WebSocket `api/tables/{id}/live`.
#[derive(Debug, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Live {
    /// Everything, in place of all earlier messages.
    Snapshot {
        seq: u64,
        version: u64,
        room: Room,
        #[schema(required)]
        scene: Option<Scene>,
        /// Those of the current hand.
        events: Vec<Event>,
        sheet: Vec<SheetRow>,
        chat: Vec<ChatLine>,
    },
    Frame {
        seq: u64,
        frame: Frame,
    },
    Room {
        seq: u64,
        version: u64,
        room: Room,
    },
    Chat {
        seq: u64,
        line: ChatLine,
    },
    Ping,
    /// The last message. Connect again unless `code` is `unknown-table` or `bad-token`.
    Closed {
        code: String,
        message: String,
    },
}

impl Live {
    pub fn text(&self) -> Utf8Bytes {
        serde_json::to_string(self).expect("every key is a string").into()
    }
}

/// What the room shows of a player's presence.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Attendance {
    pub connected: bool,
    pub can_stand_in: bool,
}

/// A table as the holder of `key`, or a spectator, may know it.
pub struct Viewpoint<'a> {
    pub table: &'a Table,
    pub attendance: BySeat<Attendance>,
    pub key: Option<&'a Key>,
}

impl Viewpoint<'_> {
    /// The seat whose cards the viewer sees.
    fn playing(&self) -> Option<Seat> {
        self.table.playing_seat(self.key?)
    }

    fn you(&self) -> Option<Seat> {
        self.table.seat_of(self.key?).ok()
    }

    pub fn room(&self) -> Room {
        let table = self.table;
        let info = |&seat: &Seat| {
            let (kind, name) = match &table.seats[seat] {
                Occupant::Open => (SeatKind::Open, None),
                Occupant::Human { player, .. } => (SeatKind::Human, Some(player.name.clone())),
                Occupant::Bot { .. } => (SeatKind::Bot, None),
            };
            let level = table.bot_at(seat);
            SeatInfo {
                seat,
                kind,
                stand_in: name.is_some() && level.is_some(),
                name,
                level: level.map(|level| level.to_string()),
                connected: self.attendance[seat].connected,
                can_stand_in: self.attendance[seat].can_stand_in,
                next_name: table.waiting[seat].as_ref().map(|player| player.name.clone()),
            }
        };
        Room {
            id: table.id.clone(),
            setup: Setup::of(table.played.rules()),
            seats: table.game().seats().iter().map(info).collect(),
            host: table.host_seat(),
            started: table.is_started(),
            practice: table.practice,
            hints: table.hints,
            rematch: table.rematch.clone(),
            you: self.you(),
            can_take_back: self.playing().is_some() && table.has_one_human(),
        }
    }

    pub fn room_message(&self) -> Live {
        Live::Room { seq: self.table.seq, version: self.table.version, room: self.room() }
    }

    pub fn snapshot(&self) -> Live {
        let (table, view) = (self.table, self.table.played.view(self.playing()));
        Live::Snapshot {
            seq: table.seq,
            version: table.version,
            room: self.room(),
            scene: view.as_ref().map(Scene::of),
            events: view.map(|view| view.events).unwrap_or_default(),
            sheet: SheetRow::all(&table.played),
            chat: self.you().map(|_| table.chat.iter().cloned().collect()).unwrap_or_default(),
        }
    }

    /// What the viewer is told of the change that the table has just applied.
    pub fn message(&self, effect: Effect) -> Option<Live> {
        let (table, seq) = (self.table, self.table.seq);
        Some(match effect {
            Effect::Room => self.room_message(),
            Effect::Step(step) => {
                Live::Frame { seq, frame: Frame::of(&table.played, step, self.playing(), table.version)? }
            }
            Effect::Rewound => self.snapshot(),
            Effect::Chat => Live::Chat { seq, line: self.you().and(table.chat.back())?.clone() },
        })
    }
}
