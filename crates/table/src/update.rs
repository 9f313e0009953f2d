//! Changes that are worked out but not yet stored.

use alkort_rules::{Match, Move, Seat, Shuffler};

use crate::change::{Change, DealtCards, Millis, Occupant, TableStart};
use crate::evening_place::DealKey;
use crate::limits::require_room;
use crate::log::Entry;
use crate::refusal::{Refusal, RefusalCode};
use crate::table::{Effect, Table};

/// The table just after one change, and what kind of news that change is.
pub struct Applied {
    pub table: Table,
    pub effect: Effect,
}

/// What a request would do. Each move in it has been played once, on a copy of the table, so a host that
/// has stored `entry` only has to keep the last of `applied`.
pub struct Update {
    pub entry: Entry,
    /// One for each change in `entry`, in order. It is never empty.
    pub applied: Vec<Applied>,
}

impl Update {
    /// The start of a new table, with its first deal if every seat is filled.
    pub fn first(
        id: &str,
        mut start: TableStart,
        now: Millis,
        deals: &dyn Fn() -> Shuffler,
    ) -> Result<Update, Refusal> {
        let applications = std::mem::take(&mut start.applications);
        let applied = applications.into_iter().map(|(seat, player)| Change::Applied { seat, player });
        Update::new(
            &Table::blank(id),
            [Change::Opened(start)].into_iter().chain(applied).collect(),
            now,
            deals,
        )
    }

    /// The start of a table that plays only the hand that `begun` has in play, from where it stands.
    pub fn of_single_hand(start: TableStart, begun: &Match, now: Millis) -> Result<Update, Refusal> {
        let hand = begun.current().ok_or_else(|| RefusalCode::NotStarted.because("no hand is dealt"))?;
        let opened = Change::Opened(TableStart { single_hand: true, ..start });
        let moves = hand.moves().iter().map(|&choice: &Move| Change::Moved { choice });
        let changes = [opened, Change::Dealt(DealtCards::of(hand.deal()))].into_iter().chain(moves);
        Update::new(&Table::blank(""), changes.collect(), now, &|| unreachable!("it is dealt only once"))
    }

    /// Applies `changes` and any deal that is then due. One entry holds both, so that no crash leaves a
    /// table between hands.
    pub(crate) fn new(
        before: &Table,
        mut changes: Vec<Change>,
        now: Millis,
        deals: &dyn Fn() -> Shuffler,
    ) -> Result<Update, Refusal> {
        let mut applied = apply_each(before, &changes, now)?;
        let after = applied.last().map_or(before, |last| &last.table);
        require_room(before, &changes, after)?;
        if after.is_between_hands() {
            let deal = next_deal(after, deals);
            applied.extend(apply_each(after, &deal, now)?);
            changes.extend(deal);
        }
        let changes = serde_json::to_string(&changes).expect("every key is a string");
        Ok(Update { entry: Entry { seq: before.seq, at: now, changes }, applied })
    }
}

fn apply_each(before: &Table, changes: &[Change], now: Millis) -> Result<Vec<Applied>, Refusal> {
    let mut applied: Vec<Applied> = Vec::new();
    for change in changes {
        let mut table = applied.last().map_or(before, |last| &last.table).clone();
        let effect = table.apply(change.clone(), now)?;
        applied.push(Applied { table, effect });
    }
    Ok(applied)
}

/// Seats the latecomers and deals, unless the table has played all its hands.
fn next_deal(table: &Table, deals: &dyn Fn() -> Shuffler) -> Vec<Change> {
    if table.fixed_hands().is_some_and(|hands| table.played.finished_hands() >= hands) {
        return vec![Change::Closed];
    }
    let shared = table.evening_place().and_then(|place| place.shared_deals.as_ref());
    let shuffler = shared.map_or_else(deals, DealKey::shuffler);
    let mut changes = Vec::new();
    for seat in Seat::ALL {
        if let Some(latecomer) = &table.waiting[seat] {
            changes.push(Change::Seated { seat, occupant: Occupant::human(latecomer.clone()) });
        }
    }
    let deal = shuffler.deal(table.game(), table.played.hands().len() as u64, table.played.next_dealer());
    changes.push(Change::Dealt(DealtCards::of(&deal)));
    changes
}
