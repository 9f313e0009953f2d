//! Turning a table's settings on and off, with what follows from each.

use std::collections::BTreeMap;

use crate::change::{Change, DEFAULT_LEVEL, Switch};
use crate::key::Key;
use crate::refusal::{Refusal, RefusalCode};
use crate::seating::fill_with_bots;
use crate::table::Table;

/// Listing a table starts it with bots, and turns its chat off unless the same request says otherwise.
/// Making it unhurried sends the stand-ins away.
pub fn set(table: &Table, key: &Key, switches: &[(Switch, bool)]) -> Result<Vec<Change>, Refusal> {
    table.require_host(key)?;
    let mut wanted: BTreeMap<Switch, bool> = switches.iter().copied().collect();
    let turns_on = |switch| switches.contains(&(switch, true)) && !table.is_on(switch);
    let mut consequences = Vec::new();
    if turns_on(Switch::Listed) {
        if table.practice {
            return Err(RefusalCode::PracticeTable.because("a practice table is for one person"));
        }
        wanted.entry(Switch::ChatOff).or_insert(true);
        consequences.extend(fill_with_bots(table, DEFAULT_LEVEL));
    }
    if turns_on(Switch::Unhurried) {
        let replaced = table.players().filter(|&(seat, _)| table.has_stand_in(seat));
        consequences.extend(replaced.map(|(seat, _)| Change::StandIn { seat, level: None }));
    }
    let changed = wanted.into_iter().filter(|&(switch, on)| table.is_on(switch) != on);
    Ok(changed.map(|(switch, on)| Change::Switched { switch, on }).chain(consequences).collect())
}
