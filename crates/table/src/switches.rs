//! Turning a table's settings on and off, with what follows from each.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::change::{Change, DEFAULT_LEVEL, Switch};
use crate::key::Key;
use crate::refusal::{Refusal, RefusalCode};
use crate::seating::fill_with_bots;
use crate::table::Table;

/// Those that are left out stay as they are.
#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Settings {
    pub hints: Option<bool>,
    /// Newcomers must apply for a seat.
    pub approval: Option<bool>,
    /// Anyone can find the table. Listing it fills its open seats with bots, and turns `chat` off unless
    /// that is given too.
    pub listed: Option<bool>,
    /// The players may chat.
    pub chat: Option<bool>,
    /// Nobody counts as away, and no bot stands in.
    pub unhurried: Option<bool>,
    /// People who share one device may take a card back. It does nothing at any other table.
    pub take_back: Option<bool>,
}

impl Settings {
    fn switches(&self) -> BTreeMap<Switch, bool> {
        let given = [
            (Switch::Approval, self.approval),
            (Switch::Listed, self.listed),
            (Switch::ChatOff, self.chat.map(|on| !on)),
            (Switch::Unhurried, self.unhurried),
            (Switch::TakeBack, self.take_back),
        ];
        given.into_iter().filter_map(|(switch, on)| Some((switch, on?))).collect()
    }
}

/// Listing a table starts it with bots, and turns its chat off unless the same request says otherwise.
/// Making it unhurried sends the stand-ins away.
pub fn set(table: &Table, key: &Key, settings: &Settings) -> Result<Vec<Change>, Refusal> {
    let given = settings.switches();
    if given.is_empty() && settings.hints.is_none() {
        return Err(RefusalCode::Malformed.because("the body names no setting"));
    }
    table.require_host(key)?;
    let mut wanted = given.clone();
    let turns_on = |switch| given.get(&switch) == Some(&true) && !table.is_on(switch);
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
    let switched = changed.map(|(switch, on)| Change::Switched { switch, on });
    let hints = settings.hints.map(|hints| Change::Settings { hints });
    Ok(hints.into_iter().chain(switched).chain(consequences).collect())
}
