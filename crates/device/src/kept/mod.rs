//! All that a device keeps and an export holds, and how one device's is added to another's.
//!
//! Adding only adds: no right, result or streak is less afterwards. Neither the order of several additions
//! nor repeating one makes any difference, except to the names of copies and the order of tokens.

mod copies;
mod hand;
mod log;
mod pad;

use std::collections::{BTreeMap, BTreeSet};

use alkort_coach::daily::Play;
use alkort_table::{Entry, Refusal};
use serde::{Deserialize, Serialize};

pub use hand::{DrillState, EarlierHelp, KeptHand};
pub use log::{KeptMatch, OWNER, packed};
pub use pad::KeptPad;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Kept {
    /// Of the tables and evenings on the device.
    pub logs: BTreeMap<String, Vec<Entry>>,
    /// For a table on the device it follows from the log. For one on a server it is the last that was heard.
    pub matches: BTreeMap<String, KeptMatch>,
    /// The tokens that hold a seat at each table on a server. The first is the one in use.
    pub seats: BTreeMap<String, Vec<String>>,
    /// The tokens that were offered for a seat at each table, and may yet hold one.
    pub visits: BTreeMap<String, Vec<String>>,
    pub evenings: BTreeMap<String, KeptEvening>,
    pub pads: BTreeMap<String, KeptPad>,
    pub deal_sets: BTreeMap<String, KeptDealSet>,
    /// By match, number and fingerprint.
    pub hands: BTreeMap<String, KeptHand>,
    /// By match.
    pub earlier_help: BTreeMap<String, EarlierHelp>,
    /// Those that were answered rightly.
    pub lessons: BTreeMap<String, bool>,
    pub puzzles: BTreeMap<String, bool>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct KeptEvening {
    /// A guest's or the organiser's. The first is the one in use.
    pub tokens: Vec<String>,
    /// Null until a token has a part in the evening.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub joined: Option<JoinedEvening>,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct JoinedEvening {
    /// Milliseconds since 1970.
    pub at: i64,
    pub title: String,
}

impl KeptEvening {
    /// For an evening that went on differently on two devices, and so has just got a second log.
    fn of_copy(log: &[Entry]) -> KeptEvening {
        let joined = log.first().map(|first| {
            let changes: serde_json::Value = serde_json::from_str(&first.changes).unwrap_or_default();
            let title = changes[0]["plan"]["title"].as_str().unwrap_or_default().to_owned();
            JoinedEvening { at: first.at, title }
        });
        KeptEvening { tokens: vec![OWNER.to_owned()], joined }
    }
}

/// Five daily or challenge deals.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct KeptDealSet {
    /// There are several if the set was played differently on several devices.
    pub plays: Vec<String>,
    /// Friends' challenges and answers, oldest first.
    pub links: Vec<String>,
}

impl Kept {
    /// The items that are new or changed once `theirs` is added, each whole. A match that cannot be replayed
    /// refuses them all.
    pub fn additions_from(&self, mut theirs: Kept) -> Result<Kept, Refusal> {
        let logs = log::additions(&self.logs, &theirs.logs)?;
        theirs.matches.retain(|id, _| theirs.seats.contains_key(id));
        // Only the table's own server can say whose turn it is now, and it may be another site's.
        theirs.matches.values_mut().flat_map(|each| &mut each.summary).for_each(|it| it.your_turn = false);
        let mut matches = additions(&self.matches, theirs.matches, KeptMatch::later);
        let mut evenings = additions(&self.evenings, theirs.evenings, |ours, theirs| KeptEvening {
            tokens: joined(&ours.tokens, theirs.tokens),
            joined: ours.joined.clone().max(theirs.joined),
        });
        for (id, log) in &logs {
            if !log::is_evening(log) {
                matches.insert(id.clone(), KeptMatch::of_log(log));
            } else if !theirs.logs.contains_key(id) && !self.logs.contains_key(id) {
                evenings.insert(id.clone(), KeptEvening::of_copy(log));
            }
        }
        Ok(Kept {
            logs,
            matches,
            seats: additions(&self.seats, theirs.seats, |ours, theirs| joined(ours, theirs)),
            visits: additions(&self.visits, theirs.visits, |ours, theirs| joined(ours, theirs)),
            evenings,
            pads: pad::additions(&self.pads, theirs.pads),
            deal_sets: additions(&self.deal_sets, theirs.deal_sets, |ours, theirs| KeptDealSet {
                plays: without_included_plays(joined(&ours.plays, theirs.plays)),
                links: joined(&ours.links, theirs.links),
            }),
            hands: additions(&self.hands, theirs.hands, KeptHand::joined),
            earlier_help: additions(&self.earlier_help, theirs.earlier_help, EarlierHelp::joined),
            lessons: additions(&self.lessons, theirs.lessons, |ours, theirs| *ours || theirs),
            puzzles: additions(&self.puzzles, theirs.puzzles, |ours, theirs| *ours || theirs),
        })
    }
}

/// `join` makes one item of two with the same key.
fn additions<Item: PartialEq>(
    ours: &BTreeMap<String, Item>,
    theirs: BTreeMap<String, Item>,
    join: impl Fn(&Item, Item) -> Item,
) -> BTreeMap<String, Item> {
    let mut changed = BTreeMap::new();
    for (key, their_item) in theirs {
        let our_item = ours.get(&key);
        let both = match our_item {
            Some(our_item) => join(our_item, their_item),
            None => their_item,
        };
        if our_item != Some(&both) {
            changed.insert(key, both);
        }
    }
    changed
}

/// Each once, ours first.
fn joined(ours: &[String], theirs: Vec<String>) -> Vec<String> {
    let mut seen = BTreeSet::new();
    ours.iter().cloned().chain(theirs).filter(|text| seen.insert(text.clone())).collect()
}

/// Leaves out each text that another has played on from.
pub fn without_included_plays(texts: impl IntoIterator<Item = String>) -> Vec<String> {
    let texts = joined(&[], texts.into_iter().collect());
    let plays: Vec<Play> = texts.iter().flat_map(|text| Play::read(text)).collect();
    let is_included = |play: Play| plays.iter().any(|other| *other != play && other.includes(&play));
    texts.into_iter().filter(|text| !Play::read(text).is_ok_and(is_included)).collect()
}
