//! What has been played on a device, and the streak.

use std::collections::BTreeMap;

use alkort_rules::Game;
use serde::Serialize;

use super::deals::Day;
use super::play::Play;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Calendar {
    /// The days in a row with a finished set that was begun in time. Today cannot yet break it.
    pub streak: u32,
    pub sets: Vec<DealsEntry>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct DealsEntry {
    id: String,
    game: Game,
    #[cfg_attr(feature = "internal-openapi", schema(required, value_type = Option<u32>))]
    day: Option<Day>,
    #[cfg_attr(feature = "internal-openapi", schema(value_type = u32))]
    begun: Day,
    finished_hands: usize,
}

impl Calendar {
    /// A text that cannot be read is left out, so that it spoils no other.
    pub fn of(texts: &[String], today: Day) -> Calendar {
        let mut by_set: BTreeMap<String, Vec<Play>> = BTreeMap::new();
        for play in texts.iter().filter_map(|text| Play::read(text).ok()) {
            by_set.entry(play.deals.id()).or_default().push(play);
        }
        let plays: Vec<Play> = by_set.into_values().filter_map(Play::best).collect();
        // A friend further east can send a day's deals before that day has begun here.
        let counts = |day: Day| {
            plays.iter().any(|play| play.deals.day == Some(day) && play.begun <= day && play.is_finished())
        };
        let earlier = (0..today).rev().take_while(|&day| counts(day)).count() as u32;
        let entry = |play: &Play| DealsEntry {
            id: play.deals.id(),
            game: play.deals.game,
            day: play.deals.day,
            begun: play.begun,
            finished_hands: play.finished_hands(),
        };
        Calendar { streak: earlier + u32::from(counts(today)), sets: plays.iter().map(entry).collect() }
    }
}
