//! Who is at a table. It stays out of the log, since it ends with the host that saw it.

use std::collections::BTreeMap;

use alkort_rules::{BySeat, Seat};
use serde::{Deserialize, Serialize};

use crate::change::{Millis, Player, Switch};
use crate::key::Key;
use crate::table::Table;

/// What one host knows of one player.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sighting {
    /// How many live streams he has open.
    pub streams: usize,
    pub at: Millis,
    /// The last sign was a request, as from a program that polls, and not the end of a stream.
    pub polling: bool,
}

impl Sighting {
    fn shows_presence_since(self, time: Millis) -> bool {
        self.streams > 0 || (self.polling && self.at > time)
    }
}

pub type Sightings = BTreeMap<Key, Sighting>;

/// What the room shows of a player's presence.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Attendance {
    /// He has a stream open.
    pub connected: bool,
    /// He is connected, or has lately made a request, as a program that polls does.
    pub present: bool,
    /// There has been no sign of him for a while. Nobody is away from an unhurried table.
    pub away: bool,
    pub can_stand_in: bool,
}

pub struct Presence {
    /// How long a player is disconnected before he is away.
    away_after: Millis,
    /// How long a player is on turn before he is idle.
    idle_after: Millis,
    /// Someone who has never been seen counts as last seen at this time.
    watched_since: Millis,
    /// What this host has seen.
    here: Sightings,
    /// What other hosts of the same table have seen.
    pub elsewhere: Vec<(Key, Sighting)>,
}

impl Presence {
    pub fn new(away_after: Millis, idle_after: Millis, now: Millis) -> Presence {
        Presence { away_after, idle_after, watched_since: now, here: Sightings::new(), elsewhere: Vec::new() }
    }

    pub fn here(&self) -> &Sightings {
        &self.here
    }

    pub fn connect(&mut self, key: &Key, now: Millis) {
        self.sight(key, false, now).streams += 1;
    }

    pub fn disconnect(&mut self, key: &Key, now: Millis) {
        let sighting = self.sight(key, false, now);
        sighting.streams = sighting.streams.saturating_sub(1);
    }

    /// Returns whether it was news. Most requests are not, so that hosts seldom need to tell each other.
    pub fn note_request(&mut self, table: &Table, key: &Key, now: Millis) -> bool {
        let is_known = self.latest(key).shows_presence_since(now - self.away_after / 10);
        if is_known || table.seat_of(key).is_err() {
            return false;
        }
        self.here.retain(|key, _| table.seat_of(key).is_ok());
        self.sight(key, true, now);
        true
    }

    fn sight(&mut self, key: &Key, polling: bool, now: Millis) -> &mut Sighting {
        let sighting = self.here.entry(key.clone()).or_default();
        (sighting.at, sighting.polling) = (now, polling);
        sighting
    }

    /// An open stream anywhere, or else the newest sign.
    fn latest(&self, key: &Key) -> Sighting {
        let elsewhere = self.elsewhere.iter().filter(|(whose, _)| whose == key).map(|(_, seen)| seen);
        let latest = elsewhere.chain(self.here.get(key)).max_by_key(|seen| (seen.streams > 0, seen.at));
        latest.copied().unwrap_or(Sighting { at: self.watched_since, ..Sighting::default() })
    }

    /// When the seat's player will count as away, unless he is connected.
    fn away_at(&self, table: &Table, seat: Seat) -> Option<Millis> {
        let seen = self.latest(&table.player_at(seat)?.key);
        if seen.streams == 0 { Some(seen.at + self.away_after) } else { None }
    }

    fn is_present(&self, player: &Player, now: Millis) -> bool {
        self.latest(&player.key).shows_presence_since(now - self.away_after)
    }

    /// When a bot may stand in for the seat, if nothing changes until then.
    fn stand_in_at(&self, table: &Table, seat: Seat) -> Option<Millis> {
        let turn = table.played.turn().filter(|_| !table.is_over())?;
        if table.bot_at(seat).is_some() || table.is_on(Switch::Unhurried) {
            return None;
        }
        let idle_at = (turn == seat).then_some(table.turn_since + self.idle_after);
        idle_at.into_iter().chain(self.away_at(table, seat)).min()
    }

    pub fn attendance(&self, table: &Table, now: Millis) -> BySeat<Attendance> {
        BySeat::from_fn(|seat| Attendance {
            connected: table.player_at(seat).is_some() && self.away_at(table, seat).is_none(),
            present: table.player_at(seat).is_some_and(|player| self.is_present(player, now)),
            away: !table.is_on(Switch::Unhurried)
                && self.away_at(table, seat).is_some_and(|time| time <= now),
            can_stand_in: self.stand_in_at(table, seat).is_some_and(|time| time <= now),
        })
    }

    /// When the attendance will next change by the passing of time alone.
    pub fn next_change_at(&self, table: &Table, now: Millis) -> Option<Millis> {
        let times = Seat::ALL.map(|seat| [self.away_at(table, seat), self.stand_in_at(table, seat)]);
        times.into_iter().flatten().flatten().filter(|&time| time > now).min()
    }

    /// Whether this host itself sees a person at the table, for whom no bot stands in.
    pub(crate) fn sees_a_person(&self, table: &Table, now: Millis) -> bool {
        let is_here =
            |key| self.here.get(key).is_some_and(|seen| seen.shows_presence_since(now - self.away_after));
        let mut people = table.players().filter(|&(seat, player)| !player.bot && !table.has_stand_in(seat));
        people.any(|(_, person)| is_here(&person.key) && self.is_present(person, now))
    }

    /// Whether anyone is there whom no bot stands in for.
    pub fn anyone_present(&self, table: &Table, now: Millis) -> bool {
        table
            .players()
            .filter(|&(seat, _)| !table.has_stand_in(seat))
            .any(|(_, player)| self.is_present(player, now))
    }
}
