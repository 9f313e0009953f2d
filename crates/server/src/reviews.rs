//! Reviews under way and lately finished. One runs at a time, and gives way to live tables' bots.

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use alkort_coach::review::{Review, Subject};
use alkort_rules::{Match, Record, Seat};
use alkort_table::Millis;
use lru::LruCache;
use parking_lot::Mutex;
use serde::Serialize;
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use crate::clock::millis;
use crate::error::{ApiError, Result, ServerCode};
use crate::limits;
use crate::services::Services;
use crate::threads::LowPriorityThreads;

const ENDED_REVIEWS_KEPT: NonZeroUsize = NonZeroUsize::new(2_000).unwrap();
/// A review that nobody has asked after for this long is given up.
const ABANDONED_AFTER: Duration = Duration::from_secs(20);
/// The longest that a review waits for the bots between two decisions, so that a busy server still ends it.
const LONGEST_WAIT_FOR_BOTS: Duration = Duration::from_secs(1);
const CHECK_BOTS_EVERY: Duration = Duration::from_millis(20);

#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct ReviewProgress {
    /// How many of the seat's decisions are judged.
    done: usize,
    total: usize,
    /// Null until all are.
    #[schema(required)]
    review: Option<Review>,
}

/// Names a review by the play that it depends on, so that names, layout and later hands do not matter.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct ReviewId([u8; 32], Seat);

impl ReviewId {
    pub fn of(played: &Match, index: usize, seat: Seat) -> ReviewId {
        ReviewId(Sha256::digest(Record::new(played.first_hands(index + 1)).to_string()).into(), seat)
    }
}

struct Pending {
    done: usize,
    asked_at: Millis,
}

struct KnownReviews {
    pending: HashMap<ReviewId, Pending>,
    ended: LruCache<ReviewId, Result<Review>>,
}

impl KnownReviews {
    fn new() -> KnownReviews {
        KnownReviews { pending: HashMap::new(), ended: LruCache::new(ENDED_REVIEWS_KEPT) }
    }

    /// A full queue is refused before `admit` is asked, so that it costs the client none of its allowance.
    fn enqueue(&mut self, id: ReviewId, now: Millis, admit: impl FnOnce() -> Result<()>) -> Result<()> {
        if self.pending.len() >= limits::REVIEWS_WAITING {
            return Err(ServerCode::TooManyReviews.past_limit(limits::REVIEWS_WAITING, "reviews waiting"));
        }
        admit()?;
        self.pending.insert(id, Pending { done: 0, asked_at: now });
        Ok(())
    }

    fn end(&mut self, id: ReviewId, outcome: Result<Review>) {
        self.pending.remove(&id);
        self.ended.put(id, outcome);
    }
}

pub struct Reviews {
    services: Arc<Services>,
    known: Mutex<KnownReviews>,
    thread: LowPriorityThreads,
}

impl Reviews {
    pub fn new(services: Arc<Services>) -> Arc<Reviews> {
        Arc::new(Reviews {
            services,
            known: Mutex::new(KnownReviews::new()),
            thread: LowPriorityThreads::new(1),
        })
    }

    /// How far the review has come. If it is new, and `admit` allows it, it joins the queue.
    pub fn ask(
        self: &Arc<Reviews>,
        id: ReviewId,
        subject: Subject,
        admit: impl FnOnce() -> Result<()>,
    ) -> Result<ReviewProgress> {
        let (total, now) = (subject.decisions(), self.services.clock.now());
        let mut known = self.known.lock();
        if let Some(outcome) = known.ended.get(&id) {
            return Ok(ReviewProgress { done: total, total, review: Some(outcome.clone()?) });
        }
        if let Some(pending) = known.pending.get_mut(&id) {
            pending.asked_at = now;
            return Ok(ReviewProgress { done: pending.done, total, review: None });
        }
        known.enqueue(id, now, admit)?;
        tokio::spawn(Arc::clone(self).run(id, subject));
        Ok(ReviewProgress { done: 0, total, review: None })
    }

    async fn run(self: Arc<Reviews>, id: ReviewId, subject: Subject) {
        let reviews = Arc::clone(&self);
        let work = self.thread.run(move || subject.review(|done| reviews.before_decision(id, done)));
        let outcome = match work.await {
            Some(Ok(Some(review))) => Ok(review),
            Some(Ok(None)) => return,
            Some(Err(error)) => Err(ApiError::internal(error)),
            None => Err(ApiError::internal("a review panicked")),
        };
        self.known.lock().end(id, outcome);
    }

    /// Runs on the review's own thread.
    fn before_decision(&self, id: ReviewId, done: usize) -> ControlFlow<()> {
        let Services { clock, bots, closing, .. } = &*self.services;
        let began = clock.now();
        let mut known = self.known.lock();
        match known.pending.get_mut(&id) {
            Some(pending)
                if began - pending.asked_at < millis(ABANDONED_AFTER) && !closing.is_cancelled() =>
            {
                pending.done = done;
            }
            _ => {
                known.pending.remove(&id);
                return ControlFlow::Break(());
            }
        }
        drop(known);
        while bots.are_busy() && clock.now() - began < millis(LONGEST_WAIT_FOR_BOTS) {
            std::thread::sleep(CHECK_BOTS_EVERY);
        }
        ControlFlow::Continue(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn id(number: u32) -> ReviewId {
        ReviewId(Sha256::digest(number.to_le_bytes()).into(), Seat::North)
    }

    /// Asked after in order, with those still waiting first.
    fn known(waiting: u32, ended: u32) -> KnownReviews {
        let mut known = KnownReviews::new();
        (0..waiting).for_each(|number| known.enqueue(id(number), 0, || Ok(())).unwrap());
        (waiting..waiting + ended)
            .for_each(|number| known.end(id(number), Err(ApiError::malformed("ended"))));
        known
    }

    #[test]
    fn a_hundred_may_wait_and_a_refusal_costs_no_allowance() {
        assert!(known(99, 500).enqueue(id(999), 0, || Ok(())).is_ok());
        let refusal = known(100, 0).enqueue(id(999), 0, || panic!("the allowance was spent")).unwrap_err();
        assert_eq!(refusal.code, "too-many-reviews");
    }

    #[test]
    fn a_full_memory_forgets_the_stalest_review_that_has_ended() {
        let (roomy, full) = (known(3, 2_000), known(3, 2_001));
        assert_eq!((roomy.ended.len(), full.ended.len(), full.pending.len()), (2_000, 2_000, 3));
        assert!(roomy.ended.contains(&id(3)));
        assert!(!full.ended.contains(&id(3)));
    }
}
