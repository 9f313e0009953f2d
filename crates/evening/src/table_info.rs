//! One table of a round, as viewers are told of it.

use alkort_rules::{Seat, Tally};
use serde::Serialize;

use crate::change::RoundPhase;
use crate::evening::Evening;
use crate::round::{Round, RoundTable};

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct EveningSeat {
    seat: Seat,
    /// Null for a bot.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    guest: Option<usize>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct EveningTable {
    /// From 1.
    number: usize,
    /// Of a table on phones, where its guests' tokens work once the round is past `seating`. Null for real cards.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    id: Option<String>,
    seats: Vec<EveningSeat>,
    /// How many hands its result has.
    hands: usize,
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    totals: Option<Tally>,
    pub(crate) finished: bool,
    /// Its pad asks who reached thirteen first. The points count, but nobody has won the round yet.
    waits_for_pope: bool,
    /// That of its pad.
    revision: u64,
}

impl EveningSeat {
    pub(crate) fn all_at(evening: &Evening, table: &RoundTable) -> Vec<EveningSeat> {
        evening.seats(table).map(|(seat, guest)| EveningSeat { seat, guest }).collect()
    }
}

impl EveningTable {
    pub(crate) fn of(
        evening: &Evening,
        round: &Round,
        (number, table): (usize, &RoundTable),
    ) -> EveningTable {
        let result = table.result.as_ref();
        EveningTable {
            number,
            id: table.lineup.id.clone(),
            seats: EveningSeat::all_at(evening, table),
            hands: result.map_or(0, |result| result.points.len()),
            totals: result.map(|result| result.totals),
            finished: round.phase == RoundPhase::Over || table.is_finished(evening.plan.hands),
            waits_for_pope: result.is_some_and(|result| result.waits_for_pope),
            revision: result.map_or(0, |result| result.revision),
        }
    }
}
