//! How often something may be done.

use std::hash::Hash;
use std::net::IpAddr;
use std::num::NonZeroU32;

use alkort_table::Key;
use governor::{DefaultKeyedRateLimiter, Quota};

use crate::error::{ApiError, Result, ServerCode};

struct Allowance {
    a_minute: u32,
    at_once: u32,
    code: ServerCode,
    unit: &'static str,
}

const REQUESTS: Allowance = Allowance {
    a_minute: 12_000,
    at_once: 2_000,
    code: ServerCode::TooManyRequests,
    unit: "requests a minute from one address",
};
const TABLES: Allowance = Allowance {
    a_minute: 300,
    at_once: 300,
    code: ServerCode::TooManyTables,
    unit: "new tables a minute from one address",
};
const ROUNDS: Allowance = Allowance {
    a_minute: 10,
    at_once: 30,
    code: ServerCode::TooManyTables,
    unit: "rounds of evenings a minute from one address",
};
const HINTS: Allowance = Allowance {
    a_minute: 300,
    at_once: 300,
    code: ServerCode::TooManyHints,
    unit: "hints a minute for one address",
};
const REVIEWS: Allowance = Allowance {
    a_minute: 15,
    at_once: 30,
    code: ServerCode::TooManyReviews,
    unit: "new reviews a minute for one address",
};
const CHAT: Allowance =
    Allowance { a_minute: 30, at_once: 30, code: ServerCode::TooMuchChat, unit: "lines of chat a minute" };

pub struct Rate<K: Hash + Eq + Clone> {
    /// `None` when the limits are off.
    limiter: Option<DefaultKeyedRateLimiter<K>>,
    refusal: ApiError,
}

impl<K: Hash + Eq + Clone> Rate<K> {
    fn new(Allowance { a_minute, at_once, code, unit }: Allowance, enforced: bool) -> Rate<K> {
        let positive = |count| NonZeroU32::new(count).expect("a limit allows something");
        let quota = Quota::per_minute(positive(a_minute)).allow_burst(positive(at_once));
        Rate {
            limiter: enforced.then(|| DefaultKeyedRateLimiter::keyed(quota)),
            refusal: code.past_limit(a_minute as usize, unit),
        }
    }

    pub fn spend(&self, key: &K) -> Result<()> {
        self.spend_many(key, NonZeroU32::MIN)
    }

    pub fn spend_many(&self, key: &K, count: NonZeroU32) -> Result<()> {
        match self.limiter.as_ref().map(|limiter| limiter.check_key_n(key, count)) {
            None | Some(Ok(Ok(()))) => Ok(()),
            Some(_) => Err(self.refusal.clone()),
        }
    }

    fn forget_idle(&self) {
        if let Some(limiter) = &self.limiter {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

/// `--no-rate-limit` lifts these.
pub struct Rates {
    pub requests: Rate<IpAddr>,
    pub tables: Rate<IpAddr>,
    pub rounds: Rate<IpAddr>,
    pub hints: Rate<IpAddr>,
    pub reviews: Rate<IpAddr>,
    pub chat: Rate<Key>,
}

impl Rates {
    pub fn new(enforced: bool) -> Rates {
        Rates {
            requests: Rate::new(REQUESTS, enforced),
            tables: Rate::new(TABLES, enforced),
            rounds: Rate::new(ROUNDS, enforced),
            hints: Rate::new(HINTS, enforced),
            reviews: Rate::new(REVIEWS, enforced),
            chat: Rate::new(CHAT, enforced),
        }
    }

    pub fn forget_idle(&self) {
        self.requests.forget_idle();
        self.tables.forget_idle();
        self.rounds.forget_idle();
        self.hints.forget_idle();
        self.reviews.forget_idle();
        self.chat.forget_idle();
    }
}
