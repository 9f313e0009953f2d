//! Who plays the other seats: a built-in level, or one program for all of them. Partners may have another level.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{io, process};

use alkort_bots::{Bot, Level};
use alkort_lab::arena::{Entrant, Misconduct, Player};
use alkort_rules::{Match, Move, Seat, View};

/// What a shell reports for a command that Ctrl-C has ended.
const INTERRUPTED_STATUS: i32 = 130;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// The bots that are people's partners, where they have a level of their own.
pub struct Partners {
    pub level: Level,
    pub seats: Vec<Seat>,
}

pub struct Opponents {
    pub entrant: Entrant,
    pub partners: Option<Partners>,
    seed: u64,
    /// Shared with the handler of Ctrl-C, and `None` once the program is ended.
    player: Arc<Mutex<Option<Player>>>,
    timeout: Duration,
}

impl Opponents {
    /// `timeout` is how long a program may take over a move.
    pub fn start(
        entrant: Entrant,
        partners: Option<Partners>,
        seed: u64,
        timeout: Duration,
    ) -> io::Result<Opponents> {
        let player = Arc::new(Mutex::new(Some(entrant.start(seed, None)?)));
        if let Entrant::Command { .. } = entrant {
            // A program has a process group of its own, which Ctrl-C does not reach.
            let shared = Arc::clone(&player);
            let on_interrupt = move || {
                INTERRUPTED.store(true, Relaxed);
                kill_and_exit(lock(&shared))
            };
            ctrlc::set_handler(on_interrupt).map_err(io::Error::other)?;
        }
        Ok(Opponents { entrant, partners, seed, player, timeout })
    }

    /// Makes the move of the seat whose `view` this is.
    pub fn play(&self, played: &mut Match, view: &View) -> Result<(), Misconduct> {
        let choice = match &self.partners {
            Some(Partners { level, seats }) if view.seat.is_some_and(|seat| seats.contains(&seat)) => {
                Bot::new(*level, self.seed).choose(view)?
            }
            _ => self.ask_entrant(view)?,
        };
        played.play(choice).map_err(|why| Misconduct::Illegal { choice, why })
    }

    fn ask_entrant(&self, view: &View) -> Result<Move, Misconduct> {
        let mut player = lock(&self.player);
        let answer = player.as_mut().expect("it runs until dropped").ask(view, self.timeout, &INTERRUPTED);
        if INTERRUPTED.load(Relaxed) {
            kill_and_exit(player);
        }
        answer
    }
}

impl Drop for Opponents {
    fn drop(&mut self) {
        if let Some(player) = lock(&self.player).take() {
            player.dismiss();
        }
    }
}

fn lock(player: &Mutex<Option<Player>>) -> MutexGuard<'_, Option<Player>> {
    player.lock().unwrap_or_else(PoisonError::into_inner)
}

fn kill_and_exit(mut player: MutexGuard<Option<Player>>) -> ! {
    *player = None;
    process::exit(INTERRUPTED_STATUS)
}
