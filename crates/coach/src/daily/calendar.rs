//! What has been played on a device, and the streak.

use alkort_rules::Game;
use serde::Serialize;

use super::deals::Day;
use super::play::Play;

#[derive(Debug, Serialize)]
pub struct Calendar {
    /// The days in a row with a finished set that was begun in time. Today cannot yet break it.
    pub streak: u32,
    pub sets: Vec<Entry>,
}

#[derive(Debug, Serialize)]
pub struct Entry {
    id: String,
    game: Game,
    day: Option<Day>,
    begun: Day,
    finished_hands: usize,
}

impl Calendar {
    /// A text that cannot be read is left out, so that it spoils no other.
    pub fn of(texts: &[String], today: Day) -> Calendar {
        let plays: Vec<Play> = texts.iter().filter_map(|text| Play::read(text).ok()).collect();
        // A friend further east can send a day's deals before that day has begun here.
        let counts = |day: Day| {
            plays.iter().any(|play| play.deals.day == Some(day) && play.begun <= day && play.is_finished())
        };
        let earlier = (0..today).rev().take_while(|&day| counts(day)).count() as u32;
        let entry = |play: &Play| Entry {
            id: play.deals.id(),
            game: play.deals.game,
            day: play.deals.day,
            begun: play.begun,
            finished_hands: play.finished_hands(),
        };
        Calendar { streak: earlier + u32::from(counts(today)), sets: plays.iter().map(entry).collect() }
    }
}
