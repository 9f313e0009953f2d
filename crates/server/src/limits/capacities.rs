//! What clients hold while they use it: connections, streams and the bytes of requests.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::net::IpAddr;
use std::sync::Arc;

use parking_lot::Mutex;

use crate::error::{Result, ServerCode};

const CONNECTIONS_AN_ADDRESS: usize = 2_000;
const STREAMS_AN_ADDRESS: usize = 1_000;
const UPLOAD_BYTES_AN_ADDRESS: usize = 24 << 20;
const UPLOAD_BYTES: usize = 64 << 20;

pub struct Capacities {
    /// Those that carry requests. One that has become a stream counts among the streams.
    pub connections: Arc<Capacity>,
    pub streams: Arc<Capacity>,
    /// The bodies of requests that are arriving, or waiting to be read.
    pub upload_bytes: Arc<Capacity>,
}

impl Capacities {
    /// Unless `by_address`, one address may take all there is. `open_files` is what the system allows the
    /// process, and one address never gets more than half of that.
    pub fn new(by_address: bool, open_files: usize) -> Capacities {
        let capacity = |an_address, in_all, code, unit| {
            let an_address = if by_address { an_address } else { usize::MAX };
            Arc::new(Capacity { an_address, in_all, code, unit, held: Mutex::default() })
        };
        let sockets = |an_address: usize, unit| {
            capacity(an_address.min(open_files / 4), usize::MAX, ServerCode::TooManyConnections, unit)
        };
        Capacities {
            connections: sockets(CONNECTIONS_AN_ADDRESS, "connections"),
            streams: sockets(STREAMS_AN_ADDRESS, "streams"),
            upload_bytes: capacity(
                UPLOAD_BYTES_AN_ADDRESS,
                UPLOAD_BYTES,
                ServerCode::TooManyRequests,
                "bytes of requests at once",
            ),
        }
    }
}

#[derive(Default)]
struct Held {
    by_address: HashMap<IpAddr, usize>,
    in_all: usize,
}

pub struct Capacity {
    an_address: usize,
    in_all: usize,
    code: ServerCode,
    unit: &'static str,
    held: Mutex<Held>,
}

impl Capacity {
    pub fn take(self: &Arc<Capacity>, address: IpAddr, amount: usize) -> Result<Share> {
        let mut share = Share { capacity: Arc::clone(self), address, amount: 0 };
        share.grow_to(amount).map(|()| share)
    }

    pub fn held_in_all(&self) -> usize {
        self.held.lock().in_all
    }
}

/// Counts against its address until it is dropped.
pub struct Share {
    capacity: Arc<Capacity>,
    address: IpAddr,
    amount: usize,
}

impl Share {
    /// It never waits: what is not free now is refused.
    pub fn grow_to(&mut self, amount: usize) -> Result<()> {
        let more = amount.saturating_sub(self.amount);
        if more == 0 {
            return Ok(());
        }
        let Capacity { an_address, in_all, code, unit, ref held } = *self.capacity;
        let mut held = held.lock();
        if held.by_address.get(&self.address).unwrap_or(&0) + more > an_address {
            return Err(code.past_limit(an_address, &format!("{unit} from one address")));
        }
        if held.in_all + more > in_all {
            return Err(code.past_limit(in_all, &format!("{unit} on one server")));
        }
        *held.by_address.entry(self.address).or_default() += more;
        held.in_all += more;
        self.amount = amount;
        Ok(())
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        let mut held = self.capacity.held.lock();
        held.in_all -= self.amount;
        if let Entry::Occupied(mut amount) = held.by_address.entry(self.address) {
            *amount.get_mut() -= self.amount;
            if *amount.get() == 0 {
                amount.remove();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(last: u8) -> IpAddr {
        IpAddr::from([192, 0, 2, last])
    }

    #[test]
    fn an_address_has_its_part_and_all_have_the_whole() {
        let bytes = Capacities::new(true, usize::MAX).upload_bytes;
        let mut first = bytes.take(address(1), 1).unwrap();
        first.grow_to(UPLOAD_BYTES_AN_ADDRESS).unwrap();
        assert!(bytes.take(address(1), 1).err().unwrap().message.ends_with("from one address"));
        let second = bytes.take(address(2), UPLOAD_BYTES_AN_ADDRESS).unwrap();
        let third = || bytes.take(address(3), UPLOAD_BYTES_AN_ADDRESS);
        assert!(third().err().unwrap().message.ends_with("on one server"));
        drop((first, second));
        assert!(third().is_ok() && bytes.held.lock().by_address.is_empty());
    }

    #[test]
    fn a_low_limit_on_open_files_still_leaves_some_for_others() {
        let Capacities { connections, streams, .. } = Capacities::new(true, 1_024);
        for sockets in [connections, streams] {
            assert!(sockets.take(address(1), 256).is_ok() && sockets.take(address(1), 257).is_err());
        }
    }
}
