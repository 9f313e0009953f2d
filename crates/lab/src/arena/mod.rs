//! Duplicate matches: every deal is played from every seating, so the luck of the cards cancels.

mod entrant;
mod outside;
mod report;

use std::fs::{self, File};
use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use alkort_bots::{Level, hand_result};
use alkort_rules::{Match, Record, Rules, Seat, Shuffler, View};

pub use entrant::{Entrant, Misconduct, NotAnEntrant};
pub use report::{Pace, Report};

use entrant::Player;
use report::Clock;

/// A contest of the first entrant against the second. In Treikort he is one against two.
#[derive(Debug, Clone)]
pub struct Arena {
    pub rules: Rules,
    pub entrants: [Entrant; 2],
    pub deals: NonZero<u32>,
    /// Play each deal on to the end of a match, so that the Pope and his tribute count.
    pub whole_matches: bool,
    pub seed: u64,
    /// How long `expert` thinks over a move, if not for its fixed amount of work.
    pub think_time: Option<Duration>,
    /// How long an outside bot may take over a move.
    pub timeout: Duration,
    pub threads: NonZero<usize>,
    /// A folder for the records.
    pub save: Option<PathBuf>,
}

/// Why a contest ended early.
#[derive(Debug, thiserror::Error)]
pub enum ArenaError {
    #[error("{bot} is neither a level ({}) nor a command that starts: {cause}", Level::names())]
    Start { bot: Entrant, cause: io::Error },
    #[error(
        "{bot}, as {seat:#} in deal {deal}, hand {hand}, move {move_number}: {misconduct}\nIt had been sent:\n{}",
        serde_json::json!(view)
    )]
    Forfeit {
        bot: Entrant,
        seat: Seat,
        deal: u32,
        hand: usize,
        move_number: usize,
        misconduct: Box<Misconduct>,
        view: Box<View>,
    },
    #[error("cannot save {path:?}: {cause}")]
    Save { path: PathBuf, cause: io::Error },
    #[error("interrupted")]
    Interrupted,
}

impl Arena {
    /// Plays every deal, calling `dealt` after each, unless `stop` is set. No outside bot outlives it.
    pub fn run(&self, stop: &AtomicBool, dealt: impl Fn() + Sync) -> Result<Report, ArenaError> {
        if let Some(path) = &self.save {
            fs::create_dir_all(path).map_err(|cause| ArenaError::Save { path: path.clone(), cause })?;
        }
        let (taken, failure) = (AtomicU32::new(0), OnceLock::new());
        let work = || {
            let mut table = Table::new(self, stop)?;
            let mut scores = Vec::new();
            let take = |count: u32| (count < self.deals.get()).then(|| count + 1);
            while let Ok(before) = taken.fetch_update(Relaxed, Relaxed, take) {
                scores.push((before, table.score(before + 1)?));
                dealt();
            }
            Ok((scores, table.leave()))
        };
        let work_or_stop_all = || {
            work().map_err(|error: ArenaError| {
                failure.get_or_init(|| error);
                stop.store(true, Relaxed);
            })
        };
        let threads = self.threads.get().min(self.deals.get() as usize);
        let shares: Vec<_> = thread::scope(|scope| {
            let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work_or_stop_all)).collect();
            workers.into_iter().flat_map(|worker| worker.join().expect("a worker does not panic")).collect()
        });
        if let Some(error) = failure.into_inner() {
            return Err(error);
        }
        let mut scores: Vec<(u32, f64)> = shares.iter().flat_map(|(scores, _)| scores).copied().collect();
        // Sums in one order round in one way, whatever the threads did.
        scores.sort_by_key(|&(deal, _)| deal);
        let scores: Vec<f64> = scores.into_iter().map(|(_, score)| score).collect();
        let clocks = [0, 1].map(|entrant| shares.iter().map(|(_, clocks)| clocks[entrant]).sum());
        Ok(Report::new(self, &scores, clocks))
    }

    /// The first entrant's seat in each seating; his partner, if any, is his too.
    fn seatings(&self) -> &'static [Seat] {
        let game = self.rules.game();
        if game.tricks_score() { game.seats() } else { &game.seats()[..2] }
    }
}

/// One thread's two players.
struct Table<'a> {
    arena: &'a Arena,
    stop: &'a AtomicBool,
    players: [Player; 2],
    clocks: [Clock; 2],
}

impl<'a> Table<'a> {
    fn new(arena: &'a Arena, stop: &'a AtomicBool) -> Result<Table<'a>, ArenaError> {
        let start = |bot: &Entrant| {
            bot.start(arena.seed, arena.think_time)
                .map_err(|cause| ArenaError::Start { bot: bot.clone(), cause })
        };
        let players = [start(&arena.entrants[0])?, start(&arena.entrants[1])?];
        Ok(Table { arena, stop, players, clocks: Default::default() })
    }

    fn leave(self) -> [Clock; 2] {
        self.players.into_iter().for_each(Player::dismiss);
        self.clocks
    }

    /// The first entrant's mean result over the seatings of one deal.
    fn score(&mut self, deal: u32) -> Result<f64, ArenaError> {
        let seatings = self.arena.seatings();
        let total: Result<f64, _> = seatings.iter().map(|&seat| self.play(deal, seat)).sum();
        Ok(total? / seatings.len() as f64)
    }

    fn play(&mut self, deal: u32, first: Seat) -> Result<f64, ArenaError> {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&self.arena.seed.to_le_bytes());
        key[8..12].copy_from_slice(&deal.to_le_bytes());
        let shuffler = Shuffler::from_key(key);
        let mut played = Match::new(self.arena.rules);
        let result = loop {
            if let Some(result) = self.result(&played, first) {
                break Ok(result);
            }
            match played.turn() {
                None => shuffler.deal_next(&mut played).expect("the match goes on"),
                Some(seat) => {
                    if let Err(error) = self.make_move(&mut played, deal, seat, first) {
                        break Err(error);
                    }
                }
            }
        };
        let saved = self.save(played, deal, first);
        result.and_then(|result| saved.map(|()| result))
    }

    fn result(&self, played: &Match, seat: Seat) -> Option<f64> {
        if !self.arena.whole_matches {
            return hand_result(played.current()?, seat);
        }
        let winners = played.winners()?;
        let sharers = if played.rules().game().tricks_score() { winners.len() } else { 1 };
        Some(if winners.contains(&seat) { 1.0 / sharers as f64 } else { 0.0 })
    }

    fn entrant_at(&self, seat: Seat, first: Seat) -> usize {
        usize::from(!self.arena.rules.game().same_side(seat, first))
    }

    fn make_move(
        &mut self,
        played: &mut Match,
        deal: u32,
        seat: Seat,
        first: Seat,
    ) -> Result<(), ArenaError> {
        let entrant = self.entrant_at(seat, first);
        let view = played.view(Some(seat)).expect("a hand is in play");
        let asked = Instant::now();
        let answer = self.players[entrant].ask(&view, self.arena.timeout, self.stop);
        self.clocks[entrant].add(asked.elapsed());
        if self.stop.load(Relaxed) {
            return Err(ArenaError::Interrupted);
        }
        let made =
            answer.and_then(|choice| played.play(choice).map_err(|why| Misconduct::Illegal { choice, why }));
        made.map_err(|misconduct| ArenaError::Forfeit {
            bot: self.arena.entrants[entrant].clone(),
            seat,
            deal,
            hand: played.hands().len(),
            move_number: played.current().map_or(0, |hand| hand.moves().len()) + 1,
            misconduct: Box::new(misconduct),
            view: Box::new(view),
        })
    }

    fn save(&self, played: Match, deal: u32, first: Seat) -> Result<(), ArenaError> {
        let Some(folder) = &self.arena.save else { return Ok(()) };
        let mut record = Record::new(played);
        for &seat in self.arena.rules.game().seats() {
            record.players[seat] = Some(self.arena.entrants[self.entrant_at(seat, first)].name().to_owned());
        }
        let path = folder.join(format!("deal-{deal:05}-{first}.toml"));
        let written =
            File::create_new(&path).and_then(|mut file| file.write_all(record.to_string().as_bytes()));
        written.map_err(|cause| ArenaError::Save { path, cause })
    }
}
