//! How many live streams one address may have open.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::net::IpAddr;

use parking_lot::Mutex;

use crate::error::{Result, ServerCode};

const STREAMS_AN_ADDRESS: usize = 500;

pub struct StreamCounts {
    open: Mutex<HashMap<IpAddr, usize>>,
    enforced: bool,
}

impl StreamCounts {
    pub fn new(enforced: bool) -> StreamCounts {
        StreamCounts { open: Mutex::default(), enforced }
    }

    pub fn open(&self, address: IpAddr) -> Result<StreamPermit<'_>> {
        let mut open = self.open.lock();
        let count = open.entry(address).or_default();
        if self.enforced && *count >= STREAMS_AN_ADDRESS {
            return Err(
                ServerCode::TooManyConnections.past_limit(STREAMS_AN_ADDRESS, "streams from one address")
            );
        }
        *count += 1;
        Ok(StreamPermit { counts: self, address })
    }

    pub fn total(&self) -> usize {
        self.open.lock().values().sum()
    }
}

/// Counts against its address until it is dropped.
pub struct StreamPermit<'a> {
    counts: &'a StreamCounts,
    address: IpAddr,
}

impl Drop for StreamPermit<'_> {
    fn drop(&mut self) {
        if let Entry::Occupied(mut count) = self.counts.open.lock().entry(self.address) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_has_so_many_streams_and_gets_closed_ones_back() {
        let (counts, address) = (StreamCounts::new(true), IpAddr::from([127, 0, 0, 1]));
        let mut open: Vec<_> = (0..STREAMS_AN_ADDRESS).map(|_| counts.open(address).unwrap()).collect();
        assert_eq!(counts.open(address).err().unwrap().code, "too-many-connections");
        assert!(counts.open(IpAddr::from([127, 0, 0, 2])).is_ok());
        open.pop();
        open.push(counts.open(address).unwrap());
        assert!(counts.open(address).is_err());
    }
}
