//! What each viewer is told.

use alkort_rules::{BySeat, Event, Seat, View};
use serde::Serialize;

use crate::change::ChatLine;
use crate::frame::Frame;
use crate::key::Key;
use crate::presence::Attendance;
use crate::reasons::ExtraRound;
use crate::room::Room;
use crate::scene::{Handover, Scene};
use crate::sheet::{OpenHand, SheetRow};
use crate::summary::Summary;
use crate::table::{Effect, Table};

/// A message on a table's live stream.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Live {
    /// Everything, in place of all earlier messages.
    Snapshot {
        seq: u64,
        version: u64,
        room: Room,
        #[cfg_attr(feature = "internal-openapi", schema(required))]
        scene: Option<Scene>,
        /// Those of the current hand.
        events: Vec<Event>,
        sheet: Vec<SheetRow>,
        chat: Vec<ChatLine>,
        /// How many lines of chat there have been, up to the last of `chat`.
        lines_said: usize,
        /// Absent for a spectator.
        #[serde(skip_serializing_if = "Option::is_none")]
        summary: Option<Summary>,
    },
    Frame {
        seq: u64,
        frame: Frame,
        /// Only with the move that ends the match.
        #[serde(skip_serializing_if = "Option::is_none")]
        room: Option<Box<Room>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        summary: Option<Summary>,
    },
    Room {
        seq: u64,
        version: u64,
        room: Room,
        #[serde(skip_serializing_if = "Option::is_none")]
        summary: Option<Summary>,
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

#[derive(Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct TableView {
    /// Grows with every deal, move and take-back.
    pub version: u64,
    /// Null until every seat is filled, and for a spectator while other tables play the same cards.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub view: Option<View>,
}

/// A table as the holder of `key`, or a spectator, may know it.
pub struct Viewpoint<'a> {
    pub table: &'a Table,
    pub attendance: BySeat<Attendance>,
    pub key: Option<&'a Key>,
}

impl Viewpoint<'_> {
    /// The seat whose cards the viewer sees.
    fn playing_seat(&self) -> Option<Seat> {
        self.table.playing_seat(self.key?)
    }

    /// The seat whose chat the viewer hears. Spectators get none.
    fn chatting_seat(&self) -> Option<Seat> {
        self.table.seat_of(self.key?).ok()
    }

    pub fn view(&self) -> TableView {
        TableView { version: self.table.version, view: self.table.view_for(self.key) }
    }

    pub fn room(&self) -> Room {
        Room::of(self.table, self.attendance, self.key)
    }

    fn summary(&self) -> Option<Summary> {
        Summary::of(self.table, self.key?).ok()
    }

    pub fn room_message(&self) -> Live {
        let Table { seq, version, .. } = *self.table;
        Live::Room { seq, version, room: self.room(), summary: self.summary() }
    }

    /// Adds what the table knows of a scene and the rules do not.
    fn staged(&self, mut scene: Scene) -> Scene {
        let announced = ExtraRound::of(self.table.announced_rules(), scene.hand_number - 1);
        if let Some(round) = scene.round.as_mut().filter(|_| announced.is_some()) {
            round.extra.get_or_insert(ExtraRound::PlayedOn);
        }
        Scene { handover: Handover::of(self.table), ..scene }
    }

    pub fn snapshot(&self) -> Live {
        let (table, view) = (self.table, self.table.view_for(self.key));
        let mut sheet = if view.is_some() { SheetRow::all(&table.played) } else { Vec::new() };
        for row in &mut sheet {
            row.stand_ins = table.stand_ins_of(row.number);
        }
        Live::Snapshot {
            seq: table.seq,
            version: table.version,
            room: self.room(),
            scene: view.as_ref().map(|view| self.staged(Scene::of(view))),
            events: view.map(|view| view.events).unwrap_or_default(),
            sheet,
            chat: self.chatting_seat().into_iter().flat_map(|seat| table.chat_for(seat)).cloned().collect(),
            lines_said: self.chatting_seat().map_or(0, |_| table.lines_said),
            summary: self.summary(),
        }
    }

    /// What the viewer is told of the change that the table has just applied.
    pub fn message(&self, effect: Effect) -> Option<Live> {
        let (table, seq) = (self.table, self.table.seq);
        match effect {
            Effect::Room => Some(self.room_message()),
            Effect::Step(_) if !table.shows_hand(self.key, table.played.hands().len() - 1) => None,
            Effect::Step(step) => {
                let mut frame = Frame::seen_by(self.playing_seat(), &table.played, step)?;
                if let Some(OpenHand { row, .. }) = &mut frame.ended {
                    row.stand_ins = table.stand_ins_of(row.number);
                }
                let frame = Frame { version: table.version, scene: self.staged(frame.scene), ..frame };
                let room = table.is_over().then(|| Box::new(self.room()));
                Some(Live::Frame { seq, frame, room, summary: self.summary() })
            }
            Effect::Unseen => None,
            Effect::Rewound => Some(self.snapshot()),
            Effect::Chat => {
                Some(Live::Chat { seq, line: table.chat_for(self.chatting_seat()?).last()?.clone() })
            }
        }
    }
}
