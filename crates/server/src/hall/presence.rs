//! Who is at a table. It stays out of the log, since it ends with the node that saw it.

use std::collections::HashMap;

use alkort_rules::{BySeat, Seat};
use serde::{Deserialize, Serialize};

use crate::clock::{self, Millis, millis};
use crate::config::Delays;
use crate::live::Attendance;
use crate::secret::Key;
use crate::table::Table;

/// What one node knows of one player.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
struct Sighting {
    streams: usize,
    at: Millis,
    /// The last sign was a request, as from a program that polls, and not the end of a stream.
    polling: bool,
}

type Sightings = HashMap<Key, Sighting>;

pub struct Presence {
    delays: Delays,
    /// Someone who has not been seen is away from the time that the table was loaded.
    since: Millis,
    here: Sightings,
    elsewhere: Vec<(Key, Sighting)>,
    /// When a node with open streams will count as dead unless it has shown life again.
    pub lease_ends: Option<Millis>,
    /// The other nodes have yet to be told of `here`.
    pub untold: bool,
}

impl Presence {
    pub fn new(delays: Delays) -> Presence {
        let (here, elsewhere) = Default::default();
        Presence { delays, since: clock::now(), here, elsewhere, lease_ends: None, untold: false }
    }

    pub fn connect(&mut self, key: &Key) {
        self.sight(key, false).streams += 1;
    }

    pub fn disconnect(&mut self, key: &Key) {
        let sighting = self.sight(key, false);
        sighting.streams = sighting.streams.saturating_sub(1);
    }

    /// Returns whether it was news. Most are not, so that few requests cost a write.
    pub fn note_request(&mut self, table: &Table, key: &Key) -> bool {
        let recently = clock::now() - millis(self.delays.away / 10);
        let known = self.best(key).is_some_and(|seen| seen.streams > 0 || seen.polling && seen.at > recently);
        let is_news = !known && table.seat_of(key).is_ok();
        if is_news {
            self.here.retain(|key, _| table.seat_of(key).is_ok());
            self.sight(key, true);
        }
        is_news
    }

    fn sight(&mut self, key: &Key, polling: bool) -> &mut Sighting {
        self.untold = true;
        let sighting = self.here.entry(key.clone()).or_default();
        (sighting.at, sighting.polling) = (clock::now(), polling);
        sighting
    }

    /// What the other nodes are to `hear`.
    pub fn report(&self) -> String {
        serde_json::to_string(&self.here).expect("every key is a string")
    }

    /// Takes each other node's report, with the time when that node last showed life.
    pub fn hear(&mut self, reports: Vec<(String, Millis)>) {
        (self.elsewhere, self.lease_ends) = (Vec::new(), None);
        for (report, alive_at) in reports {
            let lease_ends = alive_at + millis(self.delays.lease());
            for (key, mut seen) in serde_json::from_str::<Sightings>(&report).unwrap_or_default() {
                if seen.streams > 0 && lease_ends <= clock::now() {
                    seen = Sighting { streams: 0, at: alive_at.max(seen.at), polling: false };
                } else if seen.streams > 0 {
                    self.lease_ends = Some(self.lease_ends.map_or(lease_ends, |other| other.min(lease_ends)));
                }
                self.elsewhere.push((key, seen));
            }
        }
    }

    fn best(&self, key: &Key) -> Option<Sighting> {
        let elsewhere = self.elsewhere.iter().filter(|(whose, _)| whose == key).map(|(_, seen)| seen);
        elsewhere.chain(self.here.get(key)).max_by_key(|seen| (seen.streams > 0, seen.at)).copied()
    }

    /// When the seat's player will count as away, unless he is connected.
    pub fn away_at(&self, table: &Table, seat: Seat) -> Option<Millis> {
        let seen = self
            .best(&table.player_at(seat)?.key)
            .unwrap_or(Sighting { at: self.since, ..Sighting::default() });
        (seen.streams == 0).then(|| seen.at + millis(self.delays.away))
    }

    /// When a bot may stand in for the seat, if nothing changes until then.
    pub fn stand_in_at(&self, table: &Table, seat: Seat) -> Option<Millis> {
        let turn = table.played.turn().filter(|_| table.bot_at(seat).is_none())?;
        let idle_at = (turn == seat).then(|| table.turn_since + millis(self.delays.idle));
        idle_at.into_iter().chain(self.away_at(table, seat)).min()
    }

    pub fn attendance(&self, table: &Table, now: Millis) -> BySeat<Attendance> {
        BySeat::from_fn(|seat| Attendance {
            connected: table.player_at(seat).is_some() && self.away_at(table, seat).is_none(),
            can_stand_in: self.stand_in_at(table, seat).is_some_and(|time| time <= now),
        })
    }

    /// Whether anyone is there whom no bot stands in for.
    pub fn anyone_present(&self, table: &Table) -> bool {
        let lately = clock::now() - millis(self.delays.away);
        table
            .players()
            .filter(|&(seat, _)| table.waiting[seat].is_some() || table.bot_at(seat).is_none())
            .filter_map(|(_, player)| self.best(&player.key))
            .any(|seen| seen.streams > 0 || seen.polling && seen.at > lately)
    }
}
