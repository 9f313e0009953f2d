//! Another match for the same people.
//!
//! Each match has a table, and each table names the next. Only the latest has a say over the people: a rematch
//! is dealt from it alone, and begins with all that it knows of them. An earlier table admits nobody, and
//! what is said or decided there about the people is [passed on](crate::Request::concerns_later_matches).

use crate::change::{Change, DEFAULT_LEVEL, EarlierChat, Occupant, Switch, TableStart};
use crate::key::Key;
use crate::refusal::{Refusal, RefusalCode};
use crate::table::Table;

/// How many rematches a player can miss and still be known by the token that he had before them.
const EARLIER_TABLES_KEPT: usize = 10;

/// The start of a new match for the same people, latecomers included.
pub fn rematch_start(table: &Table, key: &Key) -> Result<TableStart, Refusal> {
    require_finished(table, key)?;
    require_latest(table)?;
    if table.room.kept_out.contains(key) {
        return Err(Refusal::kept_out());
    }
    let room = &table.room;
    let stays =
        |other: &Key| other == key || !(room.gone_since.contains(other) || room.kept_out.contains(other));
    let occupant = |seat| match table.player_at(seat) {
        Some(player) if stays(&player.key) => Occupant::human(player.clone()),
        _ => Occupant::Bot { level: table.bot_at(seat).unwrap_or(DEFAULT_LEVEL) },
    };
    let earlier = std::iter::once(&table.id).chain(&table.room.follows);
    let seats = table.game().seats().iter().map(|&seat| (seat, occupant(seat))).collect();
    Ok(TableStart {
        host: table.host.clone().filter(stays),
        hints: table.hints,
        switches: table.room.switches.clone(),
        kept_out: table.room.kept_out.clone(),
        follows: earlier.take(EARLIER_TABLES_KEPT).cloned().collect(),
        chat: earlier_chat(table),
        applications: table.applications().map(|(seat, asking)| (seat, asking.player.clone())).collect(),
        ..TableStart::new(table.announced_rules(), seats)
    })
}

fn earlier_chat(table: &Table) -> Option<Box<EarlierChat>> {
    let room = &table.room;
    let chat = EarlierChat {
        lines: table.chat.iter().cloned().collect(),
        said: table.lines_said,
        withheld: table.players().map(|(seat, _)| (seat, room.lines_withheld[seat])).collect(),
        is_withheld_from_newcomers: room.withholds_earlier_chat,
    };
    (chat.said > 0 || chat.is_withheld_from_newcomers).then(|| Box::new(chat))
}

/// Whether the holder of `key` may ask this table for a rematch, be it one that exists or a new one.
pub fn require_finished(table: &Table, key: &Key) -> Result<(), Refusal> {
    table.seat_of(key)?;
    table.require_no_evening()?;
    table.require_whole_match()?;
    if !table.is_over() {
        return Err(RefusalCode::MatchNotOver.because("a rematch can begin once this match is over"));
    }
    Ok(())
}

pub fn require_latest(table: &Table) -> Result<(), Refusal> {
    match &table.rematch {
        Some(id) => {
            Err(RefusalCode::Continued.because(format!("play has gone on at table {id}")).with("id", id))
        }
        None => Ok(()),
    }
}

/// A rematch that was made from the table as it stood at `seq` is out of date after any change.
pub fn link(table: &Table, id: &str, seq: u64) -> Vec<Change> {
    if table.seq == seq { vec![Change::Rematch { id: id.to_owned() }] } else { Vec::new() }
}

/// What a table leaves to the one before it, when it is deleted.
#[derive(Debug, Clone)]
pub struct DeletedRematch {
    id: String,
    rematch: Option<String>,
    /// `None` if nothing is known of the table any more.
    players: Option<Vec<Key>>,
    kept_out: Vec<Key>,
    needs_approval: bool,
}

impl DeletedRematch {
    pub fn of(table: &Table) -> DeletedRematch {
        DeletedRematch {
            id: table.id.clone(),
            rematch: table.rematch.clone(),
            players: Some(table.players().map(|(_, player)| player.key.clone()).collect()),
            kept_out: table.room.kept_out.clone(),
            needs_approval: table.is_on(Switch::Approval),
        }
    }

    pub fn unknown(id: &str) -> DeletedRematch {
        DeletedRematch {
            id: id.to_owned(),
            rematch: None,
            players: None,
            kept_out: Vec::new(),
            needs_approval: false,
        }
    }
}

/// The table names the match after the deleted one, or else is the latest again.
pub fn unlink(table: &Table, deleted: &DeletedRematch) -> Vec<Change> {
    if table.rematch.as_ref() != Some(&deleted.id) {
        return Vec::new();
    }
    if let Some(id) = deleted.rematch.clone() {
        return vec![Change::Rematch { id }];
    }
    let is_gone = |key: &Key| deleted.players.as_ref().is_some_and(|players| !players.contains(key));
    let gone = table.players().map(|(_, player)| player.key.clone()).filter(is_gone).collect();
    let approval = deleted.needs_approval.then_some(Change::Switched { switch: Switch::Approval, on: true });
    [Change::RematchDeleted { gone, kept_out: deleted.kept_out.clone() }]
        .into_iter()
        .chain(approval)
        .collect()
}
