//! The way through five daily or challenge deals. Each hand has a table of its own.

use alkort_coach::daily::{Day, Deals, Play, SavedPlay};
use alkort_rules::Game;
use alkort_table::{Entry, Key, Refusal};
use serde::Serialize;

use crate::host_inputs::HostInputs;
use crate::hosted_table::HostedTable;
use crate::kept::{OWNER, without_included_plays};

#[derive(Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct SetStanding {
    /// The texts to keep from now on.
    pub plays: Vec<String>,
    /// Null once all five hands are finished.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub next: Option<NextHand>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct NextHand {
    /// From 1.
    pub number: usize,
    /// What its table's log begins with, if there is none yet.
    pub first_entry: Entry,
}

pub fn begin(
    game: Game,
    day: Option<Day>,
    today: Day,
    inputs: &HostInputs<'_>,
) -> Result<SavedPlay, Refusal> {
    let [a, b, c, d, ..] = inputs.deal_key;
    let deals = match day {
        Some(day) => Deals::of_day(game, day)?,
        None => Deals::fresh(game, u32::from_le_bytes([a, b, c, d]))?,
    };
    Ok(Play::new(deals, today).saved())
}

/// A hand has several logs if it was played on two devices. The first that is finished counts.
pub fn follow(
    plays: &[String],
    logs: &[Vec<Vec<Entry>>],
    inputs: &HostInputs<'_>,
) -> Result<SetStanding, Refusal> {
    let mut play = Play::best_of(plays)?;
    for copies in logs.iter().skip(play.finished_hands()) {
        let mut tables = copies.iter().flat_map(|log| HostedTable::load("", log));
        let Some(finished) = tables.find(|hosted| hosted.table.is_over()) else { break };
        play.finish_hand(&finished.table.played)?;
    }
    let next = if play.is_finished() {
        None
    } else {
        let first_entry = play.next_table(Key::on_device(OWNER), inputs.now)?;
        Some(NextHand { number: play.finished_hands() + 1, first_entry })
    };
    Ok(SetStanding { plays: without_included_plays(plays.iter().cloned().chain([play.saved().play])), next })
}
