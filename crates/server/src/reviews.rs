//! Reviews under way and lately finished. One runs at a time, and stands aside for live tables' bots.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::{Duration, Instant};

use alkort_coach::review::{Review, Subject};
use alkort_rules::{Match, Record, Seat};
use parking_lot::Mutex;
use serde::Serialize;
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use crate::background;
use crate::error::{ApiError, ErrorCode, Result};
use crate::hall::Hall;
use crate::limits;

const KEPT: usize = 2_000;
/// A review that nobody has asked after for this long is given up.
const ABANDONED: Duration = Duration::from_secs(20);
/// The longest that a review waits for the bots between two decisions, so that a busy server still ends it.
const STANDING_ASIDE: Duration = Duration::from_secs(1);
const GLANCE: Duration = Duration::from_millis(20);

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
pub struct Topic([u8; 32], Seat);

impl Topic {
    pub fn of(played: &Match, index: usize, seat: Seat) -> Topic {
        Topic(Sha256::digest(Record::new(played.first_hands(index + 1)).to_string()).into(), seat)
    }
}

struct Entry {
    progress: Result<ReviewProgress>,
    asked: Instant,
}

impl Entry {
    fn is_pending(&self) -> bool {
        self.progress.as_ref().is_ok_and(|progress| progress.review.is_none())
    }
}

/// A full queue is refused before `admit` is asked, so that it costs the client none of its allowance.
fn make_room(entries: &mut HashMap<Topic, Entry>, admit: impl FnOnce() -> Result<()>) -> Result<()> {
    if entries.values().filter(|entry| entry.is_pending()).count() >= limits::REVIEWS_WAITING {
        return Err(limits::exceeded(ErrorCode::TooManyReviews, limits::REVIEWS_WAITING, "reviews waiting"));
    }
    admit()?;
    let stalest =
        entries.iter().filter(|(_, entry)| !entry.is_pending()).min_by_key(|(_, entry)| entry.asked);
    if let Some((&stalest, _)) = stalest.filter(|_| entries.len() >= KEPT) {
        entries.remove(&stalest);
    }
    Ok(())
}

#[derive(Default)]
pub struct Reviews {
    entries: Mutex<HashMap<Topic, Entry>>,
    /// Held by the review that is running. It is fair, so they run in the order asked.
    turn: tokio::sync::Mutex<()>,
}

impl Reviews {
    /// How far the review has come. If it is new, and `admit` allows it, it joins the queue.
    pub fn ask(
        self: &Arc<Reviews>,
        hall: &Arc<Hall>,
        topic: Topic,
        subject: Subject,
        admit: impl FnOnce() -> Result<()>,
    ) -> Result<ReviewProgress> {
        let mut entries = self.entries.lock();
        if let Some(entry) = entries.get_mut(&topic) {
            entry.asked = Instant::now();
            return entry.progress.clone();
        }
        make_room(&mut entries, admit)?;
        let progress = ReviewProgress { done: 0, total: subject.decisions(), review: None };
        entries.insert(topic, Entry { progress: Ok(progress.clone()), asked: Instant::now() });
        tokio::spawn(Arc::clone(self).run(Arc::clone(hall), topic, subject));
        Ok(progress)
    }

    async fn run(self: Arc<Reviews>, hall: Arc<Hall>, topic: Topic, subject: Subject) {
        let _turn = self.turn.lock().await;
        let (reviews, total) = (Arc::clone(&self), subject.decisions());
        let work = background::run(move || subject.review(|done| reviews.go_on(&hall, topic, done)));
        let progress = match work
            .await
            .ok_or_else(|| ApiError::internal("a review failed"))
            .and_then(|ended| ended.map_err(ApiError::internal))
        {
            Ok(None) => return,
            Ok(review) => Ok(ReviewProgress { done: total, total, review }),
            Err(error) => Err(error),
        };
        self.entries.lock().entry(topic).and_modify(|entry| entry.progress = progress);
    }

    /// Called before each decision, on the review's own thread.
    fn go_on(&self, hall: &Hall, topic: Topic, done: usize) -> ControlFlow<()> {
        {
            let mut entries = self.entries.lock();
            let wanted =
                |entry: &&mut Entry| entry.asked.elapsed() < ABANDONED && !hall.closing.is_cancelled();
            let Some(Entry { progress: Ok(progress), .. }) = entries.get_mut(&topic).filter(wanted) else {
                entries.remove(&topic);
                return ControlFlow::Break(());
            };
            progress.done = done;
        }
        let began = Instant::now();
        while hall.bots.are_busy() && began.elapsed() < STANDING_ASIDE {
            std::thread::sleep(GLANCE);
        }
        ControlFlow::Continue(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn topic(number: u32) -> Topic {
        Topic(Sha256::digest(number.to_le_bytes()).into(), Seat::North)
    }

    /// Asked after in order, with those still waiting first.
    fn entries(waiting: u32, ended: u32) -> HashMap<Topic, Entry> {
        let start = Instant::now();
        let entry = |number: u32| {
            let progress = if number < waiting {
                Ok(ReviewProgress { done: 0, total: 1, review: None })
            } else {
                Err(ErrorCode::Internal.because("it has ended"))
            };
            (topic(number), Entry { progress, asked: start + GLANCE * number })
        };
        (0..waiting + ended).map(entry).collect()
    }

    #[test]
    fn a_hundred_may_wait_and_a_refusal_costs_no_allowance() {
        assert!(make_room(&mut entries(99, 500), || Ok(())).is_ok());
        let refusal = make_room(&mut entries(100, 0), || panic!("the allowance was spent")).unwrap_err();
        assert_eq!(refusal.code, "too-many-reviews");
    }

    #[test]
    fn a_full_memory_forgets_the_stalest_review_that_has_ended() {
        let (mut roomy, mut full) = (entries(3, 1_996), entries(3, 1_997));
        make_room(&mut roomy, || Ok(())).unwrap();
        make_room(&mut full, || Ok(())).unwrap();
        assert_eq!((roomy.len(), full.len()), (1_999, 1_999));
        assert!(!full.contains_key(&topic(3)));
    }
}
