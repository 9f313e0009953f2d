//! Who sits where.

use alkort_bots::Level;
use alkort_rules::{IllegalMove, Seat};

use super::{Change, Occupant, Opening, Player, Table};
use crate::error::{ApiError, ErrorCode, Result};
use crate::secret::Key;

/// The bot that takes a seat when nobody chose a level.
pub const DEFAULT_LEVEL: Level = Level::Regular;

fn seat_taken(seat: Seat) -> ApiError {
    ErrorCode::SeatTaken.because(format!("{seat:#} is taken")).with("seat", seat)
}

impl Table {
    fn require_seat(&self, seat: Seat) -> Result<()> {
        let exists = self.game().seats().contains(&seat);
        if exists { Ok(()) } else { Err(ApiError::of_rules(IllegalMove::NoSuchSeat { seat })) }
    }

    fn require_waiting_room(&self) -> Result<()> {
        if self.is_started() { Err(ErrorCode::AlreadyStarted.because("play has started")) } else { Ok(()) }
    }

    /// A bot's seat is taken only by naming it, and during play only from the next deal, so that
    /// nobody sees two seats' cards of one hand.
    pub fn join(&self, player: &Player, seat: Option<Seat>) -> Result<Vec<Change>> {
        if self.practice {
            return Err(ErrorCode::PracticeTable.because("a practice table is for one person"));
        }
        let seat = seat.or_else(|| self.open_seats().next()).ok_or_else(|| {
            ErrorCode::TableFull.because("no seat is open; a bot's seat can be had by naming it")
        })?;
        self.require_seat(seat)?;
        let player = player.clone();
        match self.player_at(seat) {
            Some(_) => Err(seat_taken(seat)),
            None if self.is_started() => Ok(vec![Change::Waiting { seat, player }]),
            None => Ok(vec![Change::Seated { seat, occupant: Occupant::human(player) }]),
        }
    }

    /// Changes places with an open seat or a bot.
    pub fn change_seat(&self, key: &Key, to: Seat) -> Result<Vec<Change>> {
        let from = self.seat_of(key)?;
        self.require_seat(to)?;
        self.require_waiting_room()?;
        match self.player_at(to) {
            None => Ok(vec![Change::Swapped { from, to }]),
            Some(_) if from == to => Ok(Vec::new()),
            Some(_) => Err(seat_taken(to)),
        }
    }

    /// Fills the open seats with bots. A guest may when the host is away.
    pub fn start(&self, key: &Key, level: Level, host_is_away: bool) -> Result<Vec<Change>> {
        if host_is_away { self.seat_of(key) } else { self.require_host(key) }?;
        Ok(self.open_seats().map(|seat| Change::Seated { seat, occupant: Occupant::Bot { level } }).collect())
    }

    /// Gives a seat to a bot of that `level`, or vacates it. A guest there loses it.
    pub fn set_seat(&self, key: &Key, seat: Seat, level: Option<Level>) -> Result<Vec<Change>> {
        if self.require_host(key)? == seat {
            return Err(ErrorCode::CannotRemoveHost.because("that is your own seat; leave the table instead"));
        }
        self.require_seat(seat)?;
        Ok(vec![level.map_or_else(
            || self.vacate(seat),
            |level| Change::Seated { seat, occupant: Occupant::Bot { level } },
        )])
    }

    pub fn leave(&self, key: &Key) -> Result<Vec<Change>> {
        Ok(vec![self.vacate(self.seat_of(key)?)])
    }

    /// No seat is ever open once play has started.
    fn vacate(&self, seat: Seat) -> Change {
        let bot = Occupant::Bot { level: self.bot_at(seat).unwrap_or(DEFAULT_LEVEL) };
        Change::Seated { seat, occupant: if self.is_started() { bot } else { Occupant::Open } }
    }

    pub fn stand_in(&self, key: &Key, seat: Seat, can_stand_in: bool) -> Result<Vec<Change>> {
        self.seat_of(key)?;
        self.require_seat(seat)?;
        if self.bot_at(seat).is_some() {
            Ok(Vec::new())
        } else if can_stand_in {
            Ok(vec![Change::StandIn { seat, level: Some(DEFAULT_LEVEL) }])
        } else {
            let message = format!("{seat:#} has not been away, or idle on turn, for long enough");
            Err(ErrorCode::NotAway.because(message).with("seat", seat))
        }
    }

    pub fn reclaim(&self, key: &Key) -> Result<Vec<Change>> {
        self.seat_of(key)?;
        let stood_in = self.playing_seat(key).filter(|&seat| self.bot_at(seat).is_some());
        Ok(stood_in.map(|seat| Change::StandIn { seat, level: None }).into_iter().collect())
    }

    /// The opening of a new match for the same people, latecomers included.
    pub fn rematch_opening(&self, key: &Key) -> Result<Opening> {
        self.seat_of(key)?;
        if self.played.winners().is_none() {
            return Err(ErrorCode::MatchNotOver.because("a rematch can begin once this match is over"));
        }
        let occupant =
            |seat| self.player_at(seat).cloned().map_or_else(|| self.seats[seat].clone(), Occupant::human);
        Ok(Opening {
            rules: self.played.rules(),
            seats: self.game().seats().iter().map(|&seat| (seat, occupant(seat))).collect(),
            host: self.host.clone(),
            hints: self.hints,
            record: None,
        })
    }
}
