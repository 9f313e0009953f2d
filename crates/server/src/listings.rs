//! The list of open tables. Like presence it is not in any log: each node lists the tables at which it
//! sees a person, and writes that down for the other nodes.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use alkort_table::{Listing, Millis};
use parking_lot::Mutex;

use crate::limits::LISTED_TABLES;
use crate::store::{Store, StoreError};

/// What this node lists, by id.
#[derive(Clone, Default)]
pub struct Listings(Arc<Mutex<BTreeMap<String, Listing>>>);

impl Listings {
    /// With those of the other nodes that have shown life after `time`. Tables with more people come first.
    pub async fn of_all_nodes(&self, store: &Store, time: Millis) -> Result<Vec<Listing>, StoreError> {
        let elsewhere = match store.shared() {
            Some(shared) => shared.read_listings(time, LISTED_TABLES).await?,
            None => Vec::new(),
        };
        let elsewhere = elsewhere.iter().filter_map(|text| serde_json::from_str::<Listing>(text).ok());
        let here: Vec<Listing> = self.0.lock().values().take(LISTED_TABLES).cloned().collect();
        let by_id: BTreeMap<_, _> = elsewhere.chain(here).map(|each| (each.id.clone(), each)).collect();
        let mut listings: Vec<Listing> = by_id.into_values().take(LISTED_TABLES).collect();
        listings.sort_by_key(|listing| Reverse(listing.people.len()));
        Ok(listings)
    }
}

/// One table's place in this node's list.
pub struct ListEntry {
    list: Listings,
    shown: Option<Listing>,
    /// The other nodes have yet to be told of a change in it.
    pub is_unreported: bool,
}

impl ListEntry {
    pub fn new(list: Listings) -> ListEntry {
        ListEntry { list, shown: None, is_unreported: false }
    }

    pub fn shown(&self) -> Option<&Listing> {
        self.shown.as_ref()
    }

    pub fn show(&mut self, listing: Option<Listing>) {
        if listing == self.shown {
            return;
        }
        let mut list = self.list.0.lock();
        if let Some(old) = &self.shown {
            list.remove(&old.id);
        }
        list.extend(listing.clone().map(|listing| (listing.id.clone(), listing)));
        (self.shown, self.is_unreported) = (listing, true);
    }

    /// Whether no node shows the table on this one's word, so that it can leave memory.
    pub fn is_withdrawn(&self) -> bool {
        self.shown.is_none() && !self.is_unreported
    }
}
