//! When each table moves, and which moves are measured.

use std::cell::{Cell, RefCell};
use std::net::SocketAddr;
use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tokio::sync::{Semaphore, SetOnce, watch};
use tokio::time::{Instant, sleep_until, timeout_at};

use crate::report::Samples;
use crate::table::{Table, Witnessed};
use crate::{Args, reviewer};

const TABLES_PREPARED_AT_ONCE: usize = 64;
const MOST_MOVES_A_HAND: u32 = 44;
/// Streams stay open this long after the window, so that their closing delays no measured move.
const LINGER: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Players {
    People,
    Experts,
}

/// The time that is measured.
#[derive(Clone, Copy)]
pub struct Window {
    pub from: Instant,
    pub until: Instant,
}

impl Window {
    pub fn has(self, time: Instant) -> bool {
        (self.from..self.until).contains(&time)
    }
}

pub struct Run {
    pub args: Args,
    pub address: SocketAddr,
    pub unready: Cell<u32>,
    /// Play begins when this is set.
    pub window: SetOnce<Window>,
    pub samples: RefCell<Samples>,
    preparing: Semaphore,
}

impl Run {
    pub fn new(args: Args, address: SocketAddr) -> Run {
        let (unready, preparing) = (Cell::new(args.tables), Semaphore::new(TABLES_PREPARED_AT_ONCE));
        Run { args, address, unready, window: SetOnce::new(), samples: RefCell::default(), preparing }
    }

    /// Plays one match after another until the window closes.
    pub async fn keep_playing(self: Rc<Run>, players: Players, seed: u32) -> Result<Vec<Witnessed>> {
        let mut random = ChaCha8Rng::seed_from_u64(seed.into());
        match players {
            Players::People => self.play_among_people(&mut random).await,
            Players::Experts => {
                let window = *self.window.wait().await;
                let (finished, to_review) = watch::channel(None);
                let reviewing = timeout_at(window.until, reviewer::keep_asking(&self, window, to_review));
                let reviewing = async { reviewing.await.unwrap_or(Ok(())) };
                Ok(tokio::try_join!(self.play_with_experts(window, finished, &mut random), reviewing)?.0)
            }
        }
    }

    async fn open(&self, players: Players) -> Result<Table> {
        let _turn = self.preparing.acquire().await?;
        Table::open(self.address, players, self.args.target).await
    }

    /// Tables that all began at the first card would all end their hands together.
    async fn prepare(&self, random: &mut ChaCha8Rng) -> Result<Table> {
        let _turn = self.preparing.acquire().await?;
        let mut table = Table::open(self.address, Players::People, self.args.target).await?;
        while table.hand_number() < self.args.hand {
            table.play(random).await?;
        }
        for _ in 0..random.random_range(0..MOST_MOVES_A_HAND) {
            if !table.is_over() {
                table.play(random).await?;
            }
        }
        self.unready.update(|count| count - 1);
        Ok(table)
    }

    /// Moves are due on a schedule that does not wait for the server, and are timed from when they
    /// were due, so a stall counts against every move that it holds up.
    async fn play_among_people(&self, random: &mut ChaCha8Rng) -> Result<Vec<Witnessed>> {
        let (mut table, mut matches) = (self.prepare(random).await?, Vec::new());
        let window = *table.screens.idle(self.window.wait()).await?;
        let pause = Duration::from_secs(self.args.tables.into()).checked_div(self.args.rate);
        let mut due = Instant::now() + pause.unwrap_or_default().mul_f64(random.random());
        while due.max(Instant::now()) < window.until {
            if table.is_over() {
                matches.push(table.leave());
                table = self.open(Players::People).await?;
            }
            match pause {
                Some(_) => table.screens.idle(sleep_until(due)).await?,
                None => due = Instant::now(),
            }
            let hand = table.hand_number();
            let seen_at = table.play(random).await?;
            if window.has(seen_at) || window.has(due) {
                self.samples.borrow_mut().note_move(seen_at - due, hand, window.has(seen_at));
            }
            due += pause.unwrap_or_default().mul_f64(random.random_range(0.5..1.5));
        }
        table.screens.idle(sleep_until(window.until + LINGER)).await?;
        matches.push(table.leave());
        Ok(matches)
    }

    async fn play_with_experts(
        &self,
        window: Window,
        finished: watch::Sender<Option<(String, u32)>>,
        random: &mut ChaCha8Rng,
    ) -> Result<Vec<Witnessed>> {
        let mut matches = Vec::new();
        while Instant::now() < window.until {
            let mut table = self.open(Players::Experts).await?;
            while !table.is_over() && Instant::now() < window.until {
                let (began, hand, is_bot) = (Instant::now(), table.hand_number(), table.waits_for_bot());
                if is_bot {
                    table.see_bot_move().await?;
                } else {
                    table.play(random).await?;
                }
                if is_bot && window.has(began) {
                    self.samples.borrow_mut().bot_moves.push(began.elapsed());
                }
                if table.is_over() || table.hand_number() > hand {
                    finished.send_replace(Some((table.id.clone(), hand)));
                }
            }
            matches.push(table.leave());
        }
        Ok(matches)
    }
}
