//! Adding one device's matches and evenings to another's. A log is only ever extended, or kept beside another.

use std::collections::BTreeMap;

use alkort_table::{Change, Entry, Key, Refusal, RefusalCode, Summary, Table, replay};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::copies::{free_id, json, root_of};
use crate::host_inputs::with_code;

/// The token of the person whose device it is.
pub const OWNER: &str = "owner";

/// No table's log has this key, and a name cannot spell it, since its quotes would be escaped.
pub(super) fn is_evening(log: &[Entry]) -> bool {
    log.first().is_some_and(|first| first.changes.contains(r#""organiser":"#))
}

/// What a list of matches needs, so that it can be drawn without the engine.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct KeptMatch {
    /// Null for what is not listed as a match, such as a daily deal.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub summary: Option<Summary>,
    /// For a table on the device, the `seq` of the last entry that this takes into account.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub last_entry: Option<u64>,
    /// The log cannot be replayed to its end.
    pub damaged: bool,
}

impl KeptMatch {
    pub fn of_table(table: &Table, last_entry: &Entry) -> KeptMatch {
        let summary = summary_of(table).filter(|_| !table.is_single_hand());
        KeptMatch { summary, last_entry: Some(last_entry.seq), damaged: false }
    }

    pub fn of_log(log: &[Entry]) -> KeptMatch {
        let mut table = Table::blank("");
        let damaged = replay(&mut table, log, |_, _| ()).is_err();
        match log.last() {
            Some(last) => KeptMatch { damaged, ..KeptMatch::of_table(&table, last) },
            None => KeptMatch { summary: None, last_entry: None, damaged: true },
        }
    }

    /// Of two things that were heard from a server.
    pub(super) fn later(&self, theirs: KeptMatch) -> KeptMatch {
        let rank = |each: &KeptMatch| {
            let summary = Summary { your_turn: false, ..each.summary.clone()? };
            Some((summary.outcome.is_some(), summary.version, summary.at, json(&summary)))
        };
        if rank(&theirs) > rank(self) { theirs } else { self.clone() }
    }
}

/// `None` if the table is not one that a device could have made.
fn summary_of(table: &Table) -> Option<Summary> {
    Summary::of_pass_and_play(table).or_else(|| Summary::of(table, &Key::on_device(OWNER)).ok())
}

/// As much of a log as can be replayed.
struct SoundLog {
    entries: Vec<Entry>,
    /// Each change in today's spelling, however the entries group them.
    changes: Vec<String>,
    is_whole: bool,
}

impl SoundLog {
    fn of(log: &[Entry]) -> SoundLog {
        if is_evening(log) { SoundLog::of_evening(log) } else { SoundLog::of_table(log) }
    }

    /// Only its form is checked, since the rules of evenings are a separate download. They judge it when it is opened.
    fn of_evening(log: &[Entry]) -> SoundLog {
        let (mut entries, mut changes) = (Vec::new(), Vec::new());
        for entry in log {
            match serde_json::from_str(&entry.changes) {
                Ok(Value::Array(read)) if entry.seq == changes.len() as u64 => {
                    changes.extend(read.iter().map(json))
                }
                _ => break,
            }
            entries.push(entry.clone());
        }
        SoundLog { is_whole: entries.len() == log.len() && !changes.is_empty(), entries, changes }
    }

    fn of_table(log: &[Entry]) -> SoundLog {
        let (mut table, mut entries, mut changes) = (Table::blank(""), Vec::new(), Vec::new());
        for entry in log {
            if replay(&mut table, std::slice::from_ref(entry), |_, _| ()).is_err() {
                break;
            }
            let read: Vec<Change> = serde_json::from_str(&entry.changes).expect("it has been replayed");
            changes.extend(read.iter().map(json));
            entries.push(entry.clone());
        }
        if summary_of(&table).is_none() {
            return SoundLog { entries: Vec::new(), changes: Vec::new(), is_whole: false };
        }
        SoundLog { is_whole: entries.len() == log.len(), entries, changes }
    }

    /// The changes after the first `count`, as one entry. Thousands of small ones are slow to store.
    fn entry_after(&self, count: usize) -> Option<Entry> {
        let changes = self.changes.get(count..).filter(|rest| !rest.is_empty())?;
        Some(Entry {
            seq: count as u64,
            at: self.entries.last()?.at,
            changes: format!("[{}]", changes.join(",")),
        })
    }

    /// Whether one is the other, or the other played on.
    fn agrees_with(&self, other: &SoundLog) -> bool {
        self.changes.iter().zip(&other.changes).all(|(one, other)| one == other)
    }
}

/// All that can be replayed of `log`, as one entry.
pub fn packed(log: &[Entry]) -> Option<Entry> {
    SoundLog::of(log).entry_after(0)
}

type Logs = BTreeMap<String, Vec<Entry>>;

/// A damaged log of ours is mended by any sound one that agrees with its beginning.
pub(super) fn additions(ours: &Logs, theirs: &Logs) -> Result<Logs, Refusal> {
    let mut known: BTreeMap<String, SoundLog> =
        ours.iter().map(|(id, log)| (id.clone(), SoundLog::of(log))).collect();
    let mut changed = Logs::new();
    for (their_id, log) in theirs {
        let their_log = SoundLog::of(log);
        if !their_log.is_whole {
            let refusal = RefusalCode::Malformed.because(format!("the log {their_id} cannot be replayed"));
            return Err(with_code("backup-damaged", refusal).with("part", format!("logs.{their_id}")));
        }
        let copies = known.iter().filter(|(id, _)| root_of(id) == root_of(their_id));
        let agreeing = copies.filter(|(_, copy)| copy.agrees_with(&their_log));
        let id = match agreeing
            .max_by_key(|(_, copy)| (copy.changes.len().min(their_log.changes.len()), !copy.is_whole))
        {
            Some((id, _)) => id.clone(),
            None => free_id(their_id, &their_log.changes.concat(), |id| known.contains_key(id)),
        };
        let our_log = known.entry(id.clone()).or_insert_with(|| SoundLog::of(&[]));
        let rest = their_log.entry_after(our_log.changes.len());
        if rest.is_some() {
            our_log.changes = their_log.changes;
        } else if our_log.is_whole {
            continue;
        }
        our_log.entries.extend(rest);
        our_log.is_whole = true;
        changed.insert(id, our_log.entries.clone());
    }
    Ok(changed)
}
