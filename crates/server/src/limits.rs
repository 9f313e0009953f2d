//! Every limit on what clients may ask. Those on an address leave room for a class of thirty.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;

use governor::{DefaultKeyedRateLimiter, Quota};
use parking_lot::Mutex;

use crate::error::{ApiError, ErrorCode, Result};
use crate::secret::Key;

pub const HEAD_BYTES: usize = 64 << 10;
pub const BODY_BYTES: usize = 256 << 10;
/// Of a record to replay or review.
pub const RECORD_MEBIBYTES: usize = 1;
/// Room for such a record with every character escaped.
pub const RECORD_BODY_BYTES: usize = (6 * RECORD_MEBIBYTES) << 20;
pub const REVIEWS_WAITING: usize = 100;
pub const NAME_CHARS: usize = 40;
pub const CHAT_CHARS: usize = 500;
/// Ten times what the longest match needs.
pub const CHANGES_A_TABLE: u64 = 100_000;
pub const STREAMS_A_SEAT: usize = 16;
pub const SPECTATORS_A_TABLE: usize = 200;
pub const CONNECTIONS: usize = 30_000;
/// Messages that may wait for a slow reader before its stream is closed.
pub const STREAM_BACKLOG: usize = 128;

const STREAMS_AN_ADDRESS: usize = 500;
const REQUESTS_A_MINUTE: u32 = 12_000;
const REQUESTS_AT_ONCE: u32 = 2_000;
const TABLES_A_MINUTE: u32 = 300;
const HINTS_A_MINUTE: u32 = 300;
const REVIEWS_A_MINUTE: u32 = 15;
const REVIEWS_AT_ONCE: u32 = 30;
const CHAT_LINES_A_MINUTE: u32 = 30;

pub fn exceeded(code: ErrorCode, limit: usize, unit: &str) -> ApiError {
    code.because(format!("the limit is {limit} {unit}")).with("limit", limit)
}

pub fn name(text: &str) -> Result<String> {
    one_line(text, ErrorCode::NameTooLong, NAME_CHARS, "characters in a name")
}

pub fn chat(text: &str) -> Result<String> {
    let text = one_line(text, ErrorCode::ChatTooLong, CHAT_CHARS, "characters in a line of chat")?;
    if text.is_empty() { Err(ErrorCode::ChatEmpty.because("there is nothing to say")) } else { Ok(text) }
}

fn one_line(text: &str, too_long: ErrorCode, limit: usize, unit: &str) -> Result<String> {
    let text = text.trim();
    if text.chars().nth(limit).is_some() {
        return Err(exceeded(too_long, limit, unit));
    }
    if text.contains(char::is_control) {
        return Err(
            ErrorCode::ControlCharacter.because("the text has a line break or other control character")
        );
    }
    Ok(text.to_owned())
}

/// How often something may be done; always, when the limits are off.
pub struct Rate<K: Hash + Eq + Clone> {
    limiter: Option<DefaultKeyedRateLimiter<K>>,
    refusal: ApiError,
}

impl<K: Hash + Eq + Clone> Rate<K> {
    fn new(enforced: bool, a_minute: u32, at_once: u32, code: ErrorCode, unit: &str) -> Rate<K> {
        let positive = |count| NonZeroU32::new(count).expect("a limit allows something");
        let quota = Quota::per_minute(positive(a_minute)).allow_burst(positive(at_once));
        Rate {
            limiter: enforced.then(|| DefaultKeyedRateLimiter::keyed(quota)),
            refusal: exceeded(code, a_minute as usize, unit),
        }
    }

    pub fn spend(&self, key: &K) -> Result<()> {
        self.limiter
            .as_ref()
            .map_or(Ok(()), |limiter| limiter.check_key(key).map_err(|_| self.refusal.clone()))
    }

    fn forget_idle(&self) {
        if let Some(limiter) = &self.limiter {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

type StreamCounts = Arc<Mutex<HashMap<IpAddr, usize>>>;

/// The limits that `--no-rate-limit` lifts.
pub struct Rates {
    pub requests: Rate<IpAddr>,
    pub tables: Rate<IpAddr>,
    pub hints: Rate<IpAddr>,
    pub reviews: Rate<IpAddr>,
    pub chat: Rate<Key>,
    streams: StreamCounts,
    enforced: bool,
}

impl Rates {
    pub fn new(enforced: bool) -> Rates {
        use ErrorCode::{TooManyHints, TooManyRequests, TooManyReviews, TooManyTables, TooMuchChat};
        let (requests, tables, lines) = (REQUESTS_A_MINUTE, TABLES_A_MINUTE, CHAT_LINES_A_MINUTE);
        Rates {
            requests: Rate::new(
                enforced,
                requests,
                REQUESTS_AT_ONCE,
                TooManyRequests,
                "requests a minute from one address",
            ),
            tables: Rate::new(
                enforced,
                tables,
                tables,
                TooManyTables,
                "new tables a minute from one address",
            ),
            hints: Rate::new(
                enforced,
                HINTS_A_MINUTE,
                HINTS_A_MINUTE,
                TooManyHints,
                "hints a minute for one address",
            ),
            reviews: Rate::new(
                enforced,
                REVIEWS_A_MINUTE,
                REVIEWS_AT_ONCE,
                TooManyReviews,
                "new reviews a minute for one address",
            ),
            chat: Rate::new(enforced, lines, lines, TooMuchChat, "lines of chat a minute"),
            streams: StreamCounts::default(),
            enforced,
        }
    }

    pub fn open_stream(&self, address: IpAddr) -> Result<StreamPermit> {
        let mut streams = self.streams.lock();
        let count = streams.entry(address).or_default();
        if self.enforced && *count >= STREAMS_AN_ADDRESS {
            return Err(exceeded(
                ErrorCode::TooManyConnections,
                STREAMS_AN_ADDRESS,
                "streams from one address",
            ));
        }
        *count += 1;
        Ok(StreamPermit { streams: Arc::clone(&self.streams), address })
    }

    pub fn open_streams(&self) -> usize {
        self.streams.lock().values().sum()
    }

    pub fn forget_idle(&self) {
        self.requests.forget_idle();
        self.tables.forget_idle();
        self.hints.forget_idle();
        self.reviews.forget_idle();
        self.chat.forget_idle();
        self.streams.lock().retain(|_, count| *count > 0);
    }
}

/// Counts against its address until it is dropped.
pub struct StreamPermit {
    streams: StreamCounts,
    address: IpAddr,
}

impl Drop for StreamPermit {
    fn drop(&mut self) {
        self.streams.lock().entry(self.address).and_modify(|count| *count -= 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_has_so_many_streams_and_gets_closed_ones_back() {
        let (rates, address) = (Rates::new(true), IpAddr::from([127, 0, 0, 1]));
        let mut open: Vec<_> = (0..STREAMS_AN_ADDRESS).map(|_| rates.open_stream(address).unwrap()).collect();
        assert_eq!(rates.open_stream(address).err().unwrap().code, "too-many-connections");
        assert!(rates.open_stream(IpAddr::from([127, 0, 0, 2])).is_ok());
        open.pop();
        rates.forget_idle();
        open.push(rates.open_stream(address).unwrap());
        assert!(rates.open_stream(address).is_err());
    }
}
