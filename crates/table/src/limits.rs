//! How long a table's log may grow. Play has room of its own, which nothing else can use up.

use crate::change::Change;
use crate::refusal::{Refusal, RefusalCode};
use crate::table::Table;

/// Chat, seating, settings and all else that leaves the game as it is.
const MOST_OTHER_CHANGES: u64 = 100_000;
/// Nothing can be taken back once the game has changed so often.
const LAST_TAKE_BACK: u64 = 100_000;
/// Past the last take-back there is still room for the longest match.
const MOST_GAME_CHANGES: u64 = LAST_TAKE_BACK + 10_000;

pub fn has_room_for_a_move(table: &Table) -> bool {
    table.version < MOST_GAME_CHANGES
}

/// Refuses `changes`, which make `after` of `before`, if the log has no room for their kind.
pub fn require_room(before: &Table, changes: &[Change], after: &Table) -> Result<(), Refusal> {
    let has = |is_wanted: fn(&Change) -> bool| changes.iter().any(is_wanted);
    let (count, limit, unit) = if has(|change| matches!(change, Change::Moved { .. } | Change::PlayedOn)) {
        (before.version, MOST_GAME_CHANGES, "moves at one table")
    } else if has(|change| matches!(change, Change::TookBack { .. })) {
        (before.version, LAST_TAKE_BACK, "moves and take-backs at one table")
    } else if has(|change| {
        matches!(change, Change::StandIn { .. } | Change::Host { .. } | Change::Closed | Change::Revealed)
    }) || lets_play_go_on(before, after)
    {
        return Ok(());
    } else {
        (before.seq - before.version, MOST_OTHER_CHANGES, "changes at one table besides its moves")
    };
    if count < limit { Ok(()) } else { Err(RefusalCode::TooManyChanges.past_limit(limit as usize, unit)) }
}

/// Someone leaves, bots fill the open seats, or the first rematch begins. With nobody able to join, each of
/// these can happen only a few times. So can a new host, and a stand-in takes a minute's wait.
fn lets_play_go_on(before: &Table, after: &Table) -> bool {
    let people_and_gaps = |table: &Table| (table.players().count(), table.open_seats().count());
    people_and_gaps(after) < people_and_gaps(before) || (before.rematch.is_none() && after.rematch.is_some())
}

#[cfg(test)]
mod tests {
    use alkort_rules::Shuffler;
    use serde_json::json;

    use super::*;
    use crate::{Key, NewTable, Presence, Update, bot_turn};

    #[test]
    fn no_bot_is_due_at_a_table_with_no_room_for_its_move() {
        let deals = || Shuffler::from_seed(1);
        let is_due = |human: &str, bot: &str, version| {
            let new = json!({"game": "alkort-two", "name": "", "seats": {human: "human", bot: "expert"}});
            let new: NewTable = serde_json::from_value(new).unwrap();
            let start = new.start(Key::of("host"), &deals).unwrap().1;
            let mut table = Update::first("id", start, 0, &deals).unwrap().applied.pop().unwrap().table;
            table.version = version;
            bot_turn(&table, &Presence::new(1, 1, 0), 0).is_some()
        };
        let either_is_due = |version| is_due("N", "S", version) || is_due("S", "N", version);
        assert!(either_is_due(MOST_GAME_CHANGES - 1) && !either_is_due(MOST_GAME_CHANGES));
    }
}
