//! When a bot is due to move.

use alkort_bots::Level;
use alkort_rules::View;

use crate::change::Millis;
use crate::limits::has_room_for_a_move;
use crate::presence::Presence;
use crate::table::Table;

/// A move that the host should get from a bot, and hand in as a `Request::BotMove`.
pub struct BotTurn {
    pub level: Level,
    pub version: u64,
    pub view: View,
}

/// No bot plays at a table that everyone has left, and a stand-in only while someone else is there to see it.
/// But an evening's table must finish, whoever is there.
pub fn bot_turn(table: &Table, presence: &Presence, now: Millis) -> Option<BotTurn> {
    let (seat, level) = table.bot_on_turn()?;
    let is_wanted = if table.evening_place().is_some() {
        true
    } else if table.has_stand_in(seat) {
        presence.anyone_present(table, now)
    } else {
        table.players().next().is_some()
    };
    if !is_wanted || !has_room_for_a_move(table) {
        return None;
    }
    Some(BotTurn { level, version: table.version, view: table.played.view(Some(seat))? })
}
