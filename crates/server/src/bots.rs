//! Where bots think: off the async threads, a few at a time.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use alkort_bots::{Bot, BotError, Effort, Hint, HintReason, Level, hint_with};
use alkort_rules::{Move, View};
use parking_lot::Mutex;
use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep_until};

use crate::secret;
use crate::threads::{LowPriorityThreads, cores, threads_for_requests};

/// How long a bot may take, its wait included, before a simpler one moves.
const DEADLINE: Duration = Duration::from_secs(10);
/// How many full searches a bot may wait for: about the time that a client takes to show a card.
const SEARCHES_WORTH_WAITING_FOR: usize = 10;
const LEAST_EFFORT_PERCENT: usize = 1;
/// For each thread that serves requests. Moves that need no thought would otherwise come as fast as they can be
/// stored, and people's moves would queue behind them.
const TIME_BETWEEN_MOVES: Duration = Duration::from_millis(1);

/// Spaces out the bots' moves over the whole server.
struct Pace {
    gap: Duration,
    next_turn: Mutex<Instant>,
}

impl Pace {
    fn new(gap: Duration) -> Pace {
        Pace { gap, next_turn: Mutex::new(Instant::now()) }
    }

    /// The earliest time for one more move.
    fn take_turn(&self) -> Instant {
        let mut next_turn = self.next_turn.lock();
        let turn = Instant::now().max(*next_turn);
        *next_turn = turn + self.gap;
        turn
    }
}

/// A limited number of threads, and the queue for them.
struct BotQueue {
    threads: LowPriorityThreads,
    free_threads: Arc<Semaphore>,
    size: usize,
    /// How many bots are thinking or waiting to.
    length: AtomicUsize,
}

/// Counts toward a queue's length. It stops counting when dropped, as a request is when its client hangs up.
struct QueueTicket<'a>(&'a AtomicUsize);

impl QueueTicket<'_> {
    fn take(length: &AtomicUsize) -> QueueTicket<'_> {
        length.fetch_add(1, Ordering::Relaxed);
        QueueTicket(length)
    }
}

impl Drop for QueueTicket<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Ordering::Relaxed);
    }
}

impl BotQueue {
    fn new(size: usize) -> BotQueue {
        BotQueue {
            threads: LowPriorityThreads::new(size),
            free_threads: Arc::new(Semaphore::new(size)),
            size,
            length: AtomicUsize::new(0),
        }
    }

    /// Effort falls as the queue grows, so that the wait stays within [`SEARCHES_WORTH_WAITING_FOR`].
    /// `None` if the bot fails, panics, is late or answers with an illegal move.
    async fn think(
        &self,
        view: &Arc<View>,
        bot: impl FnOnce(&View, Effort) -> Result<Move, BotError> + Send + 'static,
    ) -> Option<Move> {
        let _ticket = QueueTicket::take(&self.length);
        let thought = tokio::time::timeout(DEADLINE, async {
            let thread = Arc::clone(&self.free_threads).acquire_owned().await.ok()?;
            let share = 100 * SEARCHES_WORTH_WAITING_FOR * self.size / self.length.load(Ordering::Relaxed);
            let percent = share.clamp(LEAST_EFFORT_PERCENT, 100);
            let view = Arc::clone(view);
            // The thread comes back with the answer, so that the next in line does not still count this one.
            self.threads.run(move || (bot(&view, Effort::Percent(percent as _)), thread)).await?.0.ok()
        });
        thought.await.ok().flatten().filter(|choice| view.legal.contains(choice))
    }
}

pub struct Bots {
    searching: BotQueue,
    /// For the levels that answer in microseconds, so that they never wait behind a search.
    quick: BotQueue,
    pace: Pace,
}

impl Bots {
    /// Searches leave one core for people's moves.
    pub fn new() -> Bots {
        let cores = cores();
        let pace = Pace::new(TIME_BETWEEN_MOVES / threads_for_requests() as u32);
        Bots { searching: BotQueue::new((cores - 1).max(1)), quick: BotQueue::new(cores), pace }
    }

    /// Always a legal move, given the view of the seat on turn.
    pub async fn choose(&self, level: Level, view: View) -> Move {
        let turn = self.pace.take_turn();
        let bot =
            |level, view: &View, effort| Bot::new(level, secret::seed()).with_effort(effort).choose(view);
        let choice = self.choose_with(level, view, bot).await;
        if Instant::now() < turn {
            sleep_until(turn).await;
        }
        choice
    }

    /// A hint shares the bots' threads, and like them thinks less when there is a queue.
    pub async fn hint(&self, view: View) -> Option<Hint> {
        let view = Arc::new(view);
        let choice = self.searching.think(&view, |view, effort| Ok(hint_with(view, effort)?.choice)).await?;
        Some(Hint { choice, reason: HintReason::of(&view, choice).ok()? })
    }

    /// Whether every thread for searches is taken.
    pub fn are_busy(&self) -> bool {
        self.searching.length.load(Ordering::Relaxed) >= self.searching.size
    }

    async fn choose_with(
        &self,
        level: Level,
        view: View,
        bot: fn(Level, &View, Effort) -> Result<Move, BotError>,
    ) -> Move {
        let view = Arc::new(view);
        for level in [level, Level::Regular].into_iter().filter(|_| view.legal.len() > 1) {
            let queue = if level.searches() { &self.searching } else { &self.quick };
            match queue.think(&view, move |view, effort| bot(level, view, effort)).await {
                Some(choice) => return choice,
                None => tracing::warn!(%level, "a bot failed to move, so a simpler one will"),
            }
        }
        view.legal[0]
    }
}

#[cfg(test)]
mod tests {
    use alkort_rules::{Game, Match, Rules, Shuffler};
    use futures_util::FutureExt;
    use futures_util::future::join_all;

    use super::*;

    fn view() -> View {
        let mut played = Match::new(Rules::new(Game::Treikort));
        Shuffler::from_seed(1).deal_next(&mut played).unwrap();
        played.view(played.turn()).unwrap()
    }

    #[tokio::test]
    async fn a_simpler_bot_moves_when_one_fails() {
        let (bots, legal) = (Bots::new(), view().legal);
        let only_regular_works = |level, view: &View, _| match level {
            Level::Regular => Ok(view.legal[1]),
            Level::Random => Ok(Move::Pass),
            _ => panic!("a bot's bug"),
        };
        assert_eq!(bots.choose_with(Level::Random, view(), only_regular_works).await, legal[1]);
        assert_eq!(bots.choose_with(Level::Beginner, view(), only_regular_works).await, legal[1]);
        assert_eq!(
            bots.choose_with(Level::Beginner, view(), |_, _, _| panic!("every bot's bug")).await,
            legal[0]
        );
    }

    #[tokio::test(start_paused = true)]
    async fn moves_that_need_no_thought_are_spaced_out_and_a_lone_one_is_not_held_up() {
        let (gap, mut forced) = (Duration::from_millis(5), view());
        let bots = Bots { pace: Pace::new(gap), ..Bots::new() };
        forced.legal.truncate(1);
        let time_for = async |moves| {
            let began = Instant::now();
            join_all((0..moves).map(|_| bots.choose(Level::Expert, forced.clone()))).await;
            began.elapsed()
        };
        assert_eq!(time_for(21).await, 20 * gap);
        tokio::time::sleep(gap).await;
        assert_eq!(time_for(1).await, Duration::ZERO);
    }

    #[tokio::test]
    async fn a_queue_lowers_effort_until_it_has_gone() {
        static EFFORTS: Mutex<Vec<Effort>> = Mutex::new(Vec::new());
        let (queue, view) = (BotQueue::new(1), Arc::new(view()));
        let bot = |view: &View, effort| {
            EFFORTS.lock().push(effort);
            Ok(view.legal[0])
        };
        let busy = queue.free_threads.acquire().await.unwrap();
        let thoughts = join_all((0..20).map(|_| queue.think(&view, bot)));
        tokio::join!(biased; thoughts, async { drop(busy) });
        let lowered = [50, 52, 55, 58, 62, 66, 71, 76, 83, 90];
        assert_eq!(*EFFORTS.lock(), [lowered, [100; 10]].map(|part| part.map(Effort::Percent)).concat());
    }

    #[tokio::test]
    async fn a_thought_that_is_given_up_leaves_the_queue() {
        let (queue, view) = (BotQueue::new(1), Arc::new(view()));
        let _busy = queue.free_threads.acquire().await.unwrap();
        assert_eq!(queue.think(&view, |view, _| Ok(view.legal[0])).now_or_never(), None);
        assert_eq!(queue.length.load(Ordering::Relaxed), 0);
    }
}
