use std::fs::File;
use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use alkort_bots::hand_result;
use alkort_rules::{Match, Record, Seat, Shuffler};

use super::entrant::{Entrant, Player};
use super::error::ArenaError;
use super::misconduct::Misconduct;
use super::result::MoveTimes;
use super::settings::Arena;

/// One thread's two players.
pub(super) struct Worker<'a> {
    arena: &'a Arena,
    stop: &'a AtomicBool,
    players: [Player; 2],
    times: [MoveTimes; 2],
}

impl<'a> Worker<'a> {
    pub(super) fn new(arena: &'a Arena, stop: &'a AtomicBool) -> Result<Worker<'a>, ArenaError> {
        let start = |bot: &Entrant| {
            bot.start(arena.seed, arena.think_time)
                .map_err(|cause| ArenaError::Start { bot: bot.clone(), cause })
        };
        let players = [start(&arena.entrants[0])?, start(&arena.entrants[1])?];
        Ok(Worker { arena, stop, players, times: Default::default() })
    }

    /// Lets the outside bots end, and returns how long each entrant took.
    pub(super) fn finish(self) -> [MoveTimes; 2] {
        self.players.into_iter().for_each(Player::dismiss);
        self.times
    }

    /// The first entrant's mean result over the seatings of one deal.
    pub(super) fn score(&mut self, deal: u32) -> Result<f64, ArenaError> {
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
        self.times[entrant].add(asked.elapsed());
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
